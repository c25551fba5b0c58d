from itertools import combinations

import pytest

from games import DECK, DuplicateCardError, Rank, WrongCardCountError
from games.poker import HOLDEM_NICKNAMES, HoldemKind, starting_hand, three_of_a_kind_origin
from tests.games.poker.slow import deck_without
from tests.support import cards


@pytest.mark.parametrize(("slug", "count"), [("set", 2112), ("trips", 264)])
def test_set_and_trips_are_counted_among_the_flops(slug, count):
    nickname = HOLDEM_NICKNAMES[slug]
    flops = combinations(deck_without(nickname.hole), 3)
    origins = [three_of_a_kind_origin(nickname.hole, flop) for flop in flops]
    assert (nickname.count, nickname.total) == (origins.count(slug), len(origins)) == (count, 19600)
    assert three_of_a_kind_origin(nickname.hole, nickname.board) == slug


def test_starting_hands_are_counted_among_all_pairs_of_cards():
    named = [starting_hand(hole) for hole in combinations(DECK, 2)]
    starting = [each for each in HOLDEM_NICKNAMES.values() if each.kind is HoldemKind.STARTING]
    assert " ".join(each.slug for each in starting) == "a-a k-k q-q j-j 8-8 5-5 a-k 10-2"
    assert [each.count for each in starting] == [6, 6, 6, 6, 6, 6, 16, 16]
    for nickname in starting:
        assert (nickname.count, nickname.total) == (named.count(nickname), len(named))
        assert starting_hand(nickname.hole) is nickname


def test_a_starting_hand_is_named_in_either_order_or_not_at_all():
    assert starting_hand(cards("2D 10D")).ranks == (Rank.TEN, Rank.TWO)
    assert starting_hand(cards("7S 7H")) is None


@pytest.mark.parametrize(
    ("hole", "board", "origin"),
    [
        ("7S 7H", "7C KD 2S 9H JD", "set"),
        ("7S AH", "7C 7D 2S 9H", "trips"),
        ("KS AH", "7C 7D 7S", "board"),
        ("7S 7H", "7C KD KS", None),
        ("7S 7H", "8C KD 2S", None),
    ],
)
def test_three_of_a_kind_is_told_apart_by_where_its_cards_are(hole, board, origin):
    assert three_of_a_kind_origin(cards(hole), cards(board)) == origin


def test_cards_that_are_not_a_holdem_hand_are_refused():
    with pytest.raises(WrongCardCountError):
        starting_hand(cards("AS AH AD"))
    with pytest.raises(DuplicateCardError):
        starting_hand(cards("AS AS"))
    with pytest.raises(WrongCardCountError, match="hand"):
        three_of_a_kind_origin(cards("AS AH AD"), cards("2C 3C 4C"))
    with pytest.raises(WrongCardCountError, match="board"):
        three_of_a_kind_origin(cards("AS AH"), cards("2C 3C"))
