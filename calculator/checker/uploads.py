"""Checks a file sent to the server, within limits on the work that it takes."""

import gzip
import io
import pickle
import shutil
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import replace
from tempfile import SpooledTemporaryFile
from typing import IO

from calculator.checker.check import Check
from calculator.checker.export import FORMATS
from calculator.checker.options import Options
from calculator.checker.records import FileRow
from calculator.checker.rows import CheckedRow
from calculator.checker.table import MAX_UNPACKED, HandsTable, open_table
from calculator.portuguese.numbers import integer
from calculator.questions.problems import Code
from calculator.serving.uploads import (
    IN_MEMORY_BYTES,
    MAX_UPLOAD,
    WaitingUpload,
    file_job,
    file_refusal,
    refusing_full_disk,
)

MAX_ROWS = 100_000
#: A workbook may hold no more characters of cards than the largest text file could.
MAX_CARD_TEXT = MAX_UPLOAD
#: Not counting each row's first fault, so that a file may have a slip in every row.
MAX_FAULTS = 50_000

_SPLIT_IT = "Divida o arquivo em partes ou use o comando naipe check, que não tem esse limite."


def export(upload: IO[bytes], options: Options, format_name: str) -> IO[bytes]:
    """Check a client's file, and return the reply in a temporary file that has no name."""
    packed = file_job(_packed_rows, WaitingUpload(upload), options, format_name)
    with refusing_full_disk(), ExitStack() as on_failure:
        reply = on_failure.enter_context(SpooledTemporaryFile(IN_MEMORY_BYTES))
        shutil.copyfileobj(gzip.GzipFile(fileobj=io.BytesIO(packed)), reply)
        reply.seek(0)
        on_failure.pop_all()
    return reply


def check_upload(upload: WaitingUpload, options: Options) -> Check:
    """Check a file within an upload's limits."""
    check = _check(upload, options)
    return check.finish(_rows_within_fault_limit(check))


def _packed_rows(upload: WaitingUpload, options: Options, format_name: str) -> bytes:
    """Write every row, compressed, since a reply may be many times the size of its file."""
    check, packed = _check(upload, options), io.BytesIO()
    with gzip.open(packed, "wt", 1, "utf-8", "replace", newline="") as out:
        FORMATS[format_name].write(check, _rows_within_fault_limit(check), out)
    return packed.getvalue()


def _check(upload: WaitingUpload, options: Options) -> Check:
    table = open_table(upload.read_bytes(), options, max_unpacked=MAX_UNPACKED)
    return Check(replace(table, records=_read_ahead(table)), options)


def _read_ahead(table: HandsTable) -> Iterator[FileRow]:
    """Read the table to its end before any hand is scored, so that a long file fails early.

    The rows wait pickled, since lists of short strings take several times the memory.
    """
    records, length = [], 0
    for record in table.records:
        records.append(pickle.dumps(tuple(record)))
        length += sum(len(record.cell(column.index)) for column in table.layout.cards)
        if len(records) > MAX_ROWS:
            message = f"O arquivo passa do limite de {integer(MAX_ROWS)} linhas."
            raise file_refusal(Code.TOO_MANY_ROWS, f"{message} {_SPLIT_IT}")
        if length > MAX_CARD_TEXT:
            most = integer(MAX_CARD_TEXT)
            message = f"As cartas do arquivo passam do limite de {most} caracteres."
            raise file_refusal(Code.TOO_MUCH_TEXT, f"{message} {_SPLIT_IT}")
    return (FileRow(*pickle.loads(each)) for each in records)


def _rows_within_fault_limit(check: Check) -> Iterator[CheckedRow]:
    """Yield the checked rows. Each fault costs time and a sentence in the reply, hence a limit."""
    count = 0
    for row in check.rows():
        count += max(row.fault_count - 1, 0)
        if count > MAX_FAULTS:
            raise file_refusal(
                Code.TOO_MUCH_TEXT,
                f"Até a linha {integer(row.record.line)}, o arquivo já tem mais de "
                f"{integer(MAX_FAULTS)} cartas erradas. {row.problems[0].message} "
                "Veja se a coluna é a certa, ou use o comando naipe check, que lista todas.",
            )
        yield row
