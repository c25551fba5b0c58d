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

from games.blackjack.dealer import STANDING_TOTALS, dealer_endings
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


@dataclass(frozen=True, slots=True, eq=False)
class Returns:
    """What comes back from a bet of 1 after each draw, multiplied by `chance`."""

    draws: Draws
    chance: Floats  # (draws,) of the draw in one given order, with no dealer blackjack
    can_draw: NDArray[np.bool_]  # (draws,) the hand is under 21
    stand: Floats  # (draws,)
    hit: Floats  # (draws,) playing best afterwards
    hit_once: Floats  # (draws,) standing afterwards, as a double must

    def ev(self, *drawn: int) -> dict[Action, float]:
        """The expected gain of every action but a split, after drawing cards of these values."""
        at = self._position(drawn)
        chance = self.chance[at]
        return {
            Action.STAND: float(self.stand[at] / chance - 1),
            Action.HIT: float(self.hit[at] / chance - 1),
            Action.DOUBLE: float(2 * (self.hit_once[at] / chance - 1)),
            Action.SURRENDER: SURRENDER_VALUE,
        }

    def chance_of(self, *drawn: int) -> float:
        """The chance of drawing these values in this order, with no dealer blackjack."""
        return float(self.chance[self._position(drawn)])

    def _position(self, drawn: tuple[int, ...]) -> int:
        position = NOTHING_DRAWN
        for value, layer in zip(drawn, self.draws.layers, strict=False):
            position = layer.children[value - 1, position - layer.span.start]
        return position


def returns_from(hand: Counts, upcard: int, shoe: Counts, rules: Rules) -> Returns:
    """Play out `hand`, which may be empty, against `upcard`. A casino 21 is taken as no natural."""
    hard = hard_total(hand)
    draws = draws_within(BEST_TOTAL - hard)
    hard_totals = hard + draws.points  # (draws,)
    has_ace = hand[ACE - 1] + draws.counts[ACE - 1] > 0
    totals = hard_totals + ACE_BONUS * (has_ace & (hard_totals + ACE_BONUS <= BEST_TOTAL))
    can_draw = totals < BEST_TOTAL
    chance = chance_in_order(shoe, draws.counts) * _no_blackjack(shoe, upcard, draws)

    # Start from a sure win, then take off 1 for a tie and 2 for a loss. That way the dealer's busts
    # are never needed, nor a dealer's total for the many hands that are already past it.
    stand = 2 * chance
    endings = dealer_endings(upcard, shoe, rules.dealer_hits_soft_17)
    for dealer_total, on_total in zip(STANDING_TOTALS, endings, strict=False):
        if dealer_total >= hard:
            at_risk = hard_totals <= dealer_total
            taken_off = 1 + np.sign(dealer_total - totals[at_risk])
            stand[at_risk] -= taken_off * on_total.chance_with(draws_within(dealer_total - hard))
    if rules.classic:
        stand = np.where(can_draw, stand, (1 + rules.blackjack_payout) * chance)
    return Returns(draws, chance, can_draw, stand, *_hits(draws, stand, can_draw))


def split_value(value: int, upcard: int, shoe: Counts, rules: Rules) -> float:
    """Twice the gain of one hand started from a card of this value; `shoe` lacks the pair."""
    returns = returns_from(with_card(NO_CARDS, value), upcard, shoe, rules)
    second_card = returns.draws.layers[1].span
    chance, stand = returns.chance[second_card], returns.stand[second_card]
    best = stand
    if value != ACE:
        draw = returns.hit[second_card]
        if rules.double_after_split:
            # A double gains twice as much, and a gain is a return less the bet.
            draw = np.maximum(draw, 2 * (returns.hit_once[second_card] - chance) + chance)
        best = np.where(returns.can_draw[second_card], np.maximum(stand, draw), stand)
    return float(2 * (best.sum() / chance.sum() - 1))


def _hits(draws: Draws, stand: Floats, can_draw: NDArray[np.bool_]) -> tuple[Floats, Floats]:
    """The returns, each (draws,), of a hit followed by best play and of one followed by a stand."""
    # A child of BUST is the index -1, so it reads the 0 added at the end.
    stand_or_bust = np.append(stand, 0.0)
    best = stand_or_bust.copy()
    hit, hit_once = np.empty_like(stand), np.empty_like(stand)
    for layer in reversed(draws.layers):
        span = layer.span
        hit[span] = best[layer.children].sum(axis=0)
        hit_once[span] = stand_or_bust[layer.children].sum(axis=0)
        np.maximum(stand[span], hit[span], out=best[span], where=can_draw[span])
    return hit, hit_once


def _no_blackjack(shoe: Counts, upcard: int, draws: Draws) -> Floats:
    """The chance, shape (draws,), that a hole card dealt after each draw makes no blackjack."""
    cards_left = sum(shoe) - draws.counts.sum(axis=0)
    blackjacks_left = blackjack_cards(shoe, upcard) - blackjack_holes(upcard) @ draws.counts
    chances: Floats = (cards_left - blackjacks_left) / np.maximum(cards_left, 1)
    return chances
