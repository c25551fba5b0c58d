"""Finished rounds of poker, and how often each category was dealt."""

from collections import Counter

from django.db.models import Count, QuerySet

from calculator.glossary.counts import whole_deck
from calculator.glossary.entries import CATEGORY_ENTRIES, Entry
from calculator.poker.hand import PokerAnswer
from calculator.poker.names import CATEGORY_NAMES
from calculator.tables.game import PastRound, csv_header
from calculator.tables.models import Round
from calculator.tables.poker.felt import action_name, outcome_text
from games.poker import HAND_SIZE, rank_hand
from games.poker.table import Action, Outcome


class PastPoker(PastRound):
    csv_header = csv_header("Suas cartas")

    @property
    def actions(self) -> list[str]:
        return [action_name(Action(action)) for action in self.row.actions.split()]

    @property
    def outcome_text(self) -> str:
        outcome, _, share = self.row.outcomes.partition(" ")
        return outcome_text(Outcome(outcome), share, self.row.returned)

    @property
    def named_hands(self) -> list[tuple[str, PokerAnswer]]:
        hands = (("Você", self.hands[0]), ("Dealer", self.dealer))
        return [(label, PokerAnswer(rank_hand(cards))) for label, cards in hands]

    @property
    def csv_cells(self) -> tuple[str | int, ...]:
        return self._shared_cells("Pôquer", self.actions, self.hands[0])


def frequencies(rounds: QuerySet[Round], net: int) -> list[tuple[Entry, int, float, float, float]]:
    """Each category as first dealt, the commonest first: its times and share, then as expected."""
    dealt = Counter(dict(rounds.values_list("dealt").annotate(Count("number"))))
    if not (total := dealt.total()):
        return []
    rows, census = [], whole_deck(HAND_SIZE)
    for category in reversed(CATEGORY_NAMES):
        entry = CATEGORY_ENTRIES[category]
        tally = census.tally(entry)
        chance = tally.count / tally.total
        rows.append((entry, dealt[category], dealt[category] / total, chance * total, chance))
    return rows
