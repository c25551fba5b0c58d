"""How many cards of each value a shoe has left, as columns that empty."""

from dataclasses import dataclass
from html import escape
from typing import TYPE_CHECKING, NamedTuple

from calculator.figures import FELT, MUTED, RULE, Box

if TYPE_CHECKING:
    from calculator.figures.canvas import Canvas

#: In the picture: the room for a line of text over and under a column, and between two columns.
_TEXT, _GAP = 48, 28


class ValueLeft(NamedTuple):
    """The cards of one value: how many are `left` of the `full` shoe's."""

    label: str
    left: int
    full: int


@dataclass(frozen=True, slots=True)
class CardsLeft:
    title: str
    stacks: tuple[ValueLeft, ...]

    room = 60

    def html(self) -> str:
        heads = "".join(f'<th scope="col">{escape(each.label)}</th>' for each in self.stacks)
        cells = "".join(
            f'<td><svg aria-hidden="true"><rect y="{1 - left / full:.1%}" width="100%" '
            f'height="100%"/></svg>{left}</td>'
            for _, left, full in self.stacks
        )
        return (
            f'<table class="cards-left"><caption>{escape(self.title)}</caption>'
            f"<thead><tr>{heads}</tr></thead><tbody><tr>{cells}</tr></tbody></table>"
        )

    def draw(self, canvas: "Canvas", box: Box) -> None:
        canvas.text((box.left, box.top + _TEXT / 2), self.title, 20, 600, ink=MUTED)
        top, bottom = box.top + 2 * _TEXT, box.top + box.height - _TEXT
        pitch = (box.width + _GAP) / len(self.stacks)
        for place, (label, left, full) in enumerate(self.stacks):
            start = box.left + place * pitch
            end, level = start + pitch - _GAP, bottom - (bottom - top) * left / full
            canvas.pen.rectangle((start, top, end, bottom), RULE)
            if left:
                canvas.pen.rectangle((start, level, end, bottom), FELT)
            canvas.text(((start + end) / 2, top - _TEXT / 2), label, 28, 700, "mm")
            canvas.text(((start + end) / 2, bottom + _TEXT / 2), str(left), 26, 500, "mm")
