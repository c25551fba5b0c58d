"""Shuffling, which is the only random part of a round."""

from random import Random

from games.blackjack.hand import BEST_TOTAL
from games.blackjack.rules import DEALER_STANDS_ON, Rules
from games.blackjack.shoe import TEN, VALUE_OF_RANK
from games.cards import DECK, Card

# With aces as 1: a ten drawn to 20, and the most on which a dealer still draws.
_LARGEST_HAND = BEST_TOTAL - 1 + TEN
_LARGEST_DRAWING_DEALER = DEALER_STANDS_ON - 1


def shuffled_shoe(rules: Rules, rng: Random) -> tuple[Card, ...]:
    """The top of a freshly shuffled shoe: enough cards for one round, however it is played.

    Pass `random.SystemRandom()` for real play.
    """
    hands = 1 if rules.classic else 2
    most_before_last_card = hands * _LARGEST_HAND + _LARGEST_DRAWING_DEALER
    pile, top, points = list(DECK) * rules.decks, [], 0
    while points <= most_before_last_card:
        card = pile.pop(rng.randrange(len(pile)))
        top.append(card)
        points += VALUE_OF_RANK[card.rank]
    return tuple(top)
