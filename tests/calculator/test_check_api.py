import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from calculator.checker.shapes import CheckShape
from calculator.serving.uploads import MAX_UPLOAD
from tests.calculator.api.support import ON_PAGE
from tests.calculator.checker.support import SAMPLES, full_job_queue, workbook

URL = "/api/v1/check"
FAULTS = (SAMPLES / "with-faults.csv").read_bytes()


def upload(data=FAULTS):
    return SimpleUploadedFile("maos.csv", data)


def post(client, data=FAULTS, url=URL, **fields):
    return client.post(url, {"file": upload(data), **fields})


def body(response):
    assert response.status_code == 200
    return json.loads(response.getvalue())


def errors(response, status=422):
    assert (response.status_code, response["Content-Type"]) == (status, "application/problem+json")
    return [(each["code"], each.get("field")) for each in response.json()["errors"]]


def test_the_reply_has_what_was_detected_the_counts_and_every_row(client):
    response = post(client)
    reply = body(response)
    CheckShape.model_validate(reply, extra="forbid")
    assert reply["summary"] == {"rows": 5, "ok": 2, "mismatched": 1, "invalid": 2}
    assert (reply["detected"]["separator"], reply["detected"]["card_columns"]) == (",", [2])
    _, unknown, duplicate, mismatch, _ = reply["rows"]
    assert (unknown["line"], unknown["errors"][0]["suggestion"]) == (3, "AH")
    assert (duplicate["line"], duplicate["errors"][0]["code"]) == (4, "duplicate_card")
    assert (mismatch["status"], mismatch["total"], mismatch["logged_total"]) == ("mismatch", 21, 31)
    assert (response["Access-Control-Allow-Origin"], response["Cache-Control"]) == ("*", "no-store")
    assert not response.cookies


@pytest.mark.parametrize(("game", "cards"), [("blackjack", "AS 7D"), ("poker", "KS KH KD 4C 4H")])
def test_a_row_has_the_fields_of_the_route_for_one_hand(client, game, cards):
    (row,) = body(post(client, workbook(Mãos=[[cards]]), game=game))["rows"]
    alone = client.get(f"/api/v1/{game}/hand", {"cards": cards}).json()
    assert row | ON_PAGE == {"line": 1, "status": "ok", **alone}


def test_the_rows_can_come_as_json_lines_or_as_the_export(client):
    lines = post(client, format="jsonl").getvalue().splitlines()
    assert list(map(json.loads, lines)) == body(post(client))["rows"]
    assert post(client, format="csv").getvalue().startswith(b"\xef\xbb\xbfid;cartas;total;")


def test_files_are_read_in_the_free_notation_unless_told_otherwise(client):
    assert body(post(client, b"AsTh"))["summary"]["ok"] == 1
    assert body(post(client, b"AsTh", notation="strict"))["summary"]["ok"] == 0


def test_an_option_in_the_url_is_heeded(client):
    assert body(post(client, b"KS KS", f"{URL}?decks=2"))["summary"]["ok"] == 1
    assert errors(post(client, url=f"{URL}?decks=2", decks="3")) == [("invalid_option", "decks")]


def test_every_wrong_field_is_refused_at_once(client):
    assert errors(client.post(URL, {"gaem": "poker", "decks": "9", "arquivo": upload()})) == [
        ("unknown_parameter", "gaem"),
        ("invalid_option", "decks"),
        ("unknown_parameter", "arquivo"),
        ("missing_file", "file"),
    ]


def test_fields_of_the_wrong_kind_or_number_are_refused(client):
    assert errors(client.post(URL, {"file": "AS KD"})) == [("missing_file", "file")]
    assert errors(client.post(URL, "AS KD", "text/csv")) == [("missing_file", "file")]
    assert errors(client.post(URL, {"file": [upload(), upload()]})) == [("invalid_option", "file")]
    assert errors(post(client, game=upload())) == [("invalid_option", "game")]
    assert errors(post(client, game="poker", decks="2")) == [("invalid_option", "decks")]


@pytest.mark.parametrize(
    "field", ["game", "column", "total", "sheet", "decks", "notation", "format"]
)
@pytest.mark.parametrize("value", ["-1", "nan", "\0", "9" * 50_000, ["1", "2"]], ids=range(5))
def test_an_odd_value_is_refused_at_its_field(client, field, value):
    assert {each for _, each in errors(post(client, **{field: value}))} == {field}


def test_half_a_character_in_a_field_is_refused_like_any_wrong_value(client):
    part = '--b\r\nContent-Disposition: form-data; name="game"\r\n\r\n+2AA-\r\n--b--\r\n'
    response = client.generic("POST", URL, part, "multipart/form-data; boundary=b; charset=utf-7")
    assert ("invalid_option", "game") in errors(response)


def test_a_file_that_cannot_be_read_is_refused(client):
    assert errors(post(client, b"")) == [("empty_file", "file")]
    assert errors(post(client, b"a,b\nAS KD,2C 3C")) == [("ambiguous_column", "column")]


def test_the_size_limit_is_exact(client):
    largest = b"AS KD\n".ljust(MAX_UPLOAD)
    assert body(post(client, largest))["summary"]["ok"] == 1
    assert errors(post(client, largest + b" "), 413) == [("file_too_large", "file")]


def test_a_busy_server_says_when_to_come_back(client):
    with full_job_queue():
        response = post(client)
    assert (errors(response, 429), response["Retry-After"]) == ([("busy", None)], "5")


def test_the_schema_and_its_page_describe_the_route(client):
    operation = client.get("/api/v1/openapi.json").json()["paths"][URL]["post"]
    form = operation["requestBody"]["content"]["multipart/form-data"]["schema"]
    assert set(form["properties"]) == {
        "file",
        "game",
        "column",
        "total",
        "sheet",
        "decks",
        "notation",
        "format",
    }
    assert set(operation["responses"]) == {"200", "400", "413", "422", "429", "431", "503"}
    assert "rows[].logged_total" in client.get("/api/docs").text


def test_the_reply_says_which_column_was_compared(client):
    reply = body(post(client, b"cards,a,b\nKS KD 4C 7H 9S,flush,pair", game="poker", total="b"))
    CheckShape.model_validate(reply, extra="forbid")
    assert (reply["detected"]["total_column"], reply["detected"]["compared"]) == (3, 1)
    assert (reply["rows"][0]["status"], reply["rows"][0]["logged_category"]) == ("ok", "pair")


def test_a_line_of_two_poker_hands_has_both_and_the_winner(client):
    reply = body(post(client, (SAMPLES / "two-hands-a-line.txt").read_bytes(), game="poker"))
    CheckShape.model_validate(reply, extra="forbid")
    first = reply["rows"][0]
    assert ([hand["category"] for hand in first["hands"]], first["winners"]) == (
        ["flush", "one_pair"],
        [0],
    )
