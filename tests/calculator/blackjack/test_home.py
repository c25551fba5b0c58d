"""The home page: its way to the lessons, and how often each play wins."""

import pytest

from calculator.blackjack.chart import MARKS
from tests.calculator.html import HTMX, read
from tests.calculator.sweeps import answer_at


@pytest.mark.parametrize("headers", [None, HTMX])
def test_the_lessons_stand_in_for_the_answer_until_there_is_a_card(client, headers):
    blank = read(client, "/", headers=headers)
    assert "Aprenda jogando" in blank.text
    assert {"/como-jogar/21/", "/como-jogar/poker/"} <= set(blank.links)
    for query in ("cartas=10", "dealer=10", "baralhos=9"):
        assert "Aprenda jogando" not in read(client, f"/?{query}", headers=headers).text


def test_the_advised_play_says_how_it_ends_and_what_that_assumes(client):
    text = read(client, "/?cartas=10+6&dealer=10").text
    assert (
        "Quem pede, e segue jogando certo, ganha 20,27% das vezes, empata 5,98% e perde 73,74%. "
        "Os valores supõem que o dealer já conferiu e não tem blackjack."
    ) in text
    assert "Parar 22,95% 0% 77,05%" in text
    assert "Dobrar 20,27% 5,98% 73,74%" in text


@pytest.mark.parametrize(
    "query",
    [
        "cartas=10+6&dealer=10&modelo=european",
        "cartas=6+5&dealer=6&baralhos=1&vistas=K+K+Q+J",
        "cartas=8+3&dealer=6&dividida=sim&esperam=8&baralhos=1",
        "cartas=A+10&dealer=10&dividida=sim&jogadas=A+5",
    ],
)
def test_wins_less_losses_are_the_value_shown_beside_them(query):
    advice = answer_at(f"/?{query}").advice
    assert advice.wins
    for action, chances in advice.wins.items():
        bets = 2 if action == "double" else 1
        assert chances.win - chances.lose == pytest.approx(advice.odds.ev[action] / bets)


def test_a_split_borrows_no_other_plays_chances():
    advice = answer_at("/?cartas=8+8&dealer=6").advice
    assert (advice.odds.best, advice.wins_text) == ("split", "")
    assert list(advice.wins) == ["stand", "hit", "double"]


def test_the_folds_follow_the_table_and_the_cards_seen(client):
    queries = ("", "&baralhos=1", "&baralhos=1&vistas=5+5")
    texts = [read(client, f"/?cartas=10+6&dealer=10{each}").text for each in queries]
    assert len({text.partition("Se vier mais uma carta")[2] for text in texts}) == len(queries)


def test_no_two_marks_of_the_chart_share_a_character():
    characters = "".join(MARKS.values()).lower()
    assert len(set(characters)) == len(characters)


def test_one_card_and_no_dealer_are_two_problems(client):
    errors = client.get("/api/v1/blackjack/odds?cards=10S").json()["errors"]
    assert [(each["code"], each["field"]) for each in errors] == [
        ("wrong_card_count", "cards"),
        ("empty", "dealer"),
    ]
