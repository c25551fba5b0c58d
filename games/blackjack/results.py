"""How often standing, hitting and doubling win, tie and lose."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from types import MappingProxyType
from typing import NamedTuple

from games.blackjack.advice import odds
from games.blackjack.dealer import dealer_against
from games.blackjack.gains import rounded
from games.blackjack.removals import Start
from games.blackjack.returns import returns_from
from games.blackjack.rules import Action, Rules
from games.blackjack.shoe import ACE, TEN, VALUE_OF_RANK, Counts, unseen_shoe
from games.cards import CardOrRank, rank_of

_DEFAULT_RULES = Rules()


class WinChances(NamedTuple):
    """The chances that a hand wins, ties and loses. They add up to 1."""

    win: float
    tie: float
    lose: float


def win_chances(
    cards: Iterable[CardOrRank],
    dealer: CardOrRank,
    rules: Rules = _DEFAULT_RULES,
    seen: Iterable[CardOrRank] = (),
    *,
    after_split: bool = False,
    hands: int | None = None,
) -> Mapping[Action, WinChances]:
    """The chances of standing, of hitting and then playing best, and of doubling, where legal.

    It takes and refuses what `odds` does, and assumes the same about the dealer's check.
    """
    held, gone = tuple(cards), tuple(seen)
    legal = odds(held, dealer, rules, gone, after_split=after_split, hands=hands).ev
    if not legal:
        return MappingProxyType({})
    values = [VALUE_OF_RANK[rank_of(card)] for card in held]
    chances = _win_chances(
        Start(sum(values), ACE in values),
        VALUE_OF_RANK[rank_of(dealer)],
        unseen_shoe(rules.decks, (*held, dealer, *gone)),
        rules,
        first_two=len(held) == 2 and not after_split,
    )
    return MappingProxyType({action: chances[action] for action in legal if action in chances})


@lru_cache(maxsize=1024)
def _win_chances(
    start: Start, upcard: int, shoe: Counts, rules: Rules, first_two: bool
) -> dict[Action, WinChances]:
    dealer = dealer_against((start,), upcard, shoe, rules.dealer_hits_soft_17)
    returns = returns_from(start, dealer, rules, cards=0, with_results=True)
    before_check = first_two and rules.early_surrender
    played = (returns.dealt if before_check else returns.at_stake(rules)).item()

    def chances(wins: float, unbeaten: float) -> WinChances:
        shares = wins, unbeaten - wins, played - unbeaten
        return WinChances(*(max(rounded(share / played), 0.0) for share in shares))

    if first_two and start == Start(ACE + TEN, has_ace=True):
        return {Action.STAND: chances(returns.no_blackjack.item(), played)}
    plays = {Action.STAND: returns.stand, Action.HIT: returns.hit, Action.DOUBLE: returns.hit_once}
    return {action: chances(*play[0, 1:, 0].tolist()) for action, play in plays.items()}
