"""What the next card does for the first player: to who leads, and to their equity."""

from dataclasses import dataclass
from functools import cached_property

from calculator.figures.equities import EquityDeck
from calculator.poker.contenders import RangeDeal
from calculator.portuguese.numbers import counted, percent
from calculator.questions.reader import Cards
from games import DECK, Card
from games.poker import FLOP, CardEquity, Chance, equity_by_next_card, lead_outs
from games.poker.unknown import known_equity_by_next_card


@dataclass(frozen=True)
class Lead:
    """Where the first player stands on a flop or a turn, when every hand is known."""

    deal: RangeDeal

    @cached_property
    def outs(self) -> Cards | None:
        """The cards that take the lead. None for a player who is not behind."""
        deal = self.deal
        hands = (each.cards for each in deal.contenders)
        return lead_outs(hands, deal.board, deal.dead, variant=deal.game)

    @property
    def is_shared(self) -> bool:
        deal = self.deal
        own, *others = (
            deal.game.best_hand(each.cards, deal.board).rank for each in deal.contenders
        )
        return own == min(others)

    @property
    def chance(self) -> Chance:
        deal = self.deal
        seen = sum((each.cards for each in deal.contenders), deal.board + deal.dead)
        return Chance(len(self.outs or ()), len(DECK) - len(seen))

    @property
    def sentence(self) -> str:
        if self.outs is None:
            return "Por enquanto, você está na frente."
        street = "turn" if len(self.deal.board) == FLOP else "river"
        if not self.outs:
            return f"Você está atrás, e nenhuma carta põe você na frente no {street}."
        return (
            f"Você está atrás e tem {counted(len(self.outs), 'out')}: "
            f"{percent(self.chance.probability)} de chance de passar à frente no {street}."
        )


@dataclass(frozen=True)
class NextCardEquities:
    """The first player's equity after each card that can come, worked out when asked for."""

    deal: RangeDeal
    equity_now: float

    @cached_property
    def equities(self) -> dict[Card, CardEquity]:
        """It is empty for ranges that too seldom fit together."""
        deal = self.deal
        if not deal.is_omaha:
            return equity_by_next_card(deal.ranges, deal.board, deal.dead) or {}
        hands = (each.cards for each in deal.contenders)
        return known_equity_by_next_card(hands, deal.board, deal.dead, variant=deal.game)

    @property
    def figure(self) -> EquityDeck:
        return EquityDeck(self.equities, self.equity_now)

    @property
    def margin(self) -> float:
        return max(each.margin for each in self.equities.values())
