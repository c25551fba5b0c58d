"""What each column holds, and which ones make up the hand."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from calculator.files.headers import card_number, names_a_hand, plain
from calculator.files.looks import Look, look
from calculator.files.options import COLUMN
from calculator.files.records import Record
from calculator.files.refusals import Alternative, ChoiceNeededError, no_cards
from calculator.results.words import listed, quoted

_MOST_NAMED = 12
_NEARLY_ALL = 0.8


@dataclass(frozen=True)
class Column:
    index: int
    #: Empty where no header names it.
    name: str
    #: Its filled cells among the first `rows` rows of data.
    cells: tuple[str, ...]
    rows: int

    @property
    def label(self) -> str:
        return quoted(self.name) if self.name else str(self.index + 1)

    @cached_property
    def hands(self) -> list[Look]:
        return [seen for seen in map(look, self.cells) if seen.hand]

    @property
    def holds_cards(self) -> bool:
        return bool(self.hands) and 2 * len(self.hands) >= len(self.cells)

    @property
    def holds_attempts(self) -> bool:
        return 2 * sum(look(cell).attempt for cell in self.cells) > len(self.cells)

    @property
    def one_card_a_cell(self) -> bool:
        return sum(seen.size == 1 for seen in self.hands) >= _NEARLY_ALL * len(self.hands)

    @property
    def could_hold_a_further_card(self) -> bool:
        """Anything but a column that is nearly always filled, and never with a card."""
        sparse = len(self.cells) < _NEARLY_ALL * self.rows
        return not self.name and (sparse or bool(self.hands) or self.holds_attempts)


def survey(names: Sequence[str], rows: Sequence[Record]) -> list[Column]:
    return [
        Column(index, name, tuple(text for row in rows if (text := row.cell(index))), len(rows))
        for index, name in enumerate(names)
    ]


def labels(columns: Sequence[Column]) -> str:
    shown = [column.label for column in columns[:_MOST_NAMED]]
    return listed([*shown, "outras"] if len(columns) > _MOST_NAMED else shown)


def with_cards(columns: Sequence[Column]) -> list[Column]:
    """Those that hold cards or, failing that, the best signs of them."""
    return (
        [column for column in columns if column.holds_cards]
        or [each for each in columns if any(seen.cards > 1 for seen in each.hands)]
        or [column for column in columns if column.holds_attempts]
    )


def alternatives(columns: Sequence[Column]) -> list[Alternative]:
    """Each column, those with cards first, and those together."""
    likely = with_cards(columns)
    groups = [[column] for column in likely] + [likely] * (len(likely) > 1)
    groups += [[each] for each in columns if each not in likely and (each.name or each.cells)]
    return [Alternative("+".join(str(c.index + 1) for c in each), _offer(each)) for each in groups]


def _offer(group: Sequence[Column]) -> str:
    if len(group) > 1:
        return f"Juntar {labels(group)}"
    (column,) = group
    name = column.label if column.name else f"Coluna {column.label}"
    return f"{name}, com {quoted(column.cells[0])}" if column.cells else name


def chosen(columns: Sequence[Column], wanted: str) -> list[Column]:
    """The columns that a person asked for, by name or number, joined by "+"."""
    whole = [each for each in columns if each.name.casefold() == wanted.casefold()]
    parts = [wanted] if whole else wanted.split("+")
    found = [_one(columns, part.strip()) for part in parts]
    return list({column.index: column for column in found}.values())


def _one(columns: Sequence[Column], wanted: str) -> Column:
    if wanted.isdecimal():
        found = [column for column in columns if column.index + 1 == int(wanted)]
    else:
        found = [each for each in columns if each.name and each.name == wanted] or [
            each for each in columns if plain(wanted) and plain(each.name) == plain(wanted)
        ]
    if len(found) > 1:
        numbers = listed((str(column.index + 1) for column in found), "ou")
        message = f"Mais de uma coluna se chama {quoted(wanted)}. Escolha pelo número: {numbers}."
        raise _ask("ambiguous_column", message, columns)
    if not found:
        message = f"O arquivo não tem a coluna {quoted(wanted)}, só {labels(columns)}."
        raise _ask("unknown_column", message, columns)
    return found[0]


def detected(columns: Sequence[Column]) -> list[Column]:
    """The columns of the hand, where the file leaves no doubt."""
    likely = with_cards(columns)
    numbered = [column for column in columns if card_number(column.name) is not None]
    numbered.sort(key=lambda column: card_number(column.name) or 0)
    named = [column for column in columns if names_a_hand(column.name)]
    if len(named) > 1 and {plain(column.name) for column in named} in ({"carta"}, {"card"}):
        groups = [named]
    else:
        groups = [[column] for column in named] + [numbered] * bool(numbered)
    # "Mão" may well be the hand's number, beside "Cartas".
    filled = [group for group in groups if any(each.hands or each in likely for each in group)]
    if len(filled) == 1:
        return _widened(filled[0], columns)
    if groups and not filled:
        if elsewhere := [column for column in likely if column.holds_cards]:
            message = (
                f"Pelo nome, as cartas estariam em {labels(groups[0])}, mas elas aparecem em "
                f"{labels(elsewhere)}. Escolha a coluna das mãos."
            )
            raise _ask("ambiguous_column", message, columns)
        return groups[0]
    if not likely:
        raise no_cards()
    if not groups:
        run = _widened(likely[:1], columns)
        if all(column in run for column in likely):
            return run
    rivals = [column for group in filled for column in group] or likely
    message = (
        f"Há cartas em mais de uma coluna: {labels(rivals)}. Escolha a que tem as mãos, "
        "ou junte as que formam uma mão só."
    )
    raise _ask("ambiguous_column", message, columns)


def _widened(group: list[Column], columns: Sequence[Column]) -> list[Column]:
    """With the unnamed neighbours that carry on a hand written one card a cell."""
    if len(group) > 1 or not group[0].one_card_a_cell:
        return group
    start = end = group[0].index
    while start and not columns[start - 1].name and columns[start - 1].holds_attempts:
        start -= 1
    while end + 1 < len(columns) and columns[end + 1].could_hold_a_further_card:
        end += 1
    run = list(columns[start : end + 1])
    return run if all(column.one_card_a_cell for column in run) else group


def _ask(code: str, message: str, columns: Sequence[Column]) -> ChoiceNeededError:
    return ChoiceNeededError(COLUMN, code, message, alternatives(columns))
