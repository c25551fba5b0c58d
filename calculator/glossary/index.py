"""The glossary's front page: its sections, a search, or a table of picked names."""

from dataclasses import dataclass, field, replace
from typing import Self, cast

from calculator.figures.bars import BarChart
from calculator.figures.hand_list import HandList, ListedHand
from calculator.glossary.answers import EntryAnswer, answer_of
from calculator.glossary.articles import Entry
from calculator.glossary.counts import (
    SUBJECT,
    Census,
    HandsToCount,
    NameCount,
    census_of,
    rarity_chart,
    read_holding,
    whole_deck,
)
from calculator.glossary.entries import CATEGORY_ENTRIES, ENTRIES
from calculator.glossary.formulas import formula
from calculator.glossary.guides import RANKING
from calculator.glossary.ranking import CONFUSED, Ranking
from calculator.glossary.search import LONGEST_SEARCH, Findings, find_entry, search
from calculator.glossary.sections import of_kind
from calculator.portuguese.numbers import integer
from calculator.portuguese.words import folded, listed, quoted
from calculator.questions.params import Option, Param, yes_or_no
from calculator.questions.problems import Code
from calculator.questions.question import Input, Values
from calculator.questions.quizzes import Quiz, among
from calculator.questions.reader import Reader, Reading
from calculator.questions.shape import Shape
from calculator.questions.summary import Summary
from games.poker import Category, NicknameKind

TERM = Param(
    "q",
    "busca",
    "Buscar no glossário",
    "Um nome, uma gíria ou a descrição de uma mão. Sem ele, vêm todos os verbetes.",
    longest=LONGEST_SEARCH,
)
PICKED = Param("names", "nomes", "Escolher as mãos da tabela", "Verbetes, separados por vírgula.")
DETAILED = Option(
    "details",
    "detalhes",
    "A tabela mostra",
    "Se a tabela traz o significado, a categoria e a conta de cada nome.",
    yes_or_no("Significado, categoria e conta", "Só as chances"),
    default=False,
)

_MOST_PICKED = 20
_NAMED_IN_SUMMARY = 3
_CHARTED_BESIDE_CATEGORIES = ("ases-por-cima", "wheel", "steel-wheel")
_MOST_CHOICES = 6


_PICKABLE = of_kind(NicknameKind.CATEGORY, NicknameKind.SLICE, NicknameKind.UP, NicknameKind.FULL)


@dataclass(frozen=True)
class Index:
    census: Census
    search: str
    findings: Findings
    picked: tuple[Entry, ...]
    detailed: bool = False

    @classmethod
    def of(cls, asked: "Browsing") -> Self:
        findings = search(asked.search) if asked.search else Findings([], [])
        return cls(census_of(asked.holding), asked.search, findings, asked.picked, asked.detailed)

    @property
    def table(self) -> list[NameCount]:
        """The rows that are shared: the picked names, or else the ten categories."""
        return [self.census.tally(entry) for entry in self.picked or CATEGORY_ENTRIES.values()]

    @property
    def rarity(self) -> BarChart:
        beside = () if self.picked else _CHARTED_BESIDE_CATEGORIES
        return rarity_chart(self.table + [self.census.tally(ENTRIES[slug]) for slug in beside])

    @property
    def summary(self) -> Summary:
        if self.search:
            return self._search_summary
        rows = self.table
        figures = [f"{row.entry.title}: {row.one_in}." for row in rows[:_NAMED_IN_SUMMARY]]
        if not self.picked:
            headline = "A chance de cada mão de poker"
        elif len(rows) > _NAMED_IN_SUMMARY:
            headline = f"A chance de {len(rows)} mãos de poker"
        else:
            headline = f"A chance de {listed(entry.spoken for entry in self.picked)}"
        counted = f"Contagem exata entre {self.census.space.words}."
        detail, chart = " ".join([*figures, counted]), self._chart(counted)
        plain = Summary(SUBJECT, headline, detail, figure=chart, conditions=self.census.space.brief)
        if not self.detailed:
            return plain
        return replace(
            plain, figure=HandList(tuple(map(_explained, rows)), counted), pictured=plain
        )

    def _chart(self, counted: str) -> BarChart:
        rows = {tally.entry.slug: tally for tally in self.table}
        chart = rarity_chart(list(rows.values()))
        bars = (
            replace(bar, text=rows[bar.slug].count_text, more=(bar.text,), stressed=False, slug="")
            for bar in chart.bars
        )
        caption = f"{counted} {chart.caption}"
        return BarChart(("Mão", "Quantas", "Chance"), tuple(bars), chart.ticks, caption)

    @property
    def quiz(self) -> Quiz | None:
        """Which of the table's hands is the rarest or, for a single hand, how rare it is."""
        if self.search:
            found = (each for each in self.findings.articles[:1] if isinstance(each, Entry))
            entries = [each for each in found if each.definition]
        else:
            entries = list(self.picked) or [CATEGORY_ENTRIES[each] for each in CONFUSED]
        tallies = [self.census.tally(entry) for entry in entries]
        if len(tallies) == 1:
            return replace(EntryAnswer(tallies[0], self.census).quiz, answer=self.summary)
        possible = [each for each in tallies if each.count]
        if len(possible) < len(CONFUSED) and not (self.picked or self.search):
            possible = [each for each in self.table if each.count]
        counts = {each.entry.title: each.count for each in possible[:_MOST_CHOICES]}
        if len(set(counts.values())) <= 1:
            return None
        rarest = (title for title, count in counts.items() if count == min(counts.values()))
        choices = among(sorted(counts, key=folded), *rarest)
        clue = f"Entre {self.census.space.words}."
        return Quiz("Qual destas mãos é a mais rara?", choices, self.summary, clue=clue)

    @property
    def _search_summary(self) -> Summary:
        if not self.findings.articles:
            names = listed((each.spoken for each in self.findings.suggestions), "ou")
            detail = f"Você quis dizer {names}?" if names else "Tente outro nome."
            return Summary(SUBJECT, f"Nenhum verbete para {quoted(self.search)}", detail)
        first, *others = self.findings.articles
        if first is RANKING:
            return Ranking(whole_deck(self.census.counts.size)).summary
        if isinstance(first, Entry):
            summary = answer_of(first, self.census).summary
        else:
            summary = Summary(SUBJECT, first.title, first.meaning, first.example.rows)
        namesakes = (
            f"No {each.game}, veja {quoted(each.spoken)}."
            for each in others
            if each.game != first.game and f"No {each.game}," not in summary.footnote
        )
        footnote = " ".join((self.findings.left_out or summary.footnote, *namesakes))
        return replace(summary, footnote=footnote.strip())

    @property
    def finds_whole_hands(self) -> bool:
        return any(each.follows_cards for each in self._found_entries)

    @property
    def mixes_spaces(self) -> bool:
        """Whether the search also shows figures that are not counted among whole hands."""
        return not all(each.follows_cards for each in self._found_entries)

    @property
    def _found_entries(self) -> list[Entry]:
        shown = self.findings.articles or self.findings.suggestions
        return [each for each in shown if isinstance(each, Entry)]

    def shape(self) -> Shape:
        return self.census.shape()


def _explained(tally: NameCount) -> ListedHand:
    """List a name with its meaning, its category and the arithmetic of its count."""
    entry = tally.entry
    category = CATEGORY_ENTRIES[cast(Category, entry.category)]
    # The formulas are those of five cards from a whole deck.
    working = f"{tally.count_text} ÷ {integer(tally.total)} = {tally.share}"
    notes = (
        f"Categoria: {category.spoken}, a {entry.place.removesuffix(' categorias')}.",
        f"Conta: {working if tally.space.working else f'{formula(entry).product} mãos'}.",
    )
    cards = entry.example.hands[0]
    return ListedHand(entry.title, entry.path, cards, tally.one_in, entry.meaning, notes)


def picks(text: str) -> list[tuple[Entry, bool]]:
    """List the names that can be ticked, each with whether the `PICKED` text has it."""
    ticked = [entry for name in text.split(",") if (entry := find_entry(name))]
    offered = dict.fromkeys([*_PICKABLE, *(entry for entry in ticked if entry.follows_cards)])
    return [(entry, entry in ticked) for entry in offered]


def _read_picked(reader: Reader) -> tuple[Entry, ...]:
    names = [name for text in reader.texts(PICKED) for name in text.split(",") if name.strip()]
    # Tick boxes send a value each, and the page's address holds them as one.
    reader.record(PICKED, Reading(",".join(names)))
    picked = []
    for name in dict.fromkeys(names):
        entry = find_entry(name)
        if entry is None or not entry.follows_cards:
            message = f"{quoted(name)} não é o nome de uma mão de cinco cartas."
            reader.refuse(PICKED, Code.UNKNOWN_NICKNAME, message)
            return ()
        picked.append(entry)
    if len(set(picked)) > _MOST_PICKED:
        reader.refuse(PICKED, Code.INVALID_OPTION, f"Escolha no máximo {_MOST_PICKED} mãos.")
    return tuple(dict.fromkeys(picked))


def read_term(reader: Reader) -> str:
    return reader.line(TERM, "A busca é longa")


@dataclass(frozen=True, slots=True)
class Browsing(Input):
    """What the index is asked for: a search, some names, or else everything."""

    search: str = ""
    picked: tuple[Entry, ...] = ()
    holding: HandsToCount = field(default_factory=HandsToCount)
    detailed: bool = False

    @property
    def values(self) -> Values:
        picked = ",".join(entry.slug for entry in self.picked)
        return {TERM: self.search, PICKED: picked, DETAILED: self.detailed, **self.holding.values}


def read_index(reader: Reader) -> Browsing:
    asked = read_term(reader), _read_picked(reader), read_holding(reader)
    return Browsing(*asked, reader.option(DETAILED))
