"""The expected value of each action, for every hand that a starting hand can grow into.

Two habits turn the usual recursion into sums. First, count the chips that come *back* from a bet
of 1 (2 for a win, 1 for a push, 0 for a loss), so that a bust adds nothing. Second, keep every
amount multiplied by the chance of getting there: that the draw comes in one given order and the
dealer has no blackjack. The return of a hit is then just the sum of the best returns of the hands
with one card more, and one sweep from the largest draws to the smallest finds them all. Dividing
by that chance at the very end is what conditions a value on the dealer's check.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from games.blackjack.dealer import STANDING_TOTALS, endings_from, standing_chances
from games.blackjack.draws import NOTHING_DRAWN, Draws, Floats, chance_in_order, draws_within
from games.blackjack.hand import ACE_BONUS, BEST_TOTAL
from games.blackjack.rules import Action, Rules
from games.blackjack.shoe import (
    ACE,
    NO_CARDS,
    Counts,
    blackjack_cards,
    blackjack_holes,
    hard_total,
    with_card,
)

SURRENDER_VALUE = -0.5

# (player's total, dealer's 17 to 21): how far a standing hand falls short of a win's return of 2.
_SHORTFALL = 1.0 + np.sign(np.array(STANDING_TOTALS) - np.arange(BEST_TOTAL + 1)[:, None])


@dataclass(frozen=True, slots=True, eq=False)
class Returns:
    """What comes back from a bet of 1 after each draw, multiplied by `chance`."""

    draws: Draws
    chance: Floats  # (draws,) of the draw in one given order, with no dealer blackjack
    can_draw: NDArray[np.bool_]  # (draws,) the hand is under 21
    stand: Floats  # (draws,)
    hit: Floats  # (draws,) playing best afterwards
    hit_once: Floats  # (draws,) standing afterwards, as a double must

    def values(self, row: int = NOTHING_DRAWN) -> dict[Action, float]:
        """The expected gain of standing, hitting and doubling after a draw that can happen."""
        chance = self.chance[row]
        return {
            Action.STAND: float(self.stand[row] / chance - 1),
            Action.HIT: float(self.hit[row] / chance - 1),
            Action.DOUBLE: float(2 * (self.hit_once[row] / chance - 1)),
        }


def returns_from(hand: Counts, upcard: int, shoe: Counts, rules: Rules) -> Returns:
    """Play out `hand`, which may be empty, against `upcard`. A casino 21 is taken as no natural."""
    hard = hard_total(hand)
    draws = draws_within(BEST_TOTAL - hard)
    hards = hard + draws.points  # (draws,)
    has_ace = hand[ACE - 1] + draws.counts[:, ACE - 1] > 0
    totals = hards + ACE_BONUS * (has_ace & (hards + ACE_BONUS <= BEST_TOTAL))
    can_draw = totals < BEST_TOTAL

    chance = chance_in_order(shoe, draws.counts) * _no_blackjack(shoe, upcard, draws)
    dealer = standing_chances(shoe, endings_from(upcard, rules.dealer_hits_soft_17), draws)
    stand = 2 * chance - (dealer * _SHORTFALL[totals]).sum(axis=1)
    if rules.classic:
        stand = np.where(can_draw, stand, (1 + rules.blackjack_payout) * chance)

    # The extra 0 at the end is where a child of -1, a bust, points.
    best = np.append(stand, 0.0)
    hit_once = best[draws.children].sum(axis=1)
    hit = np.empty_like(stand)
    for layer in reversed(draws.layers):
        hit[layer] = best[draws.children[layer]].sum(axis=1)
        np.maximum(stand[layer], hit[layer], out=best[layer], where=can_draw[layer])
    return Returns(draws, chance, can_draw, stand, hit, hit_once)


def split_value(value: int, upcard: int, shoe: Counts, rules: Rules) -> float:
    """Twice the gain of one hand started from a card of this value; `shoe` lacks the pair."""
    returns = returns_from(with_card(NO_CARDS, value), upcard, shoe, rules)
    second_card = returns.draws.layers[1]
    chance, stand = returns.chance[second_card], returns.stand[second_card]
    best = stand
    if value != ACE:
        draw = returns.hit[second_card]
        if rules.double_after_split:
            # A double gains twice as much, and a gain is a return less the bet.
            draw = np.maximum(draw, 2 * (returns.hit_once[second_card] - chance) + chance)
        best = np.where(returns.can_draw[second_card], np.maximum(stand, draw), stand)
    return float(2 * (best.sum() / chance.sum() - 1))


def _no_blackjack(shoe: Counts, upcard: int, draws: Draws) -> Floats:
    """The chance, shape (draws,), that a hole card dealt after each draw makes no blackjack."""
    cards_left = sum(shoe) - draws.counts.sum(axis=1)
    blackjacks_left = blackjack_cards(shoe, upcard) - draws.counts @ blackjack_holes(upcard)
    chances: Floats = (cards_left - blackjacks_left) / np.maximum(cards_left, 1)
    return chances
