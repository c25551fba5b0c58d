import errno
import json
from urllib.parse import quote

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from calculator.embed import views
from calculator.questions.problems import Code, Problem, RefusedError
from calculator.questions.replies import MAX_LISTED
from calculator.serving import jobs, refusals
from calculator.serving.errors import refusal_response
from calculator.serving.jobs.lanes import Lane
from calculator.serving.spooling import NamelessUploadHandler
from calculator.serving.uploads import IN_MEMORY_BYTES

HANDS = "mao=AS+AH&mao=KS+KH&mesa=2C+7D+9H+JS+3D"
CACHED = ["/api/v1/blackjack/hand?cards=AS", "/widget/blackjack/?cartas=AS", "/embed.js"]


@pytest.mark.parametrize("url", CACHED)
@pytest.mark.parametrize("encoding", ["gzip", "identity"])
def test_a_304_repeats_the_caching_headers_of_its_200(client, url, encoding):
    headers = {"Accept-Encoding": encoding}
    first = client.get(url, headers=headers)
    again = client.get(url, headers=headers | {"If-None-Match": first["ETag"]})
    assert (first.status_code, again.status_code) == (200, 304)
    for name in ("ETag", "Vary", "Cache-Control"):
        assert again[name] == first[name]


@pytest.mark.parametrize(
    ("url", "keepers"),
    [
        (f"/widget/quem-ganhou/?{HANDS}", {"public", "s-maxage=60"}),
        (f"/widget/quem-ganhou/?nome=Ana&{HANDS}", {"private"}),
        (f"/imagem/quem-ganhou.png?{HANDS}&%6Eome=Ana", {"private"}),
        ("/oembed?url=" + quote(f"http://testserver/quem-ganhou/?{HANDS}&nome=Ana"), {"private"}),
        ("/api/v1/poker/showdown?hand=AS+AH&hand=KS+KH&board=2C+7D+9H&name=Ana", {"private"}),
    ],
)
def test_a_reply_that_names_people_is_kept_by_no_shared_cache(client, url, keepers):
    response = client.get(url)
    assert response.status_code == 200
    assert set(response["Cache-Control"].split(", ")) == keepers | {"max-age=3600"}


def test_an_image_is_drawn_once_however_its_cards_are_spelt(client, monkeypatch):
    drawn, draw = [], views.draw_png
    monkeypatch.setattr(views, "draw_png", lambda summary: drawn.append(summary) or draw(summary))
    urls = ("?cartas=2C+3C+4C+5D", "?cartas=2c,3c,4c,5d&other=1")
    first, second = (client.get(f"/imagem/blackjack.png{each}").content for each in urls)
    assert (first, len(drawn)) == (second, 1)


def test_a_refusal_lists_a_bounded_number_of_problems(client):
    response = client.get("/api/v1/blackjack/hand", {f"x{number}": "" for number in range(900)})
    assert len(json.loads(response.content)["errors"]) == MAX_LISTED


def test_the_error_page_takes_no_other_alternatives_for_glossary_entries(rf):
    problem = Problem(Code.INVALID_DRAW, "Qual das duas?", alternatives=("ás e depois ás",))
    response = refusal_response(rf.get("/"), RefusedError([problem]))
    assert (response.status_code, "Qual das duas?" in response.text) == (422, True)


@pytest.mark.parametrize(
    "url",
    [
        "/estrategia/?baralhos=7",
        "/widget/estrategia/?baralhos=7",
        "/api/v1/blackjack/strategy?decks=7",
    ],
)
@pytest.mark.parametrize("refusal", [refusals.busy(), refusals.too_slow()])
def test_a_refused_job_is_not_reported_as_wrong_input(client, monkeypatch, url, refusal):
    def refuse(*_):
        raise refusal

    monkeypatch.setattr(Lane, "run", refuse)
    with jobs.calling_for(jobs.Caller()):
        response = client.get(url)
    assert (response.status_code, response["Retry-After"]) == (refusal.status, "5")
    assert "Tente de novo em 5 segundos" in response.text


@pytest.mark.parametrize("path", ["/mesa/21/", "/arquivo/", "/rever/", "/api/v1/check"])
@pytest.mark.parametrize(
    ("number", "cause"), [(errno.ENOSPC, "sem espaço"), (errno.EROFS, "não consegue gravar")]
)
def test_an_upload_that_cannot_be_spooled_gets_a_503(client, monkeypatch, path, number, cause):
    def fail(*_, **__):
        raise OSError(number, "")

    monkeypatch.setattr("tempfile.TemporaryFile", fail)
    client.raise_request_exception = False
    file = SimpleUploadedFile("maos.csv", b"AS KD".ljust(IN_MEMORY_BYTES + 1))
    response = client.post(path, {"arquivo": file})
    assert (response.status_code, response["Retry-After"]) == (503, "60")
    assert cause in response.text


def test_an_upload_that_finds_no_room_gives_back_what_it_took(monkeypatch):
    def fail(*_, **__):
        raise OSError(errno.ENOSPC, "")

    monkeypatch.setattr("tempfile.TemporaryFile", fail)
    handler = NamelessUploadHandler()
    handler.new_file("arquivo", "maos.csv", "text/csv", None)
    with pytest.raises(refusals.UnavailableError):
        handler.receive_data_chunk(bytes(IN_MEMORY_BYTES + 1), 0)
    assert handler.file.closed
