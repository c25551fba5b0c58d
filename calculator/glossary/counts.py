"""How many hands have each nickname, given the reader's cards."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import ceil, comb, floor, log10
from typing import cast

from pydantic import Field

from calculator.figures.bars import Bar, BarChart
from calculator.glossary.articles import Entry
from calculator.glossary.entries import ENTRIES
from calculator.poker.conditions import in_symbols
from calculator.poker.deal import DEAD, refusing_a_thin_deck
from calculator.portuguese.numbers import counted, decimal, integer, one_in, percent
from calculator.portuguese.words import card_names
from calculator.questions.controls import Control
from calculator.questions.params import NOTATION, CardsParam, Option, OptionChoice, Param
from calculator.questions.problems import Code
from calculator.questions.question import Input, Values
from calculator.questions.reader import Cards, Reader
from calculator.questions.shape import Shape
from games import DECK
from games.poker import (
    FLOP,
    HAND_SIZES,
    HOLE_SIZE,
    NICKNAMES,
    HandCounts,
    HoldemKind,
    HoldemNickname,
    Nickname,
    NicknameKind,
    count_hands,
)

SIZE = Option(
    "size",
    "tamanho",
    "Cartas por mão",
    "Quantas cartas tem a mão; com 6 ou 7, valem as cinco melhores.",
    tuple(OptionChoice(size, str(size), str(size)) for size in HAND_SIZES),
    default=HAND_SIZES[0],
)
HELD = CardsParam("held", "cartas", "Minhas cartas", "Cartas que a mão com certeza tem.")
COUNT_PARAMS: tuple[Param, ...] = (SIZE, HELD, DEAD, NOTATION)
COUNT_CONTROLS = (
    Control(HELD, example="rei de copas"),
    Control(SIZE),
    Control(DEAD, folded=True, short="Já saíram"),
)

SUBJECT = "Glossário de poker"

_CARDS_NAMED_UP_TO = 7
_MOST_LABELS = 3


class NicknameShape(Shape):
    slug: str = Field(description="O identificador do verbete.")
    name: str = Field(description="O nome, em português.")
    count: int = Field(description="Quantas mãos têm esse nome.")
    probability: float = Field(description="count dividido por total.")


class EntryShape(NicknameShape):
    """A contagem exata de um nome."""

    total: int = Field(description="Quantas mãos, flops ou mãos iniciais são possíveis.")


class NicknamesShape(Shape):
    """A contagem exata de cada nome de mão."""

    total: int = Field(description="Quantas mãos são possíveis.")
    nicknames: list[NicknameShape] = Field(description="Cada nome, na ordem do glossário.")


@dataclass(frozen=True, slots=True)
class Space:
    """What a count is made among."""

    #: In full: "19.600 mãos de 5 cartas com rei de espadas e rei de copas".
    words: str
    #: For a title: "em 5 cartas, com K♠ K♥".
    brief: str
    #: How the total is reached, if the reader's cards or size had a part in it.
    working: str = ""
    #: The reader gave cards that cannot narrow this count.
    ignores_cards: bool = False


@dataclass(frozen=True, slots=True)
class NameCount:
    """`count` of `total` hands have the entry's name."""

    entry: Entry
    count: int
    total: int
    space: Space

    @property
    def count_text(self) -> str:
        return integer(self.count)

    @property
    def counted(self) -> str:
        return counted(self.count, "flop" if self.entry.kind is HoldemKind.FLOP else "mão")

    @property
    def share(self) -> str:
        return percent(self.count / self.total)

    @property
    def one_in(self) -> str:
        return one_in(self.count, self.total)

    def shape(self) -> EntryShape:
        share = self.count / self.total
        return EntryShape.of(self.entry, count=self.count, probability=share, total=self.total)


def rarity_chart(tallies: Sequence[NameCount]) -> BarChart:
    """Chart the chances, rarest first, on a scale where each tick is ten times the last."""
    rarities = {each: log10(each.total / each.count) if each.count else 0 for each in tallies}
    # Enough for the rarest hand to keep some bar.
    decades = floor(max(rarities.values())) + 1
    bars = tuple(
        Bar(
            tally.entry.title,
            tally.one_in,
            1 - rarities[tally] / decades if tally.count else 0,
            stressed=tally.entry.kind is NicknameKind.CATEGORY,
            slug=tally.entry.slug,
        )
        for tally in sorted(tallies, key=lambda tally: (not tally.count, tally.count))
    )
    step = ceil(decades / _MOST_LABELS)
    ticks = tuple(
        (1 - down / decades, "" if down % step else f"{decimal(100 / 10**down, max(0, down - 2))}%")
        for down in range(decades, -1, -1)
    )
    scale = "A cada linha vertical, a chance fica dez vezes maior."
    return BarChart(("Mão", "Chance"), bars, ticks, scale)


@lru_cache(maxsize=512)
def _holdem_count(nickname: HoldemNickname, held: Cards, dead: Cards) -> tuple[int, int]:
    return nickname.count_given(held, dead)


def _symbols(cards: Cards) -> str:
    return " ".join(in_symbols((card,)) for card in cards)


@dataclass(frozen=True)
class Census:
    """Every hand that the reader's cards allow."""

    counts: HandCounts

    def tally(self, entry: Entry) -> NameCount:
        """Count an entry that has a definition."""
        counts, named = self.counts, cast(Nickname | HoldemNickname, entry.definition)
        if isinstance(named, Nickname):
            return NameCount(entry, counts.count(named), counts.total, self.space)
        if named.kind is HoldemKind.STARTING:
            return self._starting_tally(entry, named)
        if len(counts.held) == HOLE_SIZE:
            count, total = _holdem_count(named, counts.held, counts.dead)
            space = self._narrowed(counted(total, "flop"), "no flop", FLOP)
            return NameCount(entry, count, total, space)
        count, total = _holdem_count(named, named.hole, ())
        given = "um par" if entry.slug == "set" else "dois valores diferentes"
        words = f"{integer(total)} flops, para quem tem {given} na mão"
        space = Space(words, f"no flop, com {given} na mão", ignores_cards=self.has_cards)
        return NameCount(entry, count, total, space)

    def _starting_tally(self, entry: Entry, named: HoldemNickname) -> NameCount:
        held, dead = self.counts.held, self.counts.dead
        follows = self.has_cards and len(held) <= HOLE_SIZE
        count, total = _holdem_count(named, *((held, dead) if follows else ((), ())))
        words = f"{counted(total, 'mão inicial', 'mãos iniciais')} do Hold’em"
        space = Space(words, "como mão inicial", ignores_cards=self.has_cards)
        if follows:
            space = self._narrowed(words, space.brief, HOLE_SIZE - len(held))
        return NameCount(entry, count, total, space)

    @property
    def has_cards(self) -> bool:
        return bool(self.counts.held or self.counts.dead)

    @cached_property
    def space(self) -> Space:
        """The whole hands that are counted."""
        size, hands = self.counts.size, counted(self.counts.total, "mão")
        words, brief = f"{hands} de {size} cartas", f"em {size} cartas"
        if size == SIZE.default and not self.has_cards:
            return Space(words, brief)
        return self._narrowed(words, brief, size - len(self.counts.held))

    def _narrowed(self, words: str, brief: str, drawn: int) -> Space:
        unseen = len(DECK) - len(self.counts.held + self.counts.dead)
        return Space(
            f"{words} {self._cards(card_names)}".strip(),
            f"{brief}, {self._cards(_symbols)}".strip(", "),
            f"C({unseen}, {drawn}) = {integer(comb(unseen, drawn))}",
        )

    def _cards(self, say: Callable[[Cards], str]) -> str:
        held, dead = self.counts.held, self.counts.dead
        many = len(dead) > _CARDS_NAMED_UP_TO
        gone = f"as {len(dead)} cartas que já saíram" if many else say(dead)
        parts = {f"com {say(held)}": held, f"sem {gone}": dead}
        return ", ".join(words for words, cards in parts.items() if cards)

    def shape(self) -> NicknamesShape:
        tallies = (self.tally(ENTRIES[slug]) for slug in NICKNAMES)
        return NicknamesShape(
            total=self.counts.total, nicknames=[tally.shape() for tally in tallies]
        )


@dataclass(frozen=True, slots=True)
class HandsToCount(Input):
    """The size of the hands to count, and the cards that the reader has in and out of them."""

    size: int = SIZE.default
    held: Cards = ()
    dead: Cards = ()

    @property
    def values(self) -> Values:
        return {SIZE: self.size, HELD: self.held, DEAD: self.dead}


def read_holding(reader: Reader) -> HandsToCount:
    size = reader.option(SIZE)
    held, dead = reader.cards(HELD, DEAD)
    if len(held) > size and reader.is_valid(SIZE):
        message = f"São {len(held)} cartas suas, e não cabem numa mão de {size}."
        reader.refuse(HELD, Code.WRONG_CARD_COUNT, message)
    return HandsToCount(size, held, dead)


def whole_deck(size: int) -> Census:
    return Census(count_hands(size))


@refusing_a_thin_deck()
def census_of(holding: HandsToCount) -> Census:
    return Census(count_hands(holding.size, holding.held, holding.dead))
