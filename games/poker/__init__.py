"""Poker with the standard deck: ranking hands, naming them and counting them exactly."""

from games.poker.classes import Category, HandClass, hand_class
from games.poker.counting import HandCounts, count_hands
from games.poker.holdem import (
    HOLDEM_NICKNAMES,
    HoldemKind,
    HoldemNickname,
    ThreeOfAKindOrigin,
    starting_hand,
    three_of_a_kind_origin,
)
from games.poker.nicknames import NICKNAMES, Nickname, NicknameKind, example_hand, nicknames_of
from games.poker.ranking import PokerHand, rank_hand

__all__ = [
    "HOLDEM_NICKNAMES",
    "NICKNAMES",
    "Category",
    "HandClass",
    "HandCounts",
    "HoldemKind",
    "HoldemNickname",
    "Nickname",
    "NicknameKind",
    "PokerHand",
    "ThreeOfAKindOrigin",
    "count_hands",
    "example_hand",
    "hand_class",
    "nicknames_of",
    "rank_hand",
    "starting_hand",
    "three_of_a_kind_origin",
]
