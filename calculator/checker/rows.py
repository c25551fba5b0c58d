"""Checks one row: reads its cards, scores them, and compares them with what the file logs."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, lru_cache
from typing import NamedTuple, cast

from calculator.blackjack.hand import CARDS, HandAnswer
from calculator.checker.cells import content_of
from calculator.checker.layout import Layout
from calculator.checker.logged import KIND, NOT_LOGGED, Comparison, compare_label, compare_total
from calculator.checker.options import CheckedGame, Options
from calculator.checker.records import (
    EXTRA_CELLS,
    SPLIT_HAND,
    UNCOMPUTED_FORMULA,
    FileRow,
    LineNote,
    is_blank,
)
from calculator.checker.table import HandsTable
from calculator.glossary.labels import read_label
from calculator.poker.hand import PokerAnswer, wrong_hand_size
from calculator.poker.names import category_name, plain_name
from calculator.portuguese.numbers import integer
from calculator.portuguese.words import quoted
from calculator.questions.faults import word_fault
from calculator.questions.problems import Code, Problem
from games import MAX_HAND, Card, CardOrRank, Rank, rank_of
from games.blackjack import HandValue, hand_value
from games.notation import Fault, FaultCode, Notation, read_texts
from games.poker import HAND_SIZE, HAND_SIZES, rank_hand, showdown

MOST_PROBLEMS = 10

_EMPTY = Problem(FaultCode.EMPTY, "Esta linha não tem cartas.", CARDS.name)
_LONGEST_TOTAL = 100
_D_CARD, _Q_CARD, _TEN_CARD = (
    re.compile(rf"\b{rank}[POCE♠♥♣♦](?!\w)", re.IGNORECASE) for rank in ("D", "Q", "10")
)


class Status(StrEnum):
    OK = "ok"
    MISMATCH = "mismatch"
    INVALID = "invalid"


@dataclass(frozen=True, slots=True)
class TwoHands:
    """Two five-card poker hands from one row, and the indexes of those that win."""

    hands: tuple[PokerAnswer, ...]
    winners: tuple[int, ...]

    @property
    def winner(self) -> str:
        return "empate" if len(self.winners) > 1 else f"mão {self.winners[0] + 1}"

    @property
    def headline(self) -> str:
        names = " contra ".join(plain_name(each.hand) for each in self.hands)
        return f"Empate: {names}" if len(self.winners) > 1 else f"Ganha a {self.winner}: {names}"


class CheckedRow(NamedTuple):
    """A checked row, which has either an `answer` or `problems`."""

    record: FileRow
    #: The cards as they were written.
    text: str
    status: Status
    cards: tuple[CardOrRank, ...] = ()
    answer: HandAnswer | PokerAnswer | TwoHands | None = None
    comparison: Comparison | None = None
    problems: tuple[Problem, ...] = ()
    #: How many faults the cards have. `problems` words only the first few.
    fault_count: int = 0

    @property
    def codes(self) -> str:
        return " ".join(map(_code, self.cards))

    @property
    def logged(self) -> int | str | None:
        return self.comparison.logged if self.comparison else None

    @property
    def messages(self) -> list[str]:
        if self.status is not Status.MISMATCH:
            return [problem.message for problem in self.problems]
        if isinstance(self.answer, PokerAnswer):
            return [_wrong_label(str(self.logged), self.answer)]
        return [_wrong_total(self.logged, cast(HandAnswer, self.answer))]


class RowChecker:
    """Checks the records of one table."""

    def __init__(self, table: HandsTable, options: Options) -> None:
        layout = table.layout
        self._options, self._notes = options, table.notes
        self._is_workbook = bool(table.source.sheets)
        self._is_blackjack = options.game is CheckedGame.BLACKJACK
        self._suits_optional = self._is_blackjack and layout.has_no_suits
        self._two_hands = not self._is_blackjack and layout.has_two_hands
        # In blackjack a ten and a queen are worth the same.
        self._d_may_be_ten = (
            not self._is_blackjack and options.notation is Notation.PT and _queen_is_q(layout)
        )
        self._cards = [column.index for column in layout.cards]
        self._total = layout.total
        self._width, self._open_ended = len(layout.columns), layout.open_ended
        self._beside = max(self._cards) + 1
        beside = layout.columns[self._beside] if self._beside < self._width else None
        self._beside_is_named = bool(beside and beside.name)
        self._beside_has_own_cards = bool(beside and 2 * len(beside.hands) > len(beside.sample))

    def check(self, record: FileRow) -> CheckedRow:
        columns, options = self._cards, self._options
        if self._open_ended:
            columns = [*columns, *range(self._width, len(record.cells))]
        text = " ".join(filter(None, map(record.cell, columns)))
        if problem := self._layout_problem(record, columns, text):
            return _invalid(record, text, problem)
        (reading,) = read_texts(
            [(text, MAX_HAND)], options.notation, options.decks, self._suits_optional
        )
        if reading.faults:
            if reading.faults[0].code is FaultCode.PORTUGUESE_INITIALS:
                self._notes.add(LineNote.PORTUGUESE_INITIALS, record.line)
            problems = self._word_faults(reading.faults)
            return CheckedRow(
                record, text, Status.INVALID, problems=problems, fault_count=len(reading.faults)
            )
        if not reading.cards:
            return _invalid(record, text, _EMPTY)
        if self._d_may_be_ten and (doubtful := _D_CARD.search(text)):
            return _invalid(record, text, _ten_or_queen(doubtful))
        logged = record.cell(self._total.index)[:_LONGEST_TOTAL] if self._total else ""
        # An export puts an apostrophe before a formula.
        if logged.startswith(("=", "'=")):
            return _invalid(record, text, UNCOMPUTED_FORMULA)
        if not self._is_blackjack:
            return self._poker_row(record, text, cast(tuple[Card, ...], reading.cards), logged)
        ranks = _value_of_ranks(tuple(sorted(map(rank_of, reading.cards))), options.decks)
        value = HandValue(reading.cards, ranks.total, ranks.aces_as_11, ranks.aces_as_1)
        comparison = compare_total(logged, value)
        return CheckedRow(
            record, text, _status(comparison), value.cards, HandAnswer(value), comparison
        )

    def _poker_row(
        self, record: FileRow, text: str, cards: tuple[Card, ...], logged: str
    ) -> CheckedRow:
        if self._two_hands and len(cards) == 2 * HAND_SIZE:
            result = showdown([cards[:HAND_SIZE], cards[HAND_SIZE:]])
            both = TwoHands(tuple(map(PokerAnswer, result.hands)), result.winners)
            return CheckedRow(record, text, Status.OK, cards, both)
        if self._two_hands or len(cards) not in HAND_SIZES:
            message = wrong_hand_size(len(cards))
            if self._two_hands:
                message = (
                    f"Cada linha deste arquivo tem duas mãos de 5 cartas, e aqui há {len(cards)}."
                )
            return _invalid(record, text, Problem(Code.WRONG_CARD_COUNT, message, CARDS.name))
        hand = rank_hand(cards)
        comparison = compare_label(logged, hand)
        if not comparison and logged not in NOT_LOGGED:
            self._notes.add(LineNote.HALF_READ_LABEL, record.line)
        return CheckedRow(record, text, _status(comparison), cards, PokerAnswer(hand), comparison)

    def _word_faults(self, faults: Sequence[Fault]) -> tuple[Problem, ...]:
        notation = self._options.notation
        problems = [
            word_fault(fault, notation, CARDS.name, suits_optional=self._suits_optional)
            for fault in faults[:MOST_PROBLEMS]
        ]
        if len(faults) > MOST_PROBLEMS:
            count = integer(len(faults))
            message = f"Esta linha tem {count} erros; estes são os {MOST_PROBLEMS} primeiros."
            problems.append(Problem(Code.MORE_ERRORS, message, CARDS.name))
        return tuple(problems)

    def _layout_problem(self, record: FileRow, columns: list[int], text: str) -> Problem | None:
        if record.problem:
            return record.problem
        if record.cell_problems:
            for column, problem in record.cell_problems.items():
                if column in columns:
                    return problem
        if self._open_ended:
            return None
        if (
            not self._is_workbook
            and len(record.cells) > self._width
            and not is_blank(record.cells[self._width :])
        ):
            return EXTRA_CELLS
        beside = record.cell(self._beside)
        if self._beside_has_own_cards or not beside or beside.isdecimal():
            return None
        # Under a name of its own, such as "notes", a card is suspect only beside a lone card.
        if self._beside_is_named and (text.count(" ") == 1 or content_of(text).size != 1):
            return None
        return SPLIT_HAND if content_of(beside).is_hand else None


def _queen_is_q(layout: Layout) -> bool:
    """Tell whether the file has Q for a queen and no 10, so that its D may stand for "dez"."""
    written = " ".join(cell for column in layout.cards for cell in column.cells)
    return bool(_Q_CARD.search(written)) and not _TEN_CARD.search(written)


def _ten_or_queen(card: re.Match[str]) -> Problem:
    message = (
        f"Em {quoted(card[0])}, o D pode ser dez ou dama, porque o arquivo também usa Q. "
        "Escreva 10 para o dez e Q para a dama."
    )
    return Problem(FaultCode.UNKNOWN_RANK, message, CARDS.name, token=card[0], start=card.start())


@cache
def _code(card: CardOrRank) -> str:
    return card.code


@lru_cache(maxsize=2**14)
def _value_of_ranks(ranks: tuple[Rank, ...], decks: int) -> HandValue[Rank]:
    """Value sorted ranks. Few sets of ranks make up nearly every hand, so this is remembered."""
    return hand_value(ranks, decks)


def _wrong_total(logged: int | str | None, answer: HandAnswer) -> str:
    if isinstance(logged, int):
        return f"O arquivo registra {logged}, mas a mão vale {answer.value.total}."
    worth = answer.headline if KIND.search(logged or "") else answer.value.total
    return f"O arquivo registra {quoted(logged or '')}, mas a mão vale {worth}."


def _wrong_label(logged: str, answer: PokerAnswer) -> str:
    hand, label = answer.hand, read_label(logged)
    if not label:
        return f"O Naipe não conhece o nome {quoted(logged)}. A mão é {plain_name(hand)}."
    right = f"a categoria é {category_name(hand.category)}"
    if label.category is hand.category:
        right = f"a mão é {plain_name(hand)}"
        if label.kickers or label.suit:
            right += f": {' '.join(map(_code, hand.best_five))}"
    return f"O arquivo registra {quoted(logged)}, mas {right}."


def _status(comparison: Comparison | None) -> Status:
    return Status.MISMATCH if comparison and not comparison.agrees else Status.OK


def _invalid(record: FileRow, text: str, problem: Problem) -> CheckedRow:
    return CheckedRow(record, text, Status.INVALID, problems=(problem,))
