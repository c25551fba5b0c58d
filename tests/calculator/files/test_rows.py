import pytest

from calculator.files.options import Game
from calculator.files.rows import MOST_PROBLEMS, Status
from games.notation import Notation
from tests.calculator.files.support import SAMPLES, checked


def test_each_fault_of_the_sample_is_found_on_its_line():
    result = checked((SAMPLES / "with-faults.csv").read_bytes())
    assert result.hands == ["AS 10H", "unknown_rank", "duplicate_card", "AS AD 9C", "2C 3C"]
    assert result.lines == [2, 3, 4, 5, 6]
    assert result.rows[3].messages == ["O arquivo registra 31, mas a mão vale 21."]
    assert result.check.tally.sentence == (
        "5 linhas conferidas: 2 certas, 2 inválidas e 1 com total diferente."
    )


@pytest.mark.parametrize("total", ["21", " 21 ", "21,0", "21.00", "2,1E+01", "２１", "+21", ""])
def test_a_total_agrees_however_it_is_written(total):
    assert checked(f"cartas;total\nAS KD;{total}").rows[0].status is Status.OK


@pytest.mark.parametrize(
    "total", ["11", "0", "-21", "21,5", "21.000", "nan", "inf", "1e999999", "9" * 5000, "BJ", "\0"]
)
def test_any_other_total_is_a_mismatch(total):
    (row,) = checked(f"cartas;total\nAS KD;{total}").rows
    assert row.status is Status.MISMATCH
    assert row.messages[0].endswith("a mão vale 21.")


def test_every_column_named_total_is_compared():
    assert checked("total;cartas;Total\n21;AS KD;11").rows[0].logged == 11


def test_the_decks_and_the_notation_apply_to_each_row_apart():
    assert checked("KS KS\nKS KS\nKS KS KS", decks=2).hands == ["KS KS", "KS KS", "duplicate_card"]
    assert checked("AS KD\nAsKd", notation=Notation.STRICT).hands == ["AS KD", "not_strict"]


def test_poker_hands_are_ranked_and_their_total_is_not_compared():
    result = checked("mão,total\nKS KH KD 4C 4H,7\nAS KD,21", game=Game.POKER)
    assert result.hands == ["KS KH KD 4C 4H", "wrong_card_count"]
    assert result.rows[0].status is Status.OK
    assert [(bar.label, bar.text) for bar in result.check.tally.bars] == [
        ("Barco (full house)", "1")
    ]


def test_the_chart_groups_blackjack_hands_by_value():
    bars = checked("AS KD\nAS 5D 5C\n10S 7D\n10S 6D\n10S 2D\n9S 2D\nKS QS 2D\n1H").check.tally.bars
    assert [(bar.label, bar.text) for bar in bars] == [
        ("Blackjack", "1"),
        ("21", "1"),
        ("17", "1"),
        ("12 a 16", "2"),
        ("Até 11", "1"),
        ("Estourou", "1"),
    ]


def test_a_row_with_very_many_errors_gives_the_first_and_counts_the_rest():
    (row,) = checked("cartas\n" + "zz " * 40).rows
    assert len(row.problems) == MOST_PROBLEMS + 1
    assert "40 erros" in row.problems[-1].message
