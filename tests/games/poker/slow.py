"""The plain, slow definitions that the fast code must agree with."""

from collections import Counter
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
