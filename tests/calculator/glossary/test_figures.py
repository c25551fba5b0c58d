"""Each figure of the glossary against plain enumeration, ranked by phevaluator."""

import json
import re
from collections import Counter
from fractions import Fraction
from itertools import combinations, product
from math import prod

import pytest

from calculator.glossary.articles import TermKind
from calculator.glossary.counts import Census
from calculator.glossary.entries import ENTRIES
from calculator.glossary.formulas import formula
from calculator.glossary.term_figures import term_figure
from calculator.portuguese.numbers import integer, one_in, percent
from games import DECK, Rank
from games.poker import count_hands
from tests.games.poker.slow import deck_without, every_hand, leaders, oracle_rank
from tests.support import ROOT, cards

WORST_STRAIGHT, WORST_TWO_PAIR, BEST_HIGH_CARD = 1609, 3325, 6186
STARTS = list(combinations(DECK, 2))


def assert_shows(slug, count, total):
    figure = term_figure(ENTRIES[slug])
    assert percent(count / total) in figure.headline
    numbers = re.findall(r"\d+(?:\.\d{3})*", f"{figure.detail} {figure.working}")
    assert {integer(count), integer(total)} <= set(numbers)


def assert_matchup(slug, wins, ties, boards):
    figure, share = term_figure(ENTRIES[slug]), percent((wins + ties / 2) / boards)
    assert figure.headline.startswith(share)
    assert (
        figure.working == f"({integer(wins)} + {integer(ties)} ÷ 2) ÷ {integer(boards)} = {share}"
    )


def tally(outcomes):
    outcomes = list(outcomes)
    return outcomes.count(True), len(outcomes)


def rank_with(example, *more):
    (hole,), board = example.hands, example.board + more
    if example.variant != "omaha":
        return oracle_rank(hole + board)
    fives = product(combinations(hole, 2), combinations(board, 3))
    return min(oracle_rank(two + three) for two, three in fives)


def test_omahas_example_is_a_pair_where_any_five_would_be_a_flush():
    entry = ENTRIES["omaha"]
    assert WORST_TWO_PAIR < rank_with(entry.example) < BEST_HIGH_CARD
    assert term_figure(entry).headline == "No exemplo, par de reis"
    assert term_figure(ENTRIES["wrap"]).headline.startswith("20 outs")


def test_every_worked_formula_equals_the_engines_count():
    census = Census(count_hands())
    for entry in ENTRIES.values():
        assert not entry.definition or formula(entry).value == census.tally(entry).count


@pytest.mark.parametrize("slug", [slug for slug in ENTRIES if ENTRIES[slug].kind is TermKind.DRAW])
def test_a_draw_comes_as_often_as_its_outs_do(slug):
    example = ENTRIES[slug].example
    seen = example.hands[0] + example.board
    outs = [card for card in deck_without(seen) if rank_with(example, card) <= WORST_STRAIGHT]
    ends = list(combinations(deck_without(seen), 2))
    if outs:
        assert_shows(slug, *tally(any(card in outs for card in end) for end in ends))
    else:
        assert_shows(slug, *tally(oracle_rank(seen + end) <= WORST_STRAIGHT for end in ends))


@pytest.mark.parametrize("slug", ["equity", "cooler", "bad-beat", "slow-play"])
def test_a_matchup_after_the_flop_is_settled_on_every_board(slug):
    example = ENTRIES[slug].example
    boards = every_hand(5, example.board[:4], sum(example.hands, ()))
    winners = [leaders(example.hands, board) for board in boards]
    assert_matchup(slug, winners.count((0,)), winners.count((0, 1)), len(winners))


@pytest.mark.parametrize("slug", ["coin-flip", "all-in"])
def test_a_matchup_before_the_flop_has_the_stored_brute_force_result(slug):
    cases = json.loads((ROOT / "tests/data/poker-equity.json").read_text(encoding="utf-8"))
    hands = ENTRIES[slug].example.hands
    case = next(each for each in cases if tuple(map(cards, each["hands"])) == hands)
    assert_matchup(slug, case["wins"][0], case["ties"][0], case["boards"])


@pytest.mark.parametrize(
    ("slug", "fits"),
    [
        ("par-de-bolso", lambda a, b: a.rank == b.rank),
        ("suited", lambda a, b: a.suit == b.suit),
        ("offsuit", lambda a, b: a.suit != b.suit and a.rank != b.rank),
        ("conectores", lambda a, b: abs(a.rank - b.rank) == 1),
        ("range", lambda a, b: a.rank == b.rank >= 10 or {a.rank, b.rank} == {Rank.ACE, Rank.KING}),
    ],
)
def test_a_kind_of_starting_hand_is_counted_among_all_of_them(slug, fits):
    assert_shows(slug, *tally(fits(*hole) for hole in STARTS))


@pytest.mark.parametrize(
    ("slug", "fits"),
    [
        ("overpair", lambda pair, ranks: max(ranks) < pair),
        ("c-bet", lambda _, ranks: not {Rank.ACE, Rank.QUEEN} & set(ranks)),
        ("top-set", lambda pair, ranks: max(ranks) == pair and len(set(ranks)) == 3),
    ],
)
def test_a_kind_of_flop_is_counted_among_all_of_them(slug, fits):
    (hole,) = ENTRIES[slug].example.hands
    flops = combinations(deck_without(hole), 3)
    assert_shows(slug, *tally(fits(hole[0].rank, [card.rank for card in flop]) for flop in flops))


@pytest.mark.parametrize("hole", ["7S 7H", "AS 7D"])
def test_set_and_trips_are_counted_among_the_flops_of_the_held_cards(hole):
    held, dead = cards(hole), cards("7C 2D")
    flops = list(combinations(deck_without(held + dead), 3))
    ranks = [card.rank for card in held]
    threes = 0
    for flop in flops:
        five = Counter(card.rank for card in held + flop)
        threes += len(five) == 3 and any(five[rank] == 3 for rank in ranks)
    census = Census(count_hands(7, held, dead))
    found = [census.tally(ENTRIES[slug]) for slug in ("set", "trips")]
    assert [each.count for each in found] == ([threes, 0] if len(set(ranks)) == 1 else [0, threes])
    assert {each.total for each in found} == {len(flops)}


@pytest.mark.parametrize(("held", "dead"), [("", "AS KH"), ("AS", "AH"), ("AS KD", ""), ("7D", "")])
def test_a_starting_hand_is_counted_among_those_that_the_cards_allow(held, dead):
    held, dead = (cards(text) if text else () for text in (held, dead))
    holes = [hole for hole in combinations(deck_without(dead), 2) if set(held) <= set(hole)]
    for entry in (ENTRIES["a-a"], ENTRIES["a-k"]):
        found = Census(count_hands(5, held, dead)).tally(entry)
        ranks = (sorted(card.rank for card in hole) == sorted(entry.ranks) for hole in holes)
        assert (found.count, found.total) == tally(ranks)


def test_the_chance_of_a_set_or_better_is_the_one_written():
    flops = combinations(deck_without(cards("7S 7H")), 3)
    count, total = tally(any(card.rank is Rank.SEVEN for card in flop) for flop in flops)
    assert f"{percent(count / total)} das vezes, ou {one_in(count, total)}" in "".join(
        ENTRIES["set"].text
    )


def test_the_nuts_beat_every_hand():
    example = ENTRIES["nuts"].example
    seen = example.hands[0] + example.board
    others = combinations(deck_without(seen), 2)
    beaten = tally(oracle_rank(hole + example.board) > oracle_rank(seen) for hole in others)
    assert beaten == (990, 990)
    assert_shows("nuts", *beaten)


def test_top_pair_is_one_pair_with_the_flops_highest_card():
    (hole,) = ENTRIES["top-pair"].example.hands
    held = {card.rank for card in hole}
    flops = combinations(deck_without(hole), 3)
    tops = (
        oracle_rank(hole + flop) > WORST_TWO_PAIR and max(card.rank for card in flop) in held
        for flop in flops
    )
    assert_shows("top-pair", *tally(tops))


def test_a_rainbow_is_counted_among_all_flops():
    flops = combinations(DECK, 3)
    assert_shows("rainbow", *tally(len({card.suit for card in flop}) == 3 for flop in flops))


def test_the_flops_are_all_counted():
    flops = list(combinations(deck_without(cards("AS KS")), 3))
    assert term_figure(ENTRIES["flop"]).headline == f"{integer(len(flops))} flops"


@pytest.mark.parametrize(("slug", "players"), [("posicao", 2), ("cutoff", 3), ("utg", 8)])
def test_an_ace_behind_is_one_less_the_chance_of_dealing_none(slug, players):
    none = prod(Fraction(46 - dealt, 50 - dealt) for dealt in range(2 * players))
    assert term_figure(ENTRIES[slug]).headline.startswith(percent(float(1 - none)))


@pytest.mark.parametrize("slug", [slug for slug, each in ENTRIES.items() if each.figure == "range"])
def test_a_ranges_terms_add_up(slug):
    terms, total = term_figure(ENTRIES[slug]).working.split(" = ")
    assert sum(map(int, terms.split(" + "))) == int(total)


def test_ace_high_is_counted_for_one_ace_and_holds_for_each():
    others = combinations([card for card in DECK if card.rank is not Rank.ACE], 4)
    ace = cards("AS")
    count, _ = tally(oracle_rank(ace + four) >= BEST_HIGH_CARD for four in others)
    assert Census(count_hands()).tally(ENTRIES["as-alto"]).count == 4 * count


@pytest.mark.parametrize(("slug", "share"), [("pot-odds", "25,00%"), ("blefe", "33,33%")])
def test_a_price_of_fifty_breaks_even_at_its_share(slug, share):
    assert share in term_figure(ENTRIES[slug]).headline


@pytest.mark.parametrize(
    ("slug", "winners"), [("kicker", (0,)), ("chop", (0, 1)), ("bad-beat", (1,))]
)
def test_a_showdown_ends_as_its_text_says(slug, winners):
    assert leaders(ENTRIES[slug].example.hands, ENTRIES[slug].example.board) == winners
