"""Runs the real `naipe` command on a free loopback port."""

import os
import re
import subprocess
import sys
import tempfile
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from typing import IO

import psutil

from tests.support import ROOT

NAIPE = (sys.executable, "-m", "calculator.cli")
#: A folder in which servers share their collected static files, if the tests have made one.
shared_static = None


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

    def workers(self):
        return psutil.Process(self.process.pid).children()

    def processes(self):
        """The command's process and all that it started, job processes included."""
        parent = psutil.Process(self.process.pid)
        return [parent, *parent.children(recursive=True)]

    def log(self):
        return Path(self.errors.name).read_text(encoding="utf-8")


@contextmanager
def serving(data_dir, *, port=0, workers=1, command=NAIPE, cwd=ROOT, **settings):
    """`serving(folder, RATE_LIMIT=0)` yields a `Server`, and stops it afterwards.

    With `workers=None` the command chooses how many. A server whose folder does not exist yet
    collects its own static files, as on a first start.
    """
    static = Path(data_dir, "static")
    if shared_static and static.parent.is_dir() and not static.exists():
        static.symlink_to(shared_static, target_is_directory=True)
    options = ["--port", str(port), *(["--workers", str(workers)] if workers else [])]
    with started([*command, "serve", *options], environment(data_dir, **settings), cwd) as server:
        yield server


@contextmanager
def started(command, env, cwd=ROOT):
    """Yields the `Server` of any command that begins by printing its address."""
    with (
        tempfile.NamedTemporaryFile() as errors,
        subprocess.Popen(
            command,
            cwd=cwd,
            env=env,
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


def fetch(port, path, method="GET", headers=None, body=None):
    """The response to one request on a new connection, with its body in `.body`."""
    with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
        connection.request(method, path, body, headers or {})
        response = connection.getresponse()
        response.body = response.read()
    return response


def multipart(data, field="file"):
    """The headers and the body that send `data` as a file."""
    head = f'--naipe\r\nContent-Disposition: form-data; name="{field}"; filename="maos.csv"\r\n\r\n'
    body = head.encode() + data + b"\r\n--naipe--\r\n"
    return {"Content-Type": "multipart/form-data; boundary=naipe"}, body


def naipe_after(code):
    """The command, in a process that runs `code` first. Forked workers inherit what it does."""
    return sys.executable, "-c", f"{code}\nfrom calculator.cli.__main__ import run\nrun()"
