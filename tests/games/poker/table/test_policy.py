import pytest

from games.poker import rank_hand
from games.poker.table import Action
from games.poker.table.policy import choose
from tests.games.poker.table.stacking import played
from tests.support import cards


@pytest.mark.parametrize(
    ("hand", "action", "motive"),
    [
        ("2H 2S 7H 9H KH", "keep", "pair_or_better"),
        ("AH 2H 3H 4H 5S", "keep", "pair_or_better"),
        ("2H AS 7H 9H KH", "forge_1", "flush_draw"),
        ("5H 6H 7H 8S KH", "forge_3", "flush_draw"),
        ("KD 5H 6C 7H 8S", "forge_0", "straight_draw"),
        ("2H 3C 4H 5S 7D", "forge_4", "straight_draw"),
        ("10H JC 8D QH KS", "forge_2", "straight_draw"),
        ("JH QC KH AS 3D", "keep", "ace_high"),
        ("AH 2C 3H 4S 9D", "keep", "ace_high"),
        ("5H 6C 8H 9S KD", "fold", "nothing"),
    ],
)
def test_the_first_line_of_the_policy_that_applies_is_played(hand, action, motive):
    assert choose(rank_hand(cards(hand)), tuple(Action)) == (action, motive)


@pytest.mark.parametrize(
    ("hand", "action"), [("2H AS 7H 9H KH", "keep"), ("2H QS 7H 9H KH", "fold")]
)
def test_with_no_forge_left_a_draw_is_only_its_high_card(hand, action):
    assert choose(rank_hand(cards(hand)), (Action.KEEP, Action.FOLD))[0] == action


def test_the_seats_wait_for_the_player_and_then_draw_in_turn():
    hands = {"first": "QC 10C 7C 4S 2C", "second": "JC 10H 9H 8S 2D", "draws": "AD 5D 6D QH"}
    assert [seat.moves for seat in played("forge_4", **hands).seats[1:]] == [(), ()]
    _, first, second = played("forge_4 fold", **hands).seats
    assert [(move.action, move.motive) for move in first.moves] == [
        ("forge_3", "flush_draw"),
        ("forge_3", "flush_draw"),
        ("fold", "nothing"),
    ]
    assert (first.discards, first.hand.cards) == (cards("4S 5D"), cards("QC 10C 7C 6D 2C"))
    assert [move.action for move in second.moves] == ["forge_4", "keep"]
    assert second.hand.category == "straight"
