import re

import pytest
from playwright.sync_api import expect

from tests.browser.support import LARGE_PHONE, PHONE, assert_sound, pick_ranks


def verdict(page):
    return page.locator("#resultado h2")


def test_typing_tapping_correcting_and_going_back(page):
    page.goto("/")
    assert_sound(page)
    field = page.get_by_role("textbox", name="Suas cartas")
    field.press_sequentially("AS 7D")
    expect(verdict(page)).to_have_text("18 soft")

    page.get_by_role("button", name="Escolher: Suas cartas").click()
    pick_ranks(page, "8")
    expect(verdict(page)).to_have_text("16 hard")
    expect(verdict(page)).to_be_in_viewport()
    expect(page.get_by_role("status")).to_contain_text("16 hard")
    assert_sound(page)

    field.fill("KS 1H")
    expect(page.locator("mark")).to_have_text("1H")
    expect(field).to_have_attribute("aria-invalid", "true")
    assert_sound(page)
    field.fill("KS 9H")
    expect(verdict(page)).to_have_text("19 hard")
    expect(page.locator("mark")).to_have_count(0)
    expect(page).to_have_url(re.compile(r"/\?cartas=KS\+9H$"))

    page.get_by_role("link", name="Dois ases").click()
    expect(verdict(page)).to_have_text("21 soft")
    page.go_back()
    expect(verdict(page)).to_have_text("19 hard")
    expect(field).to_have_value("KS 9H")
    assert_sound(page)


def test_a_half_typed_card_becomes_an_error_only_on_leaving_the_field(new_page):
    page = new_page()
    page.goto("/?cartas=KS")
    field = page.locator("#cartas")
    field.press("End")
    field.press_sequentially(" rei de co")
    expect(verdict(page)).to_have_text("Complete a carta…")
    expect(page.locator(".field__error")).to_have_count(0)
    field.blur()
    expect(page.locator(".field__error")).to_contain_text("rei de co")


def test_a_slow_reply_is_marked_stale_and_never_overwrites_a_newer_one(new_page):
    page = new_page()
    page.goto("/?cartas=2S")
    held = []
    page.route(re.compile(r"cartas=KS&"), lambda route: held.append(route))
    with page.expect_request(re.compile(r"cartas=KS&")):
        page.locator("#cartas").fill("KS")
    expect(page.locator("#resultado")).to_have_attribute("aria-busy", "true")
    page.locator("#cartas").fill("KS 9D")
    expect(verdict(page)).to_have_text("19 hard")
    held[0].continue_()
    page.wait_for_load_state("networkidle")
    expect(verdict(page)).to_have_text("19 hard")


def test_a_lost_connection_removes_the_old_answer_and_can_be_retried(new_page):
    page = new_page(expect_errors=True)
    page.goto("/?cartas=2S")
    page.context.set_offline(True)
    page.locator("#cartas").fill("KS 9D")
    expect(verdict(page)).to_have_text("A resposta não chegou")
    page.context.set_offline(False)
    page.get_by_role("button", name="Tentar de novo").click()
    expect(verdict(page)).to_have_text("19 hard")


def test_the_plain_form_works_without_javascript(new_page):
    page = new_page(PHONE, java_script_enabled=False)
    page.goto("/")
    page.locator("#cartas").fill("as 10h")
    page.get_by_role("button", name="Calcular").click()
    expect(verdict(page)).to_have_text("21 blackjack")
    expect(page.locator("[data-pick]").first).to_be_hidden()


def test_back_from_a_jump_within_the_page_shows_the_hand_in_the_url(new_page):
    page = new_page()
    page.goto("/?cartas=AS+7D")
    page.get_by_role("link", name="Ir para o conteúdo").press("Enter")
    page.locator("#cartas").fill("KS QS")
    expect(verdict(page)).to_have_text("20 hard")
    page.go_back()
    expect(verdict(page)).to_have_text("18 soft")


def test_getting_advice_then_opening_a_chart_cell(page):
    page.goto("/?cartas=10H+6S")
    page.get_by_role("button", name="Escolher: Carta do dealer").click()
    pick_ranks(page, "10")
    expect(page.locator(".verdict__advice")).to_contain_text("pedir")
    assert_sound(page)

    page.locator("#resultado").get_by_role("link", name="Tabela de estratégia").click()
    page.get_by_text("Mudar as regras").click()
    page.get_by_label("Desistência").select_option("sim")
    cell = page.get_by_role("link", name="16 hard contra 10: desistir")
    expect(cell).to_be_visible()
    # The chart takes seconds to audit, and test_looks.py does this very one at both widths.
    assert_sound(page, within="#pergunta")
    cell.click()
    expect(page.locator(".verdict__advice")).to_contain_text("desistir")


def test_the_classic_rule_sets_the_casino_options_aside(new_page):
    page = new_page()
    page.goto("/estrategia/?baralhos=6")
    page.get_by_text("Mudar as regras").click()
    page.get_by_label("Regra", exact=True).select_option("classica")
    expect(verdict(page)).to_contain_text("você tem 1,32% de vantagem")
    expect(page.get_by_label("Baralhos")).to_be_hidden()


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_chart_prints_on_one_page(new_page, paper):
    page = new_page()
    page.goto("/estrategia/?desistencia=sim&soft17=pede")
    pdf = page.pdf(format=paper, margin=dict.fromkeys(("top", "right", "bottom", "left"), "1cm"))
    assert len(re.findall(rb"/Type /Page\b", pdf)) == 1
    page.emulate_media(media="print")
    expect(page.locator("#regras")).to_be_visible()


def test_a_preset_keeps_the_cards_and_the_answer_in_sight(new_page):
    page = new_page(LARGE_PHONE)
    page.goto("/")
    pick_ranks(page, "8 8 A")
    advice = page.locator(".verdict__advice")
    expect(advice).to_contain_text("dividir")
    expect(page.locator(".verdict__table")).to_contain_text("na mesa europeia, peça")
    control = page.get_by_label("Mesa", exact=True)
    control.select_option(label="Europeia")
    expect(advice).to_contain_text("pedir carta")
    expect(page).to_have_url(re.compile(r"/\?cartas=8\+8&dealer=A&modelo=european$"))
    expect(control.locator(":checked")).to_have_text("Europeia")
    table = page.locator(".verdict__table").bounding_box()
    assert table["y"] + table["height"] < page.locator("#seletor").bounding_box()["y"]

    # Opened with no change of focus, as on a phone whose buttons take none.
    page.locator("form .fold").evaluate("(fold) => fold.open = true")
    page.get_by_label("Baralhos").select_option("8")
    expect(control.locator(":checked")).to_have_text("Personalizada")
    expect(page).to_have_url(re.compile(r"baralhos=8&confere=nunca&dobrar=9-11$"))
    control.select_option(label="Padrão: 6 baralhos")
    expect(page).to_have_url(re.compile(r"/\?cartas=8\+8&dealer=A$"))


def test_a_preset_replaces_the_rules_without_javascript(new_page):
    page = new_page(PHONE, java_script_enabled=False)
    page.goto("/?dealer=A&baralhos=2&pagamento=6:5")
    page.locator("#cartas").fill("8 8")
    page.get_by_label("Mesa", exact=True).select_option(label="Europeia")
    page.get_by_role("button", name="Calcular").click()
    expect(page.locator(".verdict__table")).to_contain_text("Mesa europeia")


def test_playing_both_hands_of_a_split_and_then_a_new_hand(new_page):
    page = new_page(LARGE_PHONE)
    page.goto("/?cartas=8+8&dealer=6&modelo=live_online")
    page.get_by_role("link", name="Dividir e jogar a primeira mão").tap()
    pick_ranks(page, "3")
    advice = page.locator(".verdict__advice")
    expect(advice).to_contain_text("pedir carta")  # no double after a split
    onward = page.get_by_role("link", name="Passar para a próxima mão")
    button = onward.bounding_box()
    assert button["y"] + button["height"] <= page.locator("#seletor").bounding_box()["y"]
    onward.tap()
    expect(page.locator("#jogadas")).to_have_value("8 3")
    page.locator("#seletor").get_by_role("button", name="Nova mão").tap()
    pick_ranks(page, "8 3 6")
    expect(advice).to_contain_text("dobrar")
    expect(page.locator("#jogadas")).to_have_value("")


@pytest.mark.parametrize("path", ["/?", "/widget/blackjack/?modo=editar&"])
def test_emptying_a_split_hand_ends_the_split(new_page, path):
    page = new_page(LARGE_PHONE)
    page.goto(f"{path}cartas=8&dealer=10&esperam=8&dividida=sim&modelo=atlantic_city")
    page.locator("[data-erase]").tap()
    pick_ranks(page, "A K")
    expect(page.locator("#resultado")).to_contain_text("É a melhor mão do jogo")
    expect(page.locator("#esperam")).to_have_value("")


def test_typing_over_a_split_hand_ends_the_split(new_page):
    page = new_page()
    page.goto("/?cartas=8+3&dealer=10&jogadas=8+K&dividida=sim&modelo=atlantic_city")
    page.locator("#cartas").fill("8 3 2")
    expect(page.locator(".verdict__table")).to_contain_text("Mão 2 de 2")
    page.locator("#cartas").fill("10 6")
    expect(page.locator(".verdict__advice")).to_contain_text("desistir")


def test_the_dealers_row_stays_in_sight_and_the_costs_load_after_the_chart(new_page):
    page = new_page(PHONE)
    page.goto("/estrategia/?modelo=european")
    hard = page.locator(".grid").first
    hard.locator("tbody tr").nth(9).evaluate("(row) => row.scrollIntoView()")
    expect(hard.locator("thead th").last).to_be_in_viewport(ratio=0.9)
    expect(page.locator("#custos")).to_contain_text("O blackjack paga 6:5")
