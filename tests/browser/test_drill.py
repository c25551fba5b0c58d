import re

import pytest
from playwright.sync_api import expect

from games.blackjack import PRESETS
from tests.browser.support import PHONE, assert_sound, hold_replies

# Its first hand is one whose own best play is not the chart's, which has the longest verdict.
LONGEST = "/treino/?desistencia=sim&erros=hard12x4&semente=2"
SCROLLS = """(
  document.documentElement.scrollHeight > innerHeight ||
  document.documentElement.scrollWidth > innerWidth
)"""
# What a locator's tap checks, in one exchange with the browser instead of a dozen.
UNDER_THE_THUMB = f"""(selector) => {{
  const button = document.querySelector(selector);
  const {{ x, y, width, height }} = button.getBoundingClientRect();
  const middle = [x + width / 2, y + height / 2];
  const covered = !button.contains(document.elementFromPoint(...middle));
  return {{ middle, covered, scrolls: {SCROLLS} }};
}}"""


def ready(page):
    expect(page.locator("#treino:not([data-guarded])")).to_be_visible()


def heading(page):
    return page.locator("#treino h1")


def scrolls(page):
    return page.evaluate(SCROLLS)


@pytest.mark.parametrize("preset", PRESETS)
def test_a_thumb_plays_a_whole_drill_with_no_scrolling(new_page, preset):
    page = new_page(PHONE)
    # The pause that guards against a second tap is skipped, and has its own test.
    page.clock.install()
    page.goto(f"/estrategia/?modelo={preset}")
    page.locator("#resultado").get_by_role("link", name="Treinar").tap()
    for number in range(1, 21):
        expect(heading(page)).to_contain_text(f"mão {number} de 20")
        for button in (".drill__answers button:enabled", ".drill__next button"):
            page.locator(button).first.wait_for()
            page.clock.fast_forward(400)
            found = page.evaluate(UNDER_THE_THUMB, button)
            assert (found["scrolls"], found["covered"]) == (False, False)
            page.touchscreen.tap(*found["middle"])
    expect(heading(page)).to_contain_text("Você acertou")
    expect(page).to_have_url(re.compile(f"modelo={preset}"))
    assert page.context.cookies() == []


def test_keys_alone_play_it_and_reload_and_back_keep_the_place(new_page):
    page = new_page()
    page.goto("/treino/")
    expect(page).to_have_url(re.compile("semente="))
    first_hand = page.locator(".felt").inner_html()
    page.keyboard.press("2")
    expect(page.get_by_role("button", name="Próxima mão")).to_be_focused()
    page.reload()
    page.keyboard.press("Enter")
    expect(heading(page)).to_contain_text("mão 2 de")
    page.go_back()
    expect(page.locator(".drill__verdict")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("button", name="Parar")).to_be_enabled()
    assert page.locator(".felt").inner_html() == first_hand


def test_a_second_tap_answers_nothing_and_a_failure_can_be_retried(new_page):
    page = new_page(PHONE, expect_errors=True)
    page.goto("/treino/?semente=1")
    page.context.set_offline(True)
    page.get_by_role("button", name="Parar").tap()
    expect(page.get_by_role("alert")).to_contain_text("Sem resposta")
    page.context.set_offline(False)
    ready(page)
    page.get_by_role("button", name="Parar").tap()
    box = page.get_by_role("button", name="Próxima mão").bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] - 2
    ready(page)
    release = hold_replies(page)
    page.touchscreen.tap(*spot)
    page.touchscreen.tap(*spot)
    release()
    expect(heading(page)).to_contain_text("mão 2 de")
    ready(page)
    page.touchscreen.tap(*spot)
    page.wait_for_load_state("networkidle")
    expect(page.get_by_role("button", name="Parar")).to_be_enabled()


def test_choosing_a_table_keeps_the_kind_of_hands(new_page):
    page = new_page(PHONE)
    page.goto("/treino/?maos=soft&baralhos=2")
    page.get_by_label("Mesa", exact=True).select_option(label="Las Vegas 6:5")
    expect(page.locator(".drill__head")).to_contain_text("Mesa de Las Vegas 6:5")
    expect(page).to_have_url(re.compile("maos=soft"))


def test_it_works_without_javascript(new_page):
    page = new_page(PHONE, java_script_enabled=False)
    page.goto("/treino/?maos=soft")
    expect(page).to_have_url(re.compile("semente="))
    page.get_by_label("Mesa", exact=True).select_option(label="Europeia")
    page.get_by_role("button", name="Trocar de mesa").tap()
    page.get_by_role("button", name="Parar").tap()
    page.get_by_role("button", name="Próxima mão").tap()
    expect(heading(page)).to_contain_text("mão 2 de")
    expect(page).to_have_url(re.compile("modelo=european&maos=soft"))


def test_the_longest_verdict_fits_and_it_and_the_score_are_accessible(new_page):
    page = new_page(PHONE, color_scheme="dark")
    page.goto(LONGEST)
    page.get_by_role("button", name="Dobrar").tap()
    expect(page.locator(".drill__middle")).to_contain_text("também valeria")
    assert not scrolls(page)
    page.goto(LONGEST)
    page.get_by_role("button", name="Parar").tap()
    expect(page.locator(".drill__middle")).to_contain_text("as duas valem")
    assert not scrolls(page)
    assert_sound(page)
    ready(page)
    page.get_by_role("button", name="Ver o resultado").tap()
    expect(heading(page)).to_have_text("Você acertou 1 de 1")
    assert_sound(page)
