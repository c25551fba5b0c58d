import codecs
import io

import pytest

from calculator.files.options import Options
from calculator.files.table import open_table
from tests.calculator.files.support import Pipe, checked

MANY = "id,cartas,obs\n" + "1,AS KD,x\n" * 2000


@pytest.mark.parametrize(
    ("codec", "mark", "name"),
    [
        ("utf-8", b"", "UTF-8"),
        ("utf-8", codecs.BOM_UTF8, "UTF-8"),
        ("cp1252", b"", "Windows-1252"),
        ("utf-16-le", codecs.BOM_UTF16_LE, "UTF-16"),
        ("utf-16-be", codecs.BOM_UTF16_BE, "UTF-16"),
        ("utf-16-le", b"", "UTF-16"),
        ("utf-16-be", b"", "UTF-16"),
        ("utf-32-le", codecs.BOM_UTF32_LE, "UTF-32"),
    ],
)
def test_the_encoding_is_told_even_by_the_last_line(codec, mark, name):
    result = checked(mark + (MANY + "2,ás de copas,João").encode(codec))
    assert (result.hands[-1], result.rows[-1].record.cells[2]) == ("AH", "João")
    assert name in result.findings


def test_a_damaged_line_late_in_a_file_spoils_only_itself():
    result = checked((MANY + "2,A♠ K♦,x\n").encode() + b"3,2C 3C,Jo\xe3o\n4,4C 5C,x")
    assert result.hands[-3:] == ["AS KD", "wrong_encoding", "4C 5C"]


def test_utf_16_cut_short_spoils_only_its_last_line():
    assert checked("AS KD\n2C 3C 4C".encode("utf-16")[:-1]).hands == ["AS KD", "wrong_encoding"]


def test_a_utf_8_line_in_a_windows_file_is_read_and_mentioned():
    result = checked("mão\nás de copas\n".encode("cp1252") + "A♠".encode())
    assert result.hands == ["AH", "AS"]
    assert "A linha 3 está em UTF-8" in result.findings


@pytest.mark.parametrize(
    "rest",
    ["2,2C 3C,x\n3,4C 5C,x", '2,2C 3C,x\n3,"4C 5C",x', '2,2C 3C,x\n3,4C 5C,polegadas"'],
    ids=["never closed", "next opened", "paired by chance"],
)
def test_an_unclosed_quote_swallows_no_other_row(rest):
    result = checked(f'id,cartas,obs\n1,AS KD,"oi\n{rest}')
    assert (result.hands, result.lines) == (["unclosed_quote", "2C 3C", "4C 5C"], [2, 3, 4])


def test_an_unclosed_quote_far_from_the_end_loses_nothing():
    result = checked('id,cartas,obs\n1,"AS KD,x\n' + "2,2C 3C,x\n" * 500)
    assert result.hands == ["unclosed_quote"] + ["2C 3C"] * 500


def test_a_quoted_cell_may_span_lines_and_later_rows_keep_their_numbers():
    result = checked('id,cartas,obs\n1,AS KD,"um,\n\ndois ""e"" três"\n2,2C 3C,x')
    assert (result.hands, result.lines) == (["AS KD", "2C 3C"], [2, 5])
    assert result.rows[0].record.cells[2] == 'um,\n\ndois "e" três'
    assert "mais de uma linha" in result.findings


@pytest.mark.parametrize(
    ("row", "code"),
    [
        ("3,AS,7D,8C,x", "extra_cells"),
        ("3,AS,7D", "split_hand"),
        ("3,ás de copas,7 de ouros", "split_hand"),
        ("3", "empty"),
        ("3,AS\0 KD,x", "unknown_card"),
        ("3,AS KD," + "x" * 250_000, "row_too_long"),
        ("3,AS KD" + ",x" * 300, "row_too_long"),
    ],
    ids=lambda value: value[:14],
)
def test_a_ragged_row_is_reported_and_not_read_in_part(row, code):
    result = checked(f"id,cartas,obs\n1,AS KD,x\n{row}\n4,2C 3C,x")
    assert (result.hands, result.lines) == (["AS KD", code, "2C 3C"], [2, 3, 4])


def test_a_row_with_cells_missing_is_mentioned():
    assert "A linha 3 tem menos" in checked("id,cartas,dealer\n1,AS KD,5D\n2C 3C,6D").findings


def test_the_first_rows_come_before_the_rest_is_read():
    pipe = Pipe(MANY.encode() * 50)
    with open_table(io.BufferedReader(pipe), Options()) as table:
        assert next(table.records).line == 2
        assert pipe.source.tell() < len(MANY) * 5
