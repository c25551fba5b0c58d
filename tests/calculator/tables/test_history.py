import re
from datetime import UTC, datetime

import pytest

from calculator.tables.models import Round, Stack
from tests.calculator.tables.decks import poker_deck, shoe
from tests.calculator.tables.players import CASINO, CLASSIC, POKER

HISTORY = f"{CLASSIC}historico/"
LOSS = shoe("10H 6S", "10D 7C")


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
    assert "Content-Length" not in reply.headers
    assert reply.html == (
        "\ufeffRodada;Data (Brasília);Mesa;Suas cartas;Cartas do dealer;Jogadas;Resultado;"
        "Fichas antes;Apostado;Recebido;Saldo;Fichas depois\r\n"
        "1;28/02/2026 23:30:00;21 de cassino;8S 3S 10H / 8H 2H;6D 10C 9H;dividir, dobrar, parar;"
        "Dealer estourou;1000;600;1200;600;1600\r\n"
    )


def test_only_finished_rounds_are_listed_the_newest_first(sit):
    player = sit(CLASSIC, LOSS)
    player.moves("apostar parar")
    player.moves("apostar parar apostar", bet=50)
    text = player.get(HISTORY).text
    assert re.findall(r"Rodada (\d) .*? (−\d+) (\d+) fichas", text) == [
        ("2", "−50", "940"),
        ("1", "−10", "990"),
    ]
    assert "Em 2 rodadas, você foi de 1.000 para 940 fichas." in text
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
    assert "para 2.194 fichas. O máximo foi 5.001, e o mínimo, 990." in first.text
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
