"""URLs that carry cards from page to page, and out to the world."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from urllib.parse import parse_qsl

from django.http import HttpRequest
from django.urls import reverse

from calculator.portuguese.words import codes
from calculator.questions.question import with_query
from calculator.questions.topics import Page
from calculator.serving.addresses import absolute_url
from games import Card, CardOrRank, Rank

Value = str | int | CardOrRank | Iterable[CardOrRank]


@lru_cache(maxsize=1024)
def path_of(name: str, slug: str = "") -> str:
    return reverse(name, args=[slug] if slug else None)


def as_text(value: Value) -> str:
    """Write a parameter's value for a URL, with cards as their codes."""
    if isinstance(value, Card | Rank):
        return value.code
    return str(value) if isinstance(value, str | int) else " ".join(codes(value))


def link(name: str, slug: str = "", /, **values: Value | None) -> str:
    """A page's URL with the values that are not empty. Cards are written as their codes."""
    pairs = ((key, as_text(value)) for key, value in values.items() if value)
    return with_query(path_of(name, slug), pairs)


def oembed_url(request: HttpRequest, url: str) -> str:
    return absolute_url(request, with_query(path_of("oembed"), [("url", url), ("format", "json")]))


@dataclass(frozen=True)
class Link:
    """A link. If it `carries` the rules in use, `static/js/address.js` keeps it up to date."""

    label: str
    bare: str
    carries: bool = False
    #: What follows `bare`, with no question mark.
    query: str = ""

    @property
    def url(self) -> str:
        return f"{self.bare}{'&' if '?' in self.bare else '?'}{self.query}".rstrip("?&")


@dataclass(frozen=True)
class Share:
    """Every address of one result."""

    request: HttpRequest
    page: Page
    query: str
    slug: str = ""

    @property
    def pairs(self) -> list[tuple[str, str]]:
        return parse_qsl(self.query[1:], keep_blank_values=True)

    @property
    def page_path(self) -> str:
        return self.page.url(self.query, self.slug)

    @cached_property
    def page_url(self) -> str:
        return absolute_url(self.request, self.page_path)

    @property
    def image_path(self) -> str:
        return self.page.image_url(self.query, self.slug)

    @property
    def image_url(self) -> str:
        return absolute_url(self.request, self.image_path)

    @property
    def oembed_url(self) -> str:
        return oembed_url(self.request, self.page_url)

    @property
    def panel_path(self) -> str:
        return link("share", url=self.page_path)
