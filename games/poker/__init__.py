"""Poker with the standard deck: ranking, naming and counting hands, showdowns and equity."""

from games.poker.boards import Equity, PlayerEquity, equity
from games.poker.classes import Category
from games.poker.counting import HandCounts, count_hands
from games.poker.holdem import (
    HOLDEM_NICKNAMES,
    HoldemKind,
    HoldemNickname,
    ThreeOfAKindOrigin,
    starting_hand,
    three_of_a_kind_origin,
)
from games.poker.leads import LeadChange, lead_changes
from games.poker.nicknames import NICKNAMES, Nickname, NicknameKind, example_hand, nicknames_of
from games.poker.players import WrongPlayerCountError
from games.poker.ranking import PokerHand, rank_hand
from games.poker.winners import Reason, ReasonKind, Showdown, showdown

__all__ = [
    "HOLDEM_NICKNAMES",
    "NICKNAMES",
    "Category",
    "Equity",
    "HandCounts",
    "HoldemKind",
    "HoldemNickname",
    "LeadChange",
    "Nickname",
    "NicknameKind",
    "PlayerEquity",
    "PokerHand",
    "Reason",
    "ReasonKind",
    "Showdown",
    "ThreeOfAKindOrigin",
    "WrongPlayerCountError",
    "count_hands",
    "equity",
    "example_hand",
    "lead_changes",
    "nicknames_of",
    "rank_hand",
    "showdown",
    "starting_hand",
    "three_of_a_kind_origin",
]
