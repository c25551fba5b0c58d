"""Decks stacked to give each seat a chosen hand."""

from games.poker.table import replay
from tests.games.poker.slow import deck_without
from tests.support import cards


def stacked(
    player="KS KH 9D 5C 2H",
    first="QC 10D 7H 4S 2C",
    second="JC 9H 7D 4C 2D",
    dealer="8C 8D 6H 3S 3H",
    draws="",
):
    """Unless told otherwise, both computer seats fold and the dealer has eights and threes."""
    top = cards(" ".join([player, first, second, dealer, draws]))
    return (*top, *deck_without(top))


def played(actions, **hands):
    return replay(stacked(**hands), actions.split())
