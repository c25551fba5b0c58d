"""Lines to records. A stray quote spoils its own line and never swallows the next ones."""

import csv
import re
from collections import deque
from collections.abc import Iterable, Iterator

from calculator.files.decoding import Line
from calculator.files.looks import look
from calculator.files.notes import Notes, Remark
from calculator.files.records import MAX_COLUMNS, MAX_ROW_LENGTH, Flaw, Record, is_blank

_MOST_LINES_IN_A_ROW = 100
# What surrounds a table copied from a chat or a Markdown page.
_CODE_FENCE = re.compile(r"```(?:csv|tsv|te?xt)?\s*")
# With no separator the whole line is one cell, but its quotes are still read as CSV's.
_NEVER_IN_TEXT = "\udc80"


def split_records(lines: Iterable[Line], separator: str | None, notes: Notes) -> Iterator[Record]:
    """The records that are not blank."""
    delimiter = separator or _NEVER_IN_TEXT
    source = iter(lines)
    ahead: deque[Line] = deque()
    while line := ahead.popleft() if ahead else next(source, None):
        number, text, flaw = line
        if text == "\n" or _CODE_FENCE.fullmatch(text):
            continue
        cells = _closed_cells(text, delimiter)
        if cells is None and not flaw and (cells := _span(text, ahead, source, delimiter)):
            notes.add(Remark.MULTILINE, number)
        if cells is None:
            cells, flaw = text.rstrip("\n").split(delimiter), flaw or Flaw.UNCLOSED_QUOTE
        if len(cells) > MAX_COLUMNS:
            flaw = flaw if is_blank(cells[MAX_COLUMNS:]) else Flaw.ROW_TOO_LONG
            del cells[MAX_COLUMNS:]
        if flaw or not is_blank(cells):
            yield Record(number, cells, flaw)


def _closed_cells(text: str, delimiter: str) -> list[str] | None:
    """The cells of one line, or None if it ends inside quotes."""
    if '"' not in text:
        return text.rstrip("\n").split(delimiter)
    reader = csv.reader((text, ""), delimiter=delimiter, skipinitialspace=True)
    cells = next(reader)
    return cells if reader.line_num == 1 else None


def _span(
    first: str, ahead: deque[Line], source: Iterator[Line], delimiter: str
) -> list[str] | None:
    """The cells of a row that goes on past its first line, whose other lines then leave `ahead`."""
    later: list[str] = []

    def texts() -> Iterator[str]:
        yield first
        length = len(first)
        for index in range(_MOST_LINES_IN_A_ROW - 1):
            if index == len(ahead):
                if (line := next(source, None)) is None:
                    return
                ahead.append(line)
            _, text, flaw = ahead[index]
            length += len(text)
            if flaw or length > MAX_ROW_LENGTH:
                return
            later.append(text)
            yield text

    try:
        cells = next(csv.reader(texts(), delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        return None
    # Two stray quotes can pair up into valid CSV, with whole rows between them.
    if any(_is_a_row(text.split(delimiter), len(cells)) for text in later):
        return None
    for _ in later:
        ahead.popleft()
    return cells


def _is_a_row(cells: list[str], width: int) -> bool:
    return 1 < width <= len(cells) and any(look(cell).size > 1 for cell in cells[:width])
