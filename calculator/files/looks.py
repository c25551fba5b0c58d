"""Whether a cell looks like cards. This only finds the columns: no hand is read from it."""

import re
from dataclasses import dataclass
from functools import lru_cache

from games import Card
from games.notation import FaultCode, Notation, free

_LONGEST = 100
_NUMBER = re.compile(r"[-+]?[\d.,:/ ]+")
# Without T for ten, which begins too many English words.
_OVERTYPED_CARD = re.compile(r"(?:10|[2-9AJQK])[SHCD♠♥♣♦]\w{1,2}", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Look:
    """How many pieces of a cell are of each kind."""

    cards: int = 0
    #: Near misses, such as "1H" or "K".
    misses: int = 0
    numbers: int = 0
    words: int = 0

    @property
    def size(self) -> int:
        return self.cards + self.misses

    @property
    def hand(self) -> bool:
        """Mostly cards, right or wrong."""
        return self.cards > 0 and self.size > self.numbers + self.words

    @property
    def flawless(self) -> bool:
        return self.cards > 0 and not (self.misses or self.numbers or self.words)

    @property
    def attempt(self) -> bool:
        """Someone may have meant it as cards."""
        return self.cards > 0 or (self.misses > 0 and not self.words)


def is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(text))


def mistyped(text: str) -> bool:
    """Whether at least half of the words are a card with a stray letter or two, as "ASS" is."""
    words = re.findall(r"[\w♠♥♣♦]+", text[:_LONGEST])
    return 0 < len(words) <= 2 * sum(bool(_OVERTYPED_CARD.fullmatch(word)) for word in words)


def look(text: str) -> Look:
    return _look(text[:_LONGEST])


@lru_cache(maxsize=1024)
def _look(text: str) -> Look:
    found = _count(text, Notation.FREE)
    if found.flawless or found.numbers:
        return found
    portuguese = _count(text, Notation.PT)
    return portuguese if portuguese.flawless else found


def _count(text: str, notation: Notation) -> Look:
    cards = misses = numbers = words = 0
    for piece in free.scan(text, notation):
        if isinstance(piece.reading, Card):
            cards += 1
        elif is_number(text[piece.start : piece.end]):
            numbers += 1
        elif piece.reading is FaultCode.UNKNOWN_CARD:
            words += 1
        else:
            misses += 1
    return Look(cards, misses, numbers, words)
