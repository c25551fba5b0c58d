"""Every set of cards that a player can draw without busting, and the chance of drawing a set.

The order in which cards came does not change what a hand is worth, nor what is left in the shoe.
So a *draw* is just a count of cards by value, and even an empty hand has only 3,083 of them.
They are listed in layers by their number of cards, each linked to a *parent* with one card fewer
and to its *children* with one more, so that NumPy can treat a whole layer at once. The *step* from
a parent names the card that is added, such as "a third 2". The lists depend on no shoe.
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
BUST = -1


@dataclass(frozen=True, slots=True, eq=False)
class Layer:
    """The draws with the same number of cards."""

    span: slice  # where they are among all the draws
    parents: Integers  # (draws in the layer,) positions within the layer before
    steps: Integers  # (draws in the layer,)
    children: Integers  # (10, draws in the layer) the draw with one more of each value, or BUST


@dataclass(frozen=True, slots=True, eq=False)
class Draws:
    """Draws in order of size, starting with `NOTHING_DRAWN`."""

    layers: tuple[Layer, ...]  # layers[k] has the draws of k cards
    counts: Integers  # (10, draws)
    points: Integers  # (draws,) with aces as 1
    step_value: Integers  # (steps,) the index of the value that the step adds
    step_held: Integers  # (steps,) how many of that value the parent already has


@lru_cache(maxsize=BEST_TOTAL + 1)
def draws_within(room: int) -> Draws:
    """The draws that add up to `room` points or fewer. Less room keeps the rest in their order."""
    steps = [(value - 1, held) for value in VALUES for held in range(room // value)]
    found = [(NO_CARDS, 0, NOTHING_DRAWN, 0)]
    position_of = {NO_CARDS: NOTHING_DRAWN}
    children = []
    # The list grows as it is read, which visits the draws in order of size.
    for position, (counts, points, _, _) in enumerate(found):
        children.append([BUST] * len(VALUES))
        for value in VALUES[: room - points]:
            grown = with_card(counts, value)
            if grown not in position_of:
                position_of[grown] = len(found)
                step = steps.index((value - 1, counts[value - 1]))
                found.append((grown, points + value, position, step))
            children[position][value - 1] = position_of[grown]

    all_counts, all_points, parents, all_steps = map(np.array, zip(*found, strict=True))
    starts = np.searchsorted(all_counts.sum(axis=1), range(room + 2)).tolist()
    spans = [slice(start, stop) for start, stop in pairwise(starts)]
    layers = tuple(
        Layer(
            span, parents[span] - before.start, all_steps[span], np.array(children[span]).T.copy()
        )
        for before, span in pairwise([spans[0], *spans])
    )
    step_value, step_held = np.array(steps, dtype=np.intp).reshape(-1, 2).T
    return Draws(layers, all_counts.T.copy(), all_points, step_value, step_held)


def chance_in_order(shoe: Counts, counts: Integers) -> Floats:
    """For each set of cards in `counts` (10, sets), the chance of dealing it in one given order.

    Every order has the same chance: the ways to pick the cards of each value, multiplied, over
    the ways to pick that many cards from the whole shoe. A set the shoe lacks has chance 0.
    """
    sizes = counts.sum(axis=0)
    piles = np.array([*shoe, sum(shoe)], dtype=np.float64)
    ways = np.ones((len(piles), BEST_TOTAL + 1))  # [pile of n, k] = n (n - 1) ... (n - k + 1)
    np.maximum(piles[:, None] - np.arange(BEST_TOTAL), 0).cumprod(axis=1, out=ways[:, 1:])
    chances: Floats = 1 / np.maximum(ways[-1], 1)[sizes]
    for ways_of_value, picked in zip(ways[:-1], counts, strict=True):
        chances *= ways_of_value[picked]
    return chances
