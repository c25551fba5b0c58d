"""Figures, one a module: its data, its HTML and its picture.

Questions and the command import them, so they load no Django, and name `Canvas` only as a type.
"""

from typing import TYPE_CHECKING, NamedTuple, Protocol

if TYPE_CHECKING:
    from calculator.figures.canvas import Canvas

#: The colours of a picture, as in static/css/tokens.css.
PAPER, INK, MUTED, RULE, FELT = "#f7f3ea", "#1f2421", "#565e58", "#e0d8c7", "#14603f"


class Box(NamedTuple):
    left: int
    top: int
    width: int
    height: int


class Figure(Protocol):
    """What a summary shows in the place of cards. It is hashable, as the key of its picture."""

    @property
    def room(self) -> int:
        """The pixels that it adds to a script-free widget's height, beyond those for the words."""

    def html(self) -> str:
        """Write its markup for a page or a widget, with all text escaped."""

    def draw(self, canvas: "Canvas", box: Box) -> None:
        """Draw it within `box`. The summary's words are drawn around that."""
