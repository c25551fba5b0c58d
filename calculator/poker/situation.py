"""What a player knows when they ask for their chances, and how a page and a route read it."""

from dataclasses import dataclass
from decimal import Decimal
from typing import cast

from calculator.poker.contenders import RangeDeal
from calculator.poker.deal import BOARD, BOARD_GAME, DEAD
from calculator.poker.pot_odds import CALL, POT, read_price
from calculator.poker.range_equity import AGAINST, OWN, RANGES
from calculator.poker.seats import read_range_deal, read_rule
from calculator.questions.question import Input, Values
from calculator.questions.reader import Cards, Reader


@dataclass(frozen=True, slots=True)
class Situation(Input):
    """What a player knows: the deal, whose first contender they are, and the price of a call."""

    deal: RangeDeal
    #: The player's cards, in the order typed. A range has none.
    own: Cards
    pot: Decimal | None = None
    call: Decimal | None = None

    @property
    def values(self) -> Values:
        deal = self.deal
        own, *against = (each.typed for each in deal.contenders)
        cards: Values = {OWN: own, BOARD: deal.dealt, AGAINST: against, DEAD: deal.dead}
        return {BOARD_GAME: deal.game, **cards, POT: self.pot, CALL: self.call}


def read_chances(reader: Reader, *, as_dealt: bool = False) -> Situation:
    """Read the player and their opponents. On a page, the cards are taken `as_dealt`."""
    rule = read_rule(reader, OWN, AGAINST)
    count = rule.count_players(reader, AGAINST, 1)
    places = [(OWN, None), *((AGAINST, index) for index in range(count))]
    deal = read_range_deal(reader, rule, places, as_dealt=as_dealt)
    if as_dealt and not reader.given(OWN):
        reader.require(OWN, "AH KH QS JS" if deal.is_omaha else "AH KH")
    own = cast(Cards, reader.readings[OWN, None].cards) or deal.contenders[0].cards
    return Situation(deal, own, *read_price(reader))


def read_ranges(reader: Reader) -> Situation:
    rule = read_rule(reader, RANGES)
    count = rule.count_players(reader, RANGES)
    deal = read_range_deal(reader, rule, [(RANGES, at) for at in range(count)])
    reader.check()
    return Situation(deal, deal.contenders[0].cards)
