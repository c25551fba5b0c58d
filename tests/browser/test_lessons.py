"""The two lessons, played on a small phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.relay import reachable
from tests.browser.support import DESKTOP, PHONE, assert_sound
from tests.browser.test_offline import wait_until_kept

#: By lesson: the buttons of one way through it, with some mistakes, and what each one leads to.
WAYS = {
    "/como-jogar/21/": [
        ("Pedir carta", "Com 24, estourou."),
        ("Tentar de novo", "O dealer mostra um sete."),
        ("Parar", "Você ganha 10 fichas: 19 a 17."),
        ("Próxima mão", "O ás vale 11 ou 1"),
        ("Pedir carta", "o ás passa a valer 1"),
        ("Pedir carta", "21 a 19"),
        ("Próxima mão", "Passou de 21"),
        ("Parar", "vai a 24: estourou"),
        ("Próxima mão", "O dealer não escolhe"),
        ("Parar", "nem a melhor ganha sempre"),
        ("Próxima mão", "Dobrar e dividir"),
        ("Dividir", "Agora você tem 11 e 18."),
        ("Dobrar", "dobra a aposta para 20"),
        ("Parar", "Você ganha 30 fichas"),
        ("Continuar", "você já sabe jogar"),
    ],
    "/como-jogar/poker/": [
        ("Dar as cartas", "O pré-flop"),
        ("Desistir", "Você desiste"),
        ("Voltar e aumentar para 30", "O pote vai a 65."),
        ("Ver o flop", "flush draw"),
        ("Passar", "de graça"),
        ("Ver o turn", "outs"),
        ("Pagar 15", "o pote vai a 95"),
        ("Ver o river", "all-in"),
        ("Apostar 50", "O pote vai a 195."),
        ("Mostrar as cartas", "O showdown"),
        ("Eu", "Você leva o pote de 195 fichas."),
        ("Continuar", "uma mão inteira"),
    ],
}


def tab_to(page, label):
    for _ in range(20):
        page.keyboard.press("Tab")
        if page.locator(":focus").inner_text() == label:
            return
    raise AssertionError(f"Tab does not reach {label}")


@pytest.mark.parametrize("path", WAYS)
def test_a_lesson_is_played_by_keyboard_with_no_script(new_page, path):
    page = new_page(PHONE, java_script_enabled=False)
    page.goto(path)
    groups = page.locator(".scenes").count()
    for label, words in WAYS[path]:
        tab_to(page, label)
        page.keyboard.press("Enter")
        expect(page.locator(":target:focus")).to_contain_text(words)
        assert page.locator(".scene:visible").count() == groups
        if page.locator(".scene:target").count():
            box = page.locator(":target").bounding_box()
            assert 0 <= box["y"] <= page.viewport_size["height"] - box["height"], label


@pytest.mark.parametrize(("width", "scheme"), [(PHONE, "light"), (DESKTOP, "dark")])
@pytest.mark.parametrize("url", ["/como-jogar/21/#dobrar-pede", "/como-jogar/poker/#showdown-beto"])
def test_a_lesson_is_accessible_and_fits(new_page, url, width, scheme):
    page = new_page(width, color_scheme=scheme)
    page.goto(url)
    expect(page.locator(".scene:target")).to_be_visible()
    assert_sound(page)


def test_a_reader_and_a_printer_get_the_best_line_with_no_buttons(new_page):
    page = new_page(PHONE)
    page.goto("/como-jogar/21/")
    page.get_by_role("link", name="só ler, sem jogar").tap()
    read = page.locator(".scene:visible").all_inner_texts()
    assert "".join(read).count("Boa jogada") == 8
    assert "O melhor era" not in "".join(read)
    expect(page.locator(".scene .button:visible")).to_have_count(0)

    page.goto("/como-jogar/21/#as-para")
    page.emulate_media(media="print")
    assert page.locator(".scene:visible").all_inner_texts() == read


def test_a_visited_lesson_is_played_offline_and_back_undoes_a_move(new_page, site):
    page = new_page(PHONE, service_workers="allow", expect_errors=True)
    with reachable(site) as server:
        for path in WAYS:
            page.goto(server.url + path)
            wait_until_kept(page, page.url)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(f"{server.url}/como-jogar/21/")
    hand = page.locator("#valores .scene:visible")
    hand.get_by_role("link", name="Parar").tap()
    expect(hand).to_contain_text("19 a 17")
    page.go_back()
    expect(hand).to_contain_text("O que você faz?")
    page.goto(f"{server.url}/como-jogar/poker/#river-all-in")
    expect(page.locator("#river .scene:visible")).to_contain_text("455 fichas")
