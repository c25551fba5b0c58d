"""A history as CSV that Excel opens in Brazil: a byte order mark, and semicolons."""

import codecs
import csv
import io
from collections.abc import Iterable, Iterator

from calculator.results.tables.history import SPREADSHEET_COLUMNS
from calculator.tables.history import History


def csv_chunks(history: History) -> Iterator[bytes]:
    yield codecs.BOM_UTF8 + _lines([SPREADSHEET_COLUMNS])
    for batch in history.batches():
        yield _lines(past.cells for past in batch)


def _lines(rows: Iterable[Iterable[str | int]]) -> bytes:
    text = io.StringIO()
    csv.writer(text, delimiter=";").writerows(rows)
    return text.getvalue().encode()
