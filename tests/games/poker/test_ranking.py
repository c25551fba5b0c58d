from collections import Counter
from random import Random

import pytest

from games import Card, DuplicateCardError, Suit, WrongCardCountError
from games.poker import Category, rank_hand
from games.poker.classes import hand_class
from tests.games.poker.slow import oracle_rank, shuffled
from tests.support import cards, reference


def test_every_reference_hand_gets_its_rank_and_category():
    for case in reference("poker-hands"):
        hand = rank_hand(cards(case["cards"]))
        assert (hand.rank, hand.category) == (case["rank"], case["category"]), case


def test_reported_ranking_faults_do_not_recur():
    cases = [case for case in reference("reported-faults") if case["route"] == "poker/hand"]
    assert cases
    for case in cases:
        assert rank_hand(cards(case["query"]["cards"])).category == case["expect"]["category"]


def test_all_7462_classes_agree_with_phevaluator():
    for rank in range(1, 7463):
        made = hand_class(rank)
        suits = "SSSSS" if made.suited else "CDHSC"
        five = [Card(each, Suit(suit)) for each, suit in zip(made.pattern, suits, strict=True)]
        assert rank_hand(five).rank == oracle_rank(five) == made.rank == rank


def test_each_category_has_its_published_number_of_classes():
    classes = Counter(hand_class(rank).category for rank in range(1, 7463))
    assert list(classes) == list(Category)
    assert list(classes.values()) == [1, 9, 156, 156, 1277, 10, 858, 858, 2860, 1277]
    assert [category.place for category in Category] == list(range(1, 11))


@pytest.mark.parametrize("size", [5, 6, 7])
@pytest.mark.parametrize("suits", [None, "HS"])
def test_random_hands_and_their_best_five_agree_with_phevaluator(size, suits):
    random = Random(size)
    for _ in range(1500):
        dealt = shuffled(random, suits=suits)[:size]
        hand = rank_hand(dealt)
        assert hand.rank == oracle_rank(dealt) == oracle_rank(hand.best_five), dealt
        assert len(set(hand.best_five) & set(dealt)) == 5


@pytest.mark.parametrize(
    ("hand", "category", "best_five", "ranks"),
    [
        ("10S JS QS KS AS 9S", "royal_flush", "AS KS QS JS 10S", "A"),
        ("AH 2H 3H 4H 5H 6C KH", "straight_flush", "5H 4H 3H 2H AH", "5"),
        ("3C 3D 9C 9D 9H 9S KD", "four_of_a_kind", "9C 9D 9H 9S KD", "9 K"),
        ("KC KD 4C 4D 4H AS QS", "full_house", "4C 4D 4H KC KD", "4 K"),
        ("4C 4D 4H KC KD KH AS", "full_house", "KC KD KH 4D 4H", "K 4"),
        ("2H 9H JH KH 4H 7H KS", "flush", "KH JH 9H 7H 4H", "K J 9 7 4"),
        ("AS 2D 3C 4H 5S", "straight", "5S 4H 3C 2D AS", "5"),
        ("AS 2D 3C 4H 5S 6D", "straight", "6D 5S 4H 3C 2D", "6"),
        ("2C 7C 7D 7H AS 9D", "three_of_a_kind", "7C 7D 7H AS 9D", "7 A 9"),
        ("2C 2D 9C 9D KC KD 5S", "two_pair", "KC KD 9C 9D 5S", "K 9 5"),
        ("7C 7D 9C 9D KC KD 5S", "two_pair", "KC KD 9C 9D 7D", "K 9 7"),
        ("3C AS 3D 8H JD", "one_pair", "3C 3D AS JD 8H", "3 A J 8"),
        ("QC KD AS 2H 3C", "high_card", "AS KD QC 3C 2H", "A K Q 3 2"),
    ],
)
def test_the_best_five_and_deciding_ranks_come_in_order(hand, category, best_five, ranks):
    ranked = rank_hand(cards(hand))
    assert ranked.cards == cards(hand)
    assert (ranked.category, ranked.best_five) == (category, cards(best_five))
    assert [rank.code for rank in ranked.ranks] == ranks.split()


@pytest.mark.parametrize("hand", ["", "AS KS QS JS", "2S 3S 4S 5S 6S 7S 8S 9S"])
def test_fewer_than_five_or_more_than_seven_cards_are_refused(hand):
    with pytest.raises(WrongCardCountError) as refusal:
        rank_hand(cards(hand))
    assert refusal.value.count == len(cards(hand))


def test_a_repeated_card_is_refused_by_name():
    with pytest.raises(DuplicateCardError) as refusal:
        rank_hand(cards("AS KD QC KD 2H"))
    assert refusal.value.card.code == "KD"


@pytest.mark.parametrize("rank", [-1, 0, 7463])
def test_there_is_no_class_outside_1_to_7462(rank):
    with pytest.raises(ValueError, match="1 to 7462"):
        hand_class(rank)
