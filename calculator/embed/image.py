"""A result as a 1200 × 630 PNG: the verdict on paper, then its figure or its cards on felt."""

import math
import re
import threading
from collections.abc import Sequence
from io import BytesIO

from calculator.figures import FELT, MUTED, PAPER, Box
from calculator.figures.canvas import Canvas
from calculator.figures.sprites import CARD_ASPECT, font, shape_mask
from calculator.portuguese.words import folded
from calculator.questions.summary import CardRow, Summary
from games import Suit

WIDTH, HEIGHT = 1200, 630

_MARGIN = 56
_ROOM = WIDTH - 2 * _MARGIN
_CARD_WIDTHS = (168, 144, 120, 100, 84, 70, 58, 48, 40, 32, 26)
_ROW_GAP, _LINE_GAP = 36, 14
_LONGEST_NOTE = 20
#: The sizes of the detail and the footnote, which give way until cards this wide fit under them.
_TEXT_SIZES, _LEGIBLE_CARD = ((28, 20), (24, 18), (21, 16), (18, 14)), 40
_GOLD = "#ffe08a"
_NAMED_BY_WORDS, _SUIT_SIZE = 12, 140

# FreeType faces are shared, and are not safe to use from two threads.
_drawing = threading.Lock()


def draw_png(summary: Summary) -> bytes:
    summary = summary.pictured or summary
    canvas = Canvas(WIDTH, HEIGHT)
    with _drawing:
        canvas.text((_MARGIN, 56), summary.subject, 26, 600, "ls", FELT)
        canvas.text((WIDTH - _MARGIN, 56), "Naipe", 26, 700, "rs", FELT)
        canvas.image.paste(FELT, (WIDTH - _MARGIN - 106, 33), shape_mask(Suit.SPADES, 26))
        if summary.figure:
            top = _draw_headline(canvas, summary.headline, (38, 30, 24)) + 2
            top = canvas.paragraph((_MARGIN, top), summary.caption, 20, _ROOM) + 12
            bottom = HEIGHT - 18 - canvas.height(summary.footnote, 17, _ROOM)
            summary.figure.draw(canvas, Box(_MARGIN, top, _ROOM, bottom - top))
            canvas.paragraph((_MARGIN, bottom), summary.footnote, 17, _ROOM, ink=MUTED)
        else:
            top = _draw_headline(canvas, summary.headline, (72, 58, 46, 36)) + 12
            large, small = _text_sizes(canvas, summary, top + 6 + 26)
            top = canvas.paragraph((_MARGIN, top), summary.detail, large, _ROOM) + 6
            top = canvas.paragraph((_MARGIN, top), summary.footnote, small, _ROOM, ink=MUTED) + 26
            canvas.image.paste(FELT, (0, top, WIDTH, HEIGHT))
            if summary.rows:
                _draw_rows(canvas, summary.rows, top)
            else:
                _draw_suits(canvas, top)
    file = BytesIO()
    canvas.image.save(file, "PNG", compress_level=3)
    return file.getvalue()


def file_name(summary: Summary) -> str:
    """Name an image for its answer: "naipe-16-hard-pedir-carta-blackjack.png"."""
    words = re.findall("[a-z0-9]+", folded(summary.title))
    return "-".join(["naipe", *words[:_NAMED_BY_WORDS]]) + ".png"


def _draw_headline(canvas: Canvas, headline: str, sizes: Sequence[int]) -> int:
    """Draw the headline in the first size that fits, and return the height of its baseline."""
    size = next((each for each in sizes if canvas.width(headline, each, 700) <= _ROOM), sizes[-1])
    canvas.text((_MARGIN, 68 + size), headline, size, 700, "ls")
    return 68 + size


def _text_sizes(canvas: Canvas, summary: Summary, top: int) -> tuple[int, int]:
    """The largest type that leaves room for every row of cards."""
    room = HEIGHT - top - _height(_flow(summary.rows, _LEGIBLE_CARD))
    for sizes in _TEXT_SIZES:
        texts = zip((summary.detail, summary.footnote), sizes, strict=True)
        if sum(canvas.height(text, size, _ROOM) for text, size in texts) <= room:
            break
    return sizes


def _draw_suits(canvas: Canvas, top: int) -> None:
    """Put the four suits on felt that has no cards. Any card there would be read as an answer."""
    size = min(_SUIT_SIZE, (HEIGHT - top) * 2 // 3)
    for at, suit in enumerate((Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)):
        corner = WIDTH // 2 + (6 * at - 11) * size // 4, (top + HEIGHT - size) // 2
        canvas.image.paste(PAPER, corner, shape_mask(suit, size))


class _Block:
    """One row of cards under its caption, at a given card width."""

    def __init__(self, row: CardRow, caption: str, caption_height: int, card_width: int) -> None:
        self.row, self.caption, self.card_width = row, caption, card_width
        self.caption_size = _caption_size(card_width)
        across, down = round(card_width * 1.07), round(card_width * (CARD_ASPECT + 0.07))
        lines = math.ceil(len(row.cards) / (_ROOM // across))
        columns = math.ceil(len(row.cards) / lines)
        self.places = [
            (at % columns * across, caption_height + at // columns * down)
            for at in range(len(row.cards))
        ]
        #: Both include the gap that follows it.
        self.width = _ROW_GAP + max(
            columns * across, round(font(self.caption_size, 600).getlength(caption))
        )
        self.height = self.places[-1][1] + down + _LINE_GAP

    def draw(self, canvas: Canvas, left: int, top: int) -> None:
        row = self.row
        canvas.text(
            (left, top), self.caption, self.caption_size, 600, "la", _GOLD if row.leads else PAPER
        )
        for card, (x, y) in zip(row.cards, self.places, strict=True):
            dimmed = row.playing is not None and card not in row.playing
            canvas.card(card, left + x, top + y, self.card_width, dimmed=dimmed)


def _caption_size(card_width: int) -> int:
    return 23 if card_width > _LEGIBLE_CARD else 18


def _height(lines: Sequence[Sequence[_Block]]) -> int:
    """The felt that these lines need, margins and all."""
    return sum(max(block.height for block in line) for line in lines) + 2 * _LINE_GAP


def _flow(rows: Sequence[CardRow], card_width: int) -> list[list[_Block]]:
    caption_height = _caption_size(card_width) * 3 // 2 if any(row.label for row in rows) else 0
    noted = all(len(row.note) <= _LONGEST_NOTE for row in rows)
    lines: list[list[_Block]] = []
    for row in rows:
        caption = f"{row.label}: {row.note}" if noted and row.note else row.label
        block = _Block(row, caption, caption_height, card_width)
        if lines and sum(each.width for each in (*lines[-1], block)) - _ROW_GAP <= _ROOM:
            lines[-1].append(block)
        else:
            lines.append([block])
    return lines


def _draw_rows(canvas: Canvas, rows: Sequence[CardRow], top: int) -> None:
    """Centre the rows under `top`, with the largest cards that fit."""
    for card_width in _CARD_WIDTHS:
        lines = _flow(rows, card_width)
        if top + _height(lines) <= HEIGHT:
            break
    heights = [max(block.height for block in line) for line in lines]
    y = (top + HEIGHT - sum(heights) + _LINE_GAP) // 2
    for line, height in zip(lines, heights, strict=True):
        x = (WIDTH - sum(block.width for block in line) + _ROW_GAP) // 2
        for block in line:
            block.draw(canvas, x, y)
            x += block.width
        y += height
