"""`naipe check` as files grow, and the server while it checks the largest uploads."""

import random
import statistics
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil

from calculator.files.uploads import AT_ONCE, MAX_ROWS, MAX_UPLOAD
from games import DECK
from tests.benchmarks.loopback import BROWSER, Client
from tests.benchmarks.measure import Report, seconds
from tests.calculator.files.support import excel_workbook
from tests.server import NAIPE, environment, serving
from tests.support import ROOT

SEED = 8
MB = 2**20
CALCULATOR = "/?cartas=10S+6D&dealer=10H"
BOUNDARY = "naipe-benchmark"


def rows(count, remark_bytes=0):
    """A header, then hands that are mostly sound. Every remark is different."""
    rng = random.Random(SEED)
    yield ["id", "cartas", "total", "obs"]
    for number in range(count):
        hand = rng.choices(DECK, k=rng.randint(2, 5))
        yield [number, " ".join(map(str, hand)), 21, rng.randbytes(remark_bytes).hex()]


def csv_lines(table):
    return (",".join(map(str, row)).encode() + b"\n" for row in table)


def command_cost(folder, count):
    """Seconds, and peak resident megabytes."""
    path = folder / "hands.csv"
    with path.open("wb") as file:
        file.writelines(csv_lines(rows(count)))
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    start, peak = time.perf_counter(), 0
    process = psutil.Popen([*NAIPE, "check", path], cwd=ROOT, env=environment(folder), **quiet)
    while process.poll() is None:
        peak = max(peak, process.memory_info().rss)
        time.sleep(0.02)
    assert process.returncode == 1
    return time.perf_counter() - start, peak / MB


def upload(server, path, field, data):
    """The seconds until the whole reply has come."""
    part = f'--{BOUNDARY}\r\nContent-Disposition: form-data; name="{field}"; filename="hands"'
    body = f"{part}\r\n\r\n".encode() + data + f"\r\n--{BOUNDARY}--\r\n".encode()
    headers = BROWSER | {"Content-Type": f"multipart/form-data; boundary={BOUNDARY}"}
    start = time.perf_counter()
    response = Client(server).request("POST", path, body, headers)
    assert response.status == 200, response.status
    return time.perf_counter() - start


def under_load(report, server, label, uploads):
    """Sends `uploads` all at once, and asks the calculator until they are answered."""
    process, client = psutil.Process(server.process.pid), Client(server)
    answers, peak = [], 0
    with ThreadPoolExecutor() as pool:
        running = [pool.submit(upload, server, *each) for each in uploads]
        while not all(each.done() for each in running):
            answers.append(seconds(lambda: client.get(CALCULATOR)))
            peak = max(peak, process.memory_info().rss)
            time.sleep(0.05)
    duration = max(each.result() for each in running)
    report.time(label, duration)
    report.time("  the calculator meanwhile, median", statistics.median(answers))
    report.time("  the calculator meanwhile, slowest", max(answers))
    report.at_least("  upload over the slowest answer", duration / max(answers), 2)
    report.at_most("  the server's peak resident memory", peak / MB, 200, "MB")


def main():
    with Report() as report, tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        small, large = (command_cost(folder, count) for count in (100_000, 1_000_000))
        for count, (duration, memory) in (("100,000", small), ("1,000,000", large)):
            report.time(f"naipe check, {count} rows", duration)
            report.figure("  peak resident memory", memory, "MB")
        report.at_most("time, ten times the rows", large[0] / small[0], 12)
        report.at_most("memory, ten times the rows", large[1] / small[1], 1.2)

        files = {
            "CSV": b"".join(csv_lines(rows(MAX_ROWS, remark_bytes=41))),
            "xlsx": excel_workbook(rows(MAX_ROWS, remark_bytes=62)),
        }
        with serving(folder, RATE_LIMIT=0) as server:
            client = Client(server)
            idle, _ = client.beside_healthz(lambda: client.get(CALCULATOR), 20)
            report.time("the calculator on an idle server", idle)
            for kind, data in files.items():
                assert 0.9 * MAX_UPLOAD < len(data) <= MAX_UPLOAD, len(data)
                label = f"largest {kind} ({len(data) / MB:.1f} MB)"
                under_load(report, server, f"{label}, page", [("/arquivo/", "arquivo", data)])
                under_load(report, server, f"{label}, API", [("/api/v1/check", "file", data)])
            together = [("/api/v1/check", "file", files["xlsx"])] * AT_ONCE
            under_load(report, server, f"{AT_ONCE} of the largest xlsx at once, API", together)


if __name__ == "__main__":
    main()
