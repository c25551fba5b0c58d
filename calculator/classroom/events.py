"""The event that an experiment asks about: how it is read, and how it is put in words."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from calculator.classroom.kinds import CardKind
from calculator.classroom.params import COMPLEMENT, DRAW, NICKNAME, REPLACE
from calculator.poker.names import category_name, nickname_name
from calculator.portuguese.words import capitalized, quoted
from calculator.questions.problems import Code, RefusedError
from calculator.questions.reader import Reader
from games.experiments import DRAW_COUNTS, Complement, Event, FiveCardHand, SuccessiveDraws
from games.notation import FaultCode
from games.poker import NICKNAMES, Nickname, NicknameKind

EVENT_PARAMS = (NICKNAME, DRAW, REPLACE, COMPLEMENT)
_MOST_DRAWS = DRAW_COUNTS[-1]


def _hand_name(nickname: Nickname) -> str:
    if nickname.kind is NicknameKind.CATEGORY:
        return category_name(nickname.category)
    return nickname_name(nickname)


def hands_of_kinds(*kinds: NicknameKind, chosen: str = "") -> list[tuple[str, str]]:
    """The slug and label of each five-card hand of these kinds, and of the `chosen` one."""
    return [
        (slug, capitalized(_hand_name(each)))
        for slug, each in NICKNAMES.items()
        if each.kind in kinds or slug == chosen
    ]


@dataclass(frozen=True)
class NamedEvent:
    """Either cards in a row, of these `kinds`, or a hand with this `nickname`."""

    kinds: tuple[CardKind, ...] = ()
    replace: bool = False
    nickname: Nickname | None = None
    complement: bool = False

    @cached_property
    def described(self) -> Event:
        """The event before any complement is taken."""
        if self.nickname:
            return FiveCardHand(self.nickname)
        return SuccessiveDraws((kind.cards for kind in self.kinds), self.replace)

    @property
    def event(self) -> Event:
        return Complement(self.described) if self.complement else self.described

    @property
    def question(self) -> str:
        return f"Qual é a chance de {self.outcome}?"

    @property
    def outcome(self) -> str:
        """What is to happen: "sair primeiro ás e depois rei, sem reposição"."""
        verb = "não sair" if self.complement else "sair"
        if self.nickname:
            return f"{verb} {_hand_name(self.nickname)} em cinco cartas"
        first, *later = self.kinds
        if not later:
            return f"{verb} {first.name}"
        manner = "com reposição" if self.replace else "sem reposição"
        count = "duas" if len(later) == 1 else "três"
        if any(kind != first for kind in later):
            middle = f", depois {later[0].name} e por fim" if later[1:] else " e depois"
            verb = "não sair esta sequência:" if self.complement else verb
            return f"{verb} primeiro {first.name}{middle} {later[-1].name}, {manner}"
        if not first.opposite:
            return f"{verb} {first.name} {count} vezes seguidas, {manner}"
        if self.complement:
            return f"sair {first.opposite.name} pelo menos uma vez em {count} cartas, {manner}"
        return f"não sair {first.opposite.name} nenhuma vez em {count} cartas, {manner}"

    @property
    def small_print(self) -> str:
        if self.nickname:
            return "Baralho de 52 cartas. Cada mão conta só na sua melhor categoria do poker."
        return "Baralho de 52 cartas. As figuras são valete, dama e rei."


def read_event(
    reader: Reader, texts: Sequence[str], read_kinds: Callable[[str], Iterable[CardKind]]
) -> NamedEvent:
    """Read a hand's name or, with none, the `texts` of the cards to draw."""
    puts_back, complement = reader.option(REPLACE), reader.option(COMPLEMENT)
    slug = reader.text(NICKNAME).strip()
    if not slug:
        return NamedEvent(_read_draws(reader, list(texts), read_kinds), puts_back, None, complement)
    if slug not in NICKNAMES:
        message = f"{quoted(slug)} não é uma das mãos de cinco cartas do glossário."
        reader.refuse(NICKNAME, Code.UNKNOWN_NICKNAME, message, token=slug[:100])
    return NamedEvent(nickname=NICKNAMES.get(slug), complement=complement)


def _read_draws(
    reader: Reader, texts: list[str], read_kinds: Callable[[str], Iterable[CardKind]]
) -> tuple[CardKind, ...]:
    while texts and not texts[-1].strip():
        texts.pop()
    if not texts:
        reader.refuse(DRAW, FaultCode.EMPTY, "Diga como é a primeira carta.", unfinished=True)
    kinds: list[CardKind] = []
    for index, text in enumerate(texts[:_MOST_DRAWS]):
        try:
            kinds += read_kinds(text)
        except RefusedError as refusal:
            reader.problems.append(replace(refusal.problems[0], field=DRAW.name, index=index))
    if (asked := max(len(kinds), len(texts))) > _MOST_DRAWS:
        message = f"Um experimento tira até {_MOST_DRAWS} cartas, e vieram {asked}."
        reader.refuse(DRAW, Code.WRONG_CARD_COUNT, message, index=min(len(texts) - 1, _MOST_DRAWS))
    return tuple(kinds)
