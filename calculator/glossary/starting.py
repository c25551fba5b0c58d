"""The 169 starting hands: their grid, and the figures of each pair of ranks."""

from dataclasses import dataclass
from functools import cache

from pydantic import Field

from calculator.figures.equities import EquityGrid
from calculator.glossary.articles import Entry
from calculator.glossary.counts import SUBJECT
from calculator.glossary.entries import CATEGORY_ENTRIES, ENTRIES, starting_entry
from calculator.glossary.guides import GRID
from calculator.portuguese.numbers import percent
from calculator.portuguese.words import capitalized
from calculator.questions.shape import Shape
from calculator.questions.summary import Summary
from games.poker import Category, StartingHand, count_flops, starting_hands

#: The equities, in percent, at which the grid's colour changes.
_STEPS = (40, 47, 53, 60)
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
class StartingGrid:
    hands: dict[StartingHand, Entry]

    @property
    def figure(self) -> EquityGrid:
        equities = {hand.name: hand.equity for hand in self.hands}
        urls = {hand.name: entry.path for hand, entry in self.hands.items()}
        return EquityGrid(equities, "Mãos iniciais e a chance de cada uma, em %", _STEPS, urls)

    @property
    def best_first(self) -> list[tuple[StartingHand, Entry]]:
        return sorted(self.hands.items(), key=lambda each: each[0].place)

    @property
    def summary(self) -> Summary:
        best, *_, worst = (hand for hand, _ in self.best_first)
        detail = (
            f"{capitalized(_OPPONENT)}, a melhor é {best.name}, com {percent(best.equity)} de "
            f"chance, e a pior é {worst.name}, com {percent(worst.equity)}."
        )
        return Summary(SUBJECT, GRID.title, detail, conditions=_OPPONENT)

    def shape(self) -> StartingHandsShape:
        return StartingHandsShape(hands=[StartingHandShape.of(h, hand=h.name) for h in self.hands])


def starting_grid() -> StartingGrid:
    return StartingGrid({h: starting_entry(h.high, h.low) for h in starting_hands().values()})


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
