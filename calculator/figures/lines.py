"""A line chart: a running frequency, chips over rounds, a result beside the expected one."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from html import escape
from typing import TYPE_CHECKING, Any, NamedTuple

from calculator.figures import FELT, INK, MUTED, RULE, Box

if TYPE_CHECKING:
    from calculator.figures.canvas import Canvas

#: The colour of each tone, as in static/css/lines.css. A "band" is the outline of an area, and a
#: "guess" is dashed.
_TONES = {"plain": INK, "main": FELT, "guess": "#7a3fb8", "band": "#c5dccb"}
MOST_POINTS = 200
#: The share of the plot's height that a label needs to itself.
_LABEL_HEIGHT = 0.12
#: In the picture: the room around the plot for a line's width and its dot, and a dash's length.
_BLEED, _DASH = 8, 9


class Point(NamedTuple):
    x: float
    y: float
    #: Where it leads, if it is a link, and what that link is called.
    url: str = ""
    name: str = ""


class Tick(NamedTuple):
    value: float
    label: str


@dataclass(frozen=True, slots=True)
class Series:
    #: Its name in the legend, if it needs one.
    label: str
    points: tuple[Point, ...]
    tone: str = "main"
    #: A dot marks its last point.
    dotted_end: bool = False


@dataclass(frozen=True, slots=True)
class LineChart:
    #: From front to back. What lies past the outermost ticks is cut off.
    series: tuple[Series, ...]
    across: tuple[Tick, ...]
    up: tuple[Tick, ...]
    #: What it shows, in words.
    spoken: str
    across_label: str = ""
    #: The tick that is stressed, as the line between winning and losing.
    zero: float | None = None

    room = 220

    def html(self) -> str:
        """Place text by percentage, so that it keeps its size at any width."""
        keys = "".join(
            f'<li class="lines__{each.tone}">{escape(each.label)}</li>'
            for each in self.series
            if each.label
        )
        plot = "".join([*self._axes_html(), *map(self._series_html, reversed(self.series))])
        role = "group" if "<a " in plot else "img"
        # The longest label, unseen, makes room for them all.
        longest = max((tick.label for tick in self.up), key=len)
        return (
            f'<figure class="lines"><ul>{keys}</ul><span>{escape(longest)}</span>'
            f'<svg role="{role}" aria-label="Gráfico. {escape(self.spoken)}">{plot}</svg>'
            f"<figcaption>{escape(self.across_label)}</figcaption></figure>"
        )

    def _axes_html(self) -> Iterator[str]:
        for value, label in self.up:
            y = f"{1 - _share(value, self.up):.2%}"
            kind = "zero" if value == self.zero else "grid"
            yield f'<line class="lines__{kind}" x2="100%" y1="{y}" y2="{y}"/>'
            yield f'<text class="lines__up" dx="-.4em" dy=".35em" y="{y}">{escape(label)}</text>'
        for value, label in self.across:
            at = f'x="{_share(value, self.across):.2%}" y="100%" dy="1.5em"'
            yield f'<text class="lines__across" {at}>{escape(label)}</text>'

    def _series_html(self, series: Series) -> str:
        places = self._places(series, 100, 100)
        outline = " ".join(f"{x:.2f},{y:.2f}" for x, y in places)
        dots = [f'<circle cx="{x:.2f}%" cy="{y:.2f}%" r="4"/>' for x, y in places]
        links = "".join(
            f'<a href="{escape(point.url)}"><title>{escape(point.name)}</title>{dot}</a>'
            for point, dot in zip(series.points, dots, strict=True)
            if point.url
        )
        return (
            f'<g class="lines__{series.tone}">{dots[-1] if series.dotted_end else ""}'
            '<svg viewBox="0 0 100 100" preserveAspectRatio="none">'
            f'<polyline points="{outline}"/></svg>{links}</g>'
        )

    def draw(self, canvas: "Canvas", box: Box) -> None:
        x = box.left
        for series in (each for each in self.series if each.label):
            thickness = 16 if series.tone == "band" else 4
            canvas.pen.line((x, box.top + 16, x + 28, box.top + 16), _TONES[series.tone], thickness)
            canvas.text((x + 36, box.top + 16), series.label, 20, 600)
            x += 60 + canvas.width(series.label, 20, 600)
        gutter = 12 + max(canvas.width(tick.label, 20) for tick in self.up)
        plot = Box(box.left + gutter, box.top + 52, box.width - gutter - 60, box.height - 112)
        left, top, width, height = plot
        for value, label in self.up:
            y = top + (1 - _share(value, self.up)) * height
            canvas.pen.line((left, y, left + width, y), MUTED if value == self.zero else RULE)
            canvas.text((left - 10, y), label, 20, 400, "rm", MUTED)
        for value, label in self.across:
            at = left + _share(value, self.across) * width, top + height + 20
            canvas.text(at, label, 20, 400, "mm", MUTED)
        canvas.text((left + width / 2, top + height + 46), self.across_label, 20, 400, "mm", MUTED)
        for series in reversed(self.series):
            self._draw_series(canvas, series, plot)

    def _draw_series(self, canvas: "Canvas", series: Series, plot: Box) -> None:
        left, top, width, height = plot
        around = Box(left - _BLEED, top - _BLEED, width + 2 * _BLEED, height + 2 * _BLEED)
        with canvas.smooth(around, _TONES[series.tone]) as (pen, scale):
            places = self._places(series, width, height)
            places = [((x + _BLEED) * scale, (y + _BLEED) * scale) for x, y in places]
            if series.tone == "band":
                pen.polygon(places, "white")
            else:
                pen.line(places, "white", 3 * scale, "curve")
            if series.tone == "guess":
                for x in range(0, around.width * scale, 2 * _DASH * scale):
                    pen.rectangle((x, 0, x + _DASH * scale * 2 / 3, around.height * scale), "black")
            if series.dotted_end:
                pen.circle(places[-1], 5 * scale, "white")

    def _places(self, series: Series, width: int, height: int) -> list[tuple[float, float]]:
        """Where the points lie in a plot of this size, from its top left."""
        return [
            (width * _share(point.x, self.across), height * (1 - _share(point.y, self.up)))
            for point in series.points
        ]


def _share(value: float, ticks: Sequence[Tick]) -> float:
    """How far `value` lies along an axis, which spans its ticks."""
    low, high = min(ticks).value, max(ticks).value
    # Far past the plot a line is as good as upright, and renderers dislike huge numbers.
    return min((value - low) / (high - low), 100) if high > low else 0.5


def plotted_rounds(rounds: int) -> range:
    """The numbers of at most `MOST_POINTS` evenly spaced rounds, which end with the last."""
    return range(rounds, 0, -max(1, math.ceil(rounds / MOST_POINTS)))[::-1]


def over_rounds(
    series: Sequence[Series],
    write: Callable[[Any], str],
    last: str,
    spoken: str,
    zero: float = 0,
    reach: Iterable[float] = (),
) -> LineChart:
    """Chart series from round 0 to the one labelled `last`, around a zero line.

    `write` labels that line and the extremes, among which count the unplotted values in `reach`.
    """
    points = [point for each in series for point in each.points]
    values = [zero, *reach, *(point.y for point in points)]
    room = _LABEL_HEIGHT * (max(values) - min(values))
    up = tuple(
        Tick(each, write(each) if each == zero or abs(each - zero) >= room else "")
        for each in sorted({min(values), zero, max(values)})
    )
    across = Tick(0, "início"), Tick(max(point.x for point in points), last)
    return LineChart(tuple(series), across, up, spoken, zero=zero)
