"""Tables of coloured marks, such as the strategy chart."""

from dataclasses import dataclass
from html import escape
from typing import TYPE_CHECKING, NamedTuple

from calculator.figures import INK, MUTED, PAPER, Box

if TYPE_CHECKING:
    from calculator.figures.canvas import Canvas

#: The background and the ink of each tone, as in static/css/grids.css.
TONES = {
    "hit": ("#d3ecfc", "#0c2233"),
    "stand": ("#f7cb45", "#2b2205"),
    "double": ("#0f7a46", "#ffffff"),
    "split": ("#7a3fb8", "#ffffff"),
    "surrender": ("#24282a", "#ffffff"),
}
NO_TONE = "none"
_ROW, _LABEL, _GAP, _KEY = 28, 52, 16, 30


class Mark(NamedTuple):
    """What one cell shows."""

    text: str
    tone: str
    #: What it says, in words.
    meaning: str
    #: Smaller letters under the text, and what they say.
    small: str = ""
    small_meaning: str = ""
    #: The query string of the calculator page that explains it.
    query: str = ""
    #: Its corner is marked, for a note on the page that links its cells.
    noted: bool = False
    #: It is ringed, to stand out from the others.
    lit: bool = False

    def html(self, path: str = "") -> str:
        """Write the mark. Given a `path`, it links there with its own query."""
        path = self.query and path
        tag, role = ("a", f'href="{path}?{escape(self.query)}"') if path else ("span", 'role="img"')
        noted = " play--noted" if path and self.noted else ""
        lit = " play--lit" if self.lit else ""
        title = self.small_meaning and f' title="{escape(self.small_meaning)}"'
        small = self.small and f"<small>{escape(self.small)}</small>"
        named = self.meaning and f' {role} aria-label="{escape(self.meaning)}"'
        return (
            f'<{tag} class="play play--{self.tone}{noted}{lit}"{named}{title}>'
            f"{escape(self.text)}{small}</{tag}>"
        )

    def draw(self, canvas: "Canvas", box: Box) -> None:
        background, ink = (PAPER, MUTED) if self.tone == NO_TONE else TONES[self.tone]
        left, top, width, height = box
        canvas.pen.rectangle((left, top, left + width - 2, top + height - 2), background)
        if self.lit:
            for inset, ring in enumerate((INK, INK, INK, PAPER), -1):
                corners = (
                    left + inset,
                    top + inset,
                    left + width - 2 - inset,
                    top + height - 2 - inset,
                )
                canvas.pen.rectangle(corners, outline=ring)
        x, y = left + (width - 1) / 2, top + height // 2
        canvas.text((x, y if self.small else y + 5), self.text, 15, 700, "ms", ink)
        canvas.text((x, y + 9), self.small, 10, 600, "ms", ink)


@dataclass(frozen=True, slots=True)
class Grid:
    title: str
    columns: tuple[str, ...]
    #: Each row's label and marks.
    rows: tuple[tuple[str, tuple[Mark, ...]], ...]

    def html(self, across: str, path: str) -> str:
        heads = "".join(f'<th scope="col">{escape(each)}</th>' for each in ("Mão", *self.columns))
        rows = "".join(
            f'<tr><th scope="row">{escape(label)}</th>'
            f"{''.join(f'<td>{mark.html(path)}</td>' for mark in marks)}</tr>"
            for label, marks in self.rows
        )
        return (
            f'<table class="grid"><caption>{escape(self.title)} <span>{escape(across)}</span>'
            f"</caption><thead><tr>{heads}</tr></thead><tbody>{rows}</tbody></table>"
        )

    def draw(self, canvas: "Canvas", head: Box) -> None:
        """Draw the headings in `head`, and each row as tall under it."""
        left, top, width, row = head
        cell = (width - _LABEL) // len(self.columns)
        lefts = [left + _LABEL + place * cell for place in range(len(self.columns))]
        canvas.text((left, top + row // 2), self.title, 17, 700)
        for x, column in zip(lefts, self.columns, strict=True):
            canvas.text((x + cell // 2, top + row // 2), column, 17, 700, "mm")
        for label, marks in self.rows:
            top += row
            canvas.text((left, top + row // 2), label, 16, 600)
            for x, mark in zip(lefts, marks, strict=True):
                mark.draw(canvas, Box(x, top, cell, row))


@dataclass(frozen=True, slots=True)
class Grids:
    """Tables with the same columns, the longest first."""

    tables: tuple[Grid, ...]
    #: What the columns stand for: "contra a carta do dealer".
    across: str
    legend: tuple[Mark, ...]

    @property
    def room(self) -> int:
        return 100 + 22 * len(self.tables[0].rows)

    def html(self) -> str:
        """Add the tabs by which a narrow widget shows one table at a time, with no script."""
        tabs = "".join(
            f'<label><input type="radio" name="parte" value="{at}"{" checked" if at == 1 else ""}>'
            f"<span>{escape(grid.title)}</span></label>"
            for at, grid in enumerate(self.tables, 1)
        )
        group = 'class="grid-tabs" role="radiogroup" aria-label="Parte da tabela"'
        return f"<div {group}>{tabs}</div>{self.page_html()}"

    def page_html(self, path: str = "") -> str:
        keys = "".join(
            f"<li>{mark._replace(meaning='').html()} {escape(mark.meaning)}</li>"
            for mark in self.legend
        )
        tables = "".join(grid.html(self.across, path) for grid in self.tables)
        return f'<ul class="legend">{keys}</ul><div class="grids">{tables}</div>'

    def draw(self, canvas: "Canvas", box: Box) -> None:
        """Draw the tables side by side, and the legend in the corner under the shorter ones."""
        longest, *shorter = (1 + len(grid.rows) for grid in self.tables)
        row, pitch = min(_ROW, box.height // longest), (box.width + _GAP) // len(self.tables)
        for place, grid in enumerate(self.tables):
            grid.draw(canvas, Box(box.left + place * pitch, box.top, pitch - _GAP, row))
        x, y = box.left + pitch, box.top + row * max(shorter) + _GAP
        canvas.text((x, y), f"Cada linha é uma mão, {self.across}.", 17, ink=MUTED)
        x += box.width
        for mark in self.legend:
            width = _KEY + 4 + canvas.width(mark.meaning, 17, 500)
            if x + width > box.left + box.width:
                x, y = box.left + pitch, y + row + 4
            mark.draw(canvas, Box(x, y - row // 2, _KEY, row))
            canvas.text((x + _KEY + 4, y), mark.meaning, 17, 500)
            x += width + _GAP
