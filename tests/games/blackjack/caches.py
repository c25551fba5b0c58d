"""Ways to make the engine start over."""

from games.blackjack import (
    advice,
    chart,
    dealer,
    dealing,
    deals,
    draws,
    edge,
    endings,
    removal_effects,
    removals,
    results,
    rule_effects,
    sets,
)


def forget_answers():
    """Drop everything that was worked out for a shoe."""
    advice._action_values.cache_clear()
    advice._dealer_final.cache_clear()
    advice._bust_on_hit.cache_clear()
    dealer.dealer_against.cache_clear()
    dealing._round_from.cache_clear()
    removal_effects.cache_clear()
    results._win_chances.cache_clear()
    deals._sweep.cache_clear()
    sets.ways_to_pick.cache_clear()
    edge.edge_of_shoe.cache_clear()
    rule_effects.cache_clear()
    chart._chart.cache_clear()


def forget_tables():
    """Drop the lists of draws, endings and removals, which depend on no shoe."""
    draws.draws_within.cache_clear()
    endings.endings_by_total.cache_clear()
    endings.endings_from.cache_clear()
    endings._play_out.cache_clear()
    removals.list_removals.cache_clear()
