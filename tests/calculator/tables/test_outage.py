"""The tables explain when they cannot reach their rounds, and the rest of the site carries on."""

from urllib.parse import urlsplit

import pytest
from django.db import OperationalError

from calculator.tables import ledger
from calculator.tables.models import FORMAT, Round
from tests.calculator.tables.conftest import administer, needs_postgresql
from tests.calculator.tables.players import CLASSIC, POKER, Loopback, Player
from tests.server import serving

PAGES = [CLASSIC, POKER, f"{CLASSIC}historico/", f"{POKER}historico.csv", "/mesa/apagar/"]
CSRF = "a" * 32


def assert_only_the_tables_are_closed(player):
    form = {"csrfmiddlewaretoken": player.cookies["csrftoken"], "acao": "apostar", "versao": 0}
    replies = [player.get(path) for path in PAGES]
    replies += [player.request("POST", path, form) for path in (POKER, "/mesa/apagar/")]
    for reply in replies:
        assert (reply.status, reply.headers["Retry-After"]) == (503, "30")
        assert reply.headers["Cache-Control"] == "no-store"
        assert "As mesas estão fora do ar Não foi possível acessar" in reply.text
        assert not reply.cookies
    for path in ("/?cartas=AS+KS", "/glossario/", "/widget/poquer/?cartas=AS+KS"):
        assert player.get(path).status == 200


@pytest.mark.server
def test_a_database_down_at_the_start_is_explained_and_migrated_once_it_is_back(tmp_path):
    folder = tmp_path / "unmounted"
    with serving(tmp_path, DATABASE_URL=f"sqlite:///{folder}/naipe.sqlite3") as server:
        player = Player(Loopback(server.port), POKER, {"csrftoken": CSRF})
        assert_only_the_tables_are_closed(player)
        folder.mkdir()
        player.reload()
        assert player.moves("apostar").chips == 980
        assert "Traceback" not in server.log()


@pytest.mark.server
@needs_postgresql
def test_a_round_resumes_when_postgresql_comes_back(tmp_path, database_url):
    name = urlsplit(database_url).path.strip("/")
    with serving(tmp_path, DATABASE_URL=database_url) as server:
        player = Player(Loopback(server.port), POKER)
        player.moves("apostar")
        administer(
            f"ALTER DATABASE {name} ALLOW_CONNECTIONS false",
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity "
            f"WHERE datname = '{name}'",
        )
        assert_only_the_tables_are_closed(player)
        administer(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
        assert player.moves("desistir").chips == 990


def test_only_one_request_at_a_time_waits_for_a_database_that_is_down(sit, monkeypatch):
    player, statuses_meanwhile = sit(POKER), []

    def time_out(*_):
        raise OperationalError("connection timeout expired")

    def time_out_while_another_request_comes(*_):
        statuses_meanwhile.append(player.get(POKER).status)
        time_out()

    with monkeypatch.context() as patch:
        for attempt in (time_out, time_out_while_another_request_comes):
            patch.setattr(ledger, "position_of", attempt)
            assert player.get(POKER).status == 503
    assert statuses_meanwhile == [503]
    assert player.get(POKER).status == 200


def test_a_round_from_a_later_release_is_left_untouched(sit):
    player = sit(POKER)
    player.moves("apostar")
    Round.objects.update(format=FORMAT + 1)
    for reply in (player.press("manter"), player.get(POKER)):
        assert reply.status == 503
        assert "versão mais nova" in reply.text
    assert Round.objects.get().actions == ""
