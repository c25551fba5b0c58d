import hashlib
import re
from fractions import Fraction

import pytest

from calculator.classroom.sheet import LEVEL, THEMES, write_exercises
from calculator.portuguese.words import codes
from tests.calculator.classroom.solver import SOLVERS
from tests.calculator.html import read

SHEETS = [(theme, level.value) for theme in THEMES for level in LEVEL.choices]
each_sheet = pytest.mark.parametrize(
    ("theme", "level"), SHEETS, ids=lambda each: getattr(each, "slug", each)
)


def values_in(answer):
    """Every fraction that an answer writes or, for a count, its last number."""
    plain = answer.replace(".", "")
    return set(map(Fraction, re.findall(r"\d+/\d+", plain) or plain.split()[-1:]))


@each_sheet
def test_the_key_agrees_with_an_enumeration(theme, level):
    for seed in range(2 if theme.slug == "sucessivas" else 12):
        for exercise in write_exercises(theme, level, seed):
            shown = codes(exercise.cards)
            assert len(set(shown)) == len(shown) > 0
            expected = SOLVERS[theme.slug](exercise.statement, shown)
            assert values_in(exercise.answer) == {expected}, exercise


@each_sheet
def test_each_seed_gives_another_version(theme, level):
    sheets = {write_exercises(theme, level, seed) for seed in range(10)}
    assert (len(sheets), {len(set(sheet)) for sheet in sheets}) == (10, {6})


def test_a_seed_gives_the_cards_and_answers_that_it_always_gave():
    printed = [
        (codes(exercise.cards), sorted(map(str, values_in(exercise.answer))))
        for theme, level in SHEETS
        for seed in (1, 2, 10**14)
        for exercise in write_exercises(theme, level, seed)
    ]
    assert hashlib.sha256(repr(printed).encode()).hexdigest()[:16] == "bf2adc527e403849"


@each_sheet
def test_only_the_key_has_the_answers_and_both_name_the_skill(client, theme, level):
    values = {"tema": theme.slug, "nivel": LEVEL.write(level), "semente": "7"}
    sheet = read(client, "/aula/exercicios/", values).text
    key = read(client, "/aula/exercicios/", values | {"folha": "gabarito"}).text
    for exercise in write_exercises(theme, level, 7):
        assert exercise.statement in sheet
        assert (exercise.answer in sheet, exercise.answer in key) == (False, True)
    assert all(theme.skill in text and "versão 7" in text for text in (sheet, key))


def test_another_version_needs_no_script(client):
    response = client.get("/aula/exercicios/?tema=21&semente=7&mais=semente")
    assert response["Location"] == "/aula/exercicios/?tema=21&semente=8"


def test_the_title_tells_one_sheet_from_another(client):
    response = client.get("/aula/exercicios/?nivel=medio&semente=7&folha=gabarito")
    assert "<title>Gabarito: uma carta. Nível médio, versão 7 · Naipe" in response.text
