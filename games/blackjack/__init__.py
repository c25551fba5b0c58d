"""Blackjack: what a hand is worth."""

from games.blackjack.hand import HandValue, hand_value

__all__ = ["HandValue", "hand_value"]
