"""A list of named hands, each drawn, with its chance and a few lines about it."""

import math
from dataclasses import dataclass
from html import escape
from typing import TYPE_CHECKING

from calculator.figures import FELT, MUTED, Box
from calculator.figures.cards import card_row
from games import Card

if TYPE_CHECKING:
    from calculator.figures.canvas import Canvas

#: In the picture: the columns and the space between them, a card's width, and the rim of felt.
_COLUMNS, _GAP, _CARD, _RIM = 2, 24, 44, 4


@dataclass(frozen=True, slots=True)
class ListedHand:
    name: str
    url: str
    cards: tuple[Card, ...]
    chance: str
    #: What the hand is. The picture has no room for it.
    meaning: str
    notes: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class HandList:
    hands: tuple[ListedHand, ...]
    #: Shown in the place of the summary's detail, which repeats the names.
    caption: str
    numbered: bool = False

    @property
    def room(self) -> int:
        """A widget leaves the meanings out of a numbered list."""
        return (56 if self.numbered else 120) * len(self.hands)

    def _names(self) -> list[str]:
        places = enumerate(self.hands, 1)
        return [f"{place}. {hand.name}" if self.numbered else hand.name for place, hand in places]

    def html(self) -> str:
        items, tag = map(_item, self._names(), self.hands), "ol" if self.numbered else "ul"
        return f'<{tag} class="hand-list">{"".join(items)}</{tag}>'

    def draw(self, canvas: "Canvas", box: Box) -> None:
        rows, width = math.ceil(len(self.hands) / _COLUMNS), (box.width + _GAP) // _COLUMNS - _GAP
        pitch = box.height // rows
        for place, (name, hand) in enumerate(zip(self._names(), self.hands, strict=True)):
            left, top = box.left + place // rows * (width + _GAP), box.top + place % rows * pitch
            right = left + len(hand.cards) * (_CARD + _RIM) + _RIM
            canvas.pen.rounded_rectangle((left, top, right, top + _CARD * 1.4 + 2 * _RIM), 8, FELT)
            for at, card in enumerate(hand.cards):
                x = left + _RIM + at * (_CARD + _RIM)
                canvas.card(card, x, top + _RIM, _CARD)
            canvas.text((right + 12, top + 12), name, 20, 700)
            canvas.text((left + width, top + 13), hand.chance, 15, anchor="rm", ink=MUTED)
            notes, room = " ".join(hand.notes), left + width - right - 12
            canvas.paragraph((right + 12, top + 20), notes, 16, room)


def _item(name: str, hand: ListedHand) -> str:
    notes = "".join(f" <span>{escape(note)}</span>" for note in hand.notes)
    return (
        f'<li><div class="hand-list__name"><a href="{escape(hand.url)}">{escape(name)}</a> '
        f"<span>{escape(hand.chance)}</span></div>{card_row(hand.cards)}"
        f'<p><span class="hand-list__meaning">{escape(hand.meaning)}</span>{notes}</p></li>'
    )
