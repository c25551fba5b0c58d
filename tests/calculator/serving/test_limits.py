from ipaddress import ip_network

import pytest
from django.http import StreamingHttpResponse
from django.test import Client

from calculator.serving import jobs
from calculator.serving.environment import LOOPBACK
from calculator.serving.limits import charge_client
from calculator.serving.rate import Account, account_of, client_of, shared_accounts
from calculator.serving.refusals import UPLOADS_A_MINUTE
from games import DECK
from tests.calculator.html import Page
from tests.calculator.serving.jobs.work import spin

URL = "/api/v1/blackjack/hand?cards=AS"


def test_a_clients_count_starts_again_when_its_minute_ends():
    account = Account()
    for now in (10, 11, 69.5):
        account.count(now, upload=now == 11)
    assert (account.requests, account.uploads, account.wait_for_minute(12)) == (3, 1, 58)
    account.count(70, upload=False)
    assert (account.requests, account.uploads) == (1, 0)


def test_work_past_a_minutes_allowance_is_waited_out_at_the_allowances_rate():
    account = Account()
    account.charge(1000, 30, seconds_a_minute=30)
    assert account.wait_for_work(1000) == 0
    account.charge(1000, 5, seconds_a_minute=30)
    assert [account.wait_for_work(now) for now in (1000, 1009, 1010)] == [10, 1, 0]


def test_past_the_bound_the_oldest_client_is_forgotten():
    accounts = shared_accounts(2)
    counts = []
    for now, client in enumerate("abacba"):
        account = account_of(accounts, client)
        account.count(now, upload=False)
        counts.append(account.requests)
    assert counts == [1, 1, 2, 1, 2, 1]


def test_an_ipv6_network_is_one_client():
    assert client_of("2001:db8::1") == client_of("2001:db8::2") != client_of("2001:db8:0:1::1")
    assert client_of("::ffff:192.0.2.1") == "192.0.2.1"


def test_past_the_limit_a_program_and_a_person_are_told_when_to_return(client, settings):
    settings.NAIPE_RATE_LIMIT = 2
    *allowed, refused = (client.get(URL) for _ in range(3))
    assert [response.status_code for response in allowed] == [200, 200]
    assert (refused.status_code, refused.json()["errors"][0]["code"]) == (429, "rate_limited")
    assert 0 < int(refused["Retry-After"]) <= 60
    assert "2 pedidos por minuto" in Page(client.get("/")).text
    assert client.get("/healthz").status_code == 200


@pytest.mark.parametrize(("rate", "last"), [(6000, 429), (0, 422)])
def test_one_upload_too_many_is_refused_unless_limits_are_off(client, settings, rate, last):
    settings.NAIPE_RATE_LIMIT = rate
    replies = [client.post("/api/v1/check", {"game": "poker"}) for _ in range(UPLOADS_A_MINUTE + 1)]
    assert [each.status_code for each in replies] == [422] * UPLOADS_A_MINUTE + [last]


def test_a_client_that_draws_image_after_image_is_stopped_by_cost_and_no_other_is(client, settings):
    settings.NAIPE_RATE_LIMIT, settings.NAIPE_WORK_LIMIT = 6000, 0.05
    replies = (client.get("/imagem/blackjack.png", {"cartas": f"{card} 2H"}) for card in DECK)
    refused = next(each for each in replies if each.status_code == 429)
    assert "pedidos pesados" in Page(refused).text
    assert int(refused["Retry-After"]) > 0
    assert client.get(URL, REMOTE_ADDR="192.0.2.7").status_code == 200


def test_work_done_in_jobs_is_charged_to_the_client(client, settings):
    settings.NAIPE_RATE_LIMIT = 6000
    with jobs.calling_for(jobs.Caller(job_seconds=settings.NAIPE_WORK_LIMIT + 5)):
        assert client.get(URL).status_code == 200
    refused = client.get(URL)
    assert (refused.status_code, refused.json()["errors"][0]["code"]) == (429, "rate_limited")


def test_work_done_while_a_reply_streams_is_charged_to_the_client(rf, settings):
    def chunks():
        spin(0.02)
        yield b"done"

    settings.NAIPE_RATE_LIMIT = 6000
    settings.NAIPE_SHARED_ACCOUNTS = accounts = shared_accounts()
    response = charge_client(lambda request: StreamingHttpResponse(chunks()))(rf.get("/"))
    before = account_of(accounts, "127.0.0.1").paid_at
    assert list(response) == [b"done"]
    assert account_of(accounts, "127.0.0.1").paid_at - before >= 0.04


def test_an_oversized_body_is_refused_unread(client):
    response = client.generic("POST", "/api/v1/check", CONTENT_LENGTH=str(11 * 2**20))
    assert (response.status_code, "10 MB" in response.json()["detail"]) == (413, True)


@pytest.mark.parametrize(
    ("peer", "forwarded", "second"),
    [
        ("10.0.0.1", ("192.0.2.1", "192.0.2.2"), 200),
        ("10.0.0.1", ("192.0.2.1, 10.0.0.2", "192.0.2.2, 10.0.0.2"), 200),
        ("10.0.0.1", ("192.0.2.1, 192.0.2.9", "192.0.2.2, 192.0.2.9"), 429),
        ("10.0.0.1", ("192.0.2.1:4711", "192.0.2.2:4711, 10.0.0.2:80"), 200),
        ("10.0.0.1", ("192.0.2.1:4711", "192.0.2.1:4712"), 429),
        ("10.0.0.1", ("[2001:db8::1]:4711", "[2001:db8:1::1]:4711"), 200),
        ("10.0.0.1", ("[2001:db8::1]:4711", "2001:db8::1"), 429),
        ("10.0.0.1", ("nonsense", "other nonsense"), 429),
        ("", ("192.0.2.1", "192.0.2.2"), 200),
        ("192.0.2.9", ("192.0.2.1", "192.0.2.2"), 429),
    ],
)
def test_forwarded_addresses_are_believed_only_from_the_proxy(settings, peer, forwarded, second):
    settings.NAIPE_RATE_LIMIT = 1
    settings.NAIPE_TRUSTED_PROXIES = (ip_network("10.0.0.0/8"), *LOOPBACK)
    client = Client(REMOTE_ADDR=peer)
    statuses = [
        client.get(URL, headers={"X-Forwarded-For": each}).status_code for each in forwarded
    ]
    assert statuses == [200, second]
