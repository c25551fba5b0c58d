"""Every set of cards that a player can draw without busting, and the chance of drawing a set.

The order in which cards came does not change what a hand is worth, nor what is left in the shoe.
So a *draw* is just a count of cards by value, and even an empty hand has only 3,083 of them.
They are listed in layers by their number of cards, each linked to a draw with one card fewer and
to those with one more, so that NumPy can treat a whole layer at once. The lists depend on no shoe.
"""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from games.blackjack.hand import BEST_TOTAL
from games.blackjack.shoe import NO_CARDS, VALUES, Counts, with_card

Floats = NDArray[np.float64]
Integers = NDArray[np.intp]

NOTHING_DRAWN = 0


@dataclass(frozen=True, slots=True, eq=False)
class Draws:
    """Draws as rows of arrays. Row `NOTHING_DRAWN` is the empty one."""

    layers: tuple[slice, ...]  # layers[k] is the rows with k cards
    counts: Integers  # (draws, 10)
    points: Integers  # (draws,) with aces as 1
    parent: Integers  # (draws,) the row with one card fewer
    added: Integers  # (draws,) the index of that card's value
    children: Integers  # (draws, 10) the row with one more card of each value; -1 if it busts


@lru_cache(maxsize=BEST_TOTAL + 1)
def draws_within(room: int) -> Draws:
    """The draws that add up to `room` points or fewer."""
    found = [(NO_CARDS, 0, NOTHING_DRAWN, 0)]
    row_of = {NO_CARDS: NOTHING_DRAWN}
    children = []
    # The list grows as it is read, which visits the draws in order of size.
    for row, (counts, points, _, _) in enumerate(found):
        rows_after = [-1] * len(VALUES)
        for value in VALUES[: room - points]:
            grown = with_card(counts, value)
            if grown not in row_of:
                row_of[grown] = len(found)
                found.append((grown, points + value, row, value - 1))
            rows_after[value - 1] = row_of[grown]
        children.append(rows_after)
    all_counts, all_points, parent, added = map(np.array, zip(*found, strict=True))
    starts = np.searchsorted(all_counts.sum(axis=1), range(room + 2)).tolist()
    layers = tuple(slice(start, stop) for start, stop in pairwise(starts))
    return Draws(layers, all_counts, all_points, parent, added, np.array(children))


def chance_in_order(shoe: Counts, counts: Integers) -> Floats:
    """For each row of `counts` (rows, 10), the chance of dealing those cards in one given order.

    Every order has the same chance: the ways to pick the cards of each value, multiplied, over
    the ways to pick that many cards from the whole shoe. A set the shoe lacks has chance 0.
    """
    sizes = counts.sum(axis=1)
    piles = np.array([*shoe, sum(shoe)], dtype=np.float64)
    ways = np.ones((len(piles), sizes.max() + 1))  # [pile, k] = n (n - 1) ... (n - k + 1)
    left = np.maximum(piles[:, None] - np.arange(sizes.max()), 0)
    np.cumprod(left, axis=1, out=ways[:, 1:])
    favourable = ways[np.arange(len(shoe)), counts].prod(axis=1)
    chances: Floats = favourable / np.maximum(ways[-1, sizes], 1)
    return chances
