"""Both games, played by taps on a phone and by keyboard on a desktop."""

import sys

import pytest
from playwright.sync_api import expect

from tests.browser.support import DESKTOP, LARGE_PHONE, PHONE, assert_sound
from tests.calculator.tables.decks import STACKED_NAIPE, poker_deck, shoe, stack_server, whole
from tests.calculator.tables.players import CASINO, CLASSIC, POKER
from tests.server import serving

LOW = shoe("2S 3H", "10D 7C", "AS 2D 2H 3C 4D 9S")
EIGHTS = shoe("8S 8H", "6D 10C", "3S 2H 10H 9H 10S")
FOUR_SPADES = poker_deck(player="KS 9S 5S 2H JS", first="QC QD 7H 4S 2C", draws="10C 7S")
SETTLED = "() => !document.querySelector('#mesa[aria-busy], #mesa[data-guarded]')"
BOXES = "(parts) => parts.map((part) => [part.role, part.getBoundingClientRect().toJSON()])"


@pytest.fixture(scope="module")
def data_dir(tmp_path_factory):
    return tmp_path_factory.mktemp("tables")


@pytest.fixture(scope="module")
def site(browser, data_dir):
    with serving(data_dir, command=(sys.executable, *STACKED_NAIPE), RATE_LIMIT=0) as server:
        yield server.url


@pytest.fixture
def sit(data_dir):
    def open_table(page, table, order):
        stack_server(data_dir, order)
        page.goto(table)
        return page

    return open_table


def on_phone(page):
    return page.viewport_size["width"] == PHONE


def tab_to(page, target):
    """Reaches any element of `target` by Tab alone, or by Shift+Tab if it is behind."""
    behind = target.last.evaluate("it => it.compareDocumentPosition(document.activeElement) === 4")
    for _ in range(40):
        if target.and_(page.locator(":focus")).count():
            return
        page.keyboard.press("Shift+Tab" if behind else "Tab")
    pytest.fail(f"{target} cannot be reached by keyboard")


def use(page, target):
    if on_phone(page):
        target.tap()
    else:
        tab_to(page, target)
        page.keyboard.press("Enter")


def settle(page):
    # `expect` would look again only half a second after it last saw the guard.
    page.wait_for_function(SETTLED, polling=25)


def press(page, *labels):
    for label in labels:
        with page.expect_response(lambda response: response.request.method == "POST"):
            use(page, page.locator(".moves > button", has_text=label))
        settle(page)


def choose(page, name):
    card = page.get_by_role("radio", name=name)
    if on_phone(page):
        card.tap()
        return
    tab_to(page, page.locator("[name=carta]"))
    for _ in range(5):
        if not card.is_checked():
            page.keyboard.press("ArrowRight")
    expect(card).to_be_checked()


def assert_playable(page):
    """Sound, with every card and button whole on the first screen and big enough for a thumb."""
    assert page.evaluate("scrollY") == 0
    parts = page.locator(".tabletop .card, .moves button, [name=carta]").evaluate_all(BOXES)
    assert parts
    for role, box in parts:
        assert box["width"] > 0
        assert box["y"] + box["height"] <= page.viewport_size["height"]
        assert 0 <= box["x"] <= page.viewport_size["width"] - box["width"]
        assert role == "img" or min(box["width"], box["height"]) >= 44
    assert_sound(page)


def expect_chips(page, chips):
    expect(page.locator("#fichas")).to_have_text(f"{chips} fichas")


def test_a_classic_round_is_announced_and_focus_follows_it(page, sit):
    sit(page, CLASSIC, LOW)
    assert_playable(page)
    use(page, page.get_by_label("Aumentar a aposta"))
    press(page, "Apostar")
    expect(page.get_by_role("status")).to_contain_text("total 5. O dealer mostra dez de ouros.")
    expect(page.locator("#pedir")).to_be_focused()
    press(page, *["Jogar"] * 5)
    assert_playable(page)
    press(page, "Terminar")
    expect(page.get_by_role("status")).to_contain_text("Nem ganhou nem perdeu. Empate em 17.")
    expect(page.locator("#apostar")).to_be_focused()
    expect(page.locator("#aposta")).to_have_value("20")
    assert_playable(page)


def test_the_casino_is_one_tap_away_and_plays_a_split(page, sit):
    sit(page, CLASSIC, EIGHTS)
    use(page, page.get_by_role("link", name="Cassino"))
    page.wait_for_url(f"**{CASINO}")
    press(page, "Apostar")
    assert_playable(page)
    press(page, "Dividir", "Dobrar")
    expect(page.get_by_role("heading", name="Sua vez, na mão 2")).to_be_visible()
    assert_playable(page)
    press(page, "Pedir", "Parar")
    expect_chips(page, "1.030")
    assert_playable(page)


def test_a_table_asked_for_in_mid_round_takes_the_next_bet(page, sit):
    sit(page, CLASSIC, EIGHTS)
    press(page, "Apostar")
    page.goto(CASINO)
    press(page, "Terminar")
    expect(page.get_by_role("heading", name="Você perdeu 10 fichas")).to_be_visible()
    expect(page.get_by_role("link", name="Cassino")).to_have_attribute("aria-current", "page")
    press(page, "Apostar", "Dividir", "Parar", "Parar")
    page.goto(f"{CLASSIC}historico/")
    assert_sound(page)


def test_a_poker_hand_is_forged_kept_exported_and_erased(page, sit):
    sit(page, POKER, FOUR_SPADES)
    assert_playable(page)
    press(page, "Apostar", "Forjar")
    expect(page.locator("#aviso")).to_contain_text("escolha primeiro a carta")
    choose(page, "dois de copas")
    expect(page.locator("#chances summary .chosen")).to_have_text("· se forjar: 33,85%")
    assert_playable(page)
    press(page, "Forjar")
    choose(page, "dez de paus")
    press(page, "Forjar")
    expect(page.locator("#forjar")).to_be_disabled()
    expect(page.locator("#manter")).to_be_focused()
    press(page, "Manter")
    expect(page.get_by_role("status")).to_contain_text("Você ganhou 25 fichas.")
    assert_playable(page)

    use(page, page.get_by_role("link", name="Histórico"))
    page.wait_for_url("**/historico/")
    assert_sound(page)
    with page.expect_download() as download:
        use(page, page.get_by_role("link", name="Baixar em CSV"))
    assert ";1000;40;65;25;1025" in download.value.path().read_text(encoding="utf-8-sig")
    use(page, page.get_by_role("link", name="Apagar meus dados"))
    page.wait_for_url("**/apagar/")
    assert_sound(page)
    use(page, page.get_by_role("button", name="Apagar tudo"))
    expect(page.locator("h1")).to_have_text("Seus dados foram apagados")
    assert [cookie["name"] for cookie in page.context.cookies()] == ["csrftoken"]


@pytest.mark.parametrize(
    ("table", "order", "last"), [(CASINO, EIGHTS, "Parar"), (POKER, FOUR_SPADES, "Manter")]
)
def test_the_rules_stay_open_through_a_round_in_the_dark(new_page, sit, table, order, last):
    page = sit(new_page(PHONE, color_scheme="dark"), table, order)
    press(page, "Apostar")
    page.get_by_text("Regras e pagamentos").tap()
    assert_sound(page)
    press(page, last)
    expect(page.locator("#regras")).to_have_attribute("open", "")
    assert_sound(page)
    page.goto(f"{table.partition('?')[0]}historico/")
    assert_sound(page)


def test_hidden_hints_stay_hidden_through_moves_and_a_reload(page, sit):
    sit(page, CLASSIC, LOW)
    press(page, "Apostar")
    use(page, page.get_by_role("switch"))
    expect(page.get_by_role("switch", checked=True)).to_be_focused()
    settle(page)
    press(page, "Jogar")
    page.reload()
    expect(page.locator("#mao-1 .card")).to_have_count(3)
    expect(page.locator("#chances, #monte")).to_have_count(0)
    use(page, page.get_by_role("switch"))
    expect(page.locator("#chances .chart")).to_be_visible()


def test_odds_hidden_under_an_earlier_release_stay_hidden(new_page, sit):
    page = sit(new_page(PHONE), CLASSIC, LOW)
    page.evaluate("localStorage.setItem('naipe-chances-ocultas', '1')")
    page.reload()
    expect(page.get_by_role("switch")).to_be_checked()
    assert page.evaluate("localStorage.length") == 0


def test_a_deck_is_followed_to_its_shuffle_and_a_late_edge_stays_with_its_round(new_page, sit):
    nineteens = [shoe(f"10{suit} 9{suit}", f"K{suit} 7{suit}") for suit in "SHDC"]
    eighteens = [shoe(f"J{suit} 6{suit}", f"Q{suit} 8{suit}") for suit in "SHDC"]
    page, held = sit(new_page(LARGE_PHONE), CLASSIC, whole(sum(nineteens + eighteens, ()))), []
    page.route("**/vantagem/*", lambda route: held.append(route), times=1)
    edge = page.locator("#monte summary")
    for left in range(48, 20, -4):
        for button in ("#apostar", "#parar"):
            page.locator(button).tap()
            expect(page.locator(button)).to_have_count(0)
            settle(page)
        expect(page.locator("#monte caption")).to_contain_text(f"Restam {left} cartas")
        expect(edge).to_contain_text("calculando" if left == 48 else "% de vantagem")
    shown = edge.inner_text()
    held[0].fulfill(body="the edge of the second round")
    assert_sound(page)
    assert edge.inner_text() == shown
    page.locator("#apostar").tap()
    expect(page.locator("#parar")).to_be_visible()
    settle(page)
    page.locator("#parar").tap()
    expect(page.get_by_role("status")).to_contain_text("as cartas foram embaralhadas")
    expect(page.locator(".pile--shuffled")).to_contain_text("52 cartas")
    expect(page.locator("#aviso")).to_be_in_viewport()


def test_a_second_tap_that_lands_after_the_reply_draws_no_card(new_page, sit):
    page = new_page(PHONE)
    page.clock.install()
    sit(page, CLASSIC, LOW)
    press(page, "Apostar")
    box = page.locator("#pedir").bounding_box()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    expect(page.locator("#mao-1 .card")).to_have_count(3)
    page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    page.clock.resume()
    settle(page)
    press(page, "Terminar")
    expect(page.locator("#mao-1 .card")).to_have_count(3)


@pytest.mark.parametrize(
    ("table", "order", "before", "button", "chips"),
    [(CASINO, LOW, ["Apostar"], "#parar", "990"), (POKER, FOUR_SPADES, [], "#apostar", "980")],
    ids=["no new bet", "no hand kept unseen"],
)
def test_taps_around_a_slow_reply_make_one_move(new_page, sit, table, order, before, button, chips):
    page = new_page(PHONE)
    page.clock.install()
    sit(page, table, order)
    press(page, *before)
    box = page.locator(button).bounding_box()
    place = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    sent = []
    page.route("**/mesa/**", lambda route: sent.append(route))
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    with page.expect_request("**/mesa/**"):
        page.touchscreen.tap(*place)
    page.clock.run_for(700)
    page.touchscreen.tap(*place)
    sent[0].continue_()
    expect(page.locator(button)).to_have_count(0)
    page.clock.run_for(200)
    page.touchscreen.tap(*place)
    page.keyboard.press("Enter")
    page.clock.resume()
    settle(page)
    assert len(sent) == 1
    expect_chips(page, chips)


@pytest.mark.parametrize(("key", "held"), [("Enter", False), ("Space", False), ("Enter", True)])
def test_a_key_pressed_twice_or_held_bets_and_draws_no_card(new_page, sit, key, held):
    page = new_page(DESKTOP)
    page.clock.install()
    sit(page, CLASSIC, LOW).locator("#apostar").focus()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    page.keyboard.down(key)
    if not held:
        page.keyboard.up(key)
    expect(page.locator("#pedir")).to_be_focused()
    page.clock.run_for(1000 if held else 130)
    page.keyboard.press(key)
    page.clock.resume()
    settle(page)
    press(page, "Terminar")
    expect(page.locator("#mao-1 .card")).to_have_count(2)


def test_a_bad_bet_keeps_the_focus_and_enter_sends_the_mended_one(new_page, sit):
    page = sit(new_page(DESKTOP), CLASSIC, LOW)
    page.locator("#aposta").fill("15")
    press(page, "Apostar")
    expect(page.locator("#aposta")).to_be_focused()
    expect(page.locator("#aposta")).to_have_accessible_description(
        "A aposta precisa ser par, para o pagamento dar fichas inteiras. Que tal 14?"
    )
    assert_sound(page)
    page.locator("#aposta").fill("1.000")
    page.keyboard.press("Enter")
    expect_chips(page, "0")


def test_a_lost_reply_is_shown_and_the_retry_does_not_draw_again(new_page, sit):
    page = sit(new_page(PHONE, expect_errors=True), CLASSIC, LOW)
    press(page, "Apostar")
    page.route(f"**{CLASSIC}", lambda route: (route.fetch(), route.abort()), times=1)
    page.locator("#pedir").tap()
    expect(page.locator("#aviso")).to_contain_text("Sem resposta do servidor")
    expect(page.locator("#aviso")).to_be_in_viewport()
    settle(page)
    press(page, "Jogar")
    expect(page.get_by_role("status")).to_contain_text("A mesa já tinha mudado")
    expect(page.locator("#mao-1 .card")).to_have_count(3)


def test_a_refusal_that_is_not_a_table_gives_its_reason(new_page, sit):
    page = sit(new_page(PHONE, expect_errors=True), POKER, FOUR_SPADES)
    page.context.clear_cookies()
    press(page, "Apostar")
    expect(page.locator("#aviso")).to_contain_text("Permita os cookies")


def test_both_games_are_played_without_javascript(new_page, sit):
    page = sit(new_page(PHONE, java_script_enabled=False), CASINO, EIGHTS)
    expect(page.get_by_label("Aumentar a aposta")).to_be_hidden()
    for action, chips in (("apostar", "990"), ("desistir", "995")):
        page.locator(f"#{action}").tap()
        expect_chips(page, chips)
    page.get_by_role("switch").tap()
    expect(page.get_by_role("switch")).to_be_checked()
    expect(page.locator("#monte")).to_have_count(0)
    sit(page, POKER, FOUR_SPADES).locator("#apostar").tap()
    page.get_by_role("radio", name="dois de copas").tap()
    for action, chips in (("forjar", "970"), ("desistir", "985")):
        page.locator(f"#{action}").tap()
        expect_chips(page, chips)
