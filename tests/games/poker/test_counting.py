from collections import Counter
from math import comb
from random import Random

import pytest

from games import (
    DECK,
    DuplicateCardError,
    InvalidOptionError,
    NotEnoughCardsError,
    WrongCardCountError,
)
from games.poker import NICKNAMES, NicknameKind, count_hands, nicknames_of, rank_hand
from tests.games.poker.slow import deck_without, every_hand, hands_by_rank, shuffled
from tests.support import cards, reference

DEAD_MANS_HAND = NICKNAMES["mao-do-homem-morto"]


def counts_of_kind(counts, kind):
    return [counts.count(nickname) for nickname in NICKNAMES.values() if nickname.kind is kind]


@pytest.mark.parametrize("case", reference("poker-counts"))
def test_counts_match_the_reference(case):
    counts = count_hands(case["size"], cards(case["held"]), cards(case["dead"]))
    assert counts.total == case["total"]
    assert {slug: counts.count(NICKNAMES[slug]) for slug in case["counts"]} == case["counts"]


@pytest.mark.parametrize(
    ("size", "straight_or_better", "the_rest"),
    [
        (5, [4, 36, 624, 3744, 5108, 10200], [54912, 123552, 1098240, 1302540]),
        (
            7,
            [4324, 37260, 224848, 3473184, 4047644, 6180020],
            [6461620, 31433400, 58627800, 23294460],
        ),
    ],
)
def test_the_categories_have_their_published_counts(size, straight_or_better, the_rest):
    counts = count_hands(size)
    assert counts_of_kind(counts, NicknameKind.CATEGORY) == straight_or_better + the_rest
    assert counts.total == comb(52, size)


def test_the_five_card_families_match_their_formulas():
    counts = count_hands()
    assert counts_of_kind(counts, NicknameKind.UP) == [low * 36 * 44 for low in range(12, 0, -1)]
    assert counts_of_kind(counts, NicknameKind.FULL) == [4 * 12 * 6] * 13
    assert counts_of_kind(counts, NicknameKind.FULL_OF) == [4 * 6] * 156


@pytest.mark.parametrize(
    ("size", "held", "dead", "expected"),
    [
        (5, "", "", 44),
        (6, "", "", 916),
        (7, "", "", 11670),
        (5, "AS 2D", "", 1),
        (5, "3D 2D", "", 0),
        (5, "", "8C", 0),
    ],
)
def test_the_dead_mans_hand_needs_its_four_black_cards(size, held, dead, expected):
    assert count_hands(size, cards(held), cards(dead)).count(DEAD_MANS_HAND) == expected


@pytest.mark.parametrize("suits", [None, "S", "HS"])
@pytest.mark.parametrize(
    ("size", "held_count"), [(size, held) for size in (5, 6, 7) for held in range(size + 1)]
)
def test_random_held_and_dead_cards_agree_with_brute_force(size, held_count, suits):
    deck = shuffled(Random(f"{size} {held_count} {suits}"), suits=suits)
    left = max(n for n in range(7, 44) if comb(n, size - held_count) <= 7000)
    held, dead = deck[:held_count], deck[held_count + left :]
    counts, expected = count_hands(size, held, dead), hands_by_rank(size, held, dead)
    assert counts.total == expected.total()
    assert {rank: counts.tied_with(rank) for rank in expected} == expected


def test_counting_a_nickname_agrees_with_naming_every_hand():
    held = cards("AS 8C")
    dead = deck_without(held, cards("AC AH 8S 8H 8D 2S 3S 4S 5S 5D KD KC QH JH 10S"))
    named = Counter(
        nickname for hand in every_hand(7, held, dead) for nickname in nicknames_of(rank_hand(hand))
    )
    counts = count_hands(7, held, dead)
    assert named[DEAD_MANS_HAND] > 0
    assert Counter({each: counts.count(each) for each in NICKNAMES.values()}) == named


def test_a_hand_beats_those_below_it_and_not_its_equals():
    counts = count_hands()
    assert (counts.weaker_than(1), counts.tied_with(1)) == (2598956, 4)
    assert (counts.weaker_than(7462), counts.tied_with(7462)) == (0, 1020)
    assert counts.weaker_than(NICKNAMES["par"].classes[-1]) == 1302540


@pytest.mark.parametrize("rank", [0, 7463])
def test_a_rank_that_does_not_exist_is_not_counted(rank):
    counts = count_hands()
    for question in (counts.weaker_than, counts.tied_with):
        with pytest.raises(ValueError, match="1 to 7462"):
            question(rank)


def test_a_deck_with_just_enough_cards_has_one_hand():
    assert count_hands(7, dead=DECK[7:]).total == 1


@pytest.mark.parametrize(
    ("size", "held", "dead", "error", "facts"),
    [
        (4, (), (), InvalidOptionError, {"name": "size", "value": 4}),
        (8, (), (), InvalidOptionError, {"name": "size", "value": 8}),
        (5, DECK[:2], DECK[1:3], DuplicateCardError, {"card": DECK[1]}),
        (5, DECK[:6], (), WrongCardCountError, {"what": "held", "count": 6}),
        (7, DECK[:2], DECK[6:], NotEnoughCardsError, {"left": 4, "needed": 5}),
    ],
)
def test_an_impossible_question_is_refused_with_its_cause(size, held, dead, error, facts):
    with pytest.raises(error) as refusal:
        count_hands(size, held, dead)
    assert facts.items() <= vars(refusal.value).items()
