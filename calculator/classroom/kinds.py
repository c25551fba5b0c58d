"""Kinds of card, as a program lists them (`H,face`) and as a teacher says them."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from calculator.portuguese.words import folded, listed, quoted, rank_name
from calculator.questions.problems import Code, Problem, RefusedError
from games import DECK, Card, Rank, Suit
from games.notation import PLURAL_WORDS, RANK_WORDS, SUIT_NAMES, SUIT_SYMBOLS, SUIT_WORDS

WHOLE_DECK = frozenset(DECK)
_LONGEST_TEXT = 200
_FILLERS = {"de", "um", "uma", "carta", "cartas"}
_THEN = re.compile(r",? (?:e )?(?:depois|por fim)\b", re.IGNORECASE)
_REPEATS = {"dois": 2, "duas": 2, "2": 2, "par": 2, "tres": 3, "3": 3, "trinca": 3}


@dataclass(frozen=True, slots=True)
class CardKind:
    """Some of the deck's cards, named to follow "sair": "copas ou figura"."""

    name: str
    cards: frozenset[Card]
    #: For "carta que não é ás": the kind that it leaves out.
    opposite: "CardKind | None" = None
    #: For "copas ou figura": the kinds that it joins.
    parts: tuple["CardKind", ...] = ()


def _unread(message: str, token: str, **details: Any) -> RefusedError:  # noqa: ANN401
    return RefusedError([Problem(Code.INVALID_DRAW, message, token=token, **details)])


def _kind(name: str, fits: Callable[[Card], bool]) -> CardKind:
    return CardKind(name, frozenset(filter(fits, DECK)))


def _of_suit(suit: Suit) -> CardKind:
    return _kind(SUIT_NAMES[suit], lambda card: card.suit is suit)


def _of_rank(rank: Rank) -> CardKind:
    return _kind(rank.code if rank <= Rank.TEN else rank_name(rank), lambda card: card.rank is rank)


SUITS = {suit: _of_suit(suit) for suit in (Suit.HEARTS, Suit.DIAMONDS, Suit.SPADES, Suit.CLUBS)}
RANKS = {rank: _of_rank(rank) for rank in (Rank.ACE, *sorted(Rank)[:-1])}
RED = _kind("carta vermelha", lambda card: card.suit in (Suit.HEARTS, Suit.DIAMONDS))
BLACK = CardKind("carta preta", WHOLE_DECK - RED.cards)
FACE = _kind("figura", lambda card: Rank.JACK <= card.rank <= Rank.KING)
ANY = CardKind("qualquer carta", WHOLE_DECK)

_CODES = {
    **{suit.lower(): kind for suit, kind in SUITS.items()},
    **{rank.code.lower(): kind for rank, kind in RANKS.items()},
    "face": FACE,
    "red": RED,
    "black": BLACK,
}
_WORDS = {
    **_CODES,
    **{word.lower(): SUITS[suit] for word, suit in (SUIT_WORDS | SUIT_SYMBOLS).items()},
    **{folded(word): RANKS[rank] for word, rank in (RANK_WORDS | PLURAL_WORDS).items()},
    **dict.fromkeys(("figura", "figuras"), FACE),
    **dict.fromkeys(("vermelha", "vermelho", "vermelhas", "vermelhos"), RED),
    **dict.fromkeys(("preta", "preto", "pretas", "pretos"), BLACK),
    "qualquer": ANY,
}


def either(kinds: Iterable[CardKind]) -> CardKind:
    """The cards of any of these kinds."""
    distinct = list(dict.fromkeys(kinds))
    if len(distinct) == 1:
        return distinct[0]
    cards = frozenset(card for kind in distinct for card in kind.cards)
    return CardKind(listed((kind.name for kind in distinct), "ou"), cards, parts=tuple(distinct))


def neither(kinds: Iterable[CardKind]) -> CardKind:
    """The cards of none of these kinds."""
    distinct = list(dict.fromkeys(kinds))
    opposite = either(distinct)
    names = " nem ".join(kind.name.removeprefix("carta ") for kind in distinct)
    return CardKind(f"carta que não é {names}", WHOLE_DECK - opposite.cards, opposite)


def narrowed(values: CardKind, suits: CardKind) -> CardKind:
    """The cards of a rank, or the faces, in one suit or colour: "rei de copas", "dama preta"."""
    if suits in (RED, BLACK):
        colour = suits.name.removeprefix("carta ")
        ending = colour if values in (FACE, RANKS[Rank.QUEEN]) else colour[:-1] + "o"
    else:
        ending = f"de {suits.name}"
    return CardKind(f"{values.name} {ending}", values.cards & suits.cards)


_OF_VALUES = (FACE, *RANKS.values())
BY_SUIT = (*SUITS.values(), RED, BLACK)
#: The names that a form suggests.
OFFERED = [kind.name for kind in (*BY_SUIT, *_OF_VALUES)]
_NARROWED = {(values, suits): narrowed(values, suits) for values in _OF_VALUES for suits in BY_SUIT}
#: The name of each set of cards that has a short one.
SHORT_NAMES = {kind.cards: kind.name for kind in (*_OF_VALUES, *BY_SUIT, *_NARROWED.values())}


def read_codes(text: str) -> CardKind:
    """Read the API's list, such as `H,face`. Raises `RefusedError`."""
    _check_length(text)
    codes = [code.strip() for code in text.split(",")]
    for code in codes:
        if code.lower() not in _CODES:
            raise _unread(
                f"{quoted(code)} não é um tipo de carta. Use, entre vírgulas, um naipe "
                "(C, D, H, S), um valor (2 a 10, J, Q, K, A), face, red ou black.",
                code,
            )
    return either(_CODES[code.lower()] for code in codes)


def read_draws(text: str) -> list[CardKind]:
    """Read one card, or cards in a row: "ás e depois rei". Raises `RefusedError`."""
    _check_length(text)
    if readings := _repeated_readings(text):
        message = f"{quoted(text.strip())} é mais de uma carta? Diga uma depois da outra."
        raise _unread(message, text, alternatives=readings)
    return [read_words(part) for part in _THEN.split(text)]


def _repeated_readings(text: str) -> tuple[str, ...]:
    """Spell out "dois ases" as two draws. "Dois ouros" may also be the two of diamonds."""
    count, _, rest = " ".join(folded(text).split()).partition(" ")
    if count not in _REPEATS or re.match(r"(?:ou|nem|e|depois)\b|[,;]", rest):
        return ()
    try:
        kind = read_words(re.sub(r" seguid[ao]s$", "", rest))
    except RefusedError:
        return ()
    in_a_row = " e depois ".join([kind.name] * _REPEATS[count])
    if kind.parts:
        return (in_a_row,) if rest.startswith(("cartas ", "figuras ")) or count == "duas" else ()
    if kind not in BY_SUIT or count not in _WORDS or rest.startswith("cartas "):
        return (in_a_row,)
    plural = rest.endswith("s") and not rest.startswith("de ")
    return (in_a_row, narrowed(_WORDS[count], kind).name) if plural else ()


def read_words(text: str) -> CardKind:
    """Read "copas ou figura", "rei de paus" or "não é ás nem rei". Raises `RefusedError`."""
    _check_length(text)
    plain = folded(text).replace("\ufe0f", "").strip(" .")
    negation = re.match(r"(?:carta que )?(?:nao(?: e| for| seja)?|nem)\b", plain)
    rest = plain[negation.end() :] if negation else plain
    if negation and re.search(r"\bou\b", rest):
        message = "Com “não”, o “ou” tem dois sentidos. Use “nem”: não é copas nem figura."
        raise _unread(message, "ou")
    parts = re.split(r"[,;]|\bnem\b" if negation else r"[,;]|\bou\b", rest)
    phrases = [[word for word in part.split() if word not in _FILLERS] for part in parts]
    kinds = [_read_phrase(words, plain) for words in phrases if words]
    if not kinds:
        raise _unread("Diga como é a carta: copas, figura, ás…", "", unfinished=True)
    kind = neither(kinds) if negation else either(kinds)
    # A QR code carries the name, which must be readable in its turn.
    _check_length(kind.name)
    return kind


def _check_length(text: str) -> None:
    if len(text) > _LONGEST_TEXT:
        raise _unread(f"Por extenso, a carta passa de {_LONGEST_TEXT} caracteres.", text[:20])


def _read_phrase(words: list[str], whole: str) -> CardKind:
    for word in words:
        if word not in _WORDS:
            known = (*_WORDS, *_FILLERS, "ou", "nao", "nem", "e", "depois")
            if whole.endswith(word) and any(each.startswith(word) for each in known):
                raise _unread(f"Complete a palavra {quoted(word)}.", word, unfinished=True)
            raise _unread(
                f"Não entendi {quoted(word)}. Use naipes, cores, valores e “figura”, como em "
                "“copas ou figura”, “rei de paus” ou “não é ás”.",
                word,
            )
    match [_WORDS[word] for word in words]:
        case [kind]:
            return kind
        case [values, suits] if (values, suits) in _NARROWED:
            return _NARROWED[values, suits]
    phrase = " ".join(words)
    raise _unread(f"Separe com “ou” as opções de {quoted(phrase)}.", phrase)
