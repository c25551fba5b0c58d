"""The shape of a table, told from its first rows: titles, header, and the columns to read."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from calculator.files import choice, columns, headers, refusals
from calculator.files.columns import Column
from calculator.files.looks import look
from calculator.files.options import Game
from calculator.files.records import MAX_COLUMNS, Flaw, Record


@dataclass(frozen=True)
class Layout:
    titles: Sequence[Record]
    header: Record | None
    columns: Sequence[Column]
    cards: Sequence[Column]
    #: One card a cell up to an unnamed last column: a longer row is a longer hand.
    open_ended: bool

    @property
    def first_row(self) -> int:
        """How many records come before the data."""
        return len(self.titles) + (self.header is not None)

    @cached_property
    def totals(self) -> list[Column]:
        return [column for column in self._others if headers.names_the_total(column.name)]

    @cached_property
    def total(self) -> Column | None:
        """The nearest to the right of the cards, or else one to the left that follows no others."""
        start = min(column.index for column in self.cards)
        if right := [column for column in self.totals if column.index > start]:
            return right[0]
        others = min((column.index for column in self.unread_cards), default=start)
        return next((column for column in reversed(self.totals) if column.index < others), None)

    @property
    def unread_cards(self) -> list[Column]:
        return [column for column in self._others if column.holds_cards]

    @property
    def _others(self) -> list[Column]:
        return [column for column in self.columns if column not in self.cards]


def find_layout(
    sample: Sequence[Record], wanted: str, game: Game = Game.BLACKJACK, *, grid: bool
) -> Layout:
    """`wanted` is the chosen column, if any. In a `grid`, as a workbook is, no cell can shift."""
    if not sample:
        raise refusals.empty_file()
    if all(each.flaw is Flaw.ROW_TOO_LONG and len(each.cells) == MAX_COLUMNS for each in sample):
        raise refusals.too_many_columns()
    index = headers.known_header(sample, wanted)
    start, has_header = _unknown_start(sample, wanted) if index is None else (index + 1, True)
    header, rows = sample[start - 1] if has_header else None, sample[start:]
    if not rows:
        raise refusals.only_a_header()
    width = len(header.cells) if header and not grid else _width(sample[start - has_header :])
    found = columns.survey([header.cell(at) if header else "" for at in range(width)], rows)
    cards = choice.chosen(found, wanted, game) if wanted else choice.detected(found, game)
    last = cards[-1]
    open_ended = not wanted and len(cards) > 1 and last is found[-1] and not last.name
    return Layout(sample[: start - has_header], header, found, cards, open_ended)


def _width(rows: Sequence[Record]) -> int:
    sound = [row for row in rows if not row.flaw]
    return max(len(row.cells) for row in sound or rows)


def _unknown_start(sample: Sequence[Record], wanted: str) -> tuple[int, bool]:
    """Where the data starts when no column has a known name, and whether a header is above it."""
    first = next((at for at, row in enumerate(sample) if _has_a_hand(row)), 0)
    rows = sample[first:]
    likely = [each.index for each in columns.with_cards(columns.survey([""] * _width(rows), rows))]
    if not likely and not wanted:
        raise refusals.no_cards()
    start = headers.first_data_row(sample, likely)
    return start, start > 0 and headers.heads(sample[start - 1], sample[start:], likely)


def _has_a_hand(record: Record) -> bool:
    return any(look(cell).hand for cell in record.filled)
