import codecs
import csv
import io
import json

import pytest

from calculator.checker.export import FORMATS, escape_formula, write_csv
from calculator.checker.options import CheckedGame
from tests.calculator.checker.support import SAMPLES, checked


def exported(data, **options):
    result, out = checked(data, **options), io.StringIO(newline="")
    write_csv(result.check, result.rows, out)
    return out.getvalue().encode()


def table(data):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline=""), delimiter=";"))


def test_the_export_has_a_mark_semicolons_and_the_original_columns_first():
    assert (
        exported('Nº,Mão,obs\n7,as kd,"a;b"')
        == codecs.BOM_UTF8
        + (
            "Nº;Mão;obs;linha;situação;cartas lidas;total calculado;tipo;problemas\r\n"
            '7;as kd;"a;b";2;não comparada;AS KD;21;blackjack;\r\n'
        ).encode()
    )


def test_a_poker_export_names_the_hand():
    _, row = table(exported("KS KH KD 4C 4H", game=CheckedGame.POKER))
    assert row[4:7] == ["barco (full house)", "reis cheios de quatros", "188"]


@pytest.mark.parametrize(
    "cell",
    [
        "=1+1",
        "+1+1",
        "-R$ 1+A1",
        "-1+1",
        "@SUM(A1)",
        "\t=1",
        "\r=1",
        "  =1",
        "＝1",
        "-2-cmd|' /C'!A0",
    ],
)
def test_a_cell_that_could_run_as_a_formula_becomes_text(cell):
    assert escape_formula(cell) == f"'{cell}"


@pytest.mark.parametrize("cell", ["-50", "+50", "-R$ 10,00", "-", "-1.234,50", "a=b", "AS KD", ""])
def test_other_cells_and_signed_amounts_stay_as_they_are(cell):
    assert escape_formula(cell) == cell


def test_names_and_cells_are_both_guarded():
    header, row = table(exported("=id,cartas,obs\n=1+1,=AS,\x1b[2J"))
    assert (header[0], *row[:3]) == ("'=id", "'=1+1", "'=AS", "\ufffd[2J")


@pytest.mark.parametrize("letter", "\x7f\x9b\u202e\u2066\u200f\u2028")
def test_no_format_carries_a_character_that_could_steer_a_terminal(letter):
    name = f"Ana{letter}2J"
    result, written = checked(f"{name};cartas;total\n{name};AS KD;{name}\nx;{name};1"), {}
    for format_name, form in FORMATS.items():
        form.write(result.check, result.rows, out := io.StringIO(newline=""))
        written[format_name] = out.getvalue().encode()
        assert letter not in out.getvalue()
    assert json.loads(written["jsonl"].splitlines()[0])["logged_total"] == name
    assert json.loads(written["json"])["detected"]["columns"][0] == name
    assert table(written["csv"])[1][0] == "Ana\ufffd2J"


def test_ragged_rows_lose_no_cell_and_keep_the_results_in_their_columns():
    header, long, short = table(exported("id,cartas,total\n1,AS,7D,8C,16\n2,AS KD"))
    assert len(header) == len(long) == len(short)
    assert long[:5] == ["1", "AS", "7D,8C,16", "2", "inválida"]


@pytest.mark.parametrize("name", ["with-faults.csv", "one-card-a-cell.csv", "excel-pt-br.csv"])
def test_an_export_can_be_checked_again(name):
    data = (SAMPLES / name).read_bytes()
    assert checked(exported(data)).hands == checked(data).hands


@pytest.mark.parametrize("first", CheckedGame)
@pytest.mark.parametrize("second", CheckedGame)
def test_checking_an_export_again_replaces_its_results(first, second):
    text = "linha;jogada\nA;KS KH KD 4C 4H\nB;1H"
    again = exported(exported(text, game=first), game=second)
    assert again == exported(text, game=second)


def test_the_export_of_a_bare_list_can_be_checked_again():
    assert checked(exported("AS KD\n1H 5D")).hands == ["AS KD", "unknown_rank"]


def test_only_a_row_that_was_compared_is_called_right():
    _, *rows = table(exported("cartas;total\nAS KD;21\nAS KD;\nAS KD;20\n1H;1"))
    assert [row[3] for row in rows] == ["certa", "não comparada", "total diferente", "inválida"]


def test_two_poker_hands_on_a_line_are_exported_with_the_winner():
    data = exported((SAMPLES / "two-hands-a-line.txt").read_bytes(), game=CheckedGame.POKER)
    assert [row[4:7] for row in table(data)] == [
        ["mão 1", "mão 2", "vencedor"],
        ["flush com sete alto", "par de reis", "mão 1"],
        ["par de ases", "trinca de damas", "mão 2"],
    ]
