"""Runs the real `naipe` command on a free loopback port."""

import os
import re
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from tests.support import ROOT

NAIPE = (sys.executable, "-m", "calculator.cli")


def environment(data_dir, **settings):
    """This process's environment, with only the given Naipe settings (without their prefix)."""
    inherited = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith("NAIPE_") and name != "DJANGO_SETTINGS_MODULE"
    }
    chosen = {f"NAIPE_{name}": str(value) for name, value in settings.items()}
    return inherited | {"NAIPE_DATA_DIR": str(data_dir)} | chosen


@dataclass
class Server:
    url: str
    process: subprocess.Popen
    errors: IO[bytes]

    @property
    def port(self):
        return int(self.url.rpartition(":")[2])

    def log(self):
        return Path(self.errors.name).read_text(encoding="utf-8")


@contextmanager
def serving(data_dir, *, port=0, command=NAIPE, cwd=ROOT, **settings):
    """`serving(folder, RATE_LIMIT=0)` yields a `Server`, and stops it afterwards."""
    with (
        tempfile.NamedTemporaryFile() as errors,
        subprocess.Popen(
            [*command, "serve", "--port", str(port)],
            cwd=cwd,
            env=environment(data_dir, **settings),
            stdout=subprocess.PIPE,
            stderr=errors,
            encoding="utf-8",
        ) as process,
    ):
        try:
            address = re.search(r"http://[\d.]+:\d+", process.stdout.readline())
            assert address, Path(errors.name).read_text(encoding="utf-8")
            yield Server(address[0], process, errors)
        finally:
            process.terminate()
