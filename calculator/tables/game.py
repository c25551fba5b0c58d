"""What the ledger and the views need of a game."""

from dataclasses import dataclass
from typing import Protocol

from calculator.tables.models import Round, Stack
from calculator.tables.moves import Move


@dataclass(frozen=True, slots=True)
class Position:
    """A player's chips at a game and their latest round, as of one moment."""

    stack: Stack
    round: Round | None = None

    @property
    def open_round(self) -> Round | None:
        return self.round if self.round and not self.round.finished else None

    @property
    def restarted(self) -> bool:
        """The player has started again since the latest round."""
        return bool(self.round and self.round.chips_before + self.round.net != self.stack.chips)


class Game(Protocol):
    """Joins a state machine to its stored rounds. A refused move raises `RefusedError`."""

    #: As stored in `Stack.game`; also the name of its template.
    name: str
    #: The URL name of its table, and the start of those of its history.
    page: str
    title: str
    smallest_bet: int
    #: The heads of its CSV.
    columns: tuple[str, ...]

    def deal(self, row: Round, move: Move, chips: int) -> None:
        """Shuffle, and fill in a new round for a player who has `chips`."""

    def act(self, row: Round, move: Move, chips: int) -> None:
        """Apply the move to an unfinished round, for a player with `chips` to spare."""

    def show(self, position: Position, table: str) -> dict[str, object]:
        """The template's context, with no hidden card in it. `table` is the one asked for."""
