from games.blackjack import Action
from games.blackjack.table import replay
from tests.support import cards

BET = 10


def stacked(rules, player, dealer, then="", actions="", bet=BET):
    """A round with these first two cards each, `then` the cards drawn, after `actions`."""
    (first, second), (upcard, hole) = cards(player), cards(dealer)
    shoe = (first, upcard, second, hole, *cards(then))
    return replay(rules, bet, shoe, map(Action, actions.split()))
