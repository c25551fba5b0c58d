"""The 169 starting hands: their grid, and the figures of each pair of ranks."""

from dataclasses import dataclass
from functools import cache

from pydantic import Field

from calculator.glossary.articles import Entry
from calculator.glossary.counts import SUBJECT
from calculator.glossary.entries import CATEGORY_ENTRIES, ENTRIES, starting_entry
from calculator.glossary.guides import GRID
from calculator.portuguese.numbers import percent
from calculator.portuguese.words import capitalized
from calculator.questions.shape import Shape
from calculator.questions.summary import Summary
from games import Rank
from games.poker import Category, StartingHand, count_flops, starting_hands

#: The equities, in percent, at which the grid's colour changes.
SHADE_STEPS = (40, 45, 50, 55, 60, 70)
_OPPONENT = "contra um adversário com cartas quaisquer"
_SHARED = {
    Category.FULL_HOUSE: "Full house, com a trinca na mesa",
    Category.THREE_OF_A_KIND: "Trinca só da mesa",
    Category.TWO_PAIR: "Dois pares, um deles da mesa",
    Category.ONE_PAIR: "Par só da mesa",
}


class StartingHandShape(Shape):
    hand: str = Field(description="A mão, como AKs, AKo ou TT.")
    combos: int = Field(description="Quantas das 1.326 combinações de duas cartas ela tem.")
    equity: float = Field(description="A parte do pote que ela leva contra qualquer mão.")


class StartingHandsShape(Shape):
    """As 169 mãos iniciais do Hold’em, com a equity exata contra qualquer mão."""

    hands: list[StartingHandShape] = Field(description="Linha por linha da grade: AA, AKs, AQs…")


@dataclass(frozen=True)
class ShadedHand:
    """One starting hand on the grid."""

    hand: StartingHand

    @property
    def entry(self) -> Entry:
        return starting_entry(self.hand.high, self.hand.low)

    @property
    def rounded(self) -> int:
        return round(100 * self.hand.equity)

    @property
    def shade(self) -> int:
        return len([step for step in SHADE_STEPS if self.rounded >= step])


@dataclass(frozen=True)
class StartingGrid:
    cells: list[ShadedHand]

    @property
    def rows(self) -> list[list[ShadedHand]]:
        side = len(Rank)
        return [self.cells[start : start + side] for start in range(0, len(self.cells), side)]

    @property
    def best_first(self) -> list[ShadedHand]:
        return sorted(self.cells, key=lambda cell: cell.hand.place)

    @property
    def summary(self) -> Summary:
        best, *_, worst = (cell.hand for cell in self.best_first)
        detail = (
            f"{capitalized(_OPPONENT)}, a melhor é {best.name}, com {percent(best.equity)} de "
            f"chance, e a pior é {worst.name}, com {percent(worst.equity)}."
        )
        return Summary(SUBJECT, GRID.title, detail, conditions=_OPPONENT)

    def shape(self) -> StartingHandsShape:
        hands = [
            StartingHandShape(hand=hand.name, combos=hand.combos, equity=hand.equity)
            for hand in (cell.hand for cell in self.cells)
        ]
        return StartingHandsShape(hands=hands)


def starting_grid() -> StartingGrid:
    return StartingGrid([ShadedHand(hand) for hand in starting_hands().values()])


def hands_of(entry: Entry) -> list[StartingHand]:
    """List a starting entry's hands: a pair, or the suited hand and then the offsuit one."""
    return [hand for hand in starting_hands().values() if (hand.high, hand.low) == entry.ranks]


def equity_text(entry: Entry) -> str:
    shares = [f"{hand.name} tem {percent(hand.equity)}" for hand in hands_of(entry)]
    return f"{capitalized(_OPPONENT)}, {' e '.join(shares)} de chance (empates divididos)."


@cache
def flop_rows(entry: Entry) -> list[tuple[str, Entry, list[tuple[int, float]]]]:
    """List what the entry can flop, with the count and share of flops for each of its hands.

    What the flop gives to every player has its own row, so that "par" is a pair of one's own.
    """
    counts = [count_flops(hand.example) for hand in hands_of(entry)]
    rows = []
    for category in reversed(Category):
        made = CATEGORY_ENTRIES[category]
        shared = [each.shared.get(category, 0) for each in counts]
        own = [each.made[category] - part for each, part in zip(counts, shared, strict=True)]
        rows += [(_SHARED.get(category, ""), made, shared), (made.title, made, own)]
    for kind in counts[0].draws:
        rows.append((ENTRIES[kind].title, ENTRIES[kind], [each.draws[kind] for each in counts]))
    return [
        (name, outcome, [(count, count / counts[0].total) for count in flops])
        for name, outcome, flops in rows
        if any(flops)
    ]
