"""Blackjack: what a hand is worth, what to do with it, and by how much.

Every figure is exact for the cards left in the shoe. `games.blackjack.table` plays a round.
"""

from games.blackjack.advice import Odds, odds
from games.blackjack.chart import Cell, Strategy, strategy
from games.blackjack.errors import DealerHasBlackjackError, ShoeTooThinError
from games.blackjack.hand import HandValue, hand_value
from games.blackjack.outs import NextCards, Outs, next_cards
from games.blackjack.rules import Action, Rules, Variant

__all__ = [
    "Action",
    "Cell",
    "DealerHasBlackjackError",
    "HandValue",
    "NextCards",
    "Odds",
    "Outs",
    "Rules",
    "ShoeTooThinError",
    "Strategy",
    "Variant",
    "hand_value",
    "next_cards",
    "odds",
    "strategy",
]
