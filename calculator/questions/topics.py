"""How a question is offered: as a page, as API routes and as a command.

A question's module ends with its `Topic`, and `calculator.catalog` lists the topics.
"""

from dataclasses import dataclass
from enum import StrEnum

from pydantic import BaseModel

from calculator.questions.controls import Controls, Picks
from calculator.questions.meanings import Reads
from calculator.questions.params import Param
from calculator.questions.question import Question
from calculator.questions.summary import ApiAnswer, CommandAnswer, PageAnswer
from games import CardOrRank
from games.notation import parse


@dataclass(frozen=True)
class Page:
    """A question's page. The template of a live form extends `components/live_page.html`."""

    #: With no leading slash, and `{slug}` where the question has one.
    path: str
    question: Question[PageAnswer]
    template: str
    title: str
    description: str
    #: Links to tap, each a label and a query string. The test sweeps use them too.
    examples: tuple[tuple[str, str], ...] = ()
    #: Its name in `/widget/<name>/` and `/imagem/<name>.png`. Without one it cannot be shared.
    widget: str = ""
    #: What the reader of an editable widget may change. Anything else stays as its author set it.
    controls: Controls | None = None
    #: What the author of a widget may tick in the share panel.
    picks: Picks | None = None
    #: The parameters in a fold, which starts open when one of them is wrong.
    folded: tuple[Param, ...] = ()
    #: The parameters that the menu and the examples carry along: a table's rules.
    kept: tuple[Param, ...] = ()

    def url(self, query: str = "", slug: str = "") -> str:
        return f"/{self.path.format(slug=slug)}{query}"

    def widget_url(self, query: str = "", slug: str = "") -> str:
        return f"/widget/{self.widget.format(slug=slug)}/{query}"

    def image_url(self, query: str = "", slug: str = "") -> str:
        return f"/imagem/{self.widget.format(slug=slug)}.png{query}"


@dataclass(frozen=True)
class Route:
    """A GET route under `/api/v1/`."""

    path: str
    summary: str
    question: Question[ApiAnswer]
    shape: type[BaseModel]
    #: What follows the path's fixed part in URLs that work, the plainest first.
    examples: tuple[str, ...]
    required: tuple[Param, ...] = ()


@dataclass(frozen=True)
class Command:
    """A subcommand of `naipe`. Every parameter but the `argument` is a flag."""

    name: str
    help: str
    question: Question[CommandAnswer]
    #: The parameter that the words after the name fill, and what the help calls them.
    argument: Param | None = None
    metavar: str = ""


class Group(StrEnum):
    """A part of the menu, whose value is its label."""

    BLACKJACK = "Blackjack"
    POKER = "Poker"
    GLOSSARY = "Glossário"
    CLASSROOM = "Aula"
    FOOTER = "Rodapé"


@dataclass(frozen=True)
class MenuItem:
    """A link in the menu, which is in the sitemap too."""

    group: Group
    label: str
    #: Its query string, if it carries no rules.
    query: str = ""
    #: It takes along the blackjack rules of the page that shows it.
    carries_rules: bool = False


@dataclass(frozen=True)
class Teaser:
    """A picture on the home page: a question, and the groups of cards that it is about."""

    question: str
    cards: tuple[str, ...]
    #: What follows the page's path in its link.
    query: str = ""

    @property
    def rows(self) -> list[tuple[CardOrRank, ...]]:
        return [parse(each, "free", suits="optional") for each in self.cards]


@dataclass(frozen=True)
class Topic:
    """One entry of the catalog. Its subject's `urls.py` gives a view to the URL named `name`."""

    #: The URL name of its page.
    name: str
    menu: MenuItem | None = None
    page: Page | None = None
    routes: tuple[Route, ...] = ()
    commands: tuple[Command, ...] = ()
    teaser: Teaser | None = None
    #: For a path with a slug, those that the sitemap lists.
    slugs: tuple[str, ...] = ()
    #: Its pages, and all under its path, open with no connection once they have been visited.
    offline: bool = False
    #: What it can make of a question typed into the box.
    reads: tuple[Reads, ...] = ()
