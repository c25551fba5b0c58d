"""Fifty clients for a minute on loopback, with rate limits off: pages, odds and table play.

A third of the way in, one more client uploads the largest file. `load SECONDS` sets the length.
"""

import random
import statistics
import sys
import tempfile
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlencode

import psutil

from calculator.files.uploads import MAX_ROWS
from games import DECK
from games.poker import NICKNAMES
from tests.benchmarks.check_files import MB, csv_lines, rows, upload
from tests.benchmarks.loopback import BROWSER, HTMX, Client
from tests.benchmarks.measure import Report
from tests.calculator.tables.players import CASINO, CLASSIC, POKER, Loopback, Player
from tests.server import serving

CLIENTS, PLAYERS = 50, 15
CALCULATOR = "calculator, with advice"


def questions(rng):
    """Kind: (how often, path, parameters, headers). Cards are random, so that no cache helps."""
    deck = [card.code for card in rng.sample(DECK, 9)]
    hand, other, board = " ".join(deck[:2]), " ".join(deck[2:4]), " ".join(deck[4:7])
    deal = {"cartas": hand, "dealer": deck[2], "baralhos": rng.randint(1, 8)}
    held = {"cartas": hand, "tamanho": rng.randint(5, 7)}
    rules = {
        "baralhos": rng.randint(1, 8),
        **{name: rng.choice(("sim", "nao")) for name in ("soft17", "desistencia")},
    }
    return {
        CALCULATOR: (30, "/", deal, HTMX),
        "calculator, whole page": (10, "/", deal, BROWSER),
        "API odds": (10, "/api/v1/blackjack/odds", {"cards": hand, "dealer": deck[2]}, BROWSER),
        "poker hand": (10, "/poquer/", {"cartas": " ".join(deck[: rng.randint(2, 7)])}, HTMX),
        "showdown": (10, "/quem-ganhou/", {"mao": [hand, other], "mesa": board}, HTMX),
        "preflop equity": (5, "/quem-ganhou/", {"mao": [hand, other]}, HTMX),
        "glossary": (5, "/glossario/", held, HTMX),
        "glossary entry": (7, f"/glossario/{rng.choice(list(NICKNAMES))}/", held, BROWSER),
        "widget": (10, "/widget/blackjack/", deal, BROWSER),
        "image": (2, "/imagem/blackjack.png", deal, BROWSER),
        "strategy chart": (1, "/estrategia/", rules, BROWSER),
    }


def browse(server, rng, deadline):
    """Each request as (kind, status, start, end)."""
    client, log = Client(server), []
    while (start := time.monotonic()) < deadline:
        choices = questions(rng)
        (kind,) = rng.choices(list(choices), [each[0] for each in choices.values()])
        _, path, values, headers = choices[kind]
        response = client.request("GET", f"{path}?{urlencode(values, True)}", headers=headers)
        log.append((kind, response.status, start, time.monotonic()))
    return log


def play(player, rng, deadline):
    log = []
    while (start := time.monotonic()) < deadline:
        log.append(("table move", player.play(rng).status, start, time.monotonic()))
    return log


def run(server, seconds):
    """The log of requests, the players, the peak memory, and when the upload ran."""
    largest = b"".join(csv_lines(rows(MAX_ROWS, remark_bytes=41)))
    tables = (CLASSIC, CASINO, POKER)
    players = [Player(Loopback(server.port), tables[at % len(tables)]) for at in range(PLAYERS)]
    process, peak = psutil.Process(server.process.pid), 0
    deadline = time.monotonic() + seconds

    def upload_midway():
        time.sleep(seconds / 3)
        return time.monotonic(), upload(server, "/arquivo/", "arquivo", largest)

    with ThreadPoolExecutor(CLIENTS + 1) as pool:
        clients = [
            pool.submit(play, players[at], random.Random(at), deadline)
            if at < PLAYERS
            else pool.submit(browse, server, random.Random(at), deadline)
            for at in range(CLIENTS)
        ]
        uploading = pool.submit(upload_midway)
        while not all(each.done() for each in (*clients, uploading)):
            peak = max(peak, process.memory_info().rss)
            time.sleep(0.05)
    return [entry for each in clients for entry in each.result()], players, peak, uploading.result()


def main(seconds=60):
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(folder, RATE_LIMIT=0) as server,
        Report() as report,
    ):
        log, players, peak, (began, took) = run(server, seconds)
        times = defaultdict(list)
        for kind, _, start, end in log:
            times[kind].append(end - start)
        for kind, durations in sorted(times.items()):
            report.time(f"{kind} ({len(durations)}), median", statistics.median(durations))
        report.figure("Requests a second", len(log) / seconds)
        report.time("Slowest request", max(map(max, times.values())))
        report.time("The largest upload", took)
        meanwhile = [
            end - start
            for kind, _, start, end in log
            if kind == CALCULATOR and began < start < end < began + took
        ]
        report.at_least("Calculator answers during the upload", len(meanwhile), 1, "")
        report.time("  their median", statistics.median(meanwhile))
        statuses = Counter(status for _, status, *_ in log)
        report.at_most("Replies other than 200", len(log) - statuses[200], 0, "")
        report.at_most("Lines in the server's log", len(server.log().splitlines()), 0, "")
        report.at_most("Peak resident memory", peak / MB, 200, "MB")
        rounds = 0
        for player in players:
            player.send = Loopback(server.port)
            rounds += player.audit(random.Random(0))
        report.figure("Rounds audited, with no chip lost", rounds)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
