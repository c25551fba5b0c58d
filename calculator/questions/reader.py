"""Reads the parameters of a question, collecting every problem before refusing."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar, cast

from calculator.portuguese.words import listed, quoted
from calculator.questions.faults import what_to_type, word_fault
from calculator.questions.params import NOTATION, CardsParam, Option, Param
from calculator.questions.problems import AnyCode, Code, Fix, Problem, RefusedError
from calculator.questions.spelling import Spelling
from games import Card, CardOrRank
from games.notation import FaultCode, Notation, read_texts, reads_only_in_portuguese

# Poker's tables take long to import, and a blackjack command has no use for them.
if TYPE_CHECKING:
    from games.poker import Range

T = TypeVar("T")
Cards = tuple[Card, ...]
CardsOrRanks = tuple[CardOrRank, ...]
#: A question as it was sent: the texts of its parameters, by name.
Texts = Mapping[str, Sequence[str]]
#: A field: its parameter and, if that is repeated, which one.
Place = tuple[Param, int | None]


@dataclass(frozen=True, slots=True)
class Reading:
    """What one field came to, for a form to show. A wrong field has one too."""

    #: As typed, or for an option as a page writes the value that holds.
    text: str
    #: The rest of the question implies it, so a URL may leave it out.
    implied: bool = False
    cards: CardsOrRanks = ()
    #: The field holds a range and not cards: `hands`, unless that could not be read.
    is_range: bool = False
    hands: "Range | None" = None


class Reader:
    """Reads one question's texts, which it never changes.

    Reading does not raise: a wrong value is noted and a harmless one returned in its place, so that
    `check` can report all of them at once.
    """

    def __init__(self, texts: Texts, spelling: Spelling, slug: str = "") -> None:
        self.spelling = spelling
        #: The part of the path that names one of many, in its canonical form.
        self.slug = slug
        self.readings: dict[Place, Reading] = {}
        #: What the question calls a field, where that is not its parameter's label.
        self.labels: dict[Place, str] = {}
        #: How many values a repeated parameter may have, where the question narrows that.
        self.counts: dict[Param, range] = {}
        self.problems: list[Problem] = []
        #: Input that is valid but probably not what was meant.
        self.hints: list[Problem] = []
        #: Bare ranks were taken for cards.
        self.suits_optional = False
        self._texts = {
            _encodable(name): tuple(map(_encodable, each)) for name, each in texts.items()
        }

    def texts(self, param: Param, at_least: int = 0) -> Sequence[str]:
        """The values that a parameter was given, with empty ones added to make `at_least`."""
        texts = self._texts.get(self.spelling.name(param), ())
        return (*texts, *[""] * (at_least - len(texts)))

    def label(self, param: Param, index: int | None) -> str:
        return self.labels.get((param, index)) or param.label_at(index)

    def given(self, param: Param) -> bool:
        return any(text.strip() for text in self.texts(param))

    def text(self, param: Param, index: int | None = None) -> str:
        texts = self.texts(param, at_least=(index or 0) + 1)
        if index is None and len(set(texts)) > 1:
            name = self.spelling.name(param)
            message = f"O parâmetro {name} veio mais de uma vez, com valores diferentes."
            self.refuse(param, Code.INVALID_OPTION, message)
        return texts[index or 0]

    def line(self, param: Param, too_long: str) -> str:
        """Read a short text, trimmed. `too_long` opens its refusal: "A busca é longa"."""
        if len(text := self.text(param).strip()) <= param.longest:
            return text
        message = f"{too_long} demais: o limite é de {param.longest} caracteres."
        self.refuse(param, FaultCode.TEXT_TOO_LONG, message)
        return ""

    def repeats(self, param: Param, at_least: int = 0) -> Sequence[str]:
        """Read a repeated parameter, for which a form then has `at_least` fields."""
        texts = self.texts(param, at_least)
        for index, text in enumerate(texts):
            self.readings.setdefault((param, index), Reading(text))
        return texts

    def holds_range(self, param: Param, index: int | None) -> bool:
        return self.readings.get((param, index), Reading("")).is_range

    def record(self, param: Param, reading: Reading, index: int | None = None) -> None:
        """Say what a field came to."""
        self.readings[param, index] = reading

    def option(self, option: Option[T], default: T | None = None) -> T:
        """Read an option. A `default` given here takes the place of its own."""
        default = option.default if default is None else default
        text = self.text(option)
        choice = self.spelling.find(option, text) if text.strip() else option.choice(default)
        if choice:
            self.record(option, Reading(choice.page_text, implied=choice.value == default))
            return choice.value
        allowed = listed(map(self.spelling.text, option.choices), "ou")
        name = self.spelling.mention(option)
        message = f"{quoted(text)} não é um valor válido para {name}. Use {allowed}."
        self.refuse(option, Code.INVALID_OPTION, message, token=text[:100])
        return default

    def ignore(self, option: Option[T]) -> None:
        """Put back to its default an option that a form sends even when it does not apply."""
        self.option(option)
        self.record(option, Reading(option.choice(option.default).page_text, implied=True))

    @cached_property
    def notation(self) -> Notation:
        return self.option(NOTATION, self.spelling.notation)

    def cards(self, *fields: CardsParam | Place) -> list[Cards]:
        """Read each field's cards from one deck."""
        return cast(list[Cards], self.cards_or_ranks(*fields, decks=1, suits_optional=False))

    def cards_or_ranks(
        self, *fields: CardsParam | Place, decks: int, suits_optional: bool
    ) -> list[CardsOrRanks]:
        """Read each field's cards from one shoe, taking bare ranks if suits are optional."""
        places = [(each, None) if isinstance(each, Param) else each for each in fields]
        texts = [(self.text(param, at), cast(CardsParam, param).limit) for param, at in places]
        labels = [self.label(*place) for place in places]
        self.suits_optional = suits_optional
        how = self.notation, decks, suits_optional
        found = read_texts(texts, *how)
        for own, ((param, index), each) in enumerate(zip(places, found, strict=True)):
            self.record(param, Reading(self.text(param, index), cards=each.cards), index)
            self.problems += [
                word_fault(
                    fault,
                    self.notation,
                    param.name,
                    index,
                    labels,
                    own,
                    suits_optional=suits_optional,
                )
                for fault in each.faults
            ]
        if self.has_problem(FaultCode.PORTUGUESE_INITIALS) and reads_only_in_portuguese(
            texts, *how
        ):
            fix = Fix("Ler tudo com as iniciais em português", {NOTATION: Notation.PT})
            self.offer(FaultCode.PORTUGUESE_INITIALS, fix)
        return [each.cards for each in found]

    def require(self, param: CardsParam, example: str = "AS 10H") -> None:
        """Note a card field that was left empty."""
        if self.is_valid(param) and not self.readings[param, None].cards:
            self.refuse(
                param, FaultCode.EMPTY, what_to_type(self.notation, example), unfinished=True
            )

    def refuse(self, param: Param, code: AnyCode, message: str, **details: Any) -> None:  # noqa: ANN401
        """Note a problem; `details` are further fields of `Problem`."""
        if (problem := Problem(code, message, param.name, **details)) not in self.problems:
            self.problems.append(problem)

    def offer(self, code: AnyCode, *fixes: Fix) -> None:
        """Give the first problem with this `code` taps that mend every one that has it."""
        for at, problem in enumerate(self.problems):
            if problem.code == code:
                self.problems[at] = replace(problem, fixes=problem.fixes + fixes)
                return

    def has_problem(self, code: AnyCode) -> bool:
        return any(problem.code == code for problem in self.problems)

    def is_valid(self, param: Param, index: int | None = None) -> bool:
        """Tell whether this field has had no problem so far."""
        return all((each.field, each.index) != (param.name, index) for each in self.problems)

    def allow_only(self, params: Iterable[Param]) -> None:
        """Note every other parameter, so that a misspelt rule cannot pass silently."""
        known = [self.spelling.name(param) for param in params]
        self.problems += [
            Problem(
                Code.UNKNOWN_PARAMETER,
                f"O parâmetro {quoted(name)} não existe. Esta rota aceita {listed(known)}.",
                field=name[:100],
                suggestion=next(iter(get_close_matches(name[:100], known, n=1)), None),
            )
            for name in self._texts
            if name not in known
        ]

    def check(self) -> None:
        """Raise `RefusedError` with all that was noted, in input order."""
        if self.problems:
            raise self.refusal()

    def refusal(self) -> RefusedError:
        order: dict[str | None, int] = {name: place for place, name in enumerate(self._texts)}
        return RefusedError(
            sorted(
                self.problems,
                key=lambda problem: (order.get(problem.field, len(order)), problem.index or 0),
            )
        )


def _encodable(text: str) -> str:
    """Replace lone surrogates, which stand for bytes that a terminal could not decode."""
    return text.encode(errors="replace").decode()
