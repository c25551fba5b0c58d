"""Opens a file of any accepted kind as one table, to be read once, row by row."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import TYPE_CHECKING

from calculator.checker.cells import content_of, normalized_name
from calculator.checker.layout import Layout, find_layout
from calculator.checker.options import NO_TOTAL, SHEET, Options
from calculator.checker.records import FileRow, LineNote, LineNotes, take_sample
from calculator.checker.refusals import Alternative, ChoiceNeededError, short_list
from calculator.checker.text import (
    SEPARATORS,
    decode,
    find_separator,
    numbered_lines,
    split_records,
)
from calculator.portuguese.words import folded, printable, quoted, sentences
from calculator.questions.problems import Code, Problem, RefusedError

if TYPE_CHECKING:
    from calculator.checker.workbook import Workbook

MAX_UNPACKED = 100 * 2**20

_MOST_SHEETS_SEARCHED = 20
_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
# Real workbooks unpack to some 5 to 20 times their size.
_MOST_EXPANSION = 100
_SUM_LABELS = {"total", "totais", "total geral", "subtotal", "soma", "sum", "grand total"}
# Spares nearly every row of cards the slower test for a sum.
_SUM_INITIALS = {"", *(label[0] for label in _SUM_LABELS)}


@dataclass(frozen=True)
class Source:
    """What a table was read from: a text, or one `sheet` of a workbook."""

    encoding: str | None = None
    separator: str | None = None
    line_count: int = 0
    sheet: str | None = None
    sheets: Sequence[str] = ()

    def sentence(self) -> str:
        if self.sheet is not None:
            others = [quoted(sheet) for sheet in self.sheets if sheet != self.sheet]
            verb = "foi conferida a aba" if len(others) == 1 else "foram conferidas as abas"
            unread = f"Não {verb} {short_list(others)}." if others else ""
            return sentences(f"Planilha xlsx, aba {quoted(self.sheet)}.", unread)
        if self.separator is None:
            return f"Texto em {self.encoding}, sem colunas."
        name = SEPARATORS.get(self.separator) or quoted(self.separator)
        return f"Texto em {self.encoding}, com as colunas separadas por {name}."


@dataclass(frozen=True)
class HandsTable:
    source: Source
    layout: Layout
    #: The rows of data. Reading them may still raise `RefusedError`, and adds to `notes`.
    records: Iterator[FileRow]
    notes: LineNotes


def open_table(data: bytes, options: Options, *, max_unpacked: int | None = None) -> HandsTable:
    """Open a file's bytes. By default a workbook may unpack in proportion to its size."""
    if data.startswith(_ZIP):
        limit = max_unpacked or max(MAX_UNPACKED, _MOST_EXPANSION * len(data))
        return _open_workbook(data, options, limit)
    if options.sheet:
        message = "Só planilhas xlsx têm abas, e este arquivo não é uma."
        raise RefusedError([Problem(Code.UNKNOWN_SHEET, message, SHEET.name)])
    text, encoding = decode(data)
    separator, lines = find_separator(numbered_lines(text), options.column)
    source = Source(encoding, separator, max(text.count("\n"), text.count("\r")) + 1)
    notes = LineNotes()
    return _table(source, split_records(lines, separator, notes), options, notes)


def _open_workbook(data: bytes, options: Options, limit: int) -> HandsTable:
    # Imported here because openpyxl is slow to load, and most files are text.
    from calculator.checker.workbook import Workbook

    workbook = Workbook(data, limit)
    if options.sheet:
        sheet = _find_sheet(workbook.sheets, options.sheet)
    else:
        sheet = _detect_sheet(workbook, options.column)
    source = Source(sheet=sheet, sheets=workbook.sheets)
    try:
        return _table(source, workbook.records(sheet), options, LineNotes())
    except ChoiceNeededError as error:
        question = error
    except RefusedError as refusal:
        code, others = refusal.problems[0].code, [each for each in source.sheets if each != sheet]
        if code not in (Code.EMPTY_FILE, Code.NOT_A_TABLE) or not others:
            raise
        message = f"A aba {quoted(sheet)} não tem mãos. Escolha outra."
        question = _ask_for_sheet(Code(code), message, others)
    question.sheet, question.sheets = sheet, source.sheets
    raise question


def _table(
    source: Source, records: Iterator[FileRow], options: Options, notes: LineNotes
) -> HandsTable:
    is_workbook = bool(source.sheets)
    sample = take_sample(records)
    layout = find_layout(sample, options, is_workbook=is_workbook)
    rows = chain(sample[layout.first_row :], records)
    return HandsTable(source, layout, _data_records(rows, layout, notes, is_workbook), notes)


def _find_sheet(sheets: Sequence[str], wanted: str) -> str:
    found = [each for each in sheets if each.strip() == wanted] or [
        each for each in sheets if folded(each.strip()) == folded(wanted)
    ]
    if len(found) != 1:
        names = short_list(map(quoted, sheets))
        message = f"A planilha não tem a aba {quoted(wanted)}, só {names}."
        raise _ask_for_sheet(Code.UNKNOWN_SHEET, message, sheets)
    return found[0]


def _detect_sheet(workbook: "Workbook", column: str) -> str:
    """The only visible sheet that has hands. Raises `ChoiceNeededError` if there are several."""
    sheets = workbook.visible_sheets or workbook.sheets
    if len(sheets) > _MOST_SHEETS_SEARCHED:
        message = "A planilha tem muitas abas. Escolha a das mãos."
        raise _ask_for_sheet(Code.AMBIGUOUS_SHEET, message, sheets)
    if len(sheets) == 1:
        return sheets[0]
    found = [sheet for sheet in sheets if _has_hands(take_sample(workbook.records(sheet)), column)]
    if len(found) > 1:
        names = short_list(map(quoted, found))
        message = f"Há mãos em mais de uma aba: {names}. Escolha qual conferir."
        raise _ask_for_sheet(Code.AMBIGUOUS_SHEET, message, sheets)
    return (found or [each for each in sheets if any(workbook.records(each))] or sheets)[0]


def _has_hands(sample: Sequence[FileRow], column: str) -> bool:
    options = Options(column="" if column.isdecimal() else column, total=NO_TOTAL[0])
    try:
        layout = find_layout(sample, options, is_workbook=True)
    except RefusedError as refusal:
        return refusal.problems[0].code == Code.AMBIGUOUS_COLUMN
    return any(each.hands or each.may_hold_cards for each in layout.cards)


def _ask_for_sheet(code: Code, message: str, sheets: Sequence[str]) -> ChoiceNeededError:
    alternatives = [Alternative(sheet, printable(sheet)) for sheet in sheets]
    return ChoiceNeededError(SHEET, code, message, alternatives)


def _data_records(
    records: Iterator[FileRow], layout: Layout, notes: LineNotes, is_workbook: bool
) -> Iterator[FileRow]:
    """Yield the rows of data, leaving out, with a note, repeated headers and rows of sums."""
    header = layout.header.filled if layout.header else None
    first = layout.cards[0]
    # Cells may be left off the end of a row where they would hold further cards, or nothing.
    needed = [each.index for each in layout.columns if each.name and each not in layout.cards]
    fewest = 0 if is_workbook else max(needed, default=0) + 1
    for record in records:
        text = record.cell(first.index)
        if header and text == first.name and record.filled == header:
            notes.add(LineNote.REPEATED_HEADER, record.line)
        elif text[:1].lower() in _SUM_INITIALS and _is_a_sum(record):
            notes.add(LineNote.SUM_ROW, record.line)
        else:
            if len(record.cells) < fewest and not record.problem:
                notes.add(LineNote.SHORT_ROW, record.line)
            yield record


def _is_a_sum(record: FileRow) -> bool:
    cells = record.filled
    if record.problem or not cells or normalized_name(cells[0]) not in _SUM_LABELS:
        return False
    return not any(content_of(cell).may_be_cards for cell in cells[1:])
