from dataclasses import astuple
from math import comb
from random import Random

import pytest

from games import DECK, Card, DuplicateCardError, NotEnoughCardsError, Suit, WrongCardCountError
from games.poker import WrongPlayerCountError, equity
from tests.games.poker.slow import deal_holdem, shuffled, wins_ties_and_share
from tests.support import cards, reference


@pytest.mark.parametrize("case", reference("poker-equity"))
def test_equity_matches_the_reference(case):
    result = equity(map(cards, case["hands"]), cards(case["board"]), cards(case["dead"]))
    assert result.boards == case["boards"]
    assert [player.wins for player in result.players] == case["wins"]
    assert [player.ties for player in result.players] == case["ties"]
    assert [player.equity for player in result.players] == pytest.approx(case["equity"], abs=1e-12)


@pytest.mark.parametrize("suits", [None, "S", "HS"])
@pytest.mark.parametrize("board_size", [0, 3, 4, 5])
@pytest.mark.parametrize("players", [2, 3, 6, 9])
def test_random_deals_agree_with_settling_every_board(players, board_size, suits):
    deck = shuffled(Random(f"{players} {board_size} {suits}"), suits=suits)
    hands, board, rest = deal_holdem(deck, players, board_size)
    dead = rest[25 if board else 14 :]
    figures = [astuple(player) for player in equity(hands, board, dead).players]
    assert figures == wins_ties_and_share(hands, board, dead)


@pytest.mark.parametrize("players", range(2, 10))
def test_shares_add_up_to_one_over_all_the_boards(players):
    hands, _, rest = deal_holdem(shuffled(Random(players)), players, 0)
    result = equity(hands)
    assert result.boards == comb(len(rest), 5)
    assert sum(player.equity for player in result.players) == pytest.approx(1, abs=1e-12)


@pytest.mark.parametrize("players", range(2, 10))
def test_reordering_players_or_relabelling_suits_changes_nothing(players):
    deck = shuffled(Random(players))
    next_suit = dict(zip("CDHS", map(Suit, "DHSC"), strict=True))
    hands, _, rest = deal_holdem(deck, players, 0)
    twins, _, twin_rest = deal_holdem([Card(c.rank, next_suit[c.suit]) for c in deck], players, 0)
    result = equity(hands, dead=rest[:3])
    assert equity(hands[::-1], dead=rest[:3]).players == result.players[::-1]
    assert equity(twins, dead=twin_rest[:3]) == result


@pytest.mark.parametrize(
    ("hands", "board", "dead", "error"),
    [
        ([DECK[:2]], (), (), WrongPlayerCountError),
        ([DECK[:2], DECK[2:7]], (), (), WrongCardCountError),
        ([DECK[:2], DECK[2:4]], DECK[4:6], (), WrongCardCountError),
        ([DECK[:2], DECK[2:4]], (), DECK[3:5], DuplicateCardError),
        ([DECK[:2], DECK[2:4]], DECK[4:7], DECK[6:8], DuplicateCardError),
        ([DECK[:2], DECK[2:4]], (), DECK[8:], NotEnoughCardsError),
    ],
)
def test_a_deal_that_cannot_happen_is_refused(hands, board, dead, error):
    with pytest.raises(error):
        equity(hands, board, dead)
