"""Checks a table row by row, counts the results and says how the file was read."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from typing import Self

from calculator.blackjack.hand import HandAnswer
from calculator.checker.cells import NEARLY_ALL
from calculator.checker.columns import alternative, labels, single_columns
from calculator.checker.logged import total_columns
from calculator.checker.options import NO_TOTAL, CheckedGame, Options
from calculator.checker.refusals import Alternative, short_list
from calculator.checker.rows import CheckedRow, RowChecker, Status, TwoHands
from calculator.checker.table import HandsTable
from calculator.figures.bars import Bar
from calculator.poker.hand import PokerAnswer
from calculator.poker.names import CATEGORY_NAMES, category_name
from calculator.portuguese.numbers import counted, integer, percent
from calculator.portuguese.words import capitalized, listed, quoted
from games import CardOrRank
from games.blackjack import HandValue
from games.poker import HAND_SIZE, HAND_SIZES

MOST_FAULTY = 100
MOST_OK = 20

_MOST_TITLES = 5
_POKER_SIZES = {*HAND_SIZES, 2 * HAND_SIZE}
_GROUPS = {
    CheckedGame.BLACKJACK: (
        "blackjack",
        "21",
        "20",
        "19",
        "18",
        "17",
        "12 a 16",
        "até 11",
        "estourou",
    ),
    CheckedGame.POKER: tuple(map(category_name, CATEGORY_NAMES)),
}


def _group(value: HandValue[CardOrRank]) -> str:
    total = value.total
    if total >= 21:
        return "estourou" if value.bust else "blackjack" if value.blackjack else "21"
    if total >= 17:
        return str(total)
    return "12 a 16" if total >= 12 else "até 11"


class CheckCounts:
    """The counts of a check, by status and by what the hands are worth."""

    def __init__(self, game: CheckedGame) -> None:
        self._game = game
        self._statuses: Counter[Status] = Counter()
        self._groups: Counter[str] = Counter()
        self._poker_sized = 0
        #: How many rows were compared with a logged total or category.
        self.compared = 0
        #: For rows of two poker hands, how often each one won.
        self.wins: Counter[str] = Counter()

    def add(self, row: CheckedRow) -> None:
        self._statuses[row.status] += 1
        if isinstance(row.answer, HandAnswer):
            self._groups[_group(row.answer.value)] += 1
            if len(row.cards) in _POKER_SIZES:
                self._poker_sized += 1
        elif isinstance(row.answer, PokerAnswer):
            self._groups[category_name(row.answer.hand.category)] += 1
        elif isinstance(row.answer, TwoHands):
            self._groups.update(category_name(each.hand.category) for each in row.answer.hands)
            self.wins[row.answer.winner] += 1
        if row.comparison:
            self.compared += 1

    @property
    def rows(self) -> int:
        return self._statuses.total()

    @property
    def ok(self) -> int:
        return self._statuses[Status.OK]

    @property
    def mismatched(self) -> int:
        return self._statuses[Status.MISMATCH]

    @property
    def invalid(self) -> int:
        return self._statuses[Status.INVALID]

    @property
    def agreed(self) -> int:
        return self.compared - self.mismatched

    @property
    def uncompared(self) -> int:
        """The valid hands that were compared with nothing."""
        return self.ok - self.agreed

    @property
    def mismatch_name(self) -> str:
        return "categoria diferente" if self._game is CheckedGame.POKER else "total diferente"

    @property
    def faulty(self) -> int:
        return self.rows - self.ok

    @property
    def looks_like_poker(self) -> bool:
        """Tell whether nearly every blackjack hand has a poker row's size, and most bust."""
        hands = self._groups.total()
        return self._poker_sized >= NEARLY_ALL * hands and 2 * self._groups["estourou"] > hands

    @property
    def headline(self) -> str:
        if self.looks_like_poker:
            return "Estas mãos são de poker?"
        if not self.faulty:
            return "Nenhum problema nas cartas" if self.uncompared else "Nenhum problema"
        return f"{counted(self.faulty, 'linha')} com problema"

    @property
    def sentence(self) -> str:
        parts = (
            (self.agreed, counted(self.agreed, "certa")),
            (
                self.uncompared,
                counted(self.uncompared, "válida sem comparação", "válidas sem comparação"),
            ),
            (self.invalid, counted(self.invalid, "inválida")),
            (self.mismatched, f"{integer(self.mismatched)} com {self.mismatch_name}"),
        )
        counts = listed(text for count, text in parts if count) or "nenhuma mão"
        return f"{counted(self.rows, 'linha conferida', 'linhas conferidas')}: {counts}."

    @property
    def bars(self) -> list[Bar]:
        """The chart of the hands that could be read, by what they are worth."""
        total, most = self._groups.total(), max(self._groups.values(), default=0)
        return [
            Bar(capitalized(group), integer(count), count / most, more=(percent(count / total),))
            for group in _GROUPS[self._game]
            if (count := self._groups[group])
        ]


class Check:
    """One pass over a table. The tally and the findings are complete once `rows` has ended."""

    def __init__(self, table: HandsTable, options: Options) -> None:
        self.table = table
        self.options = options
        self.tally = CheckCounts(options.game)
        self.faulty_rows: list[CheckedRow] = []
        self.ok_rows: list[CheckedRow] = []

    def rows(self) -> Iterator[CheckedRow]:
        checker = RowChecker(self.table, self.options)
        for row in map(checker.check, self.table.records):
            self.tally.add(row)
            yield row

    def finish(self, rows: Iterable[CheckedRow]) -> Self:
        """Go through what is left of this check's `rows`, keeping the first of each kind."""
        for row in rows:
            is_ok = row.status is Status.OK
            kept, most = (self.ok_rows, MOST_OK) if is_ok else (self.faulty_rows, MOST_FAULTY)
            if len(kept) < most:
                kept.append(row)
        # A generator cannot be sent back from a job.
        self.table = replace(self.table, records=iter(()))
        return self

    @property
    def columns(self) -> list[Alternative]:
        """The columns that could be chosen for the cards."""
        return single_columns(self.table.layout.columns)

    @property
    def chosen(self) -> list[str]:
        """The values of the columns that the person chose; none if they were detected."""
        cards = self.table.layout.cards if self.options.column else ()
        return [str(each.index + 1) for each in cards]

    @property
    def totals(self) -> list[Alternative]:
        """The columns that could be chosen to compare with."""
        others = self.table.layout.other_columns
        return [alternative([column]) for column in others if column.name or column.cells]

    @property
    def total(self) -> str:
        """The value of the total's column, if the person chose one."""
        wanted, found = self.options.total, self.table.layout.total
        return str(found.index + 1) if wanted and found else wanted

    def findings(self) -> list[str]:
        """Say how the file was read, with every line that was left out."""
        return [
            self.table.source.sentence(),
            *self._above_the_data(),
            *self._columns(),
            *filter(None, [self.comparison]),
            *self.table.notes.sentences(),
        ]

    def warnings(self) -> list[str]:
        """Say what the counts alone would hide."""
        found, tally = [], self.tally
        if tally.looks_like_poker:
            found.append(
                "Estas mãos parecem ser de poker: têm 5 cartas ou mais, e a maioria estoura. "
                "Elas foram conferidas como blackjack; se são de poker, troque o jogo."
            )
        if tally.wins and (others := self.table.layout.other_columns):
            where = "a coluna" if len(others) == 1 else "as colunas"
            found.append(
                f"Nada foi comparado com {where} {labels(others)}. "
                "Com duas mãos por linha, o Naipe só confere as cartas e diz quem ganhou."
            )
        elif tally.ok and not tally.compared:
            found.append(self._why_nothing_was_compared())
        return found

    def _why_nothing_was_compared(self) -> str:
        is_poker, layout = self.options.game is CheckedGame.POKER, self.table.layout
        start = "Nenhuma categoria foi comparada" if is_poker else "Nenhum total foi comparado"
        if layout.total:
            return f"{start}: não há o que comparar na coluna {layout.total.label}."
        if self.options.total.casefold() in NO_TOTAL:
            return f"{start}, como você pediu."
        if not layout.other_columns:
            return f"{start}: o arquivo só tem as cartas."
        return f"{start}. Se uma das colunas tem essa informação, escolha qual é."

    def _above_the_data(self) -> Iterator[str]:
        titles, header = self.table.layout.titles, self.table.layout.header
        for title in titles[:_MOST_TITLES]:
            text = quoted(" ".join(title.filled))
            yield f"A linha {integer(title.line)}, {text}, é título e não foi conferida."
        if more := titles[_MOST_TITLES:]:
            lines = counted(len(more), "linha")
            yield f"O título ocupa mais {lines}, até a {integer(more[-1].line)}."
        if header:
            names = short_list(map(quoted, header.filled))
            yield f"O cabeçalho é a linha {integer(header.line)}: {names}."
        else:
            yield "Não há cabeçalho."

    def _columns(self) -> Iterator[str]:
        layout = self.table.layout
        if len(layout.columns) > 1:
            where = "nas colunas" if len(layout.cards) > 1 else "na coluna"
            yield f"As cartas estão {where} {labels(layout.cards)}."
        if unread := [column for column in layout.other_columns if column.holds_a_hand]:
            yield f"Também há cartas em {labels(unread)}, que não entram na mão."
        if any(column.is_old_result for column in layout.columns):
            yield "O arquivo traz resultados de outra conferência; a tabela conferida os substitui."
        if layout.has_no_suits and self.tally.rows > self.tally.invalid:
            yield "As cartas não têm naipe, o que não muda o total no blackjack."

    @cached_property
    def comparison(self) -> str:
        """Say what the hands were compared with, if they were."""
        layout, game, wins = self.table.layout, self.options.game, self.tally.wins
        if wins:
            first, second = (counted(wins[f"mão {number}"], "vez", "vezes") for number in (1, 2))
            ties = f", com {counted(wins['empate'], 'empate')}" if wins["empate"] else ""
            return (
                f"Cada linha tem duas mãos. A primeira ganhou {first} e a segunda, {second}{ties}."
            )
        if not layout.total or not self.tally.compared:
            return ""
        others = [
            each for each in total_columns(layout.other_columns, game) if each is not layout.total
        ]
        but = f", e não com {labels(others)}" if others else ""
        start = (
            "A categoria de cada mão foi comparada"
            if game is CheckedGame.POKER
            else "O valor de cada mão foi comparado"
        )
        return f"{start} com {layout.total.label}{but}."
