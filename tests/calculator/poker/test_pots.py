from urllib.parse import urlsplit

import pytest

from calculator.figures.sprites import font
from tests.calculator.html import read

THREE = "mao=AS+AH&mao=KS+KH&mao=QS+QH"
RIVER = "&mesa=2C+7D+9H+JS+3D"
NAMED = "&nome=Ana&nome=Bruno&nome="
ALL_IN = "&aposta=50&aposta=R$+120&aposta=1.000&fichas_mortas=9,70"
SPLIT = f"mao=AS+KD&mao=AH+KC&mao=4S+5C{RIVER}"


@pytest.mark.parametrize(
    ("query", "phrases"),
    [
        (
            THREE + RIVER + NAMED + ALL_IN,
            [
                "Ana ganhou o pote principal",
                "Pote principal 159,70 Ana leva. Disputam: Ana, Bruno e o jogador 3.",
                "Pote paralelo 140 Bruno leva. Bruno e o jogador 3 têm par",
                "Disputam: Bruno e o jogador 3.",
                "O jogador 3 recebe de volta 880, que ninguém cobriu.",
                "Bruno 120 140 +20",
                "Jogador 3 1.000 880 −120",
                "Total 1.179,70 1.179,70",
            ],
        ),
        (SPLIT + "&aposta=5" * 3, ["8 para o jogador 1 e 7 para o jogador 2", "ficha em ficha"]),
        (SPLIT + "&aposta=R$5" * 3, ["7,50 para o jogador 1 e 7,50 para o jogador 2"]),
        (SPLIT + "&aposta=0,05" * 3, ["0,08 para o jogador 1 e 0,07", "centavo em centavo"]),
        (
            THREE + NAMED + ALL_IN,
            ["Ana tem", "Pote paralelo 140 Chances: 81,92% para Bruno", "de volta 880"],
        ),
        (THREE + RIVER + NAMED + "&aposta=5", ["Ana ganhou", "quanto Bruno e o jogador 3 puseram"]),
        (SPLIT + "&nome=Zé&nome=Zé", ["Zé (1) e Zé (2) dividem o pote"]),
    ],
)
def test_the_pots_are_divided_and_explained(client, query, phrases):
    page = read(client, f"/quem-ganhou/?{query}")
    assert (page.status, [phrase for phrase in phrases if phrase not in page.text]) == (200, [])


@pytest.mark.parametrize(
    ("more", "cause"),
    [("&aposta=0", "não pode ser zero"), ("&nome=" + "a" * 41, "até 40 caracteres")],
)
def test_a_wrong_stake_or_name_is_refused_at_its_field(client, more, cause):
    page = read(client, f"/quem-ganhou/?{THREE}{more}")
    assert (page.status, cause in page.text) == (422, True)
    assert len(page.all("input", **{"aria-invalid": "true"})) == 1


def test_the_shared_widget_keeps_names_and_amounts(client):
    share = client.get(f"/quem-ganhou/?{THREE}{RIVER}{NAMED}{ALL_IN}").context["share"]
    text = read(client, f"/widget/quem-ganhou/?{urlsplit(share.page_url).query}").text
    assert "Pote principal: 159,70, para Ana. Pote paralelo: 140, para Bruno." in text
    assert "Jogador 3 leva 880" in text


def test_a_name_stays_text(client):
    for path in ("/quem-ganhou/", "/widget/quem-ganhou/"):
        page = read(client, f"{path}?{THREE}{RIVER}&nome=<i>Ana</i>%E2%80%AE{ALL_IN}")
        assert ("<i>Ana</i> ganhou" in page.text, page.all("i")) == (True, [])


def test_the_image_is_given_only_letters_that_its_font_has(client):
    response = client.get(f"/quem-ganhou/?{THREE}{RIVER}&nome=李&nome=João+🎉&nome=Đurić{ALL_IN}")
    assert "李 ganhou" in response.text
    assert response.context["summary"].title.startswith("李 ganhou")
    summary = response.context["summary"].pictured
    labels = [row.label for row in summary.rows[1:]]
    assert labels == ["Jogador 1 leva 159,70", "João leva 140", "Jogador 3 leva 880"]
    face = font(20, 400)
    box = bytes(face.getmask("李"))
    assert [letter for letter in set(summary.sentence) if bytes(face.getmask(letter)) == box] == []


def test_names_and_stakes_follow_their_player_without_javascript(client):
    asked = "/quem-ganhou/?mao=AS&mao=2D&mao=3C&nome=A&nome=B&nome=C&aposta=1&aposta=&aposta=3"
    removed = client.get(f"{asked}&jogadores=mao-1").url
    assert removed == "/quem-ganhou/?mao=2D&mao=3C&nome=B&nome=C&aposta=&aposta=3"
    added = client.get(f"{removed}&jogadores=mais").url
    assert added.endswith("mao=&nome=B&nome=C&nome=&aposta=&aposta=3&aposta=")


@pytest.mark.parametrize("board", [RIVER, "&mesa=2C+7D+9H"])
def test_a_full_table_with_long_names_is_summed_up_briefly(client, board):
    seats = "".join(
        f"&mao={rank}C+{rank}S&nome={rank}+Maria+Aparecida+dos+Santos&aposta={100 * number}"
        for number, rank in enumerate(["A", "K", "Q", "10", "8", "6", "5", "4"], start=1)
    )
    summary = client.get(f"/widget/quem-ganhou/?{seats}{board}").context["summary"]
    assert summary.rows[-1].label.startswith("4 Maria Aparecida dos Santos")
    summary = summary.pictured
    assert summary.detail.endswith("São 7 potes, e há 3.600 em jogo.")
    assert max(len(row.label + row.note) for row in summary.rows) <= 24
