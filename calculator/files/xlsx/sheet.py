"""The rows of one sheet. Its stated dimensions, which are often wrong, are never consulted."""

from collections import deque
from collections.abc import Container, Iterator
from datetime import datetime
from string import digits

from openpyxl.utils import column_index_from_string

from calculator.files import refusals
from calculator.files.records import MAX_COLUMNS, MAX_ROW_LENGTH, Flaw, Record, is_blank
from calculator.files.xlsx.package import Package, refusing_damage
from calculator.files.xlsx.strings import SharedStrings, TextReader
from calculator.files.xlsx.values import date_text, number_text

#: Column, type, style, stored value, and the formula if it has no stored value.
_Cell = tuple[int, str, str, str, str | None]
_LAST_ROW = 2**31


class _Rows(TextReader):
    """Collects rows as stored. They stay small until their shared strings are looked up."""

    def __init__(self) -> None:
        super().__init__()
        self.ready: deque[tuple[int, list[_Cell], bool]] = deque()
        self._line = self._column = self._length = 0
        self._cells: list[_Cell] = []
        self._cut = False
        self._cell: dict[str, str] = {}
        self._formula: str | None = None
        self._in_cell = self._has_value = False

    def start(self, name: str, attributes: dict[str, str]) -> None:
        if name == "c":
            letters = attributes.get("r", "").rstrip(digits)
            column = column_index_from_string(letters) if letters else self._column + 1
            if column <= self._column:
                raise refusals.damaged_workbook()
            self._column, self._cell, self._formula = column, attributes, None
            self._in_cell, self._has_value = True, False
        elif name in ("v", "t", "f"):
            self.gathering = self._in_cell
            self._has_value |= name != "f"
        elif name == "row":
            self._line = int(float(attributes.get("r", self._line + 1)))
            if not 0 < self._line < _LAST_ROW:
                raise refusals.damaged_workbook()
        elif name == "rPh":
            self.phonetic = True

    def end(self, name: str) -> None:
        self.gathering = False
        if name == "c":
            self._end_cell()
        elif name == "row":
            if self._cells or self._cut:
                self.ready.append((self._line, self._cells, self._cut))
            self._cells, self._column, self._length, self._cut = [], 0, 0, False
        elif name == "f":
            self._formula = self.take()
        elif name == "rPh":
            self.phonetic = False

    def _end_cell(self) -> None:
        self._in_cell = False
        kind, value = self._cell.get("t", "n"), self.take()
        computed = value or (self._has_value and kind == "str")
        formula = None if computed else self._formula
        if not value and formula is None:
            return
        self._length += len(value or formula or "")
        if self._column > MAX_COLUMNS or self._length > MAX_ROW_LENGTH:
            self._cut = True
        else:
            self._cells.append((self._column - 1, kind, self._cell.get("s", "0"), value, formula))


class SheetReader:
    def __init__(
        self,
        package: Package,
        strings: SharedStrings,
        date_styles: Container[str],
        epoch: datetime,
        limit: int,
    ) -> None:
        self._package, self._strings, self._limit = package, strings, limit
        self._date_styles, self._epoch = date_styles, epoch

    def records(self, path: str) -> Iterator[Record]:
        """The rows that are not blank."""
        rows, length = _Rows(), 0
        with refusing_damage():
            for _ in self._package.feed(path, rows):
                while rows.ready:
                    record = self._record(*rows.ready.popleft())
                    # A long string that every row shares unpacks once for each of them.
                    length += sum(map(len, record.cells))
                    if length > self._limit:
                        raise refusals.too_large_unpacked(self._limit)
                    if record.flaw or not is_blank(record.cells):
                        yield record

    def _record(self, line: int, stored: list[_Cell], cut: bool) -> Record:
        cells = [""] * (stored[-1][0] + 1 if stored else 1)
        flaws, length = {}, 0
        for column, kind, style, value, formula in stored:
            if formula is not None:
                value, flaws[column] = f"={formula}", Flaw.UNCOMPUTED_FORMULA
            elif kind == "s":
                value = self._strings[int(value)]
            elif kind == "n" and style in self._date_styles:
                value, flaws[column] = date_text(value, self._epoch), Flaw.CONVERTED_CELL
            elif kind == "n":
                value = number_text(value)
            elif kind == "d":
                flaws[column] = Flaw.CONVERTED_CELL
            elif kind == "b":
                value = "FALSO" if value == "0" else "VERDADEIRO"
            cells[column] = value[: MAX_ROW_LENGTH - length]
            if (length := length + len(value)) > MAX_ROW_LENGTH:
                cut = True
                break
        return Record(line, cells, Flaw.ROW_TOO_LONG if cut else None, flaws or None)
