"""Counting hands by class, against ranking every five-card hand with phevaluator."""

import tracemalloc
from functools import partial
from itertools import combinations
from random import Random

from phevaluator import evaluate_cards

from games import DECK
from games.poker import NICKNAMES, count_hands, rank_hand
from games.poker.counting import _whole_deck
from tests.benchmarks.measure import Report, median_seconds, seconds
from tests.support import cards

MEGABYTE = 1e6
SEVEN_CARD_QUESTIONS = [("", ""), ("", "2C"), ("AS", ""), ("AS KS", "QH 2D"), ("9H 8H 7H 2C", "")]


def loop_over_all_hands():
    for hand in combinations(range(52), 5):
        evaluate_cards(*hand)


def count_afresh(*question):
    _whole_deck.cache_clear()
    return count_hands(*question)


def count_all_nicknames(size, held=(), dead=()):
    counts = count_afresh(size, held, dead)
    return [counts.count(nickname) for nickname in NICKNAMES.values()]


def build_every_table():
    for size in (5, 6, 7):
        for held in range(size + 1):
            count_hands(size, cards("AS KS QS JS 10S 9S 8S")[:held])


def report_memory(report):
    tracemalloc.start()
    build_every_table()
    tables, _ = tracemalloc.get_traced_memory()
    tracemalloc.reset_peak()
    count_afresh(7)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    report.at_most("lookup tables", tables / MEGABYTE, 15, "MB")
    report.figure("temporaries of a seven-card count", (peak - tables) / MEGABYTE, "MB")


def report_ranking(report):
    random = Random(1)
    for size in (5, 7):
        hands = [random.sample(DECK, size) for _ in range(20_000)]
        duration = seconds(partial(list, map(rank_hand, hands)))
        report.figure(f"ranking one hand of {size} cards", duration / len(hands) * 1e6, "µs")


def main():
    with Report() as report:
        report_memory(report)
        loop = seconds(loop_over_all_hands)
        report.time("phevaluator over all five-card hands", loop)
        five = median_seconds(count_afresh, 101)
        report.time("five-card count", five)
        report.at_least("five-card count, against the loop", loop / five, 2000)
        seven = max(
            median_seconds(partial(count_afresh, 7, cards(held), cards(dead)), 21)
            for held, dead in SEVEN_CARD_QUESTIONS
        )
        report.time("slowest seven-card count", seven)
        report.at_least("slowest seven-card count, against the loop", loop / seven, 100)
        for size in (5, 7):
            duration = median_seconds(partial(count_all_nicknames, size), 21)
            report.time(f"every nickname among {size} cards", duration)
        report_ranking(report)


if __name__ == "__main__":
    main()
