"""A search of the glossary, as the API and the command answer it."""

from collections.abc import Iterator

from pydantic import Field

from calculator.glossary.answers import EntryAnswer
from calculator.glossary.articles import Entry
from calculator.glossary.entries import ENTRIES
from calculator.glossary.index import Index
from calculator.glossary.search import Findings
from calculator.glossary.starting import equity_text
from calculator.glossary.term_figures import term_figure
from calculator.portuguese.words import listed, quoted
from calculator.questions.shape import Shape
from games.poker import HoldemKind


class ArticleShape(Shape):
    slug: str = Field(description="O identificador do verbete ou do guia.")
    name: str = Field(description="O nome, em português.")
    meaning: str = Field(description="O significado, em uma frase.")
    aliases: list[str] = Field(description="Os outros nomes, inclusive em inglês.")
    url: str = Field(description="O endereço da página, a partir da raiz do site.")


class GlossaryShape(Shape):
    """O que o glossário tem para uma busca."""

    entries: list[ArticleShape] = Field(description="O que a busca encontrou, o melhor primeiro.")
    suggestions: list[str] = Field(description="Se nada foi encontrado, verbetes parecidos.")


class Lookup(Index):
    """The same answer, of which a program is given the findings."""

    def lines(self) -> Iterator[str]:
        if not self.findings.articles:
            yield f"O glossário não tem {quoted(self.search)}."
            if names := [each.spoken for each in self.findings.suggestions]:
                yield f"Você quis dizer {listed(names, 'ou')}?"
            return
        first, *others = self.findings.articles
        yield first.title
        yield first.meaning
        if isinstance(first, Entry):
            if first.other_game:
                yield first.other_game
            if first.other_names:
                yield first.other_names
            yield from first.text
            if first.origin:
                yield first.origin
            yield from (row.spoken for row in first.example.rows)
            if first.definition:
                yield EntryAnswer(self.census.tally(first), self.census).count_text
            if self.findings.left_out:
                yield self.findings.left_out
            if first.kind is HoldemKind.STARTING:
                yield equity_text(first)
            if figure := term_figure(first):
                yield f"{figure.headline}. {figure.detail} {figure.footnote}".strip()
        else:
            yield f"Leia no site, em {first.path}"
        if others:
            yield f"Veja também: {listed(each.spoken for each in others)}."

    def shape(self) -> GlossaryShape:
        found = self.findings if self.search else Findings(list(ENTRIES.values()), [])
        entries = [ArticleShape.of(e, aliases=e.all_aliases, url=e.path) for e in found.articles]
        return GlossaryShape(entries=entries, suggestions=[each.slug for each in found.suggestions])
