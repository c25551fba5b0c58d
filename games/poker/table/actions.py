"""What a seat can do on its turn, and what it costs."""

from enum import StrEnum

ANTE = 10
BUY_IN = 2 * ANTE  # One ante against the dealer and one in the pot.
MAX_FORGES = 2


class Action(StrEnum):
    """Keep the hand, fold it, or forge: pay to swap the card at one position for a new one."""

    KEEP = "keep"
    FOLD = "fold"
    FORGE_0 = "forge_0"
    FORGE_1 = "forge_1"
    FORGE_2 = "forge_2"
    FORGE_3 = "forge_3"
    FORGE_4 = "forge_4"

    @property
    def position(self) -> int | None:
        """The index of the card that a forge swaps; `None` for keeping and folding."""
        return FORGES.index(self) if self in FORGES else None

    @property
    def cost(self) -> int:
        """The chips that this action puts in the pot."""
        return ANTE if self in FORGES else 0


FORGES = (Action.FORGE_0, Action.FORGE_1, Action.FORGE_2, Action.FORGE_3, Action.FORGE_4)
