"""What there is to say of a hand that is not known: what it holds on the board and, of a lone
opponent's, the user's equity against each starting hand.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from pydantic import Field

from calculator.figures.equities import EquityGrid
from calculator.poker.contenders import Contender, RangeDeal, combos_number
from calculator.poker.names import category_name
from calculator.portuguese.words import capitalized
from calculator.questions.shape import Shape
from calculator.serving import jobs
from games.poker import (
    Category,
    CellEquity,
    Holding,
    HoldingKind,
    Range,
    equity_by_cell,
    range_categories,
    range_holdings,
    unknown_categories,
)
from games.poker.ranges import ANY_HAND

_HOLDINGS = {
    HoldingKind.STRAIGHT_FLUSH: "Straight flush",
    HoldingKind.FOUR_OF_A_KIND: "Quadra",
    HoldingKind.FULL_HOUSE: "Full house",
    HoldingKind.FLUSH: "Flush",
    HoldingKind.STRAIGHT: "Sequência",
    HoldingKind.SET: "Set (trinca com par na mão)",
    HoldingKind.TRIPS: "Trinca com o par da mesa",
    HoldingKind.TWO_PAIR: "Dois pares",
    HoldingKind.OVERPAIR: "Overpair (par acima da mesa)",
    HoldingKind.TOP_PAIR: "Top pair (o maior par da mesa)",
    HoldingKind.WEAK_PAIR: "Par mais fraco",
    HoldingKind.FLUSH_DRAW: "Flush draw",
    HoldingKind.STRAIGHT_DRAW: "Draw de sequência",
    HoldingKind.NOTHING: "Nada",
}


class OpponentShape(Shape):
    categories: dict[Category, int | float] = Field(
        description="Categoria → quantas combinações do range a têm nesta mesa, com os pesos."
    )
    holdings: dict[HoldingKind, int | float] = Field(
        description="O mesmo nos termos de quem joga, pelo que as cartas da mão somam à mesa. Um "
        "par com draw conta nos dois. É vazio sem mesa e no Omaha."
    )
    equity_against: dict[str, float] = Field(
        description="Mão inicial, como AKs → a equity do jogador contra ela. É vazio no Omaha."
    )
    margin: float = Field(description="A maior margem de erro em equity_against; 0 se exatas.")


@dataclass(frozen=True, slots=True)
class HoldingLine:
    name: str
    share: float
    combos: str
    #: Its combinations by starting hand. Omaha has none.
    cells: Mapping[str, str]


@dataclass(frozen=True)
class Holder:
    """One contender on the board as it stands. The figures are worked out when asked for."""

    deal: RangeDeal
    contender: Contender

    @property
    def categories(self) -> Mapping[Category, float]:
        deal, cards = self.deal, self.contender.cards
        if not deal.board:
            return {}
        seen = deal.seen_by(self.contender)
        if not deal.is_omaha:
            return range_categories(self.contender.hands, deal.board, seen)
        if cards:
            return {deal.game.best_hand(cards, deal.board).category: 1}
        size = max(len(each.cards) for each in deal.contenders)
        return unknown_categories(size, deal.board, seen, variant=deal.game)

    @property
    def holdings(self) -> dict[HoldingKind, Holding]:
        deal = self.deal
        if deal.is_omaha or not deal.board:
            return {}
        return range_holdings(self.contender.hands, deal.board, deal.seen_by(self.contender))

    @cached_property
    def lines(self) -> list[HoldingLine]:
        if self.deal.is_omaha:
            made = self.categories
            total = sum(made.values())
            return [
                HoldingLine(capitalized(category_name(each)), n / total, combos_number(n), {})
                for each, n in made.items()
            ]
        return [
            HoldingLine(
                _HOLDINGS[kind],
                each.share,
                combos_number(each.combos),
                {name: combos_number(combos) for name, combos in each.cells.items()},
            )
            for kind, each in self.holdings.items()
        ]


@dataclass(frozen=True)
class Opponent(Holder):
    """The second of a deal's two contenders."""

    #: The equities against its own cells, where the deal's count gave them.
    counted: dict[str, CellEquity] | None

    @cached_property
    def equities(self) -> dict[str, CellEquity]:
        """The user's equity against each starting hand that is left of the range."""
        return self._against(self.contender.hands)

    @property
    def grid(self) -> EquityGrid:
        return EquityGrid({name: cell.equity for name, cell in self.equities.items()})

    @property
    def margin(self) -> float:
        return _widest_margin(self.equities)

    def shape(self) -> OpponentShape:
        found, every_cell = self.holdings, self._against(ANY_HAND)
        kinds = HoldingKind if found else ()
        return OpponentShape(
            categories=dict(self.categories),
            holdings={kind: found[kind].combos if kind in found else 0 for kind in kinds},
            equity_against={name: cell.equity for name, cell in every_cell.items()},
            margin=_widest_margin(every_cell),
        )

    def _against(self, hands: Range) -> dict[str, CellEquity]:
        deal = self.deal
        if deal.is_omaha:
            return {}
        if self.counted is not None and hands == self.contender.hands:
            return self.counted
        question = deal.ranges[0], deal.board, deal.dead, hands
        if deal.dead and not deal.board:
            return jobs.run(equity_by_cell, *question, cache=True)
        return equity_by_cell(*question)


def _widest_margin(cells: Mapping[str, CellEquity]) -> float:
    return max((cell.margin for cell in cells.values()), default=0)
