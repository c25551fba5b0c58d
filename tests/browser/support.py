"""What browser tests do on every page."""

from axe_playwright_python.base import AXE_SCRIPT, AxeResults
from playwright.sync_api import expect
from selenium.webdriver.support.wait import WebDriverWait

from calculator.portuguese.words import card_name
from tests.support import cards

PHONE, LARGE_PHONE, DESKTOP = 320, 390, 1280
#: What a phone's browser leaves of its screen, by its width.
HEIGHTS = {PHONE: 568, LARGE_PHONE: 660}
_RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
# Describing what passed, and carrying that out of the browser, costs more than the audit itself.
_AUDIT = """async ([within, runOnly]) => {
  const options = {runOnly, iframes: false, resultTypes: ["violations"]};
  return (await axe.run(within ?? document, options)).violations;
}"""
# axe parses the same few colours again for each ancestor of each text: a sixth of an audit.
_REMEMBER_COLOURS = """
const { prototype } = axe.commons.color.Color;
const { parseString } = prototype;
const known = new Map();
prototype.parseString = function (text) {
  if (!known.has(text)) {
    const { r, g, b, alpha } = parseString.call(this, text);
    known.set(text, { r, g, b, alpha });
  }
  return Object.assign(this, known.get(text));
};"""

expect.set_options(timeout=15_000)


def assert_sound(page, within=None):
    """No accessibility violation, and nothing to scroll to sideways."""
    expect(page.locator("[aria-busy=true]")).to_have_count(0)
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"() => {{{AXE_SCRIPT}\n;{{{_REMEMBER_COLOURS}}}}}")
    violations = page.evaluate(_AUDIT, [within, _RULES])
    assert not violations, f"{page.url}\n{AxeResults({'violations': violations}).generate_report()}"
    width = page.evaluate("document.documentElement.scrollWidth")
    assert width <= page.viewport_size["width"], page.url


def is_phone(page):
    return page.viewport_size["width"] in HEIGHTS


def press(page, button):
    button.tap() if is_phone(page) else button.click()


def rank_key(page, code):
    return page.locator(f'#seletor [data-rank="{code}"]')


def picker_card(page, card):
    """A card's button, brought into sight as a person would."""
    if is_phone(page):
        rank_key(page, card.rank.code).tap()
    return page.locator("#seletor").get_by_role("button", name=card_name(card), exact=True)


def pick(page, codes):
    for card in cards(codes):
        press(page, picker_card(page, card))


def pick_ranks(page, codes):
    for code in codes.split():
        press(page, rank_key(page, code))


def hold_replies(page):
    """Keep every htmx request from being sent, and return a function that lets them all go."""
    held = []

    def hold(route):
        held.append(route) if "hx-request" in route.request.headers else route.continue_()

    def release():
        for route in held:
            route.continue_()
        page.unroute("**/*", hold)

    page.route("**/*", hold)
    return release


def shows(webkit, selector, words):
    """Wait until an element in WebKit has these words."""
    script = "return document.querySelector(arguments[0])?.textContent ?? ''"
    return WebDriverWait(webkit, 15, poll_frequency=0.05).until(
        lambda _: words in webkit.execute_script(script, selector)
    )


def visit(webkit, url):
    """Open a page in WebKit and wait for it to load: its driver may return before scripts run."""
    webkit.get(url)
    WebDriverWait(webkit, 15, poll_frequency=0.05).until(
        lambda _: webkit.execute_script("return document.readyState") == "complete"
    )
