"""A real Chromium and a real WebKit, pointed at the real `naipe` command."""

import os
import shutil
import subprocess
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import sync_playwright
from selenium import webdriver

from tests.browser.support import DESKTOP, PHONE
from tests.browser.tabs import Tabs

# The headless shell has no toolbar to draw, and opens a page in a third of the time.
_NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)
_OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]
# No emulated graphics card, and no process for each sandboxed frame. Pages cannot tell.
_FRUGAL = ["--disable-gpu", "--disable-software-rasterizer", "--disable-site-isolation-trials"]
# No page lives long enough to repay the optimising of its scripts, or of axe.
_UNOPTIMISED = "--js-flags=--no-opt --no-maglev"


def _find(*names):
    """The path of the first of these programs that is installed. CI may not go without it."""
    executable = next(filter(None, map(shutil.which, names)), None)
    if executable is None:
        reason = f"this test needs {names[0]}, which is not on the PATH"
        pytest.fail(reason) if os.environ.get("CI") == "true" else pytest.skip(reason)
    return executable


@pytest.fixture(scope="module")
def webkit():
    """Safari's engine under Selenium, on a virtual screen."""
    driver = _find("WebKitWebDriver")
    command = [_find("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            display = {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(driver, env=os.environ | display)
            with webdriver.WebKitGTK(options=webdriver.WebKitGTKOptions(), service=service) as view:
                yield view
        finally:
            screen.terminate()


@pytest.fixture(scope="package")
def browser():
    executable = _find(*_NAMES)
    with sync_playwright() as playwright:
        flags = [*_OFFLINE, *_FRUGAL, _UNOPTIMISED]
        yield playwright.chromium.launch(executable_path=executable, args=flags)


@pytest.fixture(scope="package")
def tabs(browser):
    return Tabs(browser)


@pytest.fixture
def new_page(request, tabs, site):
    """`new_page(width, **context_options)`. The test fails if the page logs an error."""

    def open_page(width=DESKTOP, *, color_scheme="light", expect_errors=False, **options):
        options.setdefault("service_workers", "block")
        return tabs.lend(
            site, width, color_scheme=color_scheme, expect_errors=expect_errors, **options
        )

    failures = request.session.testsfailed
    yield open_page
    # A test that failed may have left its tab in any state.
    assert tabs.take_back(reuse=request.session.testsfailed == failures) == []


@pytest.fixture(params=[PHONE, DESKTOP], ids=["phone", "desktop"])
def page(request, new_page):
    return new_page(request.param)


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture
def blog(tmp_path):
    """`blog(body)` serves someone else's page from a second loopback port, and gives its URL."""

    def publish(body):
        head = '<!DOCTYPE html><meta charset="utf-8"><link rel="icon" href="data:,">'
        (tmp_path / "index.html").write_text(f'{head}<body style="margin:0">{body}', "utf-8")
        return f"http://127.0.0.1:{server.server_port}/"

    handler = partial(QuietHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield publish
        server.shutdown()
