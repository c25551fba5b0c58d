"""One seat at the table: its cards, its moves and the chips it has put in."""

from dataclasses import dataclass

from games.cards import Card
from games.poker.ranking import PokerHand, rank_hand
from games.poker.table.actions import ANTE, FORGES, MAX_FORGES, Action
from games.poker.table.policy import Motive


@dataclass(frozen=True, slots=True)
class Move:
    """An action taken. A forge names its two cards, and a computer seat gives its motive."""

    action: Action
    motive: Motive | None = None
    discarded: Card | None = None
    drawn: Card | None = None


@dataclass(frozen=True, slots=True)
class Seat:
    """The hand that a seat was dealt, the hand it holds now, and the moves in between."""

    dealt: PokerHand
    hand: PokerHand
    moves: tuple[Move, ...] = ()

    @property
    def discards(self) -> tuple[Card, ...]:
        """The cards forged away, in order."""
        return tuple(move.discarded for move in self.moves if move.discarded)

    @property
    def folded(self) -> bool:
        """The seat gave up its hand."""
        return any(move.action is Action.FOLD for move in self.moves)

    @property
    def legal(self) -> tuple[Action, ...]:
        """What the seat may do on its turn: nothing once it has kept or folded."""
        if self.moves and self.moves[-1].action not in FORGES:
            return ()
        if len(self.discards) == MAX_FORGES:
            return (Action.KEEP, Action.FOLD)
        return tuple(Action)

    @property
    def in_pot(self) -> int:
        """The chips it has put in the pot: one ante, and one more for each forge."""
        return ANTE + sum(move.action.cost for move in self.moves)

    @property
    def staked(self) -> int:
        """All it has put in, against the dealer and in the pot."""
        return ANTE + self.in_pot

    @property
    def fold_refund(self) -> int:
        """What folding gives back: half of all it has put in."""
        return self.staked // 2


def after_move(seat: Seat, action: Action, top_card: Card, motive: Motive | None = None) -> Seat:
    """The seat after a legal action. A forge puts `top_card` in the discarded card's place."""
    if action.position is None:
        return Seat(seat.dealt, seat.hand, (*seat.moves, Move(action, motive)))
    cards = list(seat.hand.cards)
    discarded, cards[action.position] = cards[action.position], top_card
    move = Move(action, motive, discarded, top_card)
    return Seat(seat.dealt, rank_hand(cards), (*seat.moves, move))
