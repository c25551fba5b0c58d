import pytest

from games import Card
from games.blackjack import Action, odds
from games.blackjack.table import CASINO_TABLE, CLASSIC_TABLE, decision_odds, review
from tests.games.blackjack.table.stacking import stacked
from tests.support import cards


def verdicts(choices):
    return [(choice.hand_index, choice.action, choice.best) for choice in choices]


def test_the_odds_are_the_calculators_for_the_face_up_cards():
    state = stacked(CLASSIC_TABLE, "10H 6S", "10D 5C", "5D")
    assert decision_odds(state) == odds(cards("10H 6S"), Card.from_code("10D"), CLASSIC_TABLE)


def test_a_split_hand_counts_its_partners_cards_as_seen():
    state = stacked(CASINO_TABLE, "8S 8H", "9D 9C", "3D 8D 7C", "split hit stand")
    upcard, partner = Card.from_code("9D"), cards("8S 3D 7C")
    expected = odds(cards("8H 8D"), upcard, CASINO_TABLE, partner, after_split=True)
    assert decision_odds(state) == expected


def test_a_round_ended_by_the_deal_has_no_odds_and_nothing_to_review():
    state = stacked(CASINO_TABLE, "AS KH", "9D 9C")
    assert (decision_odds(state), review(state)) == (None, ())


def test_a_worse_choice_costs_the_difference_even_when_it_wins():
    (choice,) = review(stacked(CLASSIC_TABLE, "10H 2S", "10D 6C", "KC", "stand"))
    assert (choice.action, choice.best) == (Action.STAND, Action.HIT)
    assert choice.cost == choice.odds.ev[Action.HIT] - choice.odds.ev[Action.STAND] > 0.1


def test_each_choice_is_judged_on_the_hand_as_it_was():
    state = stacked(CASINO_TABLE, "8S 8H", "6D KC", "3D KD 9C 2C", "split hit stand stand")
    choices = review(state)
    assert verdicts(choices) == [
        (0, "split", "split"),
        (0, "hit", "double"),
        (0, "stand", "stand"),
        (1, "stand", "stand"),
    ]
    assert [choice.odds.hand.total for choice in choices] == [16, 11, 20, 18]
    assert [choice.cost > 0 for choice in choices] == [False, True, False, False]


@pytest.mark.parametrize(("spare_chips", "best"), [(20, "double"), (19, "hit"), (0, "hit")])
def test_an_action_the_player_could_not_pay_for_is_not_the_better_one(spare_chips, best):
    state = stacked(CASINO_TABLE, "8S 8H", "6D KC", "3D KD 9C", "split hit")
    assert verdicts(review(state, spare_chips)) == [(0, "split", "split"), (0, "hit", best)]
