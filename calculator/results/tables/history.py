"""Finished rounds in words, from what was recorded when each ended. Nothing is replayed."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import cache

from calculator.results.blackjack.rules import ACTION_NAMES
from calculator.results.numbers import decimal, integer, percent
from calculator.results.poker.entries import CATEGORY_ENTRIES, Entry
from calculator.results.poker.names import CATEGORY_NAMES
from calculator.results.tables import blackjack, poker
from calculator.results.words import capitalized, codes
from games import Card
from games.blackjack import Action, Variant
from games.blackjack.table import Outcome
from games.poker import NICKNAMES, Category, count_hands
from games.poker.table import Action as PokerAction
from games.poker.table import Outcome as PokerOutcome

#: Follows the outcome against the dealer when the player had all or part of the pot.
POT = "pot"

SPREADSHEET_COLUMNS = (
    "Rodada",
    "Data (Brasília)",
    "Mesa",
    "Suas cartas",
    "Cartas do dealer",
    "Jogadas",
    "Resultado",
    "Fichas antes",
    "Apostado",
    "Recebido",
    "Saldo",
    "Fichas depois",
)

_BLACKJACK_WORDS: Mapping[str, str] = {
    **{action.value: ACTION_NAMES[action] for action in Action},
    **{outcome.value: blackjack.OUTCOME_NAMES[outcome] for outcome in Outcome},
}
_POKER_ACTIONS = {action.value: poker.action_name(action) for action in PokerAction}
_POKER_OUTCOMES = {
    POT: "recebeu do pote",
    **{outcome.value: poker.OUTCOME_NAMES[outcome] for outcome in PokerOutcome},
}


@dataclass(frozen=True, slots=True)
class PastRound:
    number: int
    started: datetime
    #: None at the poker table.
    variant: Variant | None
    hands: tuple[tuple[Card, ...], ...]
    dealer: tuple[Card, ...]
    actions: tuple[str, ...]
    outcomes: tuple[str, ...]
    chips_before: int
    staked: int
    returned: int

    @property
    def table(self) -> str:
        return blackjack.TABLE_NAMES[self.variant] if self.variant else poker.PokerTable.name

    @property
    def when(self) -> str:
        return f"{self.started:%d/%m/%Y %H:%M}"

    @property
    def net(self) -> int:
        return self.returned - self.staked

    @property
    def chips_after(self) -> int:
        return self.chips_before + self.net

    @property
    def actions_text(self) -> str:
        words = _BLACKJACK_WORDS if self.variant else _POKER_ACTIONS
        return ", ".join(words[action] for action in self.actions)

    @property
    def outcome_text(self) -> str:
        words = _BLACKJACK_WORDS if self.variant else _POKER_OUTCOMES
        return capitalized("; ".join(words[outcome] for outcome in dict.fromkeys(self.outcomes)))

    @property
    def cells(self) -> tuple[str | int, ...]:
        """Its line under `SPREADSHEET_COLUMNS`. Numbers stay bare, so that they can be summed."""
        return (
            self.number,
            f"{self.started:%d/%m/%Y %H:%M:%S}",
            self.table,
            " / ".join(" ".join(codes(hand)) for hand in self.hands),
            " ".join(codes(self.dealer)),
            self.actions_text,
            self.outcome_text,
            self.chips_before,
            self.staked,
            self.returned,
            self.net,
            self.chips_after,
        )


@dataclass(frozen=True, slots=True)
class Frequency:
    """A category was `dealt` in so many of `rounds`, and has this `chance` in each."""

    entry: Entry
    dealt: int
    rounds: int
    chance: float

    @property
    def observed(self) -> tuple[str, str]:
        return integer(self.dealt), percent(self.dealt / self.rounds)

    @property
    def expected(self) -> tuple[str, str]:
        times = self.chance * self.rounds
        return decimal(times, 1) if times >= 0.1 else "< 0,1", percent(self.chance)


def frequencies(dealt: Mapping[Category, int]) -> list[Frequency]:
    """Every category, the commonest first; nothing if no hand was dealt."""
    if not (rounds := sum(dealt.values())):
        return []
    return [
        Frequency(CATEGORY_ENTRIES[category], dealt.get(category, 0), rounds, _chance(category))
        for category in reversed(CATEGORY_NAMES)
    ]


@cache
def _chance(category: Category) -> float:
    counts = count_hands()
    return counts.count(NICKNAMES[CATEGORY_ENTRIES[category].slug]) / counts.total
