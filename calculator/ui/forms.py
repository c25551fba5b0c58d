"""A GET form bound to a question: its answer or its problems, and the URL that holds it."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import cast

from calculator.questions.params import CardsParam, Option, Param, RangeParam
from calculator.questions.problems import Code, Problem, RefusedError
from calculator.questions.question import Input, Question, with_query
from calculator.questions.reader import Cards, Place, Reading, Texts
from calculator.questions.spelling import API, PAGE
from calculator.questions.summary import PageAnswer, Summary
from calculator.ui.fields import Field, Note, Players
from games.notation import FaultCode, is_unfinished
from games.poker import HOLE_SIZE, Range
from games.poker.ranges import begins_a_term

# More than this many values of one parameter are refused anyway, and not all drawn.
_MOST_FIELDS = 20
_MOST_NOTES = 52
# The faults of a whole text, which mark no token.
_UNREAD = (FaultCode.TOO_MANY_CARDS, FaultCode.TEXT_TOO_LONG)


class PageForm:
    """A question asked once, with a page's parameters.

    `caret` is "<field id>:<offset>" while someone is typing there.
    """

    def __init__(
        self, question: Question[PageAnswer], texts: Texts, slug: str = "", caret: str = ""
    ) -> None:
        self.params = question.params
        self.reader = question.reader(texts, PAGE, slug)
        self.slug = self.reader.slug
        self.input: Input | None = None
        self.answer: PageAnswer | None = None
        problems: list[Problem] = []
        try:
            self.input = question.read(self.reader)
            self.answer = question.answer(self.input)
        except RefusedError as refusal:
            order = {param.name: at for at, param in enumerate(self.params)}
            problems = sorted(refusal.problems, key=lambda each: order.get(each.field or "", 0))
        self._problems = problems
        typing = [each for each in problems if self._being_typed(each, caret)]
        #: A card is half typed: that is no error yet, and there is no answer yet.
        self.typing = bool(typing)
        #: What is half typed is a card, and not a range or an amount.
        self.typing_card = any(isinstance(each.code, FaultCode) for each in typing)
        self.missing = [each for each in problems if each.unfinished]
        self.errors = [each for each in problems if not each.unfinished and each not in typing]

    @property
    def status(self) -> int:
        return 422 if self.errors else 200

    @cached_property
    def blank(self) -> bool:
        params = (each for each in self.params if isinstance(each, CardsParam))
        return not any(map(self.reader.given, params))

    @property
    def has_cards(self) -> bool:
        return any(reading.cards for reading in self._readings.values())

    @property
    def headline(self) -> str:
        """The answer in a few words, or else what keeps it from being given."""
        if self.answer:
            return self.summary.headline
        if self.errors:
            return "Há algo a corrigir"
        if self.typing:
            return "Complete a carta…" if self.typing_card else "Continue digitando…"
        return "Quais são as cartas?" if self.blank else self.missing[0].message

    @cached_property
    def summary(self) -> Summary:
        return cast(PageAnswer, self.answer).summary

    @cached_property
    def noted_fields(self) -> list[Field]:
        """The fields that a partial reply speaks of: those typed in, and options that are wrong."""
        return [
            self._field(place)
            for place in self._readings
            if not isinstance(place[0], Option) or self.has_errors_in([place[0]])
        ]

    @cached_property
    def fields(self) -> dict[str, Field]:
        """The fields by id, which for a parameter that is not repeated is its name."""
        return {field.id: field for field in map(self._field, self._readings)}

    def fields_of(self, param: Param) -> list[Field]:
        return [each for each in self.fields.values() if each.name == param.page_name]

    @cached_property
    def players(self) -> Players | None:
        """The fields of the first repeated parameter, if the question has one."""
        for param in self.params:
            if param.repeated:
                more = [self.fields_of(each) for each in self.params if each.follows == param]
                counts = self.reader.counts.get(param, param.repeated)
                return Players(self.fields_of(param), counts[0], counts[-1], more)
        return None

    @property
    def hints(self) -> list[Note]:
        """What is valid but probably not meant, each with a link to what probably was."""
        return [self._note(hint) for hint in self.reader.hints]

    @property
    def canonical_query(self) -> str:
        """The query string that is shared: the input's own, or as typed where there is none."""
        return self.input.query if self.input else self.query_string

    @cached_property
    def query_string(self) -> str:
        return with_query("", self.pairs())

    @property
    def options_query(self) -> str:
        """The query string with the options alone, which starts a new hand."""
        return with_query("", self.pairs_of([p for p in self.params if isinstance(p, Option)]))

    def query_of(self, params: Sequence[Param]) -> str:
        """Write those of `params` that are set as a query string, with no question mark."""
        return "" if self.has_errors_in(params) else with_query("", self.pairs_of(params))[1:]

    def has_errors_in(self, params: Sequence[Param]) -> bool:
        return any(problem.field == param.name for problem in self.errors for param in params)

    def pairs(self, changes: Mapping[Place, str] | None = None) -> list[tuple[str, str]]:
        """The URL parameters that hold the input as typed, without blanks and defaults."""
        return self._pairs_after(changes) if changes else list(self._pairs)

    @cached_property
    def _pairs(self) -> list[tuple[str, str]]:
        return self._pairs_after({})

    def _pairs_after(self, changes: Mapping[Place, str]) -> list[tuple[str, str]]:
        texts = {
            place: "" if each.implied or not each.text.strip() else each.text
            for place, each in self._readings.items()
        } | dict(changes)
        used = {
            param.name
            for (param, index), text in texts.items()
            # A second player counts even when empty, unless it is only their name or stake.
            if text or (index and not param.follows)
        }
        return [(param.page_name, text) for (param, _), text in texts.items() if param.name in used]

    def pairs_of(self, params: Sequence[Param]) -> list[tuple[str, str]]:
        names = {param.page_name for param in params}
        return [(name, text) for name, text in self.pairs() if name in names]

    @cached_property
    def _readings(self) -> dict[Place, Reading]:
        return dict(self._each_reading())

    def _each_reading(self) -> Iterator[tuple[Place, Reading]]:
        """Each field as the reader left it, or as typed if the reader did not get to it."""
        known = self.reader.readings
        for param in self.params:
            read = sum(each is param for each, _ in known) if param.repeated else 1
            for at, text in enumerate(self.reader.texts(param, read)[:_MOST_FIELDS]):
                if param.repeated or not at:
                    place = param, at if param.repeated else None
                    yield place, known.get(place) or Reading(text)

    def _field(self, place: Place) -> Field:
        param, index = place
        reading, where = self._readings[place], (param.name, index)
        problems = [each for each in self.errors if (each.field, each.index) == where]
        notes = tuple(map(self._note, problems[:_MOST_NOTES]))
        named = _id(place), param.page_name, self.reader.label(param, index)
        if isinstance(param, Option):
            chosen = param.find(reading.text)
            return Field.of_option(param, chosen.value if chosen else param.default, notes)
        if not isinstance(param, CardsParam):
            return Field(*named, reading.text, notes)
        faults = (each for each in self._problems if each.position or each.code in _UNREAD)
        whole = not reading.is_range and all((each.field, each.index) != where for each in faults)
        hands = reading.hands
        if isinstance(param, RangeParam) and not reading.is_range:
            cards = cast(Cards, reading.cards)
            hands = Range.of(cards) if len(cards) == HOLE_SIZE else Range()
        return Field(*named, reading.text, notes, cards=reading.cards, whole=whole, hands=hands)

    def _place_of(self, problem: Problem) -> Place:
        return next(each for each in self.params if each.name == problem.field), problem.index

    def _note(self, problem: Problem) -> Note:
        fixes: dict[str, dict[Place, str]] = {
            fix.label: {(param, None): text for param, text in fix.changes.items()}
            for fix in problem.fixes
        }
        if not any(each.fixes for each in self.errors if each.code == problem.code):
            place = self._place_of(problem)
            text = self._readings[place].text
            likely = {f"Trocar por {problem.suggestion}": problem.suggestion}
            for label, token in (likely | {each: each for each in problem.alternatives}).items():
                if token:
                    fixes[label] = {place: text[: problem.start] + token + text[problem.end :]}
        links = [(label, with_query("", self.pairs(changes))) for label, changes in fixes.items()]
        return Note(problem, links)

    def _being_typed(self, problem: Problem, caret: str) -> bool:
        field_id, _, offset = caret.rpartition(":")
        if (at := API.whole_number(offset)) is None:
            return False
        place = self._place_of(problem)
        if field_id != _id(place) or at < problem.end:
            return False
        if problem.is_prefix and at == problem.end:
            return True
        if not problem.position:
            return False
        typed, start = self._readings[place].text[:at], problem.start
        if problem.code == Code.INVALID_RANGE and begins_a_term(typed[start:]):
            return True
        # This fault spans the whole text, and the "d" of "dama" is enough to raise it.
        if problem.code == FaultCode.PORTUGUESE_INITIALS:
            start = typed.rfind(" ") + 1
        return is_unfinished(typed, start, self.reader.notation, self.reader.suits_optional)


def _id(place: Place) -> str:
    param, index = place
    return param.page_name if index is None else f"{param.page_name}-{index + 1}"
