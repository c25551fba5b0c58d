"""Omaha in “Quem ganhou?”, its routes, its command and its picture."""

import json
import re
from html import unescape
from urllib.parse import urlencode

import pytest
from click.testing import CliRunner

from calculator.cli.main import main
from calculator.embed import image
from calculator.figures import canvas
from calculator.figures.sprites import CARD_ASPECT
from calculator.poker.misreadings import misreading_text
from games.cards import DECK
from games.poker import misreading
from tests.calculator.html import read
from tests.calculator.sweeps import answer_at
from tests.support import ROOT, cards

ONE_HEART = "mao=AH+KS+7D+7C&mao=10S+8D+3C+3D&mesa=2H+9H+4H+JH+QC"
FIVE_EACH = "mao=AS+2D+3C+4H+5S&mao=2C+3D+4S+5H+6C"
NO_FLUSH = "O jogador 1 não tem flush: só tem uma de copas, e no Omaha jogam exatamente duas"


def cases(name):
    return json.loads((ROOT / "tests" / "data" / f"omaha-{name}.json").read_text())


def api(client, route, **query):
    return client.get(f"/api/v1/poker/{route}", {"game": "omaha", **query}).json()


def table(players, size, board=5):
    """A page's query, with the longest names and a pot for each player."""
    deck = [DECK[at * 7 % len(DECK)].code for at in range(len(DECK))]
    seats = range(players)
    query = {
        "jogo": "omaha",
        "mao": [" ".join(deck[5 + at * size :][:size]) for at in seats],
        "mesa": " ".join(deck[:board]),
        "nome": [f"{at} Maria Wanderleia de Albuquerque Moura" for at in seats],
        "aposta": [f"{12345 * (at + 1)},50" for at in seats],
    }
    return urlencode(query, doseq=True)


def test_the_reference_showdowns_hold(client):
    for case in cases("showdowns"):
        reply = api(client, "showdown", hand=case["hands"], board=case["board"])
        assert reply["winners"] == case["winners"]
        assert [hand["category"] for hand in reply["hands"]] == case["categories"]
        for own, hand in zip(case["hands"], reply["hands"], strict=True):
            assert len(hand["playing"]) == 2
            assert set(hand["playing"]) == set(own.split()) & set(hand["best_five"])


def test_the_reference_equities_hold(client):
    for case in cases("equity"):
        reply = api(client, "equity", hand=case["hands"], board=case["board"], dead=case["dead"])
        assert reply["boards"] == case["boards"]
        for field in ("wins", "ties", "equity"):
            assert [each[field] for each in reply["players"]] == pytest.approx(case[field], 1e-12)


@pytest.mark.parametrize(
    ("hole", "board", "text"),
    [
        ("AH KS 7D 7C", "2H 9H 4H JH QC", "não tem flush: só tem uma de copas, e no Omaha"),
        ("AS KS 7D 7C", "2H 9H 4H JH QH", "não tem flush: não tem nenhuma de copas"),
        ("AH KH 7H 7C", "2H 9H 4S JD QC", "não tem flush: a mesa só tem duas de copas"),
        ("10S 2C 2D 3H", "9H 8D 7C 6S KD", "não tem sequência: teria de usar só uma carta da mão"),
        ("KS KC 2D 2H", "9H 8D 7C 6S 5D", "não tem sequência: teria de usar só a mesa"),
        ("AS AC AD 2H", "9H 8D 4C KS QD", "não tem trinca: teria de usar três cartas da mão"),
        ("AS AC AD KH", "9H 8D 4C", "não tem trinca: teria de usar três cartas da mão"),
        ("10S 8D 3C 3D KH KD", "2H 9H 4H", "não tem dois pares: teria de usar quatro cartas"),
        ("AS AC KD 2H", "9H 8D 4C 3S JD", "teria um desempate melhor se usasse três cartas"),
    ],
)
def test_a_misreading_is_told_with_its_cause(hole, board, text):
    assert misreading_text(misreading(cards(hole), cards(board))).startswith(f"Você {text}")


def test_the_page_marks_two_cards_a_player_and_says_once_why_not_the_flush(client):
    page = read(client, f"/quem-ganhou/?jogo=omaha&{ONE_HEART}")
    assert "Jogador 1 joga com sete de ouros e sete de paus" in page.text
    labels = [each.get("aria-label", "") for each in page.all("svg")]
    assert sum(label.endswith("(não joga)") for label in labels) == 4
    summary = answer_at(f"/quem-ganhou/?jogo=omaha&{ONE_HEART}").summary
    assert (summary.headline, summary.detail.count(NO_FLUSH)) == ("Jogador 2 ganhou", 1)


def test_a_side_pot_is_settled_and_priced_as_omaha(client):
    hands = ["AH KS 7D 7C", "10S 8D 3C 3D", "QS QD 5C 6C"]
    reply = api(client, "showdown", hand=hands, board="2H 9H 4H JH QC", stake=[100, 10, 100])
    assert reply["payouts"] == [0, 30, 180]
    query = urlencode({"mao": hands, "aposta": [100, 10, 100]}, doseq=True)
    side = answer_at(f"/quem-ganhou/?jogo=omaha&mesa=2H+9H+4H+JH&{query}").pots.described[1]
    shares = api(client, "equity", hand=hands[::2], board="2H 9H 4H JH", dead=hands[1])["players"]
    assert f"{100 * shares[0]['equity']:.2f}%".replace(".", ",") in side.outcome


@pytest.mark.parametrize(
    ("query", "game"),
    [
        (f"jogo=omaha&{ONE_HEART}", "Omaha de 4 cartas"),
        (f"jogo=omaha&{FIVE_EACH}", "Omaha de 5 cartas"),
        (FIVE_EACH, "oker de cinco cartas"),
        ("mao=AS+KS&mao=QH+QD", "Hold’em"),
    ],
)
def test_the_game_is_in_the_title_the_footnote_and_the_quiz(query, game):
    answer = answer_at(f"/quem-ganhou/?{query}")
    texts = answer.summary.title, answer.summary.footnote, answer.quiz.footnote
    assert [text for text in texts if game not in text] == []


def link(client, query, label):
    markup = client.get(f"/quem-ganhou/?{query}").text
    (url,) = {unescape(each) for each in re.findall(f'href="([^"]+)">{label}<', markup)}
    return url if url.startswith("/") else f"/quem-ganhou/{url}"


@pytest.mark.parametrize(
    ("query", "label", "game"),
    [
        (FIVE_EACH, "Ler como Omaha de 5 cartas", "Omaha de 5 cartas"),
        (f"jogo=omaha&{FIVE_EACH}", "Ler como poker de cinco cartas", "poker de cinco cartas"),
        (f"jogo=holdem&{FIVE_EACH}", "Ler como poker de cinco cartas", "poker de cinco cartas"),
        (f"{FIVE_EACH}&mesa=KS+KD+9C", "Ler como Omaha de 5 cartas", "Omaha de 5 cartas"),
        (f"jogo=omaha&tamanho=4&{FIVE_EACH}", "Ler como Omaha de 5 cartas", "Omaha de 5 cartas"),
        (ONE_HEART, "Ler como Omaha de 4 cartas", "Omaha de 4 cartas"),
        ("mao=AsKsQsJs2d3d&mao=AhKhQhJh2c3c", "Ler como Omaha de 6 cartas", "Omaha de 6 cartas"),
    ],
)
def test_another_game_is_one_tap_away(client, query, label, game):
    assert answer_at(link(client, query, label)).deal.game_name == game


def test_a_chosen_size_waits_for_whole_hands(client):
    page = read(client, f"/quem-ganhou/?jogo=omaha&tamanho=5&{ONE_HEART}")
    assert (page.status, "Jogador 1: falta 1 carta." in page.text) == (200, True)


FOUR, FIVE = ["AS KS QD JD", "2C 3C 4H 5H"], ["AS KS QD JD 9C", "2C 3C 4H 5H 9D"]


@pytest.mark.parametrize(
    ("query", "code", "phrase"),
    [
        ({"hand": [FOUR[0], FIVE[1]]}, "wrong_card_count", "No Omaha de 5 cartas, todos têm 5."),
        ({"hand": [f"{FIVE[0]} 8C 8D", FOUR[1]]}, "wrong_card_count", "4, 5 ou 6 cartas"),
        ({"hand": [FOUR[0], "AAxx"]}, "invalid_range", "Escreva as 4 cartas, com naipe."),
        ({"hand": [FIVE[0], "QQ+"]}, "invalid_range", "Escreva as 5 cartas, com naipe."),
        ({"hand": FOUR * 6}, "wrong_player_count", "são de 2 a 11 jogadores"),
        ({"hand": FIVE * 5}, "wrong_player_count", "são de 2 a 9 jogadores"),
        ({"hand": ["AS KS"] * 10, "game": ""}, "wrong_player_count", "São de 2 a 9 jogadores"),
        ({"hand": FOUR, "game": ""}, "wrong_card_count", "use game=omaha"),
        ({"hand": FIVE, "game": ""}, "wrong_card_count", "use game=omaha"),
        ({"hand": FIVE, "game": "five_card"}, "wrong_card_count", "não tem mesa"),
    ],
)
def test_a_refusal_says_what_is_taken(client, query, code, phrase):
    error = api(client, "showdown", board="7S 7H 7D", **query)["errors"][0]
    assert (error["code"], phrase in error["message"]) == (code, True)


def test_the_command_settles_omaha():
    line = "showdown AhKs7d7c Ts8d3c3d --board 2h9h4hJhQc --game omaha"
    text = CliRunner().invoke(main, line.split()).output
    phrases = "Jogador 2 ganhou", "Da mão, dez de espadas e oito de ouros", NO_FLUSH, "Omaha de 4"
    assert [phrase for phrase in phrases if phrase not in text] == []


@pytest.mark.parametrize("board", [3, 5])
@pytest.mark.parametrize(("players", "size"), [(11, 4), (9, 5), (7, 6), (4, 6)])
def test_a_picture_has_every_card_of_a_full_table(monkeypatch, players, size, board):
    boxes = []
    monkeypatch.setattr(canvas, "paste_card", lambda _, card, *box, **how: boxes.append(box))
    image.draw_png(answer_at(f"/quem-ganhou/?{table(players, size, board)}").summary)
    assert len(boxes) == players * size + board
    for left, top, width in boxes:
        assert width >= 32
        assert 0 <= left <= image.WIDTH - width
        assert top + width * CARD_ASPECT <= image.HEIGHT


@pytest.mark.parametrize(
    ("url", "backs"),
    [
        ("/chances/", 2),
        ("/chances/?jogo=omaha", 4),
        ("/quem-ganhou/?jogo=omaha&tamanho=6", 6),
        ("/quem-ganhou/?jogo=cinco", 5),
    ],
)
def test_an_empty_page_waits_for_a_hand_of_its_games_size(client, url, backs):
    assert client.get(url).text.count("card--back") == backs
