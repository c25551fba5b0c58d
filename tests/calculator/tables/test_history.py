import re
from datetime import UTC, datetime

import pytest
from django.db import OperationalError

from calculator.tables import history
from calculator.tables.models import FORMAT, Player, Round, Stack
from tests.calculator.tables.decks import poker_deck, shoe
from tests.calculator.tables.players import CASINO, CLASSIC, POKER

HISTORY = f"{CLASSIC}historico/"
LOSS = shoe("10H 6S", "10D 7C")
TRIPS_BEATEN = poker_deck(first="AS AH AD 4S 2C", draws="KD")


def lengthen(rounds):
    """Follows the only round with copies of it that each win one chip, but for a spike at 7."""
    first = Round.objects.values().get()
    del first["id"]
    copies = (
        first | {"number": number, "chips_before": 5000 if number == 7 else 988 + number}
        for number in range(2, rounds + 1)
    )
    Round.objects.bulk_create(Round(**copy | {"returned": 11}) for copy in copies)
    Stack.objects.update(last_round=rounds, chips=989 + rounds)


def test_the_export_opens_in_a_brazilian_excel(sit):
    player = sit(CASINO, shoe("8S 8H", "6D 10C", "3S 2H 10H 9H 2S"))
    player.moves("apostar dividir dobrar parar", bet=200)
    Round.objects.update(started=datetime(2026, 3, 1, 2, 30, tzinfo=UTC))
    reply = player.get(f"{CLASSIC}historico.csv")
    assert reply.headers["Content-Disposition"] == 'attachment; filename="naipe-21.csv"'
    assert reply.html == (
        "\ufeffRodada;Data (Brasília);Mesa;Suas cartas;Segunda mão;Cartas do dealer;Jogadas;"
        "Resultado;Fichas antes;Apostado;Recebido;Saldo;Fichas depois;"
        "Decisões;Erros;Custo médio dos erros\r\n"
        "1;28/02/2026 23:30:00;21 de cassino;8S 3S 10H;8H 2H;6D 10C 9H;dividir, dobrar, parar;"
        "Mão 1 ganhou: o dealer estourou. Mão 2 ganhou: o dealer estourou;"
        "1000;600;1200;600;1600;3;1;146,97\r\n"
    )


def after_first_batch(monkeypatch, happen):
    between = history.History._between

    def interrupted(self, first, last):
        if first > 1:
            happen()
        return between(self, first, last)

    monkeypatch.setattr(history, "_BATCH_SIZE", 1)
    monkeypatch.setattr(history.History, "_between", interrupted)


def lose_the_database():
    raise OperationalError("server closed the connection")


@pytest.mark.parametrize(
    "fault", [lose_the_database, lambda: Round.objects.filter(number=2).update(format=FORMAT + 1)]
)
def test_an_export_that_fails_midway_is_an_error_page_and_no_file(sit, monkeypatch, fault):
    player = sit(CLASSIC, LOSS)
    player.moves("apostar parar " * 3)
    after_first_batch(monkeypatch, fault)
    reply = player.get(f"{CLASSIC}historico.csv")
    assert reply.status == 503
    assert "Content-Disposition" not in reply.headers
    assert player.reload().status == 200


def test_an_export_overtaken_by_erasing_holds_no_round(sit, monkeypatch):
    player = sit(CLASSIC, LOSS)
    player.moves("apostar parar " * 3)
    after_first_batch(monkeypatch, lambda: Player.objects.all().delete())
    assert player.history() == []


def test_a_blackjack_row_gives_totals_verdicts_and_the_calculator(sit):
    player = sit(CASINO, shoe("8S 8H", "9D 10C", "3S 2H 10H"))
    shown = player.moves("apostar dividir dobrar parar").text
    page = player.get(HISTORY)
    assert "Mão 1 ganhou: 21 a 19. Mão 2 perdeu: 10 a 19" in page.text
    assert re.findall(r"(Mão \d|Dealer): (\d+)", page.text) == [
        ("Mão 1", "21"),
        ("Mão 2", "10"),
        ("Dealer", "19"),
    ]
    verdicts = re.search(r"Par de oitos contra nove: você dividiu.*?em média, \S+ ficha", shown)[0]
    assert "Mão 2, 10 hard contra nove: você parou. A melhor jogada era dobrar." in verdicts
    assert verdicts in page.text
    links = [link for link in page.links if link.startswith("/?cartas=8S+8H&dealer=9D")]
    assert [player.get(link).status for link in links] == [200, 200]


def test_a_casino_hand_may_hold_the_same_card_twice(sit):
    player = sit(CASINO, shoe("5S 5S", "10D 10D"))
    assert "Par de cincos contra dez" in player.moves("apostar parar").text
    page = player.get(HISTORY)
    assert re.findall(r"(?:Você|Dealer): (\d+)", page.text) == ["10", "20"]
    assert {player.get(link).status for link in page.links if "cartas=" in link} == {200}


def test_the_summary_parts_the_result_into_edge_mistakes_and_luck(sit):
    player = sit(CASINO, shoe("10H KS", "6D 10C", "AC 9D"))
    player.moves("apostar desistir apostar parar apostar", bet=100)
    text = player.get(HISTORY).text
    assert "melhor jogada em 1 de 2 decisões. Custo esperado do erro: 120,28 fichas." in text
    assert "nunca erra −0,77 Seus erros −120,28 Sorte ou azar +171,05 Seu saldo +50,00" in text


def test_a_round_with_no_decision_is_all_luck(sit):
    player = sit(CLASSIC, shoe("AS KH", "9D 7C"))
    player.moves("apostar", bet=100)
    page = player.get(HISTORY)
    assert "nenhuma decisão a tomar" in page.text
    assert "nunca erra +1,32 Seus erros 0,00 Sorte ou azar +148,68" in page.text
    assert "/?cartas=AS+KH&dealer=9D&regra=classica" in page.links


def test_starting_again_does_not_hide_what_was_lost(sit):
    player = sit(CLASSIC, LOSS)
    player.moves("apostar parar recomecar", bet=1000)
    assert "você perdeu 1.000 fichas" in player.get(HISTORY).text
    player.moves("apostar parar")
    assert (
        "você perdeu 1.010 fichas: começou com 1.000, recebeu mais 1.000 ao recomeçar "
        "e ficou com 990."
    ) in player.get(HISTORY).text


@pytest.mark.parametrize(
    ("deck", "pot"), [(poker_deck(), "levou"), (poker_deck(first="KC KD 9C 5D 2S"), "dividiu")]
)
def test_a_poker_row_names_the_hands_and_says_who_had_the_pot(sit, deck, pot):
    player = sit(POKER, deck)
    player.moves("apostar manter")
    page = player.get(f"{POKER}historico/")
    assert f"Perdeu para o dealer, mas {pot} o pote" in page.text
    assert 'Você: <a href="/glossario/par/">par de reis</a>' in page.html
    assert 'Dealer: <a href="/glossario/dois-pares/">dois pares, oitos e três</a>' in page.html
    assert "Sorte ou habilidade" not in page.text


@pytest.mark.parametrize(
    ("table", "order", "moves", "result", "net"),
    [
        (CLASSIC, shoe("10H 7S", "10D 8C"), "parar", "Perdeu: 17 a 18", -10),
        (CLASSIC, shoe("10H 7S", "10D 8C", "9C"), "pedir", "Perdeu: estourou com 26", -10),
        (POKER, TRIPS_BEATEN, "forjar:4 manter", "Ganhou do dealer, mas perdeu o pote", -10),
        (
            POKER,
            poker_deck(first="AS AH 7H 4S 2C"),
            "manter",
            "Perdeu para o dealer e perdeu o pote",
            -20,
        ),
        (POKER, poker_deck(), "desistir", "Desistiu e recuperou 10 fichas", -10),
    ],
)
def test_the_history_and_the_csv_explain_a_result(sit, table, order, moves, result, net):
    player = sit(table, order)
    shown = player.moves(f"apostar {moves}").text
    assert f"{result} Rodada 1" in player.get(f"{table}historico/").text
    assert [(row["Resultado"], int(row["Saldo"])) for row in player.history()] == [(result, net)]
    assert table == CLASSIC or result in shown


def test_erasing_is_offered_beside_the_download(sit):
    player = sit(CLASSIC, LOSS)
    player.moves("apostar parar")
    assert "Baixar em CSV Apagar meus dados Suas fichas" in player.get(HISTORY).text


def test_only_finished_rounds_are_listed_the_newest_first(sit):
    player = sit(CLASSIC, LOSS)
    player.moves("apostar parar")
    player.moves("apostar parar apostar", bet=50)
    text = player.get(HISTORY).text
    assert re.findall(r"Rodada (\d) .*? (−\d+) (\d+) fichas", text) == [
        ("2", "−50", "940"),
        ("1", "−10", "990"),
    ]
    assert "Em 2 rodadas, você perdeu 60 fichas: começou com 1.000 e ficou com 940." in text
    assert "Voltar à rodada em andamento" in text


@pytest.mark.parametrize(
    ("table", "order", "last"), [(CLASSIC, LOSS, "parar"), (POKER, poker_deck(), "manter")]
)
def test_history_does_not_replay_a_round(sit, table, order, last):
    player = sit(table, order)
    player.moves(f"apostar {last}")
    before = player.history(), player.get(f"{table}historico/").text
    Round.objects.update(cards="")
    assert (player.history(), player.get(f"{table}historico/").text) == before


def test_poker_counts_the_hands_as_dealt_beside_what_is_expected(sit, stack):
    player = sit(POKER, poker_deck(draws="KD"))
    player.moves("apostar forjar:4 manter apostar manter apostar desistir")
    stack(poker_deck(player="KS 9S 5S 2H JS"))
    player.moves("apostar manter apostar")
    text = player.get(f"{POKER}historico/").text
    assert "Carta alta 1 25,00% 2,0 50,12% Par 3 75,00% 1,7 42,26%" in text
    assert "Trinca 0 0% < 0,1 2,11%" in text


def test_a_long_history_is_paged_charted_in_few_points_and_exported_whole(sit):
    player = sit(CLASSIC, LOSS)
    player.moves("apostar parar")
    lengthen(1205)
    first = player.get(HISTORY)
    assert len(re.findall(r"Rodada [\d.]+ ·", first.text)) == 20
    assert 100 < len(re.search(r'points="([^"]*)"', first.html)[1].split()) <= 201
    assert "ficou com 2.194. O máximo foi 5.001, e o mínimo, 990." in first.text
    last = player.get(f"{HISTORY}?pagina=999").text
    assert "Página 61 de 61" in last
    assert re.findall(r"Rodada (\d+) ·", last) == ["5", "4", "3", "2", "1"]
    assert [int(row["Rodada"]) for row in player.history()] == list(range(1, 1206))


def test_a_move_reads_one_round_however_long_the_history(sit, monkeypatch):
    player = sit(CLASSIC, LOSS)
    player.moves("apostar parar")
    lengthen(50)
    read, from_db = [], Round.from_db
    monkeypatch.setattr(Round, "from_db", lambda *row: read.append(row) or from_db(*row))
    player.moves("apostar parar")
    assert len(read) == 2


def test_a_history_of_ties_draws_a_flat_line(sit):
    player = sit(CLASSIC, shoe("10H 7S", "10D 7C"))
    player.moves("apostar parar")
    assert 'points="0.00,50.00 100.00,50.00"' in player.get(HISTORY).html
