"""A bar chart: a table whose rows hold the figures as text and the bars as SVG."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from html import escape
from typing import TYPE_CHECKING

from calculator.figures import FELT, RULE, Box

if TYPE_CHECKING:
    from calculator.figures.canvas import Canvas

_THINNEST = 0.004
#: In the picture: the rows of one column, the space between two, and the room beside a bar.
_MOST_ROWS, _GAP, _LABEL_WIDTH, _FIGURE_WIDTH = 10, 40, 270, 170


@dataclass(frozen=True, slots=True)
class Bar:
    label: str
    #: The figure as text; further columns follow in `more`.
    text: str
    #: Where the bar ends and starts, as fractions of the chart's width.
    end: float
    start: float = 0
    more: tuple[str, ...] = ()
    #: The one to look at.
    stressed: bool = False
    #: The glossary entry that the label names.
    slug: str = ""


@dataclass(frozen=True, slots=True)
class BarChart:
    #: The headings of the label and of each figure. Those that no bar fills are left out.
    columns: tuple[str, ...]
    bars: tuple[Bar, ...]
    #: The place of each vertical line, with its label.
    ticks: tuple[tuple[float, str], ...] = ()
    #: Shown in the place of the summary's detail, which repeats the first rows.
    caption: str = ""

    @property
    def room(self) -> int:
        return 100 + 34 * len(self.bars)

    def html(self, entry_url: Callable[[str], str] | None = None) -> str:
        columns = self.columns[: 2 + len(self.bars[0].more)]
        heads = "".join(f'<th scope="col">{escape(each)}</th>' for each in columns)
        grid = "".join(_line(at) for at, _ in self.ticks)
        rows = "".join(
            _row(bar, grid, entry_url(bar.slug) if entry_url and bar.slug else "")
            for bar in self.bars
        )
        labels = "".join(_tick(at, text) for at, text in self.ticks)
        axis = labels and f"<tfoot>{_drawing(labels, len(columns))}</tfoot>"
        return f'<table class="chart"><thead><tr>{heads}</tr></thead>{rows}{axis}</table>'

    def draw(self, canvas: "Canvas", box: Box) -> None:
        """Draw each bar between its label and its last figure or, in two columns, under them."""
        columns = math.ceil(len(self.bars) / _MOST_ROWS)
        rows, width = math.ceil(len(self.bars) / columns), (box.width + _GAP) // columns - _GAP
        pitch, beside = min(80, box.height / rows), columns == 1
        length = width - _LABEL_WIDTH - _FIGURE_WIDTH if beside else width
        for place, bar in enumerate(self.bars):
            left, top = box.left + place // rows * (width + _GAP), box.top + place % rows * pitch
            start, y, half = (left + _LABEL_WIDTH, top + 13, 10) if beside else (left, top + 31, 3)
            for at, _ in self.ticks:
                x = start + at * length
                canvas.pen.line((x, y - 2 * half, x, y + 2 * half), RULE, 2)
            if bar.end != bar.start:
                low, high = sorted(start + at * length for at in (bar.start, bar.end))
                canvas.pen.rounded_rectangle((low, y - half, high, y + half), 3, FELT)
            canvas.text((left, top + 13), bar.label, 20, 600)
            canvas.text((left + width, top + 13), (bar.text, *bar.more)[-1], 20, anchor="rm")


def _row(bar: Bar, grid: str, url: str) -> str:
    label = f'<a href="{escape(url)}">{escape(bar.label)}</a>' if url else escape(bar.label)
    figures = "".join(f"<td>{escape(text)}</td>" for text in (bar.text, *bar.more))
    width = abs(bar.end - bar.start)
    shape = (
        f'<rect x="{min(bar.start, bar.end):.2%}" y="2" height="10" rx="2" '
        f'width="{max(width, _THINNEST) if width else 0:.2%}"/>'
    )
    drawing = _drawing(grid + shape + (_line(bar.start) if bar.start else ""), 2 + len(bar.more))
    stress = ' class="chart__stressed"' if bar.stressed else ""
    return f'<tbody{stress}><tr><th scope="row">{label}</th>{figures}</tr>{drawing}</tbody>'


def _drawing(shapes: str, columns: int) -> str:
    return f'<tr aria-hidden="true"><td colspan="{columns}"><svg>{shapes}</svg></td></tr>'


def _line(at: float) -> str:
    return f'<line x1="{at:.2%}" x2="{at:.2%}" y2="100%"/>'


def _tick(at: float, text: str) -> str:
    anchor = "start" if at < 0.05 else "end" if at > 0.95 else "middle"
    return f'<text x="{at:.2%}" y="12" text-anchor="{anchor}">{escape(text)}</text>'
