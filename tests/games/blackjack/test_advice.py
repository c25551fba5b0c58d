import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from games import DECK, Card, DuplicateCardError, InvalidOptionError, WrongCardCountError
from games.blackjack import (
    Action,
    DealerHasBlackjackError,
    Rules,
    ShoeTooThinError,
    Variant,
    hand_value,
    odds,
)
from tests.games.blackjack.caches import forget_answers, forget_tables
from tests.games.blackjack.recursion import FINALS, VALUES, Recursion, value_of
from tests.support import cards, reference

CLASSIC = Rules(Variant.CLASSIC)

pytestmark = pytest.mark.filterwarnings("error")


def ask(hand, dealer, rules=None, seen="", **options):
    return odds(cards(hand), Card.from_code(dealer), rules or Rules(), cards(seen), **options)


def ask_with_only(unseen, hand, dealer):
    """The odds in one deck of which everything else has been seen."""
    others = set(DECK) - set(cards(f"{unseen} {hand} {dealer}"))
    return odds(cards(hand), Card.from_code(dealer), seen=others)


def ask_reference(case):
    query = dict(case["query"])
    hand, dealer, seen = query.pop("cards"), query.pop("dealer"), query.pop("seen", "")
    return ask(hand, dealer, Rules(**query), seen)


@pytest.mark.parametrize("case", reference("blackjack-odds"))
def test_the_reference_odds_are_matched(case):
    answer = ask_reference(case)
    assert dict(answer.ev) == pytest.approx(case["ev"], abs=1e-9)
    assert answer.bust_on_hit == pytest.approx(case["bust_on_hit"], abs=1e-9)
    assert dict(answer.dealer_final) == pytest.approx(case["dealer_final"], abs=1e-9)


def random_question(rng):
    """A live hand and a shoe of 40 points or a little more, often made of a few values only."""
    rules = CLASSIC
    if rng.random() < 0.8:
        switches = (rng.random() < 0.5 for _ in range(3))
        rules = Rules(Variant.CASINO, rng.randint(1, 8), *switches, rng.choice([1.5, 1.2]))
    pile = rng.sample(DECK * rules.decks, len(DECK) * rules.decks)
    if rng.random() < 0.5:
        common = rng.sample(VALUES, rng.randint(2, 4))
        pile.sort(key=lambda card: value_of(card) in common)
    dealer, hand = pile.pop(rng.randrange(len(pile))), [pile.pop(), pile.pop()]
    while rng.random() < 0.3 and not hand_value([*hand, pile[-1]], rules.decks).bust:
        hand.append(pile.pop())
    unseen, points = [], rng.choice([40, 40, 60, 90])
    while sum(unseen) < points or all({value, value_of(dealer)} == {1, 10} for value in unseen):
        unseen.append(value_of(pile.pop()))
    return hand, dealer, rules, pile, tuple(Counter(unseen)[value] for value in VALUES)


@pytest.mark.parametrize("seed", range(400))
def test_small_shoes_agree_with_the_plain_recursion(seed):
    hand, dealer, rules, seen, shoe = random_question(random.Random(seed))
    after_split = seed % 5 == 0 and rules != CLASSIC
    answer = odds(hand, dealer, rules, seen, after_split=after_split)
    recursion, values = Recursion(value_of(dealer), rules), [value_of(card) for card in hand]
    finals = dict(zip(FINALS, recursion.dealer_final(shoe), strict=True))
    assert dict(answer.ev) == pytest.approx(recursion.ev(values, shoe, after_split), abs=1e-12)
    assert answer.bust_on_hit == pytest.approx(recursion.bust_on_hit(values, shoe), abs=1e-12)
    assert dict(answer.dealer_final) == pytest.approx(finals, rel=1e-12, abs=0)
    assert answer.ev[Action.STAND] >= -1


def test_seen_cards_change_what_a_split_is_worth():
    answer = ask("10H 10S", "6D", seen="4C 4D 4H 4S 3C")
    assert answer.ev[Action.SPLIT] == pytest.approx(0.778206, abs=5e-7)


def test_the_margin_is_over_the_second_best_action():
    answer = ask("10H 6S", "10D", Rules(late_surrender=True))
    assert answer.best is Action.SURRENDER
    assert answer.ev[Action.SURRENDER] == -0.5
    assert answer.margin == pytest.approx(0.006929242579)


def test_a_tie_goes_to_standing_with_no_margin():
    answer = ask_with_only("10C 10D JC JD QC QD KC", "9H 7S", "9D")
    assert (answer.best, answer.margin) == (Action.STAND, 0)
    assert (answer.bust_on_hit, answer.dealer_final["19"], answer.dealer_final["bust"]) == (1, 1, 0)


@pytest.mark.parametrize(
    ("hand", "rules", "after_split", "actions"),
    [
        ("KH 10S", Rules(late_surrender=True), False, "stand hit double split surrender"),
        ("9H 7S", Rules(), False, "stand hit double"),
        ("2H 2S 2D", Rules(late_surrender=True), False, "stand hit"),
        ("8H 8S", Rules(late_surrender=True), True, "stand hit double"),
        ("8H 3S", Rules(double_after_split=False), True, "stand hit"),
        ("8H 8S", CLASSIC, False, "stand hit"),
        ("AH 5S 5D", Rules(), False, "stand"),
        ("KH AS", Rules(), True, "stand"),
    ],
)
def test_only_legal_actions_have_a_value(hand, rules, after_split, actions):
    assert list(ask(hand, "6C", rules, after_split=after_split).ev) == actions.split()


@pytest.mark.parametrize(
    ("hand", "rules", "value"),
    [
        ("AS KH", Rules(), 1.5),
        ("AS KH", Rules(blackjack_payout=1.2), 1.2),
        ("7S 7H 7D", CLASSIC, 1.5),
    ],
)
def test_a_21_that_wins_at_once_is_worth_its_payout(hand, rules, value):
    answer = ask(hand, "AD", rules)
    assert (answer.ev, answer.best, answer.margin) == ({"stand": value}, Action.STAND, None)


def test_21_after_a_split_can_still_be_tied():
    answer = ask("KH AS", "6D", after_split=True)
    assert answer.ev[Action.STAND] == pytest.approx(1 - answer.dealer_final["21"])


@pytest.mark.parametrize(("dealer", "chance"), [("AD", 15 / 49), ("KD", 4 / 49), ("9D", 0)])
def test_the_chance_of_a_dealer_blackjack_is_a_plain_count(dealer, chance):
    assert ask("10H 6S", dealer).dealer_blackjack == chance


def test_a_bust_hand_has_no_action():
    answer = ask("KH QS 5D", "6C")
    assert (answer.ev, answer.best, answer.margin, answer.bust_on_hit) == ({}, None, None, 1)
    assert sum(answer.dealer_final.values()) == pytest.approx(1)


def test_a_bust_hand_has_lost_even_if_it_emptied_the_shoe():
    answer = odds(DECK[1:], DECK[0])
    assert (answer.best, answer.dealer_final, answer.dealer_blackjack) == (None, {}, 0)


def test_the_unseen_cards_must_add_up_to_40_points():
    assert ask_with_only("KC KD KH 9C AC", "2H 2S", "2D").best is not None
    with pytest.raises(ShoeTooThinError) as refusal:
        ask_with_only("KC KD KH 8C AC", "2H 2S", "2D")
    assert (refusal.value.points, refusal.value.needed) == (39, 40)


def test_a_shoe_that_forces_a_dealer_blackjack_is_refused():
    with pytest.raises(DealerHasBlackjackError):
        ask_with_only("KC KD KH KS", "9H 2S", "AD")


def test_the_only_card_that_is_no_blackjack_must_be_the_hole_card():
    answer = ask_with_only("KC KD KH KS 7C", "9H 2S", "AD")
    assert answer.ev == {"stand": -1, "hit": 1, "double": 2}


def test_odds_need_two_cards():
    with pytest.raises(WrongCardCountError) as refusal:
        ask("AS", "6D")
    assert refusal.value.allowed == range(2, 53)


@pytest.mark.parametrize(("dealer", "seen"), [("AS", ""), ("6D", "6D"), ("6D", "9C 9C")])
def test_copies_are_counted_across_the_hand_the_dealer_and_the_seen_cards(dealer, seen):
    assert ask("AS 5H", dealer, Rules(decks=2), seen).best is not None
    with pytest.raises(DuplicateCardError):
        ask("AS 5H", dealer, Rules(decks=1), seen)


def test_no_classic_hand_comes_from_a_split():
    with pytest.raises(InvalidOptionError):
        ask("8H 3S", "6D", CLASSIC, after_split=True)


def test_the_order_of_the_cards_changes_no_bit():
    first = ask("2H AS 3D", "10C", seen="5C KD 9H")
    forget_answers()
    second = ask("3D 2H AS", "10C", seen="9H 5C KD")
    assert (first.ev, first.dealer_final) == (second.ev, second.dealer_final)


def test_threads_starting_cold_give_the_same_bits():
    cases = reference("blackjack-odds")[::8]
    alone = [ask_reference(case) for case in cases]
    forget_answers()
    forget_tables()
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(ask_reference, reversed(cases))) == alone[::-1]


def test_a_caller_cannot_alter_a_cached_answer():
    answer = ask("10H 6S", "10D")
    with pytest.raises(TypeError):
        answer.ev[Action.HIT] = 1
    with pytest.raises(TypeError):
        answer.dealer_final["17"] = 1
