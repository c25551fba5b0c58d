"""Seeded best play through the state machine, against each table's computed edge.

An optional argument gives the number of rounds a table, a million by default.
"""

import math
import random
import sys
import time
from collections import Counter

from games.blackjack import strategy
from games.blackjack.table import (
    CASINO_TABLE,
    CLASSIC_TABLE,
    deal,
    decision_odds,
    play,
    player_view,
    shuffled_shoe,
)
from tests.benchmarks.measure import Report

BET = 2
SEED = 21


def best_play(rules, rng):
    """What one round gains, per unit bet."""
    state = deal(rules, BET, shuffled_shoe(rules, rng))
    while (answer := decision_odds(state)) is not None:
        state = play(state, answer.best)
    return player_view(state).net / BET


def check_table(report, name, rules, rounds):
    rng = random.Random(SEED)
    start = time.perf_counter()
    gains = Counter(best_play(rules, rng) for _ in range(rounds))
    duration = time.perf_counter() - start
    mean = sum(gain * times for gain, times in gains.items()) / rounds
    variance = sum((gain - mean) ** 2 * times for gain, times in gains.items()) / (rounds - 1)
    standard_error = math.sqrt(variance / rounds)
    edge = strategy(rules).player_ev
    report.figure(f"{name} table, computed edge", 100 * edge, "%")
    report.figure(f"  mean gain over {rounds:,} rounds", 100 * mean, "%")
    report.figure("  standard error", 100 * standard_error, "%")
    report.at_most("  distance in standard errors", abs(mean - edge) / standard_error, 4, unit="")
    report.time("  a round with its odds", duration / rounds)


def main():
    rounds = int(sys.argv[1]) if len(sys.argv) > 1 else 1_000_000
    with Report() as report:
        check_table(report, "Classic", CLASSIC_TABLE, rounds)
        check_table(report, "Casino", CASINO_TABLE, rounds)


if __name__ == "__main__":
    main()
