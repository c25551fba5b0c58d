"""The markup that puts a widget in someone else's page."""

from django.utils.html import format_html

from calculator.embed.editor import Editor
from calculator.embed.results import Mode, Shared
from calculator.questions.summary import Summary
from calculator.serving.addresses import absolute_url
from calculator.ui.links import path_of

DEFAULT_WIDTH = 480
#: Pixels at a widget's narrowest, 280 px, measured and rounded up.
_FRAME, _LETTER, _BUTTON, _FIELD, _PICKER = 230, 0.75, 60, 80, 200
#: An editor's answer changes, so it gets at least the room of a usual one.
_USUAL_ANSWER = 450


def height_for(shared: Shared) -> int:
    """A height that shows all of a widget at any width, from how much it says and offers.

    `tests/browser/test_embedding.py` holds every kind of widget to it.
    """
    height = _room(shared.summary) if shared.summary else 0
    if shared.mode is Mode.GUESS and (quiz := shared.quiz):
        question = _room(Summary("", quiz.prompt, quiz.clue, quiz.rows, quiz.footnote))
        choices = len(quiz.choices) * _BUTTON // (1 if quiz.has_long_choices else 2)
        height = max(height, question + choices, _room(quiz.answer) + _BUTTON)
    elif shared.mode is Mode.EDIT:
        editor = Editor(shared.form, shared.controls)
        fields = sum(len(each) for _, each in editor.main)
        picker = _PICKER if editor.has_cards else 0
        height = max(height, _USUAL_ANSWER) + fields * _FIELD + picker + _BUTTON
    return height


def _room(summary: Summary) -> int:
    """The sentence names every card, so its length stands for the cards' rows too."""
    figure = summary.figure.room if summary.figure else 0
    return int(round(_FRAME + _LETTER * len(summary.sentence) + figure, -1))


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
