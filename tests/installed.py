"""Installs Naipe in a new environment outside the checkout and sees it serve.

`python -m tests.installed` builds the wheel; an argument, such as a git URL, is installed instead.
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from tests.server import serving
from tests.support import ROOT


def uv(*arguments):
    subprocess.run(["uv", "--quiet", *map(str, arguments)], check=True, cwd=ROOT)


def fetch(url):
    with build_opener(ProxyHandler({})).open(url) as response:
        return response.read()


def main(source=None):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if source is None:
            uv("build", "--out-dir", folder / "dist")
            (source,) = (folder / "dist").glob("*.whl")
        uv("venv", folder / "env", "--python", sys.executable)
        uv("pip", "install", "--python", folder / "env", source)
        assert list((folder / "env").rglob("games/py.typed"))
        with serving(folder / "data", command=[folder / "env/bin/naipe"], cwd=folder) as server:
            page = fetch(f"{server.url}/?cartas=AS+7D+8C").decode()
            assert "16 hard" in page
            files = re.findall(r'"(/static/[^"]+)"', page)
            assert any(b"--felt" in fetch(server.url + file) for file in files)
            assert all(fetch(server.url + file) for file in files)
            assert fetch(f"{server.url}/imagem/blackjack.png?cartas=AS").startswith(b"\x89PNG")
            assert server.log() == ""
        print(f"{Path(source).name} serves the styled calculator")


if __name__ == "__main__":
    main(*sys.argv[1:])
