import gc
import os
import sys
from collections import defaultdict
from pathlib import Path

import pytest
from hypothesis import settings

pytest.register_assert_rewrite(
    "tests.browser.support", "tests.calculator.odd_values", "tests.server"
)

from tests.server import serving  # noqa: E402

# Where no bytecode may be kept, each process that a test starts compiles NumPy and Django again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _collect_static_once(tmp_path_factory):
    """Hashing and compressing the static files is a quarter of a server's start."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("tests.server.shared_static", tmp_path_factory.mktemp("static"))
        yield


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    """One real server for all the tests that change nothing that another could see."""
    with serving(tmp_path_factory.mktemp("site"), RATE_LIMIT=0) as server:
        yield server


@pytest.fixture(scope="session")
def site(shared_server):
    return shared_server.url


def pytest_xdist_auto_num_workers(config):
    """Use every core, unless only one file is named: a file never leaves its worker."""
    path, *others = {Path(arg.partition("::")[0]) for arg in config.args}
    return 0 if path.is_file() and not others else None


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    """Mark the tests that take a browser or the shared server, and run slow files first."""
    for item in items:
        fixtures = getattr(item, "fixturenames", ())
        if "browser" in fixtures or "webkit" in fixtures:
            item.add_marker(pytest.mark.browser)
        elif "shared_server" in fixtures:
            item.add_marker(pytest.mark.server)
    yield
    # Workers take whole files in this order, so they end together and launch one browser each.
    marks = defaultdict(set)
    for item in items:
        marks[item.path].update(mark.name for mark in item.iter_markers())
    items.sort(
        key=lambda item: (
            "browser" not in marks[item.path],
            "server" not in marks[item.path],
            item.path,
        )
    )


def pytest_collection_finish():
    """Spare the garbage collector from walking, over and over, all that has been imported."""
    gc.freeze()
    gc.set_threshold(20_000)
