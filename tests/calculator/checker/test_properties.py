import csv
import io
from contextlib import suppress

from hypothesis import given, settings, strategies as st

from calculator.checker.export import FORMATS
from calculator.portuguese.words import card_name
from calculator.questions.problems import RefusedError
from games import DECK
from games.blackjack import hand_value
from tests.calculator.checker.support import checked, excel_workbook, workbook

hands = st.lists(st.sampled_from(DECK), min_size=1, max_size=7, unique=True)
spellings = st.sampled_from([str, lambda card: str(card).lower(), card_name])
titles = st.sampled_from([[], [["Relatório de mãos"]], [["Mesa de sexta à noite"], []]])
remarks = st.sampled_from(["", "João", 'disse "oi"', "a, b; c", "duas\nlinhas", "=1+1"])
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp1252"]


@st.composite
def tables(draw):
    """Rows of cells, the hands that they hold, and whether totals are logged."""
    dealt, spell = draw(st.lists(hands, min_size=1, max_size=8)), draw(spellings)
    has_header, has_others = draw(st.booleans()), draw(st.booleans())
    if draw(st.booleans()):
        width = max(map(len, dealt))
        names = [f"Carta {number + 1}" for number in range(width)]
        rows = [[*map(spell, hand), *[""] * (width - len(hand))] for hand in dealt]
    else:
        joint = draw(st.sampled_from([" ", ", ", ","]))
        names = [draw(st.sampled_from(["cartas", "Mão", "MAO", "Cards", "hand"]))]
        rows = [[joint.join(map(spell, hand))] for hand in dealt]
    if has_others:
        names = ["Nº", *names, "Total", "obs"]
        rows = [
            [number, *row, hand_value(hand).total, draw(remarks)]
            for number, (row, hand) in enumerate(zip(rows, dealt, strict=True), start=1)
        ]
    if draw(st.booleans()):
        rows.insert(draw(st.integers(0, len(rows))), [""] * len(names))
    return [*draw(titles), *[names] * has_header, *rows], dealt, has_header and has_others


@st.composite
def saved_as_text(draw, rows):
    separator, end = draw(st.sampled_from(",;\t")), draw(st.sampled_from(["\n", "\r\n", "\r"]))
    quoting = draw(st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]))
    lines = [f"sep={separator}"] * draw(st.booleans())
    for row in rows:
        line = io.StringIO()
        csv.writer(line, delimiter=separator, quoting=quoting).writerow(row)
        lines.append(line.getvalue().removesuffix("\r\n"))
    text = end.join(lines) + end * draw(st.integers(0, 2))
    return text.encode(draw(st.sampled_from(ENCODINGS)))


def assert_reads_back(data, dealt, logs_totals):
    rows = checked(data).rows
    assert [list(row.cards) for row in rows] == dealt
    totals = [hand_value(hand).total if logs_totals else None for hand in dealt]
    assert [row.logged for row in rows] == totals


@settings(max_examples=100)
@given(tables(), st.data())
def test_any_table_of_hands_saved_as_text_reads_back_the_same(table, data):
    rows, *expected = table
    assert_reads_back(data.draw(saved_as_text(rows)), *expected)


@settings(max_examples=20)
@given(tables(), st.sampled_from([excel_workbook, lambda rows: workbook(Mãos=rows)]))
def test_any_table_of_hands_saved_as_a_workbook_reads_back_the_same(table, save):
    rows, *expected = table
    assert_reads_back(save(rows), *expected)


PIECES = [
    b"AS",
    b"KD",
    b"1H",
    b"21",
    b"cartas",
    b"total",
    b"carta 1",
    b"sep=",
    b"\xe3",
    b"\xc3\xa3",
]
PIECES += [bytes([byte]) for byte in b',,;;\t""  \n\n\n\r\0']


@settings(max_examples=100)
@given(st.lists(st.sampled_from(PIECES), max_size=30), st.sampled_from(["", "", "1", "cartas+2"]))
def test_any_jumble_is_checked_and_written_out_or_refused(pieces, column):
    with suppress(RefusedError):
        result = checked(b"".join(pieces), column=column)
        for form in FORMATS.values():
            form.write(result.check, result.rows, io.TextIOWrapper(io.BytesIO(), "utf-8"))
