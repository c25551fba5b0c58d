"""A poker table at one moment of a hand: seats, stacks, bets, pot and board."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from html import escape
from typing import TYPE_CHECKING, NamedTuple

from calculator.figures import FELT, MUTED, PAPER, Box
from calculator.figures.cards import card_markup
from calculator.figures.faces import colour
from calculator.portuguese.words import card_names
from games import Card

if TYPE_CHECKING:
    from calculator.figures.canvas import Canvas

#: By the number of players, their places clockwise from the reader's. A place is its column and
#: its row in a grid of 3 by 5, which has the pot at 22 and the board across row 3.
_PLACES = {
    2: (25, 21),
    3: (25, 11, 31),
    4: (15, 11, 31, 35),
    5: (25, 15, 11, 31, 35),
    6: (25, 15, 11, 21, 31, 35),
    7: (25, 15, 12, 11, 31, 32, 35),
    8: (25, 15, 12, 11, 21, 31, 32, 35),
    9: (25, 15, 14, 12, 11, 31, 32, 34, 35),
    10: (25, 15, 14, 12, 11, 21, 31, 32, 34, 35),
}
_PLATE, _GOLD, _FADED = "#0b3523", "#ffe08a", "#8fb3a1"
#: In the picture: the width of the words beside the table, and the size of a seat.
_WORDS, _SEAT_WIDTH, _SEAT_HEIGHT = 300, 220, 86


class DrawnSeat(NamedTuple):
    position: str
    #: Empty if they are not known.
    cards: tuple[Card, ...]
    stack: str
    #: What is in front of the player, or a word for their state: "250", "all-in", "leva 900".
    bet: str
    #: A percentage where it is known, or "desistiu".
    equity: str
    folded: bool
    #: This moment is about them.
    is_marked: bool

    @property
    def state(self) -> str:
        return " ".join(["folded"] * self.folded + ["marked"] * self.is_marked)


@dataclass(frozen=True, slots=True)
class DrawnTable:
    #: Clockwise from the reader's.
    seats: tuple[DrawnSeat, ...]
    board: tuple[Card, ...]
    pot: str
    #: What the seats' percentages are, or why there are none.
    legend: str
    #: What has just happened, in a few words and then in sentences.
    title: str
    detail: str
    #: The game and its stakes.
    caption: str

    #: With the replay's buttons, and the words of a longer step than this one.
    room = 440

    def html(self) -> str:
        """Write the table. `static/js/replay.js` changes its parts to those of another `state`."""
        seats = "".join(_seat_html(seat, place) for seat, place in self._placed())
        return (
            '<div class="poker-table" role="group" aria-label="A mesa">'
            f'<p class="poker-table__pot" data-text>{escape(self.pot)}</p>'
            f'<div class="poker-table__board cards">{"".join(map(card_markup, self.board))}</div>'
            f'{seats}</div><p class="poker-table__legend" data-text>{escape(self.legend)}</p>'
        )

    @property
    def state(self) -> str:
        """As JSON, all that differs from one moment of a hand to another."""
        texts = [text for seat in self.seats for text in (seat.stack, seat.bet, seat.equity)]
        state = {
            "texts": [self.pot, *texts, self.legend],
            "seats": [seat.state for seat in self.seats],
            "board": [card.code for card in self.board],
        }
        return json.dumps(state, ensure_ascii=False, separators=(",", ":"))

    def _placed(self) -> Iterator[tuple[DrawnSeat, int]]:
        return zip(self.seats, _PLACES[len(self.seats)], strict=True)

    def draw(self, canvas: "Canvas", box: Box) -> None:
        self._draw_words(canvas, box)
        felt = Box(box.left + _WORDS + 24, box.top, box.width - _WORDS - 24, box.height)
        with canvas.smooth(felt, FELT) as (pen, scale):
            pen.rounded_rectangle((0, 0, felt.width * scale, felt.height * scale), 66, "white")
        middle, centre = felt.left + felt.width // 2, felt.top + felt.height // 2
        canvas.text((middle, centre - 58), self.pot, 24, 700, "mm", PAPER)
        for at, card in enumerate(self.board):
            canvas.card(card, middle - 27 * len(self.board) + 54 * at, centre - 24, 52)
        across, down = (felt.width - _SEAT_WIDTH - 28) / 2, (felt.height - _SEAT_HEIGHT - 24) / 3
        for seat, place in self._placed():
            column, row = divmod(place, 10)
            left, top = 14 + (column - 1) * across, 12 + (row - 1 - (row > 3)) * down
            _draw_seat(canvas, seat, felt.left + round(left), felt.top + round(top))

    def _draw_words(self, canvas: "Canvas", box: Box) -> None:
        bottom = box.top + box.height - 6 - canvas.height(self.legend, 17, _WORDS)
        canvas.paragraph((box.left, bottom), self.legend, 17, _WORDS, ink=MUTED)
        # Wrapping measures the regular weight.
        y = canvas.paragraph((box.left, box.top), self.title, 28, _WORDS - 24, 700, FELT) + 10
        sizes = (21, 17, 14, 11)
        size = next((s for s in sizes if y + canvas.height(self.detail, s, _WORDS) <= bottom), 8)
        canvas.paragraph((box.left, y), self.detail, size, _WORDS)


def _seat_html(seat: DrawnSeat, place: int) -> str:
    # A whole card is too wide for six to share a seat, so these have only rank and suit.
    faces = "".join(
        f'<span class="card--{colour(card)}">{card.rank.code}'
        f'<svg><use href="#naipe-{card.suit}"/></svg></span>'
        for card in seat.cards
    )
    return (
        f'<div class="place place--{place}" data-seat="{seat.state}">'
        f'<p class="place__name"><b>{seat.position}</b> <span data-text>{seat.stack}</span></p>'
        '<div class="place__cards" role="img" '
        f'aria-label="{card_names(seat.cards) or "cartas fechadas"}">{faces or "<i></i>"}</div>'
        f'<p class="place__play"><b data-text>{seat.bet}</b> '
        f"<span data-text>{seat.equity}</span></p></div>"
    )


def _draw_seat(canvas: "Canvas", seat: DrawnSeat, left: int, top: int) -> None:
    right, bottom = left + _SEAT_WIDTH, top + _SEAT_HEIGHT
    canvas.pen.rounded_rectangle(
        (left, top, right, bottom), 10, _PLATE, _GOLD if seat.is_marked else None, 2
    )
    ink = _FADED if seat.folded else PAPER
    # Many cards take a line of their own, which leaves one line of words above and one below.
    is_wide = len(seat.cards) > 2
    width, y = (27, top + 24) if is_wide else (44, top + 12)
    for at, card in enumerate(seat.cards):
        canvas.card(card, left + 10 + (width + 3) * at, y, width, dimmed=seat.folded)
    if not (seat.cards or seat.folded):
        for x in (left + 10, left + 57):
            canvas.pen.rounded_rectangle((x, y, x + 43, y + 61), 5, FELT, PAPER, 2)
    bet_ink = ink if seat.folded else _GOLD
    if is_wide:
        canvas.text((left + 10, top + 13), f"{seat.position}  {seat.stack}", 17, 600, "lm", ink)
        canvas.text((left + 10, bottom - 12), seat.bet, 17, 700, "lm", bet_ink)
        canvas.text((right - 10, bottom - 12), seat.equity, 17, 700, "rm", ink)
        return
    lines = (f"{seat.position}  {seat.stack}", ink), (seat.bet, bet_ink), (seat.equity, ink)
    for at, (text, tone) in enumerate(lines):
        room = _SEAT_WIDTH - 114
        size = next((each for each in range(19, 8, -1) if canvas.width(text, each, 600) <= room), 8)
        canvas.text((left + 108, top + 19 + 24 * at), text, size, 600, "lm", tone)
