"""What to do with one hand against one upcard, and by how much."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from types import MappingProxyType
from typing import Generic, NamedTuple

from games.blackjack.dealer import dealer_against
from games.blackjack.endings import ANY_BUST, FINAL_TOTALS, endings_from
from games.blackjack.errors import (
    ConflictingRulesError,
    DealerHasBlackjackError,
    ShoeTooThinError,
)
from games.blackjack.gains import best_action, hand_gains, rounded, shortfall
from games.blackjack.hand import BEST_TOTAL, CardT, HandValue, hand_value
from games.blackjack.pickling import reduce_read_only
from games.blackjack.removals import Start
from games.blackjack.returns import returns_from
from games.blackjack.rules import (
    HAND_LIMITS,
    Action,
    Rules,
    dealer_checks,
    hand_limit,
    legal_actions,
)
from games.blackjack.shoe import (
    ACE,
    BLACKJACK_HOLE,
    TEN,
    VALUE_OF_RANK,
    Counts,
    blackjack_cards,
    draw_chances,
    unseen_shoe,
    with_card,
)
from games.blackjack.splits import split_gain, split_start
from games.blackjack.thinness import check_points, points_for_hand
from games.cards import MAX_HAND, CardOrRank, check_count, check_ranks_and_copies, rank_of
from games.errors import InvalidOptionError

# The table takes `best_action` and `shortfall` from here.
__all__ = ["Odds", "best_action", "dealer_finals", "odds", "shortfall"]

_INSURANCE_PAYS = 2
_DEFAULT_RULES = Rules()


@dataclass(frozen=True, slots=True)
class Odds(Generic[CardT]):
    """The prospects of a hand, given what the dealer has checked by the time the player chooses.

    `ev` is the expected gain of each legal action per unit of the first bet, and `margin` is how
    far `best` is ahead of the next, or None if it is the only one. `dealer_final` maps `"17"` to
    `"21"` and `"bust"` to their chances if the player stands, and `"blackjack"` too while no check
    has ruled one out. `dealer_blackjack` is its chance before any check. Against an ace,
    `insurance` is the expected gain per unit of that bet, which is no part of `ev`.
    """

    hand: HandValue[CardT]
    ev: Mapping[Action, float]
    best: Action | None
    margin: float | None
    bust_on_hit: float
    dealer_final: Mapping[str, float]
    dealer_blackjack: float
    insurance: float | None = None

    __reduce__ = reduce_read_only


class _Hand(NamedTuple):
    """All that the values of a hand's actions depend on, so that like hands share an answer."""

    start: Start
    actions: tuple[Action, ...]
    first_two: bool
    natural: bool
    most_hands: int  # that a split may lead to, or 1


def odds(
    cards: Iterable[CardT],
    dealer: CardOrRank,
    rules: Rules = _DEFAULT_RULES,
    seen: Iterable[CardOrRank] = (),
    *,
    after_split: bool = False,
    hands: int | None = None,
) -> Odds[CardT]:
    """The exact odds of two or more `cards` against the upcard `dealer`, with `seen` also out.

    A hand `after_split` is no natural and cannot surrender. Its first card is the one that was
    split, and the other hands' cards belong in `seen`. `hands` is the number on the table, two
    unless it is given.

    Raises `WrongCardCountError`, `DuplicateCardError`, `ShoeTooThinError`,
    `DealerHasBlackjackError`, `InvalidOptionError` for a split under the classic rules or `hands`
    outside 2 to 4, or `ConflictingRulesError` for `hands` with no split or over `max_hands`.
    A bust hand has lost whatever the shoe holds: it has no `ev` and no `best`, and instead of
    either error about the shoe it gets an empty `dealer_final`.
    """
    held = tuple(cards)
    check_count("hand", held, range(2, MAX_HAND + 1))
    _check_split(rules, after_split, hands)
    on_table = hands or (2 if after_split else 1)
    hand = hand_value(held, rules.decks)
    known = (*held, dealer, *seen)
    check_ranks_and_copies(known, rules.decks)
    shoe, upcard = unseen_shoe(rules.decks, known), VALUE_OF_RANK[rank_of(dealer)]
    blackjack = blackjack_cards(shoe, upcard) / max(sum(shoe), 1)
    insurance = rounded((_INSURANCE_PAYS + 1) * blackjack - 1) if upcard == ACE else None
    first_two = len(held) == 2 and not after_split

    dealer_final: Mapping[str, float] = MappingProxyType({})
    try:
        _check_shoe(upcard, shoe, rules)
    except (ShoeTooThinError, DealerHasBlackjackError):
        if not hand.bust:
            raise
    else:
        ruled_out = dealer_checks(upcard, rules) and not (first_two and rules.early_surrender)
        dealer_final = _dealer_final(upcard, shoe, rules.dealer_hits_soft_17, ruled_out)
    if hand.bust:
        return Odds(hand, MappingProxyType({}), None, None, 1.0, dealer_final, blackjack, insurance)

    values = [VALUE_OF_RANK[rank_of(card)] for card in held]
    start = Start(sum(values), ACE in values)
    actions = legal_actions(hand, rules, on_table)
    most_hands = _most_hands(values[0], shoe, rules, on_table) if Action.SPLIT in actions else 1
    natural = first_two and hand.blackjack
    ev = _action_values(_Hand(start, actions, first_two, natural, most_hands), upcard, shoe, rules)
    best = best_action(ev)
    runner_up = max((action for action in ev if action != best), key=ev.__getitem__, default=None)
    margin = None if runner_up is None else shortfall(ev, runner_up)
    bust_on_hit = _bust_on_hit(start.hard, upcard, shoe, rules)
    return Odds(hand, ev, best, margin, bust_on_hit, dealer_final, blackjack, insurance)


def dealer_finals(upcard: CardOrRank, rules: Rules = _DEFAULT_RULES) -> Mapping[str, float]:
    """`Odds.dealer_final` for a shoe that only the upcard has left, after any check."""
    value, shoe = VALUE_OF_RANK[rank_of(upcard)], unseen_shoe(rules.decks, (upcard,))
    return _dealer_final(value, shoe, rules.dealer_hits_soft_17, dealer_checks(value, rules))


def _check_split(rules: Rules, after_split: bool, hands: int | None) -> None:
    if after_split and rules.classic:
        raise InvalidOptionError("after_split", after_split, (False,))
    if hands is None:
        return
    if not isinstance(hands, int) or hands not in HAND_LIMITS:
        raise InvalidOptionError("hands", hands, HAND_LIMITS)
    if not after_split:
        raise ConflictingRulesError("hands", "after_split")
    if hands > rules.max_hands:
        raise ConflictingRulesError("hands", "max_hands")


def _check_shoe(upcard: int, shoe: Counts, rules: Rules) -> None:
    check_points(shoe, points_for_hand())
    if dealer_checks(upcard, rules) and blackjack_cards(shoe, upcard) == sum(shoe):
        raise DealerHasBlackjackError


def _most_hands(value: int, shoe: Counts, rules: Rules, on_table: int) -> int:
    """How many hands a pair can become. Refuses a shoe that a resplit could run out of."""
    most = min(hand_limit(value, rules) - on_table + 1, 2 + shoe[value - 1])
    check_points(shoe, points_for_hand(most))
    return most


@lru_cache(maxsize=4096)
def _action_values(hand: _Hand, upcard: int, shoe: Counts, rules: Rules) -> Mapping[Action, float]:
    pair_value = hand.start.hard // 2
    splits = (
        [split_start(pair_value, rules, hand.most_hands)] if Action.SPLIT in hand.actions else []
    )
    dealer = dealer_against((hand.start, *splits), upcard, shoe, rules.dealer_hits_soft_17)
    split = None
    if splits:
        split_returns = returns_from(splits[0], dealer, rules, cards=1)
        split = split_gain(pair_value, split_returns, rules, hand.most_hands)
    returns = returns_from(hand.start, dealer, rules, cards=0)[0, 0]
    (ev,) = hand_gains(
        returns, hand.actions, rules, split=split, first_two=hand.first_two, natural=hand.natural
    ).values()
    return MappingProxyType({action: rounded(value) for action, value in ev.items()})


@lru_cache(maxsize=4096)
def _dealer_final(
    upcard: int, shoe: Counts, hits_soft_17: bool, blackjack_ruled_out: bool
) -> Mapping[str, float]:
    before_upcard = with_card(shoe, upcard)
    on_total = endings_from(upcard, hits_soft_17, FINAL_TOTALS).chances(before_upcard).tolist()
    chances = {
        "bust" if total == ANY_BUST else str(total): chance
        for total, chance in zip(FINAL_TOTALS, on_total, strict=True)
    }
    if upcard in BLACKJACK_HOLE and not blackjack_ruled_out:
        upcard_chance = before_upcard[upcard - 1] / sum(before_upcard)
        chances["blackjack"] = upcard_chance * blackjack_cards(shoe, upcard) / sum(shoe)
    whole = sum(chances.values())
    return MappingProxyType({final: chance / whole for final, chance in chances.items()})


@lru_cache(maxsize=4096)
def _bust_on_hit(hard: int, upcard: int, shoe: Counts, rules: Rules) -> float:
    if hard + TEN <= BEST_TOTAL:
        return 0.0
    chances = draw_chances(shoe, upcard if dealer_checks(upcard, rules) else None)
    return float(sum(chance for value, chance in chances.items() if hard + value > BEST_TOTAL))
