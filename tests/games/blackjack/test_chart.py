import pytest

from games.blackjack import Action, Rules, Variant, hand_value, odds, strategy
from games.blackjack.hand import points
from tests.games.blackjack.recursion import cells_of, chart
from tests.support import cards, reference

RULE_SETS = [
    Rules(),
    Rules(Variant.CLASSIC),
    Rules(decks=2, dealer_hits_soft_17=True, double_after_split=False, late_surrender=True),
]


@pytest.mark.parametrize("case", reference("blackjack-edge"))
def test_the_reference_edges_are_matched(case):
    assert strategy(Rules(**case["query"])).player_ev == pytest.approx(case["player_ev"], abs=1e-9)


def test_rows_and_upcards_come_in_rising_order():
    answer = strategy(Rules())
    assert list(answer.hard) == list(range(5, 20))
    assert list(answer.soft) == list(range(13, 21))
    assert list(answer.pairs) == list(range(2, 12))
    for grid in (answer.hard, answer.soft, answer.pairs):
        assert all(list(row) == list(range(2, 12)) for row in grid.values())


@pytest.mark.parametrize("rules", RULE_SETS)
def test_cells_agree_with_the_plain_recursion(rules):
    _, expected = chart(rules, upcards=[7, 10])
    cells = cells_of(strategy(rules))
    assert {place: cells[place].action for place in expected} == expected


@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_example_belongs_to_its_cell_and_gets_the_same_advice(rules):
    for (grid, row, upcard), cell in cells_of(strategy(rules)).items():
        hand = hand_value(cell.cards)
        if grid == "pairs":
            assert [points(card.rank) for card in cell.cards] == [row, row]
        else:
            assert (hand.total, hand.soft) == (row, grid == "soft")
        assert points(cell.dealer.rank) == upcard
        assert odds(cell.cards, cell.dealer, rules).best is cell.action
        for other_cards, action in cell.exceptions:
            assert hand_value(other_cards).total == row
            assert odds(other_cards, cell.dealer, rules).best is action is not cell.action


def test_in_one_deck_twelve_stands_against_a_four_except_ten_two():
    cell = strategy(Rules()).hard[12][4]
    assert cell.action is Action.STAND
    assert cell.exceptions == ((cards("10S 2H"), Action.HIT),)


def test_the_classic_chart_only_hits_or_stands():
    cells = cells_of(strategy(Rules(Variant.CLASSIC)))
    assert {cell.action for cell in cells.values()} == {Action.HIT, Action.STAND}
