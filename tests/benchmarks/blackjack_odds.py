"""The blackjack engine against the plain recursion, with no answer cached on either side."""

import tracemalloc
from functools import partial

from games.blackjack import Rules, odds, strategy
from tests.benchmarks.measure import Report, median_seconds, seconds
from tests.games.blackjack.caches import forget_answers, forget_tables
from tests.games.blackjack.recursion import (
    Recursion,
    cells_of,
    chart,
    fresh_shoe,
    value_of,
    without,
)
from tests.support import cards

EIGHT_DECKS = Rules(decks=8)
SIX_DECKS = Rules(decks=6)
WORST = "2S 2H 2C"
USUAL = ("10S 6H 10C", "9S 3H 4C", "AS 7H 9C", "6S 5H 6C", "8S 8H AC")


def engine_hand(codes):
    forget_answers()
    *hand, dealer = cards(codes)
    return odds(hand, dealer, EIGHT_DECKS).ev


def recursion_hand(codes):
    *hand, upcard = map(value_of, cards(codes))
    shoe = without(fresh_shoe(EIGHT_DECKS.decks), upcard, *hand)
    return Recursion(upcard, EIGHT_DECKS).ev(hand, shoe)


def engine_chart():
    forget_answers()
    return strategy(SIX_DECKS)


def timed(job):
    answers = []
    return seconds(lambda: answers.append(job())), answers[0]


def first_call(job):
    forget_tables()
    return seconds(job)


def peak_megabytes(job):
    tracemalloc.start()
    job()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 2**20


def compare_worst_hand(report):
    job = partial(engine_hand, WORST)
    report.time("2-2 against 2, first call (builds the shoe-free lists)", first_call(job))
    fast = median_seconds(job, 31)
    slow, expected = timed(partial(recursion_hand, WORST))
    assert all(abs(value - expected[action]) < 1e-12 for action, value in job().items())
    report.time("2-2 against 2, eight decks", fast)
    report.time("  by the recursion", slow)
    report.at_least("  speed-up", slow / fast, 150)


def compare_chart(report):
    report.time("Chart, first call (builds the shoe-free lists)", first_call(engine_chart))
    fast = median_seconds(engine_chart, 7)
    slow, (player_ev, actions) = timed(partial(chart, SIX_DECKS))
    answer = engine_chart()
    assert abs(answer.player_ev - player_ev) < 1e-12
    assert {place: cell.action for place, cell in cells_of(answer).items()} == actions
    report.time("Chart, six decks", fast)
    report.time("  by the recursion", slow)
    report.at_least("  speed-up", slow / fast, 100)
    report.figure("  peak working memory", peak_megabytes(engine_chart), "MB")


def main():
    with Report() as report:
        for codes in USUAL:
            label = "{}-{} against {}, eight decks".format(*(c.rank.code for c in cards(codes)))
            report.time(label, median_seconds(partial(engine_hand, codes), 101))
        compare_worst_hand(report)
        compare_chart(report)


if __name__ == "__main__":
    main()
