"""The part of a round that the player may see."""

from dataclasses import dataclass

from games.cards import Card
from games.poker.table.rounds import PLAYER, Round
from games.poker.table.seats import Seat
from games.poker.table.settlement import Settlement, settle

DEALER_UP_CARDS = 2


@dataclass(frozen=True, slots=True)
class PlayerView:
    """The player's own seat, the dealer's face-up cards and the pot.

    The other hands appear only in `settlement`, once the round is over. The cards left in the
    deck never do.
    """

    seat: Seat
    dealer_up: tuple[Card, ...]
    pot: int
    settlement: Settlement | None


def player_view(state: Round) -> PlayerView:
    """What to show the player, and all that their odds may use."""
    settlement = settle(state.seats, state.dealer) if state.over else None
    pot = settlement.pot if settlement else sum(seat.in_pot for seat in state.seats)
    return PlayerView(state.seats[PLAYER], state.dealer.cards[:DEALER_UP_CARDS], pot, settlement)
