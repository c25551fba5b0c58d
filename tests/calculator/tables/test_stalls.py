"""A database that stalls closes only the tables, and ordinary load never does."""

import os
import random
import signal
import sqlite3
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from tests.calculator.tables.conftest import needs_postgresql
from tests.calculator.tables.patient import PATIENT_NAIPE
from tests.calculator.tables.players import CASINO, POKER, Loopback, Player
from tests.server import serving
from tests.support import ROOT

pytestmark = pytest.mark.server

PLAYERS = 15
OTHER_PAGES = ("/healthz", "/?cartas=AS+KS")


def assert_only_the_tables_stall(server, stall):
    """The stall lasts until every request has its reply, so a request that waits it out fails."""
    players = [Player(Loopback(server.port), POKER) for _ in range(PLAYERS)]
    for player in players:
        player.moves("apostar")
        player.send.connection.sock.settimeout(15)
    visitor = Player(Loopback(server.port), OTHER_PAGES[1])
    # Less than a stalled request holds its thread for.
    visitor.send.connection.sock.settimeout(3.5)
    with ThreadPoolExecutor(PLAYERS) as pool, stall:
        for _ in range(2):
            moves = [pool.submit(player.press, "desistir") for player in players]
            time.sleep(0.3)  # for the moves to reach the server first
            assert [visitor.get(path).status for path in OTHER_PAGES] == [200, 200]
            assert {move.result().status for move in moves} == {503}
    for player in players:
        player.send = Loopback(server.port)
        assert player.reload().chips == 980
        assert player.moves("desistir").chips == 990
    assert "Traceback" not in server.log()


@contextmanager
def locked_sqlite(path):
    with closing(sqlite3.connect(path)) as database:
        database.execute("BEGIN EXCLUSIVE")
        yield


@pytest.fixture
def own_postgresql():
    """The URL of a PostgreSQL that no other test uses, and so may be paused."""
    if not list(Path("/usr/lib/postgresql").glob("*/bin/initdb")):
        pytest.skip("needs PostgreSQL's server programs, where Debian installs them")
    command = [ROOT / ".ci/with-postgresql", "sh", "-c", 'echo "$NAIPE_TEST_DATABASE_URL"; cat']
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as cluster:
        yield cluster.stdout.readline().strip()


@contextmanager
def paused_postgresql(url):
    """Pauses the postmaster and the backends of one database."""
    import psycopg

    with psycopg.connect(url) as connection:
        (folder,) = connection.execute("SHOW data_directory").fetchone()
        postmaster = Path(folder, "postmaster.pid").read_text(encoding="utf-8").split()[0]
        backends = connection.execute(
            "SELECT pid FROM pg_stat_activity WHERE datname = current_database() "
            "AND backend_type = 'client backend' AND pid <> pg_backend_pid()"
        ).fetchall()
    processes = [int(postmaster), *(pid for (pid,) in backends)]
    try:
        for pid in processes:
            os.kill(pid, signal.SIGSTOP)
        yield
    finally:
        for pid in reversed(processes):
            os.kill(pid, signal.SIGCONT)


def test_a_locked_sqlite_closes_only_the_tables(tmp_path):
    with serving(tmp_path, RATE_LIMIT=0) as server:
        assert_only_the_tables_stall(server, locked_sqlite(tmp_path / "naipe.sqlite3"))


@needs_postgresql
def test_a_paused_postgresql_closes_only_the_tables(tmp_path, own_postgresql):
    with serving(tmp_path, DATABASE_URL=own_postgresql, RATE_LIMIT=0) as server:
        assert_only_the_tables_stall(server, paused_postgresql(own_postgresql))


def test_fifteen_players_at_once_on_two_servers_are_never_refused(tmp_path, database_url):
    settings, together = {"DATABASE_URL": database_url, "RATE_LIMIT": 0}, threading.Barrier(PLAYERS)

    def play(number):
        together.wait(timeout=60)
        port, choices = (one, other)[number % 2].port, random.Random(number)
        player = Player(Loopback(port), CASINO if number % 3 else POKER)
        for _ in range(20):
            player.play(choices)
        return player.audit(choices) == len(player.seen)

    with (
        serving(tmp_path, command=PATIENT_NAIPE, **settings) as one,
        serving(tmp_path, command=PATIENT_NAIPE, **settings) as other,
        ThreadPoolExecutor(PLAYERS) as pool,
    ):
        assert all(pool.map(play, range(PLAYERS)))
        assert one.log() == other.log() == ""
