"""Cards and lists in Portuguese words."""

import re
import unicodedata
from collections.abc import Iterable

from games import CardOrRank, Rank
from games.notation import RANK_NAMES, RANK_PLURALS, SUIT_NAMES

#: The controls, but for tabs and line ends, and the marks that reorder or break a line.
STEERING = re.compile(
    r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]"
)

_LONGEST_QUOTE = 40


def rank_name(rank: Rank) -> str:
    return RANK_NAMES[rank]


def rank_plural(rank: Rank) -> str:
    return RANK_PLURALS[rank]


def agree(rank: Rank, masculine: str, feminine: str) -> str:
    """The form that agrees with the rank: "dama" is the only feminine one."""
    return feminine if rank is Rank.QUEEN else masculine


def card_name(card: CardOrRank) -> str:
    """Name a card: "rei de paus", or just "rei" when no suit was given."""
    if isinstance(card, Rank):
        return RANK_NAMES[card]
    return f"{RANK_NAMES[card.rank]} de {SUIT_NAMES[card.suit]}"


def card_names(cards: Iterable[CardOrRank]) -> str:
    return listed(map(card_name, cards))


def codes(cards: Iterable[CardOrRank]) -> list[str]:
    return [card.code for card in cards]


def listed(items: Iterable[str], conjunction: str = "e") -> str:
    """Join items as in a sentence: "a, b e c"."""
    words = list(items)
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}"


def phrases(*parts: str) -> str:
    return ", ".join(filter(None, parts))


def sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))


def capitalized(text: str) -> str:
    """Capitalise the first letter and, unlike `str.capitalize`, leave the rest as it is."""
    return text[:1].upper() + text[1:]


def printable(text: str) -> str:
    """Typed text without characters that could steer a terminal or reorder a line."""
    return "".join(
        " " if letter.isspace() else letter if letter.isprintable() else "\ufffd" for letter in text
    )


def printable_json(json: str) -> str:
    """The same JSON, with an escape for each character that could steer a terminal."""
    return STEERING.sub(lambda match: f"\\u{ord(match[0]):04x}", json)


def quoted(text: str) -> str:
    """Typed text for use inside a message, cut short if it is long."""
    ellipsis = "…" if len(text) > _LONGEST_QUOTE else ""
    return f"“{printable(text[:_LONGEST_QUOTE])}{ellipsis}”"


def folded(text: str) -> str:
    """Put text in lower case and without accents, for comparing what people type."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
