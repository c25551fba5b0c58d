"""A poker table: five cards each, played against the dealer and for a pot.

`deal` starts a round from a deck order, `play` applies one of the player's actions, and
`player_view` gives what may be shown. The caller keeps the player's chips: it takes `BUY_IN` at
the deal and each action's `cost`, and pays what the settlement says was `returned`.
"""

from games.poker.table.actions import ANTE, BUY_IN, MAX_FORGES, Action
from games.poker.table.odds import Chances, ForgeOdds, Odds, dealer_odds
from games.poker.table.policy import Motive
from games.poker.table.rounds import Round, deal, play, replay, shuffled_deck
from games.poker.table.seats import Move, Seat
from games.poker.table.settlement import Outcome, SeatResult, Settlement
from games.poker.table.views import PlayerView, player_view

__all__ = [
    "ANTE",
    "BUY_IN",
    "MAX_FORGES",
    "Action",
    "Chances",
    "ForgeOdds",
    "Motive",
    "Move",
    "Odds",
    "Outcome",
    "PlayerView",
    "Round",
    "Seat",
    "SeatResult",
    "Settlement",
    "deal",
    "dealer_odds",
    "play",
    "player_view",
    "replay",
    "shuffled_deck",
]
