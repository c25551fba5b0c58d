"""Words the faults that `games.notation` finds in typed cards."""

import unicodedata
from collections.abc import Sequence

from calculator.portuguese.numbers import integer
from calculator.portuguese.words import agree, card_name, listed, quoted, rank_plural
from calculator.questions.problems import Problem
from games import Card, Suit
from games.notation import (
    LOST_SYMBOLS,
    SUIT_SYMBOLS,
    Fault,
    FaultCode,
    Notation,
    cards_in,
    parse,
    spell,
)

_SUITS = "C (paus), D (ouros), H (copas) ou S (espadas)"
_PORTUGUESE_SUITS = "P (paus), O (ouros), C (copas) ou E (espadas)"
_LONGEST_CODE = 3


def respell(codes: str, notation: Notation) -> str:
    """Canonical codes, or bare ranks, as they are written in `notation`."""
    return " ".join(spell(card, notation) for card in parse(codes, "free", suits="optional"))


def what_to_type(notation: Notation, example: str = "AS 10H") -> str:
    """The hint for an empty card field."""
    return f"Digite as cartas, por exemplo {respell(example, notation)}."


def word_fault(
    fault: Fault,
    notation: Notation,
    field: str | None = None,
    index: int | None = None,
    labels: Sequence[str] = (),
    own: int = 0,
    *,
    suits_optional: bool = False,
) -> Problem:
    """The problem that a fault is shown as.

    `labels` names the texts that were read together, when there was more than one, and `own` is
    the place among them of the one that has the fault.
    `suits_optional` is what they were read with, so that the advice asks for no needless suit.
    """
    if fault.code is FaultCode.DUPLICATE_CARD:
        message = _duplicate(fault, labels, own)
        if suits_optional:
            message += " Se a mesa usa mais baralhos, informe quantos são."
    elif suits_optional and notation is Notation.STRICT:
        message = _message(fault, notation, suits_optional=False)
        if fault.code is FaultCode.MISSING_SUIT:
            message += " Para escrever cartas sem naipe, use a escrita livre (notation=free)."
    else:
        message = _message(fault, notation, suits_optional)
    return Problem(
        fault.code,
        message,
        field,
        index,
        fault.token,
        fault.position,
        fault.suggestion,
        fault.start,
        alternatives=fault.alternatives,
    )


def _message(fault: Fault, notation: Notation, suits_optional: bool) -> str:
    token = f"{quoted(fault.token or '')} ({fault.position}ª carta)"
    match fault.code:
        case FaultCode.EMPTY:
            return what_to_type(notation, "10 6" if suits_optional else "AS 10H")
        case FaultCode.MISSING_SUIT | FaultCode.UNKNOWN_SUIT:
            return _about_the_suit(fault, token, notation, suits_optional)
        case FaultCode.UNKNOWN_RANK:
            return _about_the_rank(fault, token, notation, suits_optional)
        case FaultCode.PORTUGUESE_INITIALS:
            return _about_initials(fault)
        case FaultCode.LOOKALIKE_LETTER:
            letter = _foreign(fault.character or "?")
            advice = _replace(fault) or "Digite a carta de novo."
            return f"{token} tem {letter}, que só parece uma letra nossa. {advice}"
        case FaultCode.NOT_STRICT:
            advice = f"Escreva {fault.suggestion}" if fault.suggestion else "Apague esse trecho"
            return (
                f"Aqui só valem códigos de carta, e {token} não é um. "
                f"{advice} ou use a escrita livre (notation=free)."
            )
        case FaultCode.TOO_MANY_CARDS:
            return f"Há cartas demais: o limite é de {integer(fault.limit or 0)}."
        case FaultCode.TEXT_TOO_LONG:
            return f"O texto é longo demais: o limite é de {integer(fault.limit or 0)} caracteres."
        case _:
            return f"Não dá para ler {token}. {_replace(fault) or _how(notation, suits_optional)}"


def _replace(fault: Fault) -> str:
    """The sentence that offers a fault's replacements, or "" if it has none."""
    texts = [fault.suggestion] if fault.suggestion else fault.alternatives
    return f"Você quis dizer {listed((f'“{text}”' for text in texts), 'ou')}?" if texts else ""


def _how(notation: Notation, suits_optional: bool) -> str:
    if suits_optional:
        return "Escreva o valor de cada carta, como em 10 6 ou “ás e rei”."
    codes = respell("AS 10H", notation)
    if notation is Notation.STRICT:
        return f"Escreva o valor e o naipe juntos, como em {codes}."
    return f"Escreva o valor e o naipe, como em “ás de espadas” ou {codes}."


def _about_the_suit(fault: Fault, token: str, notation: Notation, suits_optional: bool) -> str:
    typed = fault.token or ""
    if fault.code is FaultCode.UNKNOWN_SUIT:
        cause = f"O naipe de {token} não existe."
        if set(LOST_SYMBOLS) & set(typed):
            cause = (
                f"O símbolo do naipe de {token} se perdeu, provavelmente quando o texto foi salvo."
            )
        elif suits_optional and len(typed) <= _LONGEST_CODE and fault.alternatives:
            cause = f"Em {token}, o D pode ser uma dama ou o naipe de ouros."
    elif _has_a_loose_suit(fault):
        return f"Em {token}, o naipe está solto. {_replace(fault)}"
    elif suits_optional:
        cause = f"A carta {token} ficou pela metade."
    else:
        cause = f"Falta o naipe em {token}."
    if fault.suggestion or suits_optional:
        return f"{cause} {_replace(fault) or _how(notation, suits_optional)}"
    return f"{cause} {_how_to_add_a_suit(fault, notation)}"


def _has_a_loose_suit(fault: Fault) -> bool:
    """Whether a `missing_suit` token holds a suit that does not touch its rank."""
    words = (fault.token or "").upper().split()
    if not words or words[-1] == "DE":
        return False
    return bool(fault.suggestion or (fault.alternatives and len(words) > 1))


def _how_to_add_a_suit(fault: Fault, notation: Notation) -> str:
    """Advice in the style of the alternatives, which is the style being typed."""
    example = fault.alternatives[0] if fault.alternatives else ""
    if " " in example or example[-1:] in SUIT_SYMBOLS:
        return f"Escreva {listed(fault.alternatives, 'ou')}."
    typed = fault.token or ""
    if len(typed.split()) > 1 or (example and not example.startswith(typed[:1].upper())):
        return _how(notation, suits_optional=False)
    if typed.isalpha() and len(typed) >= _LONGEST_CODE:
        return _how(notation, suits_optional=False)
    suits = _PORTUGUESE_SUITS if notation is Notation.PT else _SUITS
    if fault.code is FaultCode.MISSING_SUIT:
        return f"Logo após o valor, escreva {suits}."
    return f"Use {suits}."


def _about_the_rank(fault: Fault, token: str, notation: Notation, suits_optional: bool) -> str:
    typed = fault.token or ""
    # Only a D that stands beside a Q is refused although it reads alone.
    if notation is Notation.PT and cards_in(typed, notation):
        return (
            f"Em {token}, o D pode ser dez ou dama, porque o texto também usa Q. "
            "Escreva 10 para o dez e Q para a dama."
        )
    if suits_optional and typed.isdecimal() and len(typed) > 1:
        advice = _replace(fault) or _instead_of_a_total(typed)
        return f"Escreva as cartas, não o total: {quoted(typed)} não é uma carta. {advice}"
    in_words = len(typed.split()) > 1 and notation is not Notation.STRICT
    ranks = "2 a 10, valete, dama, rei e ás" if in_words else "2 a 10, J, Q, K e A"
    is_ace_code = not in_words and (fault.suggestion or "").startswith("A")
    advice = f"O ás se escreve {fault.suggestion}." if is_ace_code else _replace(fault)
    return f"O valor de {token} não existe. Os valores são {ranks}. {advice}".rstrip()


def _instead_of_a_total(typed: str) -> str:
    if typed == "11":
        return "Se for um ás, escreva A."
    cards = {str(10 + second): f"10 {second}" for second in range(2, 11)}
    return f"Por exemplo: {cards.get(typed, '10 7')}."


def _about_initials(fault: Fault) -> str:
    meant = listed(map(card_name, cards_in(fault.suggestion or "", Notation.FREE)))
    seems = f"{quoted(fault.token or '')} parece usar iniciais em português"
    return (
        f"{seems}{f' ({meant})' if meant else ''}. Aqui, as figuras são J, Q e K, e o naipe é "
        f"{_SUITS}. Use essas letras ou peça a leitura em português."
    )


def _foreign(character: str) -> str:
    script = unicodedata.name(character, "").partition(" ")[0]
    kind = {"CYRILLIC": "a letra cirílica", "GREEK": "a letra grega"}.get(script, "o símbolo")
    return f"{kind} {quoted(character)} (U+{ord(character):04X})"


def _duplicate(fault: Fault, labels: Sequence[str], own: int) -> str:
    assert fault.card is not None
    assert fault.first_place is not None
    copies = fault.limit or 1
    where = f"em “{labels[own]}” " if len(labels) > 1 else ""
    if not isinstance(fault.card, Card):
        decks = copies // len(Suit)
        shoe = "Um baralho só tem" if decks == 1 else f"{decks} baralhos só têm"
        return (
            f"{shoe} {copies} {rank_plural(fault.card)}, e há mais "
            f"{agree(fault.card, 'um', 'uma')} {where}({fault.position}ª carta)."
        )
    card = f"{agree(fault.card.rank, 'O', 'A')} {card_name(fault.card)} ({fault.card})"
    if copies > 1:
        return (
            f"{card} aparece de novo {where}({fault.position}ª carta), "
            f"e {copies} baralhos só têm {copies} dessa carta."
        )
    text, position = fault.first_place
    if labels and text != own:
        places = f"em “{labels[text]}” ({position}ª carta) e {where}({fault.position}ª carta)"
    else:
        places = f"como {position}ª e como {fault.position}ª carta"
    return f"{card} aparece duas vezes: {places}. Um baralho não tem cartas repetidas."
