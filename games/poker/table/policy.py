"""How the computer seats play. The policy is given nothing but a seat's own five cards."""

from collections.abc import Callable
from enum import StrEnum

from games.cards import Card, Rank
from games.poker.classes import Category
from games.poker.ranking import PokerHand
from games.poker.table.actions import FORGES, Action


class Motive(StrEnum):
    """The lines of the policy, in the order in which they are tried."""

    PAIR_OR_BETTER = "pair_or_better"  # Keep.
    FLUSH_DRAW = "flush_draw"  # Forge the card that is off suit.
    STRAIGHT_DRAW = "straight_draw"  # Forge the card that is outside the run.
    ACE_HIGH = "ace_high"  # Keep.
    NOTHING = "nothing"  # Fold.


def _one_suit(four: tuple[Card, ...]) -> bool:
    return len({card.suit for card in four}) == 1


def _open_at_both_ends(four: tuple[Card, ...]) -> bool:
    """Four unpaired cards in a row. A run with an ace can grow at only one end."""
    ranks = [card.rank for card in four]
    return max(ranks) - min(ranks) == len(four) - 1 and Rank.ACE not in ranks


_DRAWS: dict[Motive, Callable[[tuple[Card, ...]], bool]] = {
    Motive.FLUSH_DRAW: _one_suit,
    Motive.STRAIGHT_DRAW: _open_at_both_ends,
}


def choose(hand: PokerHand, legal: tuple[Action, ...]) -> tuple[Action, Motive]:
    """The first line of the policy that applies and whose action is legal."""
    if hand.category is not Category.HIGH_CARD:
        return Action.KEEP, Motive.PAIR_OR_BETTER
    for motive, is_draw in _DRAWS.items():
        for position, forge in enumerate(FORGES):
            if forge in legal and is_draw(hand.cards[:position] + hand.cards[position + 1 :]):
                return forge, motive
    if hand.ranks[0] is Rank.ACE:
        return Action.KEEP, Motive.ACE_HIGH
    return Action.FOLD, Motive.NOTHING
