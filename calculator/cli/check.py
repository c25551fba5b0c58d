"""`naipe check`."""

import shlex
import sys
from collections.abc import Generator
from contextlib import closing
from dataclasses import replace
from io import TextIOWrapper
from typing import cast

import click

from calculator.checker.check import Check
from calculator.checker.export import FORMATS
from calculator.checker.options import PARAMS, read_options
from calculator.checker.refusals import ChoiceNeededError
from calculator.checker.rows import CheckedRow
from calculator.checker.table import open_table
from calculator.cli.base import INVALID, FatalError
from calculator.cli.streams import file_command, read_input, with_progress
from calculator.portuguese.numbers import counted
from calculator.portuguese.words import printable
from calculator.questions.reader import Reader
from calculator.serving.uploads import format_option

_FORMAT = replace(format_option("csv", "jsonl"), description="O formato das linhas conferidas.")
_ROWS_BETWEEN_CLOCK_READS = 1000


@file_command(*PARAMS, _FORMAT)
def check(file: str, reader: Reader) -> None:
    """Confere um arquivo de mãos: texto, CSV, TSV ou xlsx.

    As linhas conferidas vão para a saída padrão, e o resumo, para a saída de erros.
    Com - no lugar do arquivo, lê a entrada padrão.
    """
    options, form = read_options(reader), FORMATS[reader.option(_FORMAT)]
    reader.check()
    try:
        done = Check(open_table(read_input(file), options), options)
        # CSV has its own line ends, and an unbuffered output would cost a system call a row.
        cast(TextIOWrapper, sys.stdout).reconfigure(newline="", write_through=False)
        with closing(_with_progress(done)) as rows:
            form.write(done, rows, sys.stdout)
    except ChoiceNeededError as question:
        example = f"--{question.param.name} {shlex.quote(question.alternatives[0].value)}"
        raise FatalError(f"{question} Por exemplo: {example}") from None
    sys.stdout.flush()
    for sentence in (*done.findings(), done.tally.sentence, *done.warnings()):
        click.echo(printable(sentence), err=True)
    if done.tally.faulty:
        raise SystemExit(INVALID)


def _with_progress(running: Check) -> Generator[CheckedRow, None, None]:
    line_count = running.table.source.line_count

    def describe(count: int, row: CheckedRow) -> str:
        share = f" ({100 * row.record.line // line_count}%)" if line_count else ""
        return f"Conferindo: {counted(count, 'linha')}{share}"

    return with_progress(running.rows(), describe, _ROWS_BETWEEN_CLOCK_READS)
