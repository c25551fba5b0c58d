import os
import pickle
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from calculator.checker.refusals import ChoiceNeededError
from calculator.questions.params import NOTATION
from calculator.questions.problems import Problem, RefusedError
from calculator.serving import jobs
from calculator.serving.jobs import lanes, running
from calculator.serving.jobs.running import CACHE_BYTES, LONG_PLACES
from calculator.serving.refusals import UnavailableError
from games import DuplicateCardError
from games.blackjack import Rules, strategy
from tests.calculator.serving.jobs.work import (
    fail,
    fail_after,
    sleep_after_signing,
    spin,
    spin_after_signing,
)
from tests.processes import eventually, has_ended
from tests.support import ROOT, cards

pytestmark = pytest.mark.server


@pytest.fixture(scope="module", autouse=True)
def _stop_the_processes():
    yield
    running.stop()


@pytest.fixture
def signed(tmp_path):
    (tmp_path / "signed").touch()
    return tmp_path / "signed"


def served(function, *args, caller=None, **options):
    with jobs.calling_for(caller or jobs.Caller()):
        return jobs.run(function, *args, **options)


def signer(signed):
    return int(eventually(signed.read_text).split()[0])


def test_only_a_served_request_uses_another_process():
    assert jobs.run(os.getpid) == os.getpid() != served(os.getpid)


def test_a_chart_comes_back_whole():
    assert served(strategy, Rules()) == strategy(Rules())


@pytest.mark.parametrize(
    "error",
    [
        RefusedError([Problem("busy", "Ocupado.")], 429, "Título", retry_after=3),
        ChoiceNeededError(NOTATION, "ambiguous_column", "Qual?", ()),
        DuplicateCardError(*cards("AS"), 1),
        FileNotFoundError(2, "gone"),
        TimeoutError("the function's own"),
    ],
)
def test_the_functions_own_error_is_raised_again(error):
    with pytest.raises(type(error)) as raised:
        served(fail, error)
    assert type(raised.value) is type(error)
    assert str(raised.value) == str(error) == str(pickle.loads(pickle.dumps(error)))
    # A parameter is equal only to itself, so its copy is compared as written.
    assert repr(vars(error)) == repr({name: vars(raised.value)[name] for name in vars(error)})


def test_the_caller_is_charged_for_work_and_not_for_sleep(signed):
    caller = jobs.Caller()
    served(spin, 0.1, caller=caller)
    served(sleep_after_signing, signed, 0.3, caller=caller)
    assert 0.1 <= caller.job_seconds < 0.3


def test_a_job_that_fails_is_charged_for_its_work_alone():
    caller = jobs.Caller()
    with pytest.raises(ValueError, match="as asked"):
        served(fail_after, 0.05, 0.3, caller=caller)
    assert 0.05 <= caller.job_seconds < 0.3


def test_an_abandoned_job_is_stopped_and_charged_by_processor_time(signed, monkeypatch):
    """Sleep stands for a busy machine, where the clock runs on and the job does not."""
    monkeypatch.setattr(lanes, "_WORTH_STOPPING_SECONDS", 0.1)
    caller = jobs.Caller(has_left=lambda: bool(signed.read_text()))
    assert served(sleep_after_signing, signed, 0.4, caller=caller) == 0.4
    assert caller.job_seconds < 0.1
    spared = signer(signed)

    signed.write_text("")
    with pytest.raises(UnavailableError):
        served(spin_after_signing, signed, 60, caller=caller)
    assert signer(signed) == spared
    assert has_ended(spared)
    assert caller.job_seconds >= 0.1


def test_a_process_is_kept_after_a_light_job_and_ends_after_a_heavy_one(monkeypatch):
    monkeypatch.setattr(lanes, "_HEAVY_SECONDS", 0.2)
    first = served(os.getpid, long=True)
    assert served(os.getpid, long=True) == first
    served(spin, 0.2, long=True)
    assert has_ended(first)


def test_a_small_job_that_a_busy_machine_makes_late_is_finished(signed):
    assert served(sleep_after_signing, signed, 0.3, deadline=0.01) == 0.3


@pytest.mark.parametrize(
    ("job", "limit"),
    [(spin_after_signing, "_WORTH_STOPPING_SECONDS"), (sleep_after_signing, "_HUNG_SECONDS")],
)
def test_past_its_deadline_a_job_is_stopped_and_the_next_one_runs(signed, monkeypatch, job, limit):
    monkeypatch.setattr(lanes, limit, 0.1)
    served(spin, 0)
    caller = jobs.Caller()
    with pytest.raises(UnavailableError, match="partes menores") as raised:
        served(job, signed, 60, deadline=0.5, caller=caller)
    assert raised.value.status == 503
    assert raised.value.headers == {"Retry-After": "5", "Cache-Control": "no-store"}
    assert (caller.job_seconds >= 0.1) == (job is spin_after_signing)
    eventually(lambda: has_ended(signer(signed)))
    assert served(abs, -1) == 1


def test_a_full_long_queue_refuses_more_lets_quick_jobs_by_and_empties_as_clients_leave(
    signed, monkeypatch
):
    monkeypatch.setattr(lanes, "_WAIT_FOR_PLACE_SECONDS", 0.3)
    monkeypatch.setattr(lanes, "_WORTH_STOPPING_SECONDS", 0.1)
    left = threading.Event()
    with ThreadPoolExecutor(LONG_PLACES + 1) as pool:
        options = {"caller": jobs.Caller(left.is_set), "long": True, "deadline": 60}
        waiting = [
            pool.submit(served, spin_after_signing, signed, 60, **options)
            for _ in range(LONG_PLACES + 1)
        ]
        (refused,) = eventually(lambda: [each.exception() for each in waiting if each.done()])
        assert (refused.status, refused.problems[0].code) == (429, "busy")
        assert served(abs, -1) == 1
        running = signer(signed)
        left.set()
    eventually(lambda: has_ended(running))
    assert signed.read_text().split() == [str(running)]


def test_forty_small_jobs_at_once_all_pass_through_the_long_queue():
    served(spin, 0, long=True)
    with ThreadPoolExecutor(40) as pool:
        asked = [pool.submit(served, abs, -number, long=True) for number in range(40)]
    assert [each.result() for each in asked] == list(range(40))


def test_forty_requests_for_one_result_share_one_job(signed):
    with ThreadPoolExecutor(40) as pool:
        asked = [
            pool.submit(served, sleep_after_signing, signed, 0.3, cache=True) for _ in range(40)
        ]
    assert [each.result() for each in asked] == [0.3] * 40
    assert len(signed.read_text().split()) == 1


def test_the_cache_is_bounded():
    first = served(os.urandom, 8, cache=True)
    assert len(served(os.urandom, CACHE_BYTES, cache=True)) == CACHE_BYTES
    assert served(os.urandom, 8, cache=True) == first
    for extra in range(3):
        served(os.urandom, CACHE_BYTES // 3 + extra, cache=True)
    assert served(os.urandom, 8, cache=True) != first


def test_a_process_killed_at_work_gives_a_503_and_is_replaced(signed):
    with ThreadPoolExecutor(1) as pool:
        job = pool.submit(served, sleep_after_signing, signed, 60)
        os.kill(signer(signed), signal.SIGKILL)
    assert job.exception().status == 503
    assert served(abs, -1) == 1


def test_a_process_killed_while_idle_is_replaced(signed):
    killed = served(os.getpid)
    os.kill(killed, signal.SIGKILL)
    served(sleep_after_signing, signed, 0.5, long=True)  # Time for the pool to notice.
    assert served(os.getpid) != killed


def test_a_job_process_starts_without_the_libraries_of_the_site():
    script = (
        "import sys, calculator.cli.__main__, calculator.serving.jobs.process, games.blackjack;"
        "print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert "numpy" in loaded
    assert not {"click", "django", "pydantic"} & set(loaded)


def test_a_job_that_stays_in_its_process_loads_no_pebble():
    script = (
        "import sys, calculator.catalog; from calculator.serving import jobs;"
        "print(jobs.run(abs, -1), 'pebble' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT).split() == [
        b"1",
        b"False",
    ]
