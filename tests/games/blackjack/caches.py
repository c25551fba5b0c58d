"""Ways to make the engine start over."""

from games.blackjack import advice, dealer, draws, strategy


def forget_answers():
    advice._action_values.cache_clear()
    advice._dealer_final.cache_clear()
    strategy.cache_clear()


def forget_tables():
    """Drop the lists of draws and endings, which depend on no shoe."""
    draws.draws_within.cache_clear()
    dealer._list_endings.cache_clear()
