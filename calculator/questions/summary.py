"""The gist of any answer: what link previews, images and screen readers are given."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

from pydantic import BaseModel

from calculator.figures import Figure
from calculator.portuguese.words import card_names
from games import CardOrRank

_DRAWN_UP_TO = 7


@dataclass(frozen=True, slots=True)
class CardRow:
    cards: tuple[CardOrRank, ...]
    label: str = ""
    #: The cards that play, where not all of them do.
    playing: tuple[CardOrRank, ...] | None = None
    #: What these cards are worth: "par de ases".
    note: str = ""
    leads: bool = False

    @property
    def spoken(self) -> str:
        note = f" ({self.note})" if self.note else ""
        return f"{self.label or 'Cartas'}: {card_names(self.cards)}{note}."


def row_if_few(cards: tuple[CardOrRank, ...], label: str) -> tuple[CardRow, ...]:
    """Draw cards that bear on an answer, unless they are so many that only its words count them."""
    return (CardRow(cards, label),) if 0 < len(cards) <= _DRAWN_UP_TO else ()


@dataclass(frozen=True)
class Summary:
    #: What was asked about: "Blackjack".
    subject: str
    #: The answer in a few words: "21 soft".
    headline: str
    #: One or two whole sentences.
    detail: str
    rows: tuple[CardRow, ...] = ()
    #: What the answer assumes, in whole sentences: the table, the held cards, the opponent.
    footnote: str = ""
    #: What the widget and the image draw in the place of the rows.
    figure: Figure | None = None
    #: The same in a few words, for the title: "mesa de 6 baralhos".
    conditions: str = ""
    #: What the image draws instead, where names would not fit it or its font.
    pictured: "Summary | None" = None

    @cached_property
    def title(self) -> str:
        said = self.subject.lower() in self.headline.lower()
        parts = self.headline, self.conditions, "" if said else self.subject
        return " · ".join(filter(None, parts))

    @property
    def caption(self) -> str:
        """What a widget or a picture says: the detail, unless the figure has a `caption`."""
        return getattr(self.figure, "caption", "") or self.detail

    @property
    def spoken(self) -> str:
        """The answer, for someone who has its cards in front of them."""
        return f"{self.headline}. {self.detail} {self.footnote}".strip()

    @cached_property
    def sentence(self) -> str:
        """The whole answer in words, cards and all: for a chat, a link's preview or alt text."""
        return " ".join((self.spoken, *(row.spoken for row in self.rows)))


class PageAnswer(Protocol):
    """An answer that a page, its widget and its image show."""

    @property
    def summary(self) -> Summary: ...


class ApiAnswer(PageAnswer, Protocol):
    """An answer that the API gives as JSON."""

    def shape(self) -> BaseModel: ...


class CommandAnswer(ApiAnswer, Protocol):
    """An answer that the command prints as text, or as JSON."""

    def lines(self) -> Iterator[str]: ...
