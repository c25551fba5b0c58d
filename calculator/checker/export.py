"""Writes a check as CSV for a Brazilian Excel, as JSON or as JSON lines."""

import csv
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import chain
from typing import TextIO

from pydantic_core import to_json

from calculator.blackjack.hand import HandAnswer
from calculator.checker.cells import BLACKJACK_RESULTS, POKER_RESULTS, SHOWDOWN_RESULTS
from calculator.checker.check import Check
from calculator.checker.columns import Column
from calculator.checker.layout import Layout
from calculator.checker.options import CheckedGame
from calculator.checker.rows import CheckedRow, Status, TwoHands
from calculator.checker.shapes import CountsShape, DetectedShape
from calculator.poker.hand import PokerAnswer
from calculator.poker.names import category_name, spoken_name
from calculator.portuguese.words import STEERING, printable_json
from calculator.questions.replies import ErrorShape
from games.poker import Category

_FORMULA = re.compile(r"[\t\r\n]|[\s\ufeff\u200b]*[-=+@－＝＋＠]")
_SIGNED_AMOUNT = re.compile(r"[-+](?:\s?(?:R\$|US\$|[$€£])?\s?[0-9]+(?:[.,][0-9]+)*%?)?")

#: Hands of one rank have the same names, which are slow to work out.
_poker_results: dict[int, tuple[str, str, int]] = {}


def escape_formula(cell: str) -> str:
    """Make a cell safe: no spreadsheet runs it as a formula, and it cannot steer a terminal."""
    if not cell.isprintable():
        cell = STEERING.sub("\ufffd", cell)
    if cell[:1].isalnum():
        return cell
    return f"'{cell}" if _FORMULA.match(cell) and not _SIGNED_AMOUNT.fullmatch(cell) else cell


def write_csv(check: Check, rows: Iterable[CheckedRow], out: TextIO) -> None:
    """Write the original columns, then the results, which replace those of an earlier export."""
    source, layout = check.table.source, check.table.layout
    old = {column.index for column in layout.columns if column.is_old_result}
    columns = [column for column in layout.columns if not column.is_old_result]
    width, added = len(columns), _result_names(check)
    joint = source.separator or " "
    situations = {Status.OK: "certa", Status.MISMATCH: check.tally.mismatch_name}

    def cells_of(row: CheckedRow) -> list[object]:
        cells = row.record.cells
        if old:
            cells = [cell for index, cell in enumerate(cells) if index not in old]
        if len(cells) > width:
            # Cells past the last column stay with it, so that the results keep their places.
            cells = [*cells[: width - 1], joint.join(cells[width - 1 :]).rstrip(joint)]
        start = [*map(escape_formula, cells), *[""] * (width - len(cells)), row.record.line]
        if row.answer is None:
            return [*start, "inválida", *[""] * (len(added) - 3), " ".join(row.messages)]
        situation = situations[row.status] if row.comparison else "não comparada"
        return [*start, situation, row.codes, *_results(row.answer), " ".join(row.messages)]

    names = [escape_formula(column.name) or _name(column, layout) for column in columns]
    out.write("\N{BYTE ORDER MARK}")
    csv.writer(out, delimiter=";").writerows(chain([[*names, *added]], map(cells_of, rows)))


def _result_names(check: Check) -> tuple[str, ...]:
    if check.options.game is CheckedGame.BLACKJACK:
        return BLACKJACK_RESULTS
    return SHOWDOWN_RESULTS if check.table.layout.has_two_hands else POKER_RESULTS


def _name(column: Column, layout: Layout) -> str:
    """Name a column that had no name, so that the export can itself be checked."""
    if column not in layout.cards or any(each.name for each in layout.cards):
        return f"coluna {column.index + 1}"
    return f"carta {layout.cards.index(column) + 1}" if len(layout.cards) > 1 else "cartas"


def _results(answer: HandAnswer | PokerAnswer | TwoHands) -> tuple[object, ...]:
    if isinstance(answer, HandAnswer):
        return answer.value.total, answer.kind
    if isinstance(answer, TwoHands):
        return *(spoken_name(each.hand) for each in answer.hands), answer.winner
    hand = answer.hand
    if hand.rank not in _poker_results:
        category = category_name(hand.category)
        if hand.category is Category.FULL_HOUSE:  # spreadsheets may filter by this text
            category = f"barco ({category})"
        _poker_results[hand.rank] = category, spoken_name(hand), hand.rank
    return _poker_results[hand.rank]


def _row_fields(row: CheckedRow) -> dict[str, object]:
    fields: dict[str, object] = {"line": row.record.line, "status": row.status}
    if isinstance(row.answer, TwoHands):
        fields["hands"] = [each.shape() for each in row.answer.hands]
        fields["winners"] = row.answer.winners
    elif row.answer:
        fields |= vars(row.answer.shape())
    else:
        fields["errors"] = [
            ErrorShape.of(each).model_dump(exclude_none=True) for each in row.problems
        ]
    if row.comparison:
        name = "logged_total" if isinstance(row.answer, HandAnswer) else "logged_category"
        fields[name] = row.comparison.logged
    return fields


def _json(value: object) -> str:
    return printable_json(to_json(value).decode())


def write_jsonl(check: Check, rows: Iterable[CheckedRow], out: TextIO) -> None:
    out.writelines(_json(_row_fields(row)) + "\n" for row in rows)


def write_json(check: Check, rows: Iterable[CheckedRow], out: TextIO) -> None:
    """Write one object. It holds every row in memory, so it suits only files of bounded size."""
    row_fields = list(map(_row_fields, rows))
    source, layout = check.table.source, check.table.layout
    detected = DetectedShape.of(
        source,
        format="xlsx" if source.sheets else "text",
        header_line=layout.header and layout.header.line,
        columns=[column.name for column in layout.columns],
        card_columns=[column.index + 1 for column in layout.cards],
        total_column=layout.total and layout.total.index + 1,
        compared=check.tally.compared,
        notes=check.warnings() + check.findings(),
    )
    about = {"game": check.options.game, "detected": detected}
    out.write(_json(about | {"summary": CountsShape.of(check.tally), "rows": row_fields}))


@dataclass(frozen=True, slots=True)
class Format:
    content_type: str
    write: Callable[[Check, Iterable[CheckedRow], TextIO], None]


FORMATS = {
    "json": Format("application/json", write_json),
    "csv": Format("text/csv; charset=utf-8", write_csv),
    "jsonl": Format("application/x-ndjson", write_jsonl),
}
