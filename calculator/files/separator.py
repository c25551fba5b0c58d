"""Which character separates the columns, if any does: commas may also separate cards."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain

from calculator.files.decoding import Line
from calculator.files.delimited import split_records
from calculator.files.headers import known_header
from calculator.files.looks import look
from calculator.files.notes import Notes
from calculator.files.records import BLANKS, SAMPLE_LENGTH, SAMPLE_ROWS, Record, take_sample

#: In order of preference: the comma is the likeliest to be there for another reason.
SEPARATORS = {"\t": "tabulação", ";": "ponto e vírgula", "|": "barra vertical", ",": "vírgula"}

_DECLARATION = re.compile(r'"?sep=([^\w\n" ])"?[,;\t ]*\n?', re.IGNORECASE)
_FILLER = BLANKS + "".join(SEPARATORS) + '"'
_MOST_LINES = 20_000
_STEADY = 0.8


def find_separator(lines: Iterator[Line], wanted: str) -> tuple[str | None, Iterator[Line]]:
    """The separator, and all the lines but Excel's `sep=`. `wanted` is the chosen column."""
    head = _first_lines(lines)
    if head and (declared := _DECLARATION.fullmatch(head[0][1])):
        return declared[1], chain(head[1:], lines)
    return _likeliest(head, wanted), chain(head, lines)


def _first_lines(lines: Iterator[Line]) -> list[Line]:
    head, filled, length = [], 0, 0
    for line in lines:
        head.append(line)
        filled += bool(line[1].strip(_FILLER))
        length += len(line[1])
        if filled == SAMPLE_ROWS or len(head) == _MOST_LINES or length >= 5 * SAMPLE_LENGTH:
            break
    return head


def _likeliest(head: Sequence[Line], wanted: str) -> str | None:
    samples = {
        separator: take_sample(split_records(head, separator, Notes()))
        for separator in SEPARATORS
        if any(separator in text for _, text, _ in head)
    }
    if not samples:
        return None
    headers = {
        separator: sample[index].cells
        for separator, sample in samples.items()
        if (index := known_header(sample, wanted)) is not None
    }
    if split := [separator for separator, cells in headers.items() if len(cells) > 1]:
        return max(split, key=lambda separator: len(headers[separator]))
    best = max(samples, key=lambda separator: _evidence(samples[separator]))
    return None if _holds_whole_lines(samples[best], best, best in headers) else best


def _evidence(sample: Sequence[Record]) -> tuple[int, int]:
    """The cards that come out whole in cells of their own, then the rows that are split at all."""
    split = [record for record in sample if len(record.cells) > 1]
    cards = sum(seen.cards for row in split for seen in map(look, row.filled) if seen.flawless)
    return cards, len(split)


def _holds_whole_lines(sample: Sequence[Record], separator: str, one_name: bool) -> bool:
    """Whether each line is one hand. `one_name`: a lone word such as "cartas" heads the file."""
    hands = [record for record in sample if any(look(cell).hand for cell in record.filled)]
    rows = hands or sample
    above = sample[: sample.index(rows[0])] if rows else ()
    if above and len(above[-1].filled) > 1:
        return False
    split = [record for record in rows if len(record.cells) > 1]
    if 2 * len(split) < len(rows):
        return one_name or separator == "," or not split
    only_cards = [row for row in split if all(look(cell).attempt for cell in row.filled)]
    if 2 * len(only_cards) <= len(split):
        return False
    steady = max(Counter(len(record.cells) for record in rows).values()) >= _STEADY * len(rows)
    return one_name or (separator == "," and not steady)
