"""The players of a question in which each holds known cards, a range, or any hand."""

from dataclasses import dataclass
from functools import cached_property

from calculator.poker.conditions import BoardAndDead
from calculator.portuguese.numbers import counted, decimal, percent
from calculator.portuguese.words import card_names
from calculator.questions.params import RangeParam
from calculator.questions.reader import Cards
from games.notation import Notation
from games.poker import InvalidRangeError, PokerVariant, Range, parse_range
from games.poker.ranges import ANY_HAND

_LONGEST_NAME = 24
_LONGEST_READING = 100
_MORE = " e outras mãos"


def _first_terms(text: str, room: int) -> str:
    return text if len(text) <= room else text[:room].rpartition(",")[0] + _MORE


def range_or_none(text: str, notation: Notation) -> Range | None:
    try:
        return parse_range(text, notation)
    except InvalidRangeError:
        return None


def combos_number(combos: float) -> str:
    """Write a number of combinations, which weights may leave short of whole."""
    if 0 < combos < 0.01:
        return "menos de 0,01"
    return decimal(combos, 2).rstrip("0").rstrip(",")


@dataclass(frozen=True)
class Contender:
    """What one player holds, and the field that it came from."""

    param: RangeParam
    index: int | None
    #: In Omaha, which has no ranges: any hand, or else empty.
    hands: Range
    #: As a link writes it. An empty text is counted as any hand, but describes nobody.
    typed: str
    #: The player's cards, if they are known.
    cards: Cards = ()

    @property
    def label(self) -> str:
        return self.param.label_at(self.index)

    @property
    def is_any_hand(self) -> bool:
        return self.hands == ANY_HAND

    @property
    def is_weighted(self) -> bool:
        return self.hands.weight != len(self.hands)

    @cached_property
    def reading(self) -> str:
        """All that was read: "qualquer mão", "QQ+, AK" or the names of the cards."""
        if self.is_any_hand:
            return "qualquer mão"
        return card_names(self.cards) or self.hands.text()

    @cached_property
    def name(self) -> str:
        """The range in a few words, which for a long one are its size or its first terms."""
        if self.cards or len(self.reading) <= _LONGEST_NAME:
            return self.reading
        if self.is_weighted:
            return f"{percent(self.hands.weight / len(ANY_HAND))} das mãos, com pesos"
        share = round(100 * len(self.hands) / len(ANY_HAND))
        if self.hands == Range.top(share):
            return f"top {share}%"
        return _first_terms(self.reading, _LONGEST_NAME - len(_MORE) // 2)

    @property
    def spelt_out(self) -> str:
        """What `name` leaves out of a long range, as far as a footnote has room."""
        if self.name == self.reading or self.name.startswith("top "):
            return ""
        return f"{_first_terms(self.reading, _LONGEST_READING)} ({self.combos_text})"

    @property
    def combos_text(self) -> str:
        text = counted(len(self.hands), "combinação", "combinações")
        if self.is_weighted:
            return f"{text}, ou {combos_number(self.hands.weight)} com os pesos"
        return text


@dataclass(frozen=True, slots=True)
class RangeDeal(BoardAndDead):
    game: PokerVariant
    contenders: tuple[Contender, ...]
    dealt: Cards
    dead: Cards

    @property
    def opponents(self) -> tuple[Contender, ...]:
        return self.contenders[1:]

    @property
    def ranges(self) -> tuple[Range, ...]:
        return tuple(each.hands for each in self.contenders)

    @property
    def seats(self) -> tuple[Cards | None, ...]:
        """Each player's cards, or None where they are not known."""
        return tuple(each.cards or None for each in self.contenders)

    def seen_by(self, player: Contender) -> Cards:
        """The dead cards and those known to be in other hands."""
        others = (each.cards for each in self.contenders if each is not player)
        return sum(others, self.dead)
