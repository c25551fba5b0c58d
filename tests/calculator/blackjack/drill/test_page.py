"""None of these tests may touch the database, and none does."""

import re
from urllib.parse import parse_qs, urlsplit

import pytest

from calculator.blackjack.drill.question import Progress, read_drill
from calculator.blackjack.rules import ACTION_NAMES
from calculator.portuguese.numbers import decimal
from calculator.questions.reader import Reader
from calculator.questions.spelling import PAGE
from games.blackjack import Action
from tests.calculator.html import HTMX, Page, read
from tests.calculator.odd_values import ODD, sweep

START = "/treino/?modelo=european&semente=7"
HIT, STAND, DOUBLE = "1", "2", "3"
FICHAS = re.compile(r"(\d+,\d\d) ficha")


def press(client, start, page, key=None):
    """Press the answer with this key or, with none, the button that goes on."""
    wanted = {"aria-keyshortcuts": key} if key else {"name": "estado"}
    return read(client, f"{start}&estado={page.one('button', **wanted)['value']}", headers=HTMX)


def play(client, start, key):
    """The verdicts of a drill that gets the same answer to every hand, and its last page."""
    page, verdicts = read(client, start), []
    while "Você acertou" not in page.text:
        verdicts.append(press(client, start, page, key))
        page = press(client, start, verdicts[-1])
    return verdicts, page


def cards_shown(page):
    return [svg["aria-label"] for svg in page.all("svg", role="img")]


def test_the_chart_leads_to_the_drill_with_its_rules(client):
    assert "/treino/?baralhos=2" in read(client, "/estrategia/?baralhos=2").links


def test_a_hand_shows_its_cards_and_legal_actions_but_no_answer(client):
    response = client.get("/treino/?maos=pares&modelo=atlantic_city&semente=1")
    page = Page(response)
    assert (len(cards_shown(page)), len(page.all("h1")), bool(response.cookies)) == (3, 1, False)
    assert "PedirPararDobrarDividirDesistir" in page.text
    assert b"play--" not in response.content
    assert "Dobrar" not in read(client, "/treino/?maos=soft&modelo=european").text


def test_every_verdict_and_the_score_agree_with_the_api(client):
    verdicts, score = play(client, START, STAND)
    costs = []
    for verdict in verdicts:
        (link,) = (each for each in verdict.links if each.startswith("/?cartas"))
        asked = parse_qs(urlsplit(link).query)
        query = {"cards": asked["cartas"], "dealer": asked["dealer"], "preset": asked["modelo"]}
        odds = client.get("/api/v1/blackjack/odds", query).json()
        if cost := odds["ev"][odds["best"]] - odds["ev"]["stand"]:
            costs.append(cost)
            said = f"O melhor era {ACTION_NAMES[odds['best']]} Parar custa {decimal(100 * cost, 2)}"
            assert said in verdict.text
        else:
            assert "Certo: parar" in verdict.text
    assert f"Você acertou {20 - len(costs)} de 20" in score.text
    total, *lines = (float(each.replace(",", ".")) for each in FICHAS.findall(score.text)[:-1])
    assert total == pytest.approx(100 * sum(costs), abs=0.005 * len(lines))
    assert total == pytest.approx(sum(lines))
    assert score.text.count("você errou 2 vezes") == len(costs) - len(lines) > 0
    assert f"http://testserver{START}" == score.one("input", id="link")["value"]


def test_the_chart_is_painted_and_the_mistakes_can_be_practised_alone(client):
    def painted(page, tone):
        marks = page.all("span", role="img", **{"class": f"play play--{tone}"})
        return {mark["aria-label"].partition(":")[0] for mark in marks}

    _, score = play(client, f"{START}&maos=hard", STAND)
    assert painted(score, "right")
    assert score.text.count("o melhor era") == len(painted(score, "wrong"))
    (again,) = (link for link in score.links if "erros=" in link)
    _, second = play(client, again, HIT)
    assert painted(second, "right") | painted(second, "wrong") == painted(score, "wrong")


def test_cards_that_differ_from_their_cell_make_both_plays_right_and_say_why(client):
    starts = (f"/treino/?semente={seed}&erros=hard12x4" for seed in range(30))
    start = next(url for url in starts if "dois de" in " ".join(cards_shown(read(client, url))))
    for key, headline in ((HIT, "Certo: pedir"), (STAND, "Certo: parar")):
        text = press(client, start, read(client, start), key).text
        assert f"{headline} A tabela manda parar. Com " in text
        assert "então as duas valem" in text
    text = press(client, start, read(client, start), DOUBLE).text
    assert re.search("A tabela manda parar Dobrar custa .* exceção, pedir também valeria", text)
    assert "O melhor era" not in text


def test_a_drill_with_no_seed_names_the_address_that_gives_it_again(client):
    page = read(client, "/treino/?maos=soft")
    address = page.one("div", id="treino")["data-address"]
    assert page.one("meta", **{"http-equiv": "refresh"})["content"] == f"0; url={address}"
    assert cards_shown(read(client, address)) == cards_shown(page)


SETUP = read_drill(Reader(parse_qs(urlsplit(START).query), PAGE)).setup
STATE = Progress(SETUP, (Action.HIT,)).state
ILLEGAL = Progress(SETUP, (Action.SURRENDER,)).state


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        (f"estado=s{STATE[1:]}", "foi alterado"),
        (f"estado={STATE[:-1]}", "veio cortado"),
        (f"estado={STATE}&maos=soft", "foi alterado"),
        (f"estado={ILLEGAL}", "foi alterado"),
        (f"estado={'h' * 5000}", "no máximo 20 respostas"),
        ("erros=hard16x10.hard99x10", "as mãos erradas"),
        ("maos=duras", "Use todas, hard, soft ou pares"),
    ],
    ids=lambda text: text[:30],
)
def test_a_link_that_was_altered_says_so_and_offers_a_new_drill(client, more, cause):
    assert "mão 2 de 20" in read(client, f"{START}&estado={STATE}").text
    page = read(client, f"{START}&{more}")
    assert (page.status, cause in page.text) == (422, True)
    assert "/treino/?modelo=european" in page.links


def test_odd_values_never_break_the_drill_or_escape_into_it(client):
    sweep(client, START, dict.fromkeys(("maos", "semente", "erros", "estado", "usar_modelo"), ODD))
