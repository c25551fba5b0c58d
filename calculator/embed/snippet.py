"""The markup that puts a widget in someone else's page."""

import math

from django.utils.html import format_html

from calculator.embed.results import Mode, Shared
from calculator.figures.hand_list import HandList, ListedHand
from calculator.figures.poker_table import DrawnTable
from calculator.questions.summary import CardRow, Summary
from calculator.serving.addresses import absolute_url
from calculator.ui.links import path_of

DEFAULT_WIDTH = 480
#: What a widget's parts take at its narrowest, 280 px, rounded up: the frame, a line of text, a
#: line of cards, a table's row, a drawing, and a field or a button.
_FRAME, _LINE, _CARDS, _ROW, _DRAWING, _CONTROL = 100, 20, 62, 22, 290, 54
_LETTERS_A_LINE, _CARDS_A_LINE = 32, 6
#: A replay's full table, and the lines that the words of most of its steps stay within.
_POKER_TABLE, _STEP_LINES = 310, 9


def height_for(shared: Shared) -> int:
    """A height that shows all of a widget at any width, from a count of what it holds.

    `tests/browser/test_embedding.py` holds every kind of widget to it.
    """
    height = _summary(shared.summary) if shared.summary else _DRAWING
    if shared.mode is Mode.GUESS and (quiz := shared.quiz):
        question = _summary(Summary("", quiz.prompt, quiz.clue, quiz.rows, quiz.footnote))
        choices = len(quiz.choices) * _CONTROL // (1 if quiz.has_long_choices else 2)
        height = max(height, question + choices, _summary(quiz.answer) + 2 * _CONTROL)
    elif shared.mode is Mode.EDIT:
        names = {each.param.page_name for each in shared.controls if not each.folded}
        fields = sum(field.name in names for field in shared.form.fields.values())
        picker = 4 * any(each.takes_cards for each in shared.controls)
        buttons = 1 + any(each.add for each in shared.controls)
        height = max(height, _DRAWING) + fields * _LINE + (fields + picker + buttons) * _CONTROL
    return math.ceil((_FRAME + height) / 10) * 10


def _summary(summary: Summary) -> int:
    # A headline's letters are twice the size.
    words = _text(2 * summary.headline, summary.caption, summary.footnote) + _LINE
    if not summary.figure:
        return words + sum(map(_cards, summary.rows))
    if isinstance(summary.figure, HandList):
        return words + sum(_listed(hand, summary.figure.numbered) for hand in summary.figure.hands)
    if isinstance(summary.figure, DrawnTable):
        return words + _POKER_TABLE + _CONTROL + _STEP_LINES * _LINE
    # A narrow widget shows one table at a time.
    rows = max(table.count("<tr") for table in summary.figure.html().split("<table"))
    return words + max(_DRAWING, rows * _ROW + 2 * _CONTROL)


def _listed(hand: ListedHand, numbered: bool) -> int:
    texts = hand.notes if numbered else (hand.meaning, *hand.notes)
    # The name has half a line, and the lines under it are in smaller type.
    return _ROW + _text(2 * hand.name) + _text(*texts) * 4 // 5


def _cards(row: CardRow) -> int:
    return math.ceil(len(row.cards) / _CARDS_A_LINE) * _CARDS + _text(row.label, row.note)


def _text(*texts: str) -> int:
    return sum(math.ceil(len(text) / _LETTERS_A_LINE) for text in texts) * _LINE


def iframe(shared: Shared, width: int | None, height: int, *, fixed: bool = False) -> str:
    """Write the frame's markup. With no `width` it fills the host's column.

    WordPress drops the style and keeps `frameborder`. Only a style beats a theme's `height: auto`.
    """
    return format_html(
        '<iframe src="{}" title="{}" width="{}" height="{}" loading="lazy"{} '
        'frameborder="0" style="border:0;max-width:100%{}"></iframe>',
        filling(shared.widget_url) if fixed else shared.widget_url,
        f"{shared.title} · Naipe",
        width or "100%",
        height,
        "" if fixed else " data-naipe",
        f";height:{height}px" if fixed else "",
    )


def filling(url: str) -> str:
    """The address at which a widget spreads over its frame's height, and does not set it."""
    return f"{url}{'&' if '?' in url else '?'}ajustar=nao"


def fallback(shared: Shared) -> str:
    """Write the blockquote without which WordPress does not load its resizing script.

    WordPress drops `hidden`, and shows the link until the widget first reports its height.
    """
    return format_html(
        '<blockquote hidden><a href="{}">{}</a></blockquote>', shared.share.page_url, shared.title
    )


def script(shared: Shared) -> str:
    source = absolute_url(shared.share.request, path_of("host-script"))
    return format_html('<script async src="{}"></script>', source)
