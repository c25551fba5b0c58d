"""Each shoe holds only the cards that should be dealt, so one draw too many is an error."""

import pytest

from games.blackjack import Rules
from games.blackjack.table import CASINO_TABLE, CLASSIC_TABLE, InvalidBetError, Outcome, player_view
from tests.games.blackjack.table.stacking import stacked

AT_BOTH_TABLES = [
    ("AS KH", "9D 7C", "", "", "blackjack", 25),
    ("AS KH", "AD QC", "", "", "both_blackjack", 10),
    ("KS KH", "AD QC", "", "", "dealer_blackjack", 0),
    ("6S 5H", "QC AD", "", "", "dealer_blackjack", 0),
    ("KS 6H", "9D 2C", "6D", "hit", "bust", 0),
    ("KS 2H", "9D 7C", "6D", "stand", "dealer_bust", 20),
    ("KS 8H", "9D 8C", "", "stand", "higher", 20),
    ("KS 8H", "9D 9C", "", "stand", "push", 10),
    ("KS 8H", "AD 6C", "", "stand", "higher", 20),
    ("KS 6H", "9D 8C", "", "stand", "lower", 0),
    ("KS QH", "9D 2C", "KD", "stand", "lower", 0),
    ("AS 5H", "9D 9C", "KD 3C", "hit hit stand", "higher", 20),
]


def results(state):
    seen = player_view(state)
    assert seen.finished
    assert sum(len(hand.value.cards) for hand in seen.hands) + len(seen.dealer.cards) == len(
        state.shoe
    )
    return [(hand.outcome, hand.stake, hand.returned) for hand in seen.hands]


@pytest.mark.parametrize("rules", [CLASSIC_TABLE, CASINO_TABLE])
@pytest.mark.parametrize(("player", "dealer", "then", "actions", "outcome", "back"), AT_BOTH_TABLES)
def test_both_tables_pay_these_alike(rules, player, dealer, then, actions, outcome, back):
    assert results(stacked(rules, player, dealer, then, actions)) == [(outcome, 10, back)]


def test_a_classic_three_card_21_wins_at_once_and_pays_three_to_two():
    state = stacked(CLASSIC_TABLE, "7S 7H", "9D 2C", "7D", "hit")
    assert results(state) == [(Outcome.TWENTY_ONE, 10, 25)]


@pytest.mark.parametrize(("draw", "outcome", "back"), [("9C", "higher", 20), ("KC", "push", 10)])
def test_a_casino_three_card_21_still_faces_the_dealer(draw, outcome, back):
    state = stacked(CASINO_TABLE, "7S 7H", "9D 2C", f"7D {draw}", "hit")
    assert results(state) == [(outcome, 10, back)]


@pytest.mark.parametrize(
    ("draw", "outcome", "back"),
    [("8D", "higher", 40), ("6D", "push", 20), ("2D", "lower", 0), ("KD", "bust", 0)],
)
def test_a_double_takes_one_card_for_twice_the_stake(draw, outcome, back):
    state = stacked(CASINO_TABLE, "7S 5H", "9D 9C", draw, "double")
    assert results(state) == [(outcome, 20, back)]
    assert player_view(state).hands[0].doubled


def test_a_surrender_returns_half_and_the_dealer_does_not_draw():
    state = stacked(CASINO_TABLE, "KS 6H", "KD 2C", "", "surrender")
    assert results(state) == [(Outcome.SURRENDERED, 10, 5)]


def test_split_aces_get_one_card_each_and_their_21_is_no_natural():
    state = stacked(CASINO_TABLE, "AS AH", "9D 9C", "KD AC", "split")
    assert results(state) == [(Outcome.HIGHER, 10, 20), (Outcome.LOWER, 10, 0)]
    assert not player_view(state).hands[0].natural


def test_21_after_a_split_pushes_against_the_dealers_21():
    state = stacked(CASINO_TABLE, "KS QH", "9D 2C", "AD AC KC", "split")
    assert results(state) == [(Outcome.PUSH, 10, 10)] * 2


def test_each_split_hand_may_double():
    state = stacked(CASINO_TABLE, "8S 8H", "9D 9C", "3D 2D KC 8C", "split double double")
    assert results(state) == [(Outcome.HIGHER, 20, 40), (Outcome.PUSH, 20, 20)]
    assert (player_view(state).staked, player_view(state).returned, player_view(state).net) == (
        40,
        60,
        20,
    )


def test_a_bust_split_hand_loses_even_if_the_dealer_busts():
    state = stacked(CASINO_TABLE, "8S 8H", "9D 7C", "KD QD KC QC", "split hit stand")
    assert results(state) == [(Outcome.BUST, 10, 0), (Outcome.DEALER_BUST, 10, 20)]


def test_the_dealer_does_not_draw_against_two_bust_hands():
    state = stacked(CASINO_TABLE, "8S 8H", "9D 7C", "KD QD KC QC", "split hit hit")
    assert results(state) == [(Outcome.BUST, 10, 0)] * 2


def test_a_dealer_who_hits_soft_17_draws_to_it():
    state = stacked(Rules(dealer_hits_soft_17=True), "KS 8H", "AD 6C", "2D", "stand")
    assert results(state) == [(Outcome.LOWER, 10, 0)]


def test_six_to_five_is_paid_whole_on_bets_of_ten():
    rules = Rules(blackjack_payout=1.2)
    assert results(stacked(rules, "AS KH", "9D 7C", bet=30)) == [(Outcome.BLACKJACK, 30, 66)]
    with pytest.raises(InvalidBetError) as refusal:
        stacked(rules, "AS KH", "9D 7C", bet=4)
    assert refusal.value.step == 10


@pytest.mark.parametrize("bet", [0, -2, 1, 15, 10.0, "10", True, None])
def test_a_bet_is_a_positive_even_number(bet):
    with pytest.raises(InvalidBetError) as refusal:
        stacked(CLASSIC_TABLE, "AS KH", "9D 7C", bet=bet)
    assert (refusal.value.bet, refusal.value.step) == (bet, 2)
