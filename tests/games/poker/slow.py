"""The plain, slow definitions that the fast code must agree with."""

from collections import Counter
from fractions import Fraction
from itertools import combinations

from phevaluator import evaluate_cards

from games import DECK

_ORACLE_ID = {card: index for index, card in enumerate(DECK)}


def oracle_rank(cards):
    """The rank that phevaluator gives. It numbers the deck and the classes as we do."""
    return evaluate_cards(*(_ORACLE_ID[card] for card in cards))


def deck_without(*groups):
    gone = {card for group in groups for card in group}
    return [card for card in DECK if card not in gone]


def every_hand(size, held, dead):
    for drawn in combinations(deck_without(held, dead), size - len(held)):
        yield (*held, *drawn)


def hands_by_rank(size, held, dead):
    return Counter(oracle_rank(hand) for hand in every_hand(size, held, dead))


def shuffled(random, *, suits=None):
    """A shuffled deck. The cards of `suits` come first, which makes flushes common."""
    deck = random.sample(DECK, len(DECK))
    return sorted(deck, key=lambda card: card.suit not in suits) if suits else deck


def leaders(hands, board):
    ranks = [oracle_rank((*hand, *board)) for hand in hands]
    return tuple(player for player, rank in enumerate(ranks) if rank == min(ranks))


def wins_ties_and_share(hands, board, dead):
    """For each player, from settling every board one by one."""
    results = [leaders(hands, full) for full in every_hand(5, board, sum(hands, tuple(dead)))]
    figures = []
    for player in range(len(hands)):
        splits = [len(winners) for winners in results if player in winners]
        share = sum(Fraction(1, ways) for ways in splits) / len(results)
        figures.append((splits.count(1), len(splits) - splits.count(1), float(share)))
    return figures


def deal_holdem(deck, players, board_size):
    """The hole cards, the board and the rest of the deck."""
    hands = [tuple(deck[start : start + 2]) for start in range(0, 2 * players, 2)]
    rest = deck[2 * players :]
    return hands, tuple(rest[:board_size]), rest[board_size:]
