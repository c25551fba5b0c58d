from collections import Counter
from itertools import combinations
from math import comb

import pytest

from games.poker import Category
from games.poker.classes import hand_class
from games.poker.table import Chances, dealer_odds, player_view
from tests.games.poker.slow import deck_without, oracle_rank
from tests.games.poker.table.stacking import played


def slow_chances(dealer_hands, player_hands):
    """Compare each hand of the player with each hand of the dealer that shares no card with it."""
    beat = tie = lose = 0
    for cards in player_hands:
        rank, held = oracle_rank(cards), set(cards)
        rivals = [other for hidden, other in dealer_hands if held.isdisjoint(hidden)]
        beat += sum(other > rank for other in rivals)
        tie += rivals.count(rank)
        lose += sum(other < rank for other in rivals)
    return Chances(beat, tie, lose)


@pytest.mark.parametrize(
    ("actions", "hands"),
    [
        ("", {"player": "AS KS 9S 5S 2H", "dealer": "8S 6S 6H 3S 3H"}),
        ("forge_4", {"player": "8S 9S 5D 6D 2H", "dealer": "8C 9D 6H 3S 3H", "draws": "5H"}),
    ],
)
def test_the_odds_agree_with_trying_every_draw_against_every_dealer_hand(actions, hands):
    view = player_view(played(actions, **hands))
    held = view.seat.hand.cards
    unseen = deck_without(held, view.seat.discards, view.dealer_up)
    dealer_hands = [
        (frozenset(hidden), oracle_rank(view.dealer_up + hidden))
        for hidden in combinations(unseen, 3)
    ]
    odds = dealer_odds(view)
    assert odds.keep == slow_chances(dealer_hands, [held])
    assert [(f.action.position, f.card) for f in odds.forges] == list(enumerate(held))
    for forge in odds.forges:
        forged = [[drawn if card == forge.card else card for card in held] for drawn in unseen]
        assert forge.chances == slow_chances(dealer_hands, forged)
        assert forge.makes == Counter(hand_class(oracle_rank(hand)).category for hand in forged)


def test_a_forge_lists_what_it_can_make_best_first():
    odds = dealer_odds(player_view(played("", player="AS KS QS JS 2H")))
    assert (odds.unseen, odds.keep.total) == (45, 14190)
    assert odds.forges[4].chances.total == 45 * comb(44, 3)
    assert list(odds.forges[4].makes.items()) == [
        (Category.ROYAL_FLUSH, 1),
        (Category.FLUSH, 8),
        (Category.STRAIGHT, 3),
        (Category.ONE_PAIR, 12),
        (Category.HIGH_CARD, 21),
    ]


def test_after_two_forges_only_keeping_has_odds_and_the_discards_stay_out():
    odds = dealer_odds(player_view(played("forge_0 forge_1")))
    assert (odds.unseen, odds.keep.total, odds.forges) == (43, comb(43, 3), ())


@pytest.mark.parametrize("action", ["keep", "fold"])
def test_a_finished_round_has_no_odds(action):
    assert dealer_odds(player_view(played(action))) is None
