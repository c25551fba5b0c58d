"""Reads whole texts: limits, the choice of notation, and cards that appear too often."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from games.cards import MAX_HAND, Card, check_decks
from games.errors import InvalidOptionError
from games.notation import free, strict
from games.notation.alphabet import LOOKALIKES, Notation
from games.notation.codes import Piece
from games.notation.faults import Fault, FaultCode, NotationError

MAX_TEXT = 2000


@dataclass(frozen=True, slots=True)
class Reading:
    """The cards that could be read from one text, and all that is wrong with it."""

    cards: tuple[Card, ...]
    faults: tuple[Fault, ...]


def parse(
    text: str, notation: Notation | str = Notation.STRICT, *, decks: int = 1
) -> tuple[Card, ...]:
    """The 1 to 52 cards that `text` spells; a card may appear once for each of `decks`.

    Raises `NotationError` with every fault, or `InvalidOptionError`.
    """
    if notation not in tuple(Notation):
        raise InvalidOptionError("notation", notation, tuple(map(str, Notation)))
    (reading,) = read_texts([(text, MAX_HAND)], Notation(notation), decks)
    if reading.faults or not reading.cards:
        raise NotationError(reading.faults or (Fault(FaultCode.EMPTY),))
    return reading.cards


def read_texts(
    texts: Sequence[tuple[str, int]], notation: Notation, decks: int = 1
) -> list[Reading]:
    """Read (text, most cards allowed) pairs that share one shoe. An empty text is no fault."""
    check_decks(decks)
    places: defaultdict[Card, list[tuple[int, int]]] = defaultdict(list)
    readings = []
    for index, (text, limit) in enumerate(texts):
        if len(text) > MAX_TEXT:
            readings.append(Reading((), (Fault(FaultCode.TEXT_TOO_LONG, limit=MAX_TEXT),)))
            continue
        pieces = _scan(text, notation)
        if len(pieces) > limit and _card_count(pieces) > limit:
            readings.append(Reading((), (Fault(FaultCode.TOO_MANY_CARDS, limit=limit),)))
            continue
        cards, faults = [], []
        for position, piece in enumerate(pieces, start=1):
            if not isinstance(piece.reading, Card):
                faults.append(_fault(piece.reading, piece, text, position))
                continue
            seen_at = places[piece.reading]
            seen_at.append((index, position))
            if len(seen_at) > decks:
                faults.append(_duplicate(piece, text, position, piece.reading, seen_at[0], decks))
            else:
                cards.append(piece.reading)
        readings.append(Reading(tuple(cards), tuple(faults)))
    return readings


def _scan(text: str, notation: Notation) -> list[Piece]:
    if notation is Notation.PT:
        return free.scan(text, notation)
    if (pieces := strict.canonical(text)) is not None:
        return pieces
    pieces = free.scan(text, Notation.FREE)
    if not _all_cards(pieces) and _all_cards(portuguese := free.scan(text, Notation.PT)):
        # One fault for the whole text: mending it token by token would leave each C as clubs.
        codes = " ".join(str(piece.reading) for piece in portuguese)
        start, end = portuguese[0].start, portuguese[-1].end
        return [Piece(start, end, FaultCode.PORTUGUESE_INITIALS, codes)]
    return strict.scan(text) if notation is Notation.STRICT else pieces


def _all_cards(pieces: list[Piece]) -> bool:
    return all(isinstance(piece.reading, Card) for piece in pieces)


def _card_count(pieces: list[Piece]) -> int:
    """How many pieces are cards or tries at one. Sixty words of prose are not sixty cards."""
    return sum(piece.reading is not FaultCode.UNKNOWN_CARD for piece in pieces)


def _fault(code: FaultCode, piece: Piece, text: str, position: int) -> Fault:
    token = text[piece.start : piece.end]
    character = None
    if code is FaultCode.LOOKALIKE_LETTER:
        character = next((letter for letter in token if letter in LOOKALIKES), None)
    return Fault(
        code, token, position, piece.start, piece.end, piece.suggestion, character=character
    )


def _duplicate(
    piece: Piece, text: str, position: int, card: Card, first_place: tuple[int, int], decks: int
) -> Fault:
    token = text[piece.start : piece.end]
    return Fault(
        FaultCode.DUPLICATE_CARD,
        token,
        position,
        piece.start,
        piece.end,
        card=card,
        first_place=first_place,
        limit=decks,
    )
