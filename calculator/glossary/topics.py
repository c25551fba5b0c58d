"""The glossary's entries in the catalog."""

from dataclasses import replace
from functools import partial

from calculator.glossary.answers import (
    answer_count,
    answer_entry,
    entry_controls,
    read_counted_entry,
    read_entry,
)
from calculator.glossary.asked import reads_best_start, reads_name, reads_rarity
from calculator.glossary.counts import (
    COUNT_CONTROLS,
    COUNT_PARAMS,
    SIZE,
    EntryShape,
    NicknamesShape,
)
from calculator.glossary.entries import ENTRIES
from calculator.glossary.guides import GRID, GUIDES, RANKING
from calculator.glossary.index import (
    DETAILED,
    PICKED,
    TERM,
    Browsing,
    Index,
    picks,
    read_index,
    read_term,
)
from calculator.glossary.lookup import GlossaryShape, Lookup
from calculator.glossary.ranking import answer_ranking, read_ranking
from calculator.glossary.search import find_entry, near_entries
from calculator.glossary.starting import StartingHandsShape, starting_grid
from calculator.glossary.verdicts import reads_verdict
from calculator.portuguese.words import quoted
from calculator.questions.controls import Control, Picks
from calculator.questions.meanings import leads_to
from calculator.questions.problems import Code, Problem, RefusedError
from calculator.questions.question import Question, Slug
from calculator.questions.topics import Command, Group, MenuItem, Page, Route, Teaser, Topic


def _resolve(name: str, *, counted: bool = False) -> str:
    """Find an entry's slug or refuse, naming the entries that may have been meant."""
    entry = find_entry(name)
    if entry and (entry.definition or not counted):
        return entry.slug
    near = [] if entry else [e.slug for e in near_entries(name) if e.definition or not counted]
    cause = "não tem contagem. Use poker/glossary" if entry else "não existe no glossário"
    problem = Problem(Code.UNKNOWN_NICKNAME, f"O verbete {quoted(name)} {cause}.", "slug")
    problem = replace(problem, suggestion=next(iter(near), None), alternatives=tuple(near))
    raise RefusedError([problem], 404, "Verbete não encontrado")


_COUNTED_SLUG = Slug(
    "O verbete, ou outro nome dele. Set, trips e mãos iniciais ignoram o size padrão, e recusam "
    "outro, held e dead.",
    "barco",
    partial(_resolve, counted=True),
)

_LOOKUP = Question((TERM,), lambda reader: Browsing(read_term(reader)), Lookup.of)
_GRID = Question((), lambda _: Browsing(), lambda _: starting_grid())

INDEX = Topic(
    "glossary",
    MenuItem(Group.GLOSSARY, "Glossário"),
    Page(
        "glossario/",
        Question((TERM, PICKED, DETAILED, *COUNT_PARAMS), read_index, Index.of),
        "glossary/index.html",
        "Glossário de poker e blackjack: termos, gírias e nomes das mãos",
        "Full house, kicker, 3-bet, stack, soft: o que significa cada palavra do poker e do "
        "blackjack, com exemplos e a chance exata de cada mão.",
        widget="glossario",
        controls=lambda *_: COUNT_CONTROLS,
        picks=Picks(PICKED, lambda text: [(e.slug, e.title, on) for e, on in picks(text)]),
        folded=COUNT_PARAMS,
    ),
    offline=True,
    teaser=Teaser("O que quer dizer “wheel”?", ("AS 2D 3C 4H 5S",), "wheel/"),
    routes=(
        Route(
            "poker/nicknames",
            "Contagem de todos os nomes de mão",
            Question(COUNT_PARAMS, read_index, Index.of),
            NicknamesShape,
            ("", "?size=7&held=KS+KH"),
        ),
        Route(
            "poker/glossary",
            "Busca no glossário",
            _LOOKUP,
            GlossaryShape,
            ("?q=broca", "?q=full+de+reis"),
        ),
    ),
    commands=(
        Command(
            "glossary", "Explica uma palavra do poker ou do blackjack.", _LOOKUP, TERM, "TERMO..."
        ),
    ),
)
HAND_ORDER = Topic(
    "ranking",
    MenuItem(Group.POKER, RANKING.title),
    Page(
        f"{RANKING.slug}/",
        Question((SIZE,), read_ranking, answer_ranking),
        "glossary/ranking.html",
        "Ordem das mãos do poker",
        RANKING.meaning,
        widget=RANKING.slug,
        controls=lambda *_: (Control(SIZE),),
    ),
    offline=True,
    reads=(
        reads_verdict,
        # "Sequência do poker" is how many people call the order, besides being a hand.
        *leads_to(
            f"/{RANKING.slug}/",
            "sequencias?(?: d[ae]s? (?:maos|cartas))?(?: d[eo])? poker|"
            "(?:ordem|ranking|hierarquia)(?: d[ae]s? maos)? poker",
            RANKING.title,
            RANKING.meaning,
        ),
    ),
)
STARTING_HANDS = Topic(
    "starting-hands",
    MenuItem(Group.POKER, "Mãos iniciais"),
    Page(
        f"glossario/{GRID.slug}/",
        _GRID,
        "glossary/starting_hands.html",
        f"{GRID.title} do poker Texas Hold’em, da melhor à pior",
        GRID.meaning,
    ),
    routes=(Route("poker/starting-hands", GRID.title, _GRID, StartingHandsShape, ("",)),),
    reads=(reads_best_start,),
)
ENTRY = Topic(
    "entry",
    page=Page(
        "glossario/{slug}/",
        Question(COUNT_PARAMS, read_entry, answer_entry, Slug("O verbete.", "barco", _resolve)),
        "glossary/entry.html",
        "Verbete do glossário",
        "O que significa esta palavra do poker ou do blackjack, com um exemplo e a conta.",
        widget="glossario/{slug}",
        controls=entry_controls,
    ),
    routes=(
        Route(
            "poker/nicknames/{slug}",
            "Contagem de um nome",
            Question(COUNT_PARAMS, read_counted_entry, answer_count, _COUNTED_SLUG),
            EntryShape,
            ("barco?held=KS+KH", "a-k"),
        ),
    ),
    slugs=tuple(slug for slug, each in ENTRIES.items() if each.is_distinct),
    reads=(reads_name, reads_rarity),
)
TOPICS = (INDEX, HAND_ORDER, STARTING_HANDS, Topic("guide", slugs=tuple(GUIDES)), ENTRY)
