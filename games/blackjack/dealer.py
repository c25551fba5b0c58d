"""How the dealer's hand ends, for every set of cards the player may have drawn first.

The dealer has no choices, so the ways to finish from an upcard can be listed once, for any shoe.
An *ending* is a set of cards (the hole card among them) with the number of orders in which the
dealer would take exactly those. Its chance is that number times the chance of one order.

A shuffled shoe makes all orders equally likely, so we may pretend that the dealer's cards come
first and the player's after. Each card of the player's then multiplies an ending's chance by the
cards left of its value, over the cards left in all. That gives every (draw, ending) pair from the
pair with one card fewer in one multiplication. Blackjacks are not listed: the dealer has checked.
"""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import numpy as np

from games.blackjack.draws import NOTHING_DRAWN, Draws, Floats, Integers, chance_in_order
from games.blackjack.hand import BEST_TOTAL
from games.blackjack.rules import DEALER_STANDS_ON, dealer_draws
from games.blackjack.shoe import (
    ACE,
    NO_CARDS,
    VALUES,
    Counts,
    best_total,
    blackjack_holes,
    hard_total,
    is_soft,
    with_card,
)

STANDING_TOTALS = range(DEALER_STANDS_ON, BEST_TOTAL + 1)
FINALS = (*map(str, STANDING_TOTALS), "bust")
_ANY_BUST = BEST_TOTAL + 1


@dataclass(frozen=True, slots=True, eq=False)
class Endings:
    """The dealer's endings with one final total, out of one shoe."""

    shoe: Counts
    counts: Integers  # (10, endings)
    chances: Floats  # (endings,) if the player draws nothing

    def chance_with(self, draws: Draws) -> Floats:
        """For each draw, the chance that it comes in one given order *and* the dealer ends so."""
        # (steps, endings): the cards left that could make each step.
        matching = np.array(self.shoe, dtype=np.float64)[draws.step_value] - draws.step_held
        matching = matching[:, None] - self.counts[draws.step_value]
        # (layers, endings): row k is the chance that the next k + 1 cards are given ones.
        left = sum(self.shoe) - np.arange(len(draws.layers))[:, None] - self.counts.sum(axis=0)
        one_way = (1 / np.maximum(left, 1)).cumprod(axis=0)

        chances = np.empty(len(draws.points))
        chances[NOTHING_DRAWN] = self.chances.sum()
        # (draws in one layer, endings): the ending's chance times the ways to pick the draw. Once
        # a value runs out it is 0 and stays 0, so later negative counts do no harm.
        ways = self.chances[None, :]
        for layer, chance_of_a_way in zip(draws.layers[1:], one_way, strict=False):
            ways = ways.take(layer.parents, axis=0)
            ways *= matching.take(layer.steps, axis=0)
            # Unlike `@`, einsum starts no threads and always adds in the same order.
            chances[layer.span] = np.einsum("de,e->d", ways, chance_of_a_way)
        return chances


def dealer_endings(upcard: int, shoe: Counts, hits_soft_17: bool) -> list[Endings]:
    """The endings for each of `FINALS`. Their chances add up to that of no blackjack."""
    counts, orders, spans = _list_endings(upcard, hits_soft_17)
    chances = orders * chance_in_order(shoe, counts)
    return [Endings(shoe, counts[:, span], chances[span]) for span in spans]


@lru_cache(maxsize=2 * len(VALUES))
def _list_endings(upcard: int, hits_soft_17: bool) -> tuple[Integers, Floats, tuple[slice, ...]]:
    """The counts (10, endings), the orders (endings,), and the span of each of `FINALS`."""
    finished = []
    unfinished = Counter({NO_CARDS: 1})
    while unfinished:
        grown: Counter[Counts] = Counter()
        for counts, orders in unfinished.items():
            hard, has_ace = upcard + hard_total(counts), upcard == ACE or counts[ACE - 1] > 0
            total = best_total(hard, has_ace)
            if dealer_draws(total, is_soft(hard, has_ace), hits_soft_17):
                for value in VALUES:
                    grown[with_card(counts, value)] += orders
            elif counts != blackjack_holes(upcard):
                finished.append((min(total, _ANY_BUST), counts, orders))
        unfinished = grown
    totals, all_counts, all_orders = map(np.array, zip(*sorted(finished), strict=True))
    starts = np.searchsorted(totals, [*STANDING_TOTALS, _ANY_BUST]).tolist()
    spans = tuple(slice(start, stop) for start, stop in pairwise([*starts, len(totals)]))
    return all_counts.T.copy(), all_orders.astype(np.float64), spans
