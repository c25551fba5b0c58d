"""A table's shoe as the player knows it: by the cards seen, and never by their order."""

from dataclasses import dataclass

from calculator.blackjack.deal import BlackjackDeal
from calculator.blackjack.rules import Table
from calculator.tables.blackjack.felt import table_edge
from games import Card
from games.blackjack import Rules, Shoe, cards_behind_cut, player_edge, shoe_after


@dataclass(frozen=True)
class TableShoe:
    rules: Rules
    #: Every card shown since the shuffle.
    seen: tuple[Card, ...]
    #: The `player_ev` that was stored with the shoe, if one was.
    kept_ev: float | None = None

    @property
    def left(self) -> Shoe:
        return shoe_after(self.seen, self.rules.decks)

    @property
    def behind_cut(self) -> int:
        return cards_behind_cut(self.rules.decks)

    @property
    def player_ev(self) -> float:
        """The edge of a round dealt from here. A used shoe's takes longer than a move."""
        if self.kept_ev is not None:
            return self.kept_ev
        return player_edge(self.rules, self.seen) if self.seen else table_edge(self.rules)

    @property
    def query(self) -> str:
        """The parameters that give this shoe to the calculator, or to the chart."""
        return BlackjackDeal((), None, Table(self.rules), self.seen).query
