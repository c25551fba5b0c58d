import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from calculator.serving.refusals import UnavailableError
from calculator.tables.outage import Gate


def test_a_crowd_passes_a_few_at_a_time_and_nobody_is_turned_away():
    gate, inside, pair = Gate(places=2, patience=60), set(), threading.Barrier(2)

    def visit(number):
        gate.enter()
        inside.add(number)
        pair.wait(timeout=60)
        company = len(inside)
        pair.wait(timeout=60)
        inside.remove(number)
        gate.leave(answered=True)
        return company

    with ThreadPoolExecutor(20) as pool:
        assert list(pool.map(visit, range(20))) == [2] * 20


def test_a_request_waits_past_its_patience_for_as_long_as_others_keep_leaving(monkeypatch):
    gate, overtakers = Gate(places=1, patience=0.001), [1, 2, 3]

    def see_someone_leave(seconds):
        time.sleep(seconds)
        gate.leave(answered=True)
        if overtakers:
            overtakers.pop()
            gate.enter()
        return True

    gate.enter()
    monkeypatch.setattr(gate._someone_left, "wait", see_someone_leave)
    gate.enter()
    assert (overtakers, gate.closed) == ([], False)


def test_a_gate_that_nobody_leaves_closes_until_the_database_answers(caplog):
    gate = Gate(places=1, patience=0.01)
    gate.enter()
    with pytest.raises(UnavailableError):
        gate.enter()
    assert gate.closed
    assert "o banco de dados demora a responder" in caplog.text
    gate.leave(answered=True)
    assert not gate.closed


def test_after_a_failure_one_request_at_a_time_tries():
    gate = Gate(places=3, patience=60)
    gate.enter()
    gate.leave(answered=False)
    gate.enter()
    with pytest.raises(UnavailableError):
        gate.enter()
