"""How the dealer's hand ends, for every set of cards that the player may have taken first.

A shuffled shoe makes all orders equally likely, so the chance of a removal together with an ending
is the ways to pick their cards of each value, multiplied, over the ways to pick as many from the
whole shoe. That product is taken in two parts. The ways to pick all but the aces are found for
every (core, ending) pair, each from the pair with one card fewer in one multiplication. What is
left, the aces and the divisor, is the same for all the endings of a kind, so those are added up
first, and one small matrix product gives each core with every number of aces.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from math import prod

import numpy as np

from games.blackjack.endings import STANDING_TOTALS, Endings, endings_by_total, endings_from
from games.blackjack.hand import BEST_TOTAL
from games.blackjack.removals import Removals, Start, list_removals
from games.blackjack.sets import (
    Floats,
    Integers,
    chance_in_order,
    counts_of,
    ways_by_value,
    ways_to_pick,
)
from games.blackjack.shoe import ACE, BLACKJACK_HOLE, Counts, with_card


@dataclass(frozen=True, slots=True, eq=False)
class DealerChances:
    """The chance that each upcard comes and then each removal, in one given order."""

    upcards: tuple[int, ...]
    keys: Integers  # (removals,)
    dealt: Floats  # (removals, upcards) whatever the dealer goes on to hold
    no_blackjack: Floats  # (removals, upcards) and the dealer has no blackjack
    at_least: Floats  # (6, removals, upcards) and the dealer stands on 17 or more, ... 22 or more


def dealer_chances(
    starts: tuple[Start, ...], upcards: tuple[int, ...], shoe: Counts, hits_soft_17: bool
) -> DealerChances:
    """The dealer's chances for all that these hands can draw. `shoe` still holds the upcard."""
    keys = list_removals(starts, BEST_TOTAL).keys
    at_least = np.zeros((len(STANDING_TOTALS) + 1, len(keys), len(upcards)))
    if len(upcards) == 1:
        # One hand has so little arithmetic that it pays to take all the totals in one pass.
        endings = endings_from(upcards[0], hits_soft_17, STANDING_TOTALS)
        on_total = _chances_together(endings, list_removals(starts, BEST_TOTAL), shoe)
        at_least[:-1, :, 0] = on_total.T[::-1].cumsum(axis=0)[::-1]
    else:
        for total, endings in reversed(endings_by_total(upcards, hits_soft_17).items()):
            row, removals = STANDING_TOTALS.index(total), list_removals(starts, total)
            needed = keys.searchsorted(removals.keys)
            chances = _chances_together(endings, removals, shoe)
            chances += at_least[row + 1].take(needed, axis=0)
            at_least[row, needed] = chances
    return DealerChances(upcards, keys, *_chances_of_deal(keys, upcards, shoe), at_least)


@lru_cache(maxsize=8)  # one answer compares tables, and several of them deal alike
def dealer_against(
    starts: tuple[Start, ...], upcard: int, shoe: Counts, hits_soft_17: bool
) -> DealerChances:
    """`dealer_chances` under one upcard, which has left `shoe`."""
    return dealer_chances(starts, (upcard,), with_card(shoe, upcard), hits_soft_17)


def _chances_together(endings: Endings, removals: Removals, shoe: Counts) -> Floats:
    """The chance, shape (removals, columns), of each removal together with any of the endings."""
    picks, layers, columns = ways_to_pick(shoe), removals.layers, endings.orders.shape[1]
    aces = np.arange(max(layer.ace_counts for layer in layers))[:, None]
    cards = np.arange(len(layers))[:, None, None] + (aces + endings.kind_cards)
    # (layers, the removal's aces, kinds): the ways to pick all the aces, over the divisor. Only
    # places of the grids that are no removal have enough cards to be clipped.
    weights = picks[ACE - 1].take(aces + endings.kind_aces) / picks[-1].take(cards, mode="clip")

    # Getting fresh memory for each layer would take as long as the arithmetic.
    widest, places = max(len(layer.steps) for layer in layers), layers[-1].grid.stop
    per_core = max(len(endings.orders), len(endings.kind_cards) * columns)
    scratch = np.empty((4, max(widest * per_core, places * columns)))
    grids = scratch[3, : places * columns].reshape(places, columns)
    all_ways = _ways_without_aces(endings, removals, shoe, scratch)
    for layer, weight, ways in zip(layers, weights, all_ways, strict=True):
        grid = grids[layer.grid].reshape(layer.ace_counts, -1)
        np.matmul(weight[: layer.ace_counts], _sum_by_kind(ways, endings, scratch[2]), out=grid)
    return grids.take(removals.places, axis=0)


def _ways_without_aces(
    endings: Endings, removals: Removals, shoe: Counts, scratch: Floats
) -> Iterator[Floats]:
    """Layer by layer, the ways (cores, endings) to pick a core and an ending but for its aces.

    The layers take turns in the first two rows of `scratch`. The third is free between layers.
    """
    # (steps, endings): the cards left that could make each step.
    matching = np.array(shoe, dtype=np.float64)[removals.step_value] - removals.step_held
    matching = matching[:, None] - endings.counts[removals.step_value]
    ways = ways_by_value(shoe, endings.counts)[ACE:].prod(axis=0, keepdims=True)
    yield ways
    # Once a value runs out the product is 0 and stays 0, so later negative counts do no harm.
    for size, layer in enumerate(removals.layers[1:]):
        cores = len(layer.steps)
        grown, factors = (
            scratch[row, : cores * len(endings.orders)].reshape(cores, -1) for row in (size % 2, 2)
        )
        # In any other mode, `take` works on a copy of its output.
        ways = ways.take(layer.parents, axis=0, out=grown, mode="clip")
        ways *= matching.take(layer.steps, axis=0, out=factors, mode="clip")
        yield ways


def _sum_by_kind(ways: Floats, endings: Endings, scratch: Floats) -> Floats:
    """`ways` times the endings' orders, added up to the shape (kinds, cores x columns)."""
    shape = len(endings.kind_cards), len(ways), endings.orders.shape[1]
    sums = scratch[: prod(shape)].reshape(shape)
    for block in endings.blocks:
        by_kind = ways[:, block.endings].reshape(len(ways), len(block.orders), -1).swapaxes(0, 1)
        np.matmul(by_kind, block.orders, out=sums[block.kinds])
    return sums.reshape(len(sums), -1)


def _chances_of_deal(
    keys: Integers, upcards: tuple[int, ...], shoe: Counts
) -> tuple[Floats, Floats]:
    """`DealerChances.dealt` and `no_blackjack`, each of shape (removals, upcards)."""
    counts = counts_of(keys)
    left = np.array(shoe)[:, None] - counts  # (10, removals)
    cards_left = left.sum(axis=0)
    one_card = chance_in_order(shoe, counts) / np.maximum(cards_left, 1)
    dealt = np.stack([one_card * left[upcard - 1] for upcard in upcards], axis=1)
    no_blackjack, holes = dealt.copy(), cards_left - 1
    for column, upcard in enumerate(upcards):
        if upcard in BLACKJACK_HOLE:
            other_holes = holes - left[BLACKJACK_HOLE[upcard] - 1]
            no_blackjack[:, column] *= other_holes / np.maximum(holes, 1)
    return dealt, no_blackjack
