"""What the other browser tests rely on: a clean tab, and checks that can fail."""

import pytest

from tests.browser.support import DESKTOP, PHONE, assert_sound

STATE = """async () => [
  localStorage.length, document.cookie, navigator.onLine, history.length, innerWidth,
  matchMedia("print, (prefers-color-scheme: dark)").matches, document.querySelector("a:hover"),
  (await navigator.permissions.query({ name: "clipboard-read" })).state,
  (await fetch("/healthz")).status,
]"""


def test_a_tab_lent_again_keeps_nothing_of_its_last_test(new_page, tabs):
    page = new_page(640)
    page.goto("/glossario/par/")
    page.evaluate("localStorage.left = document.cookie = 'left=behind'")
    page.evaluate("history.pushState(null, '', '#on')")
    page.locator(".brand").hover()
    page.emulate_media(media="print", color_scheme="dark")
    page.route("**/healthz", lambda route: route.abort())
    page.context.grant_permissions(["clipboard-read"])
    page.context.set_offline(True)
    assert tabs.take_back(reuse=True) == []

    assert new_page(DESKTOP) is page
    page.goto("/glossario/par/")
    assert page.evaluate(STATE) == [0, "", True, 2, DESKTOP, False, None, "prompt", 200]

    page.clock.install()
    tabs.take_back(reuse=True)
    assert page.is_closed()


def test_a_missing_file_is_an_error_even_where_errors_are_expected(new_page, tabs):
    page = new_page(expect_errors=True)
    assert page.goto("/nada/").status == 404
    page.evaluate("Object.assign(new Image(), { src: '/static/nada.png' }).decode().catch(String)")
    (error,) = tabs.take_back(reuse=True)
    assert error.endswith("/static/nada.png")


def test_the_audit_finds_faint_text_in_a_colour_that_it_has_met_before(new_page):
    page = new_page(PHONE)
    page.goto("/nada/")
    assert_sound(page)
    page.locator("h1").evaluate("(heading) => heading.style.color = 'rgb(255, 255, 255)'")
    with pytest.raises(AssertionError, match="color-contrast"):
        assert_sound(page)
