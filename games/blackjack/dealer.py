"""How the dealer's hand ends, for every set of cards the player may have drawn first.

The dealer has no choices, so the ways to finish from an upcard can be listed once, for any shoe.
An *ending* is a set of cards (the hole card among them) with the number of orders in which the
dealer would take exactly those. Its chance is that number times the chance of one order.

A shuffled shoe makes all orders equally likely, so we may pretend that the dealer's cards come
first and the player's after. Each card of the player's then multiplies an ending's chance by the
share of its value in what is left. That gives every (draw, ending) pair from the pair with one
card fewer in a single step. Blackjacks are not listed: the dealer has checked and has none.
"""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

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
_BUST = BEST_TOTAL + 1


@dataclass(frozen=True, slots=True, eq=False)
class Endings:
    """The dealer's endings from one upcard, sorted by final total with the busts last."""

    counts: Integers  # (endings, 10)
    orders: Floats  # (endings,)
    starts: Integers  # (6,) the first row of each of FINALS


@lru_cache(maxsize=2 * len(VALUES))
def endings_from(upcard: int, hits_soft_17: bool) -> Endings:
    """Every way for the dealer to finish from this upcard, except with a blackjack."""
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
                finished.append((min(total, _BUST), counts, orders))
        unfinished = grown
    totals, all_counts, all_orders = map(np.array, zip(*sorted(finished), strict=True))
    starts = np.searchsorted(totals, [*STANDING_TOTALS, _BUST])
    return Endings(all_counts, all_orders.astype(np.float64), starts)


def final_chances(shoe: Counts, endings: Endings) -> Floats:
    """The chance of each of `FINALS`, shape (6,), if the player draws nothing more."""
    chances = np.add.reduceat(
        endings.orders * chance_in_order(shoe, endings.counts), endings.starts
    )
    given_no_blackjack: Floats = chances / chances.sum()
    return given_no_blackjack


def standing_chances(shoe: Counts, endings: Endings, draws: Draws) -> Floats:
    """The chance that a draw comes in one given order *and* the dealer stands on each total.

    The shape is (draws, 5), for 17 to 21. Busts, the longer half of the endings, are left for the
    caller to find by subtraction.
    """
    starts, first_bust = endings.starts[:-1], endings.starts[-1]
    counts = endings.counts[:first_bust]
    left_of_value = np.array(shoe, dtype=np.float64)[:, None] - counts.T  # (10, endings)
    left_of_value = np.ascontiguousarray(left_of_value)
    left_in_all = left_of_value.sum(axis=0)  # (endings,)
    drawn_before = draws.counts[draws.parent, draws.added].astype(np.float64)  # (draws,)

    by_total = np.empty((len(draws.counts), len(STANDING_TOTALS)))
    # Only one layer is held at a time: (draws in the layer, endings).
    joint = (endings.orders[:first_bust] * chance_in_order(shoe, counts))[None, :]
    by_total[NOTHING_DRAWN] = np.add.reduceat(joint[0], starts)
    for size, layer in enumerate(draws.layers[1:]):
        # Once a value runs out the chance is 0 and stays so, whatever the later factors are.
        joint /= np.maximum(left_in_all - size, 1)
        joint = joint[draws.parent[layer] - draws.layers[size].start]
        left = left_of_value[draws.added[layer]]
        left -= drawn_before[layer, None]
        joint *= left
        by_total[layer] = np.add.reduceat(joint, starts, axis=1)
    return by_total
