"""The player's exact chances against the dealer, for keeping and for each forge.

To the player, the dealer's three hidden cards are any three of those not yet seen: 14,190
hands at the deal. These are ranked once. A forge draws one of the same unseen cards, which the
dealer then cannot hold, so for each card drawn the comparison runs over all the dealer's hands
and subtracts those that hold it.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from games.cards import DECK, Card, Suit
from games.poker.classes import HAND_SIZE, Category, hand_class
from games.poker.multisets import HandRanks, flush_ranks, rank_key, suit_mask, unsuited_ranks
from games.poker.table.actions import FORGES, Action
from games.poker.table.views import PlayerView

# Indexes into the list of unseen cards.
Picks = NDArray[np.intp]


@dataclass(frozen=True, slots=True)
class Chances:
    """In how many of the equally likely cases the player beats, ties and loses to the dealer."""

    beat: int
    tie: int
    lose: int

    @property
    def total(self) -> int:
        """How many cases there are."""
        return self.beat + self.tie + self.lose


@dataclass(frozen=True, slots=True)
class ForgeOdds:
    """Swapping `card` once and then keeping.

    `makes` says how many of the unseen cards give each category that can come, best first.
    """

    action: Action
    card: Card
    chances: Chances
    makes: Mapping[Category, int]


@dataclass(frozen=True, slots=True)
class Odds:
    """The chances of each choice. They leave out the pot and what a forge costs."""

    unseen: int
    keep: Chances
    forges: tuple[ForgeOdds, ...]


def dealer_odds(view: PlayerView) -> Odds | None:
    """The odds of keeping and of each legal forge, or `None` once the round is over."""
    seat = view.seat
    if not seat.legal:
        return None
    seen = {*seat.hand.cards, *seat.discards, *view.dealer_up}
    unseen = [card for card in DECK if card not in seen]
    hidden, holding = _hidden_cards(len(unseen), HAND_SIZE - len(view.dealer_up))
    dealer = _rank_completions(view.dealer_up, unseen, hidden)  # (dealer hands,)
    beat, tie = int((dealer > seat.hand.rank).sum()), int((dealer == seat.hand.rank).sum())
    keep = Chances(beat, tie, len(dealer) - beat - tie)
    in_order, holding_each = np.sort(dealer), dealer[holding]
    forges = tuple(
        _forge_odds(position, seat.hand.cards, unseen, in_order, holding_each)
        for position, forge in enumerate(FORGES)
        if forge in seat.legal
    )
    return Odds(len(unseen), keep, forges)


def _forge_odds(
    position: int,
    cards: tuple[Card, ...],
    unseen: list[Card],
    dealer_in_order: HandRanks,  # (dealer hands,)
    dealer_holding: HandRanks,  # (unseen, dealer hands that hold that card)
) -> ForgeOdds:
    kept = cards[:position] + cards[position + 1 :]
    forged = _rank_completions(kept, unseen, np.arange(len(unseen))[None, :])  # (unseen,)
    total = len(unseen) * len(dealer_in_order) - dealer_holding.size
    better = np.searchsorted(dealer_in_order, forged, side="left").sum()
    no_worse = np.searchsorted(dealer_in_order, forged, side="right").sum()
    lose = int(better - np.count_nonzero(dealer_holding < forged[:, None]))
    lose_or_tie = int(no_worse - np.count_nonzero(dealer_holding <= forged[:, None]))
    chances = Chances(total - lose_or_tie, lose_or_tie - lose, lose)
    makes = Counter(hand_class(rank).category for rank in sorted(forged.tolist()))
    return ForgeOdds(FORGES[position], cards[position], chances, dict(makes))


def _rank_completions(known: tuple[Card, ...], unseen: list[Card], picks: Picks) -> HandRanks:
    """Shape (hands,): the rank of `known` with each column of `picks`, of shape (cards, hands)."""
    keys = np.array([rank_key([card]) for card in unseen])  # (unseen,)
    ranks = unsuited_ranks(rank_key(known) + keys[picks].sum(axis=0), HAND_SIZE)
    for suit in Suit:
        if all(card.suit is suit for card in known):
            bits = np.array([suit_mask([card], suit) for card in unseen])  # (unseen,)
            masks = suit_mask(known, suit) + bits[picks].sum(axis=0)
            ranks = np.minimum(ranks, flush_ranks()[masks])
    return ranks


@cache
def _hidden_cards(unseen: int, hidden: int) -> tuple[Picks, NDArray[np.intp]]:
    """Every choice of the dealer's hidden cards, and for each unseen card the choices holding it.

    The shapes are (hidden, dealer hands) and (unseen, dealer hands that hold that card).
    There is one entry for each number of forges made.
    """
    picks = np.array(list(combinations(range(unseen), hidden))).T.copy()
    holding = np.array([np.flatnonzero((picks == card).any(axis=0)) for card in range(unseen)])
    return picks, holding
