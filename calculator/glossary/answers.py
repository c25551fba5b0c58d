"""What an entry answers: its count, or the figure of its example."""

from dataclasses import dataclass
from random import Random

from calculator.glossary.articles import Entry
from calculator.glossary.counts import (
    COUNT_CONTROLS,
    HELD,
    SIZE,
    SUBJECT,
    Census,
    EntryShape,
    HandsToCount,
    NameCount,
    census_of,
    read_holding,
)
from calculator.glossary.entries import ENTRIES
from calculator.glossary.starting import equity_text
from calculator.glossary.term_figures import term_figure
from calculator.glossary.worked import TermFigure
from calculator.poker.deal import DEAD
from calculator.portuguese.words import folded, sentences
from calculator.questions.controls import Control
from calculator.questions.params import NOTATION
from calculator.questions.problems import Code
from calculator.questions.question import Input, Values
from calculator.questions.quizzes import Quiz, among, rarity_choices
from calculator.questions.reader import Reader
from calculator.questions.summary import Summary, row_if_few
from games.poker import HoldemKind

_WRONG_NAMES = 3
_IGNORED = "Esta conta não usa as suas cartas."


@dataclass(frozen=True, slots=True)
class EntryAnswer:
    """An entry that names a set of hands, with its count."""

    tally: NameCount
    census: Census

    @property
    def count_text(self) -> str:
        tally, space = self.tally, self.tally.space
        if not tally.count and tally.total == 1:
            return "Com as suas cartas não sai."
        if not tally.count:
            return f"Com as suas cartas não sai: 0 em {space.words}."
        text = f"{tally.count_text} em {space.words}: {tally.share}."
        return f"{text} {_IGNORED}" if space.ignores_cards else text

    @property
    def summary(self) -> Summary:
        entry, space = self.tally.entry, self.tally.space
        strength = equity_text(entry) if entry.kind is HoldemKind.STARTING else ""
        held = () if space.ignores_cards else self.census.counts.held
        return Summary(
            SUBJECT,
            f"{entry.title}: {self.tally.one_in}",
            f"{entry.meaning} {self.count_text}",
            entry.example.rows + row_if_few(held, "Suas cartas"),
            entry.also_called or ("" if self.census.has_cards else strength),
            conditions=space.brief,
        )

    @property
    def quiz(self) -> Quiz:
        tally, summary = self.tally, self.summary
        choices = rarity_choices(tally.count, tally.total, may_be_impossible=self.census.has_cards)
        prompt = f"{tally.entry.title}: qual é a chance?"
        clue = f"Entre {tally.space.words}. {_IGNORED if tally.space.ignores_cards else ''}"
        return Quiz(prompt, choices, summary, summary.rows, clue.strip())

    def shape(self) -> EntryShape:
        return self.tally.shape()


@dataclass(frozen=True, slots=True)
class TermAnswer:
    """A word that names no set of hands, with its figure if it has one."""

    entry: Entry
    figure: TermFigure | None
    #: The reader gave cards, and the figure is still the example's.
    ignores_cards: bool = False

    @property
    def summary(self) -> Summary:
        entry, figure = self.entry, self.figure
        detail = entry.meaning
        if figure:
            detail += f" {figure.headline}. {figure.detail}"
            detail += f" {_IGNORED}" if self.ignores_cards else ""
        notes = entry.other_game, entry.also_called, figure.footnote if figure else ""
        return Summary(
            f"Glossário de {entry.game}",
            entry.title,
            detail,
            entry.example.rows,
            sentences(*notes),
            conditions=figure.conditions if figure else "",
        )

    @property
    def quiz(self) -> Quiz:
        """The entry's name, among others of its kind that its meaning does not mention."""
        entry = self.entry
        others = [
            each.name
            for each in ENTRIES.values()
            if each.kind is entry.kind and each is not entry and each.name not in entry.meaning
        ]
        # Seeded by the entry, so that one address always gives the same widget.
        offered = [entry.name, *Random(entry.slug).sample(others, _WRONG_NAMES)]
        choices = among(sorted(offered, key=folded), entry.name)
        return Quiz("Como se chama isto?", choices, self.summary, entry.example.rows, entry.meaning)


def answer_of(entry: Entry, census: Census) -> EntryAnswer | TermAnswer:
    if entry.definition:
        return EntryAnswer(census.tally(entry), census)
    return TermAnswer(entry, term_figure(entry), census.has_cards)


def entry_controls(reader: Reader) -> tuple[Control, ...]:
    """Whole hands change with the reader's cards and size, and flops with the cards alone."""
    entry = ENTRIES[reader.slug]
    if entry.kind is HoldemKind.FLOP:
        return tuple(control for control in COUNT_CONTROLS if control.param != SIZE)
    return COUNT_CONTROLS if entry.follows_cards else ()


@dataclass(frozen=True, slots=True)
class EntryAsked(Input):
    entry: Entry
    holding: HandsToCount
    #: The link carried cards, which a word with no count does not read.
    passes_cards_on: bool = False

    @property
    def values(self) -> Values:
        return self.holding.values


def read_entry(reader: Reader) -> EntryAsked:
    entry = ENTRIES[reader.slug]
    if entry.definition:
        return EntryAsked(entry, read_holding(reader))
    return EntryAsked(entry, HandsToCount(), reader.given(HELD) or reader.given(DEAD))


def read_counted_entry(reader: Reader) -> EntryAsked:
    """Read an entry that has a count, refusing cards or a size that its total does not take."""
    entry = ENTRIES[reader.slug]
    if not entry.follows_cards:
        reader.option(NOTATION)
        # A generated client sends the default size unasked.
        resized = reader.option(SIZE) != SIZE.default
        for param in (SIZE, HELD, DEAD):
            if resized if param == SIZE else reader.given(param):
                message = f"{entry.title} tem um total próprio e não aceita {param.name}."
                reader.refuse(param, Code.INVALID_OPTION, message)
        reader.check()
    return read_entry(reader)


def answer_count(asked: EntryAsked) -> EntryAnswer:
    census = census_of(asked.holding)
    return EntryAnswer(census.tally(asked.entry), census)


def answer_entry(asked: EntryAsked) -> EntryAnswer | TermAnswer:
    if asked.entry.definition:
        return answer_count(asked)
    return TermAnswer(asked.entry, term_figure(asked.entry), asked.passes_cards_on)
