"""Exactly how many hands of five, six or seven cards fall in each class.

Nothing is dealt. `games.poker.draws` sorts the ways to complete the held cards into groups that
all make the same hand. Each group is ranked by one table lookup, and its size is added to that
class. A running total over the classes then counts any run of them by one subtraction.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache

import numpy as np

from games.cards import Card, Suit, check_copies, check_count
from games.errors import InvalidOptionError
from games.poker.classes import HAND_SIZE, WORST_RANK, check_rank
from games.poker.draws import check_enough_cards, group_draws
from games.poker.multisets import (
    NO_HAND,
    Integers,
    flush_ranks,
    rank_key,
    suit_mask,
    unsuited_ranks,
)
from games.poker.nicknames import Nickname
from games.poker.ranking import HAND_SIZES


@dataclass(frozen=True, slots=True)
class HandCounts:
    """The hands of `size` cards that hold all of `held` and none of `dead`, by strength."""

    size: int
    held: tuple[Card, ...]
    dead: tuple[Card, ...]
    # Indexed by rank: how many hands are that good or better.
    _at_least: Integers = field(repr=False, compare=False)

    @property
    def total(self) -> int:
        """How many hands there are; never zero."""
        return self._between(1, WORST_RANK)

    def count(self, nickname: Nickname) -> int:
        """How many of the hands have this nickname."""
        missing = tuple(card for card in nickname.required if card not in self.held)
        if not missing:
            return self._between(nickname.classes[0], nickname.classes[-1])
        if len(self.held + missing) > self.size or any(card in self.dead for card in missing):
            return 0
        return count_hands(self.size, self.held + missing, self.dead).count(nickname)

    def weaker_than(self, rank: int) -> int:
        """How many of the hands lose to a hand of this rank."""
        check_rank(rank)
        return self._between(rank + 1, WORST_RANK)

    def tied_with(self, rank: int) -> int:
        """How many of the hands have this rank."""
        check_rank(rank)
        return self._between(rank, rank)

    def _between(self, best: int, worst: int) -> int:
        return int(self._at_least[worst] - self._at_least[best - 1])


def count_hands(size: int = 5, held: Iterable[Card] = (), dead: Iterable[Card] = ()) -> HandCounts:
    """Count the hands of `size` cards that hold all of `held` and none of `dead`.

    Raises `InvalidOptionError`, `DuplicateCardError`, `WrongCardCountError` (more held than
    `size`) or `NotEnoughCardsError`.
    """
    held, dead = tuple(held), tuple(dead)
    if size not in HAND_SIZES:
        raise InvalidOptionError("size", size, tuple(HAND_SIZES))
    check_copies(held + dead)
    check_count("held", held, range(size + 1))
    check_enough_cards(held + dead, size - len(held))
    if not held and not dead:
        return _whole_deck(size)
    return HandCounts(size, held, dead, np.cumsum(_hands_by_rank(size, held, dead)))


@cache
def _whole_deck(size: int) -> HandCounts:
    return HandCounts(size, (), (), np.cumsum(_hands_by_rank(size, (), ())))


def _hands_by_rank(size: int, held: tuple[Card, ...], dead: tuple[Card, ...]) -> Integers:
    held_masks = {suit: suit_mask(held, suit) for suit in Suit}
    flush_needs = {suit: HAND_SIZE - mask.bit_count() for suit, mask in held_masks.items()}
    draws = group_draws(held + dead, size - len(held), flush_needs)
    hands = np.zeros(NO_HAND + 1, dtype=np.int64)
    np.add.at(hands, unsuited_ranks(draws.keys + rank_key(held), size), draws.unsuited_ways)
    for suited in draws.suited:
        flushes = flush_ranks()[suited.masks | held_masks[suited.suit]]  # (masks,)
        np.add.at(hands, flushes, suited.ways.sum(axis=1))
    return hands
