"""The strategy chart and the player's edge, from every first deal out of a fresh shoe."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations_with_replacement
from math import fsum
from types import MappingProxyType
from typing import NamedTuple

from games.blackjack.advice import best_action, shortfall
from games.blackjack.hand import HandValue, hand_value, points
from games.blackjack.rules import Action, Rules, legal_actions
from games.blackjack.shoe import NO_CARDS, VALUE_OF_RANK, unseen_shoe
from games.blackjack.values import returns_from, split_value
from games.cards import Card, Rank, Suit

# One rank stands for each value, from 2 points to 11.
_RANKS = (*(rank for rank in Rank if rank <= Rank.TEN), Rank.ACE)


class Deviation(NamedTuple):
    """Two `cards` whose own best `action` is not their cell's."""

    cards: tuple[Card, ...]
    action: Action


@dataclass(frozen=True, slots=True)
class Cell:
    """The `action` that is best on average over the two-card hands of a row, against one upcard.

    `cards` against `dealer` is the likeliest of those hands whose own best action it is.
    """

    action: Action
    cards: tuple[Card, ...]
    dealer: Card
    exceptions: tuple[Deviation, ...]


Grid = Mapping[int, Mapping[int, Cell]]


@dataclass(frozen=True, slots=True)
class Strategy:
    """The expected gain of a whole round played best, per unit bet, and the chart.

    Each grid maps a row to the upcard's points (2 to 11) to a cell. The rows of `hard` (5 to 19)
    and `soft` (13 to 20) are totals, and leave out the `pairs`, whose rows are the points of one
    card (2 to 11).
    """

    player_ev: float
    hard: Grid
    soft: Grid
    pairs: Grid


@dataclass(frozen=True, slots=True)
class _Deal:
    hand: HandValue
    dealer: Card
    chance: float  # of this hand and upcard, with no dealer blackjack
    ev: Mapping[Action, float]


@lru_cache(maxsize=129)  # every set of rules there is, at about 115 KB each
def strategy(rules: Rules) -> Strategy:
    """The chart and the edge under these rules."""
    deals = [deal for rank in _RANKS for deal in _deals(Card(rank, Suit.CLUBS), rules)]
    hard, soft, pairs = [], [], []
    for deal in deals:
        first, second = deal.hand.cards
        if first.rank is second.rank:
            pairs.append((points(first.rank), deal))
        elif not deal.hand.soft:
            hard.append((deal.hand.total, deal))
        elif not deal.hand.blackjack:
            soft.append((deal.hand.total, deal))
    return Strategy(_player_ev(deals, rules), _grid(hard), _grid(soft), _grid(pairs))


def _deals(dealer: Card, rules: Rules) -> Iterator[_Deal]:
    """The 55 two-card hands against one upcard, all read from one sweep of an empty hand."""
    upcard, shoe = VALUE_OF_RANK[dealer.rank], unseen_shoe(rules.decks, [dealer])
    upcard_chance = (shoe[upcard - 1] + 1) / (sum(shoe) + 1)
    returns = returns_from(NO_CARDS, upcard, shoe, rules)
    for low, high in combinations_with_replacement(_RANKS, 2):
        hand = hand_value([Card(high, Suit.SPADES), Card(low, Suit.HEARTS)])
        values = VALUE_OF_RANK[low], VALUE_OF_RANK[high]
        actions = legal_actions(hand, rules)
        ev = returns.ev(*values)
        if Action.SPLIT in actions:
            without_pair = unseen_shoe(rules.decks, [dealer, *hand.cards])
            ev[Action.SPLIT] = split_value(VALUE_OF_RANK[low], upcard, without_pair, rules)
        if hand.blackjack:
            ev[Action.STAND] = rules.blackjack_payout
        orders = 1 if low is high else 2
        chance = upcard_chance * orders * returns.chance_of(*values)
        yield _Deal(hand, dealer, chance, {action: ev[action] for action in actions})


def _player_ev(deals: Sequence[_Deal], rules: Rules) -> float:
    """The deals that get played, less the bets that a dealer's blackjack takes first."""
    played = fsum(deal.chance * max(deal.ev.values()) for deal in deals)
    shoe = unseen_shoe(rules.decks, [])
    aces, tens, size = shoe[0], shoe[-1], sum(shoe)
    dealer_natural = 2 * aces * tens / (size * (size - 1))
    player_too = 2 * (aces - 1) * (tens - 1) / ((size - 2) * (size - 3))
    return played - dealer_natural * (1 - player_too)


def _grid(deals_by_row: Sequence[tuple[int, _Deal]]) -> Grid:
    rows: dict[int, dict[int, list[_Deal]]] = defaultdict(lambda: defaultdict(list))
    for row, deal in deals_by_row:
        rows[row][points(deal.dealer.rank)].append(deal)
    return MappingProxyType(
        {
            row: MappingProxyType({upcard: _cell(deals) for upcard, deals in rows[row].items()})
            for row in sorted(rows)
        }
    )


def _cell(deals: Sequence[_Deal]) -> Cell:
    chance = fsum(deal.chance for deal in deals)
    average = {
        action: fsum(deal.chance * deal.ev[action] for deal in deals) / chance
        for action in deals[0].ev
    }
    action = best_action(average)
    example = min(deals, key=lambda deal: (shortfall(deal.ev, action), -round(deal.chance, 12)))
    exceptions = tuple(
        Deviation(deal.hand.cards, best_action(deal.ev))
        for deal in deals
        if shortfall(deal.ev, action) > 0
    )
    return Cell(action, example.hand.cards, example.dealer, exceptions)
