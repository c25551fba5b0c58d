"""With the site out of reach, since a service worker does not heed a browser's offline switch."""

import re
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

import pytest
from playwright.sync_api import expect

from tests.browser.relay import reachable
from tests.browser.support import PHONE, assert_sound, hold_replies

KEPT = """async () => {
  const urls = {};
  for (const name of await caches.keys()) {
    for (const { url } of await (await caches.open(name)).keys()) urls[url] = name;
  }
  return urls;
}"""


def wait_until_kept(page, url):
    for _ in range(150):
        if url in page.evaluate(KEPT):
            return
        page.wait_for_timeout(100)
    raise AssertionError(f"{url} was not kept")


def test_visited_charts_and_entries_open_offline_and_the_rest_says_why_not(new_page, site):
    page = new_page(PHONE, service_workers="allow", expect_errors=True)
    with reachable(site) as server:
        page.goto(f"{server.url}/estrategia/?baralhos=2")
        wait_until_kept(page, page.url)
        page.evaluate("document.querySelector('form details').open = true")
        page.get_by_label("Baralhos").select_option("6")
        wait_until_kept(page, f"{server.url}/estrategia/?baralhos=6")
        for path in (
            "/mesa/21/",
            "/mesa/21/historico/",
            "/arquivo/",
            "/?cartas=A",
            "/glossario/par/",
        ):
            page.goto(server.url + path)
        wait_until_kept(page, page.url)
    pages = [url.removeprefix(server.url) for url in page.evaluate(KEPT) if "/static/" not in url]
    assert sorted(pages) == [
        "/estrategia/?baralhos=2",
        "/estrategia/?baralhos=6",
        "/glossario/par/",
        "/sem-conexao/",
    ]
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")

    page.goto(f"{server.url}/estrategia/?baralhos=6")
    expect(page.locator("#resultado")).to_contain_text("6 baralhos")
    expect(page.locator("body")).to_have_css("background-color", "rgb(247, 243, 234)")
    page.goto(f"{server.url}/mesa/21/")
    expect(page.locator("h1")).to_have_text("Sem conexão")
    assert_sound(page)
    page.get_by_role("link", name=re.compile("^Par ")).tap()
    expect(page.locator("h1")).to_have_text("Par")


def test_offline_a_preset_opens_its_chart_if_that_was_visited(new_page, site):
    page = new_page(PHONE, service_workers="allow", expect_errors=True)
    with reachable(site) as server:
        for preset in ("european", "live_online"):
            page.goto(f"{server.url}/estrategia/?modelo={preset}")
            wait_until_kept(page, page.url)
    page.get_by_label("Mesa", exact=True).select_option(label="Las Vegas 3:2")
    expect(page.locator("#resultado")).to_contain_text("A resposta não chegou")
    page.get_by_label("Mesa", exact=True).select_option(label="Europeia")
    expect(page.locator("#resultado")).to_contain_text("Mesa europeia")


@pytest.mark.parametrize("trouble", ["hangs", "502"])
def test_a_kept_page_opens_and_says_so_when_the_network_is_no_help(new_page, site, trouble):
    class Proxy(BaseHTTPRequestHandler):
        def do_GET(self):
            released.wait() if trouble == "hangs" else self.send_error(502)

    page, released = new_page(PHONE, service_workers="allow", expect_errors=True), Event()
    with reachable(site) as server:
        for path in ("/estrategia/?modelo=european", "/ordem-das-maos/", "/como-jogar/21/"):
            page.goto(server.url + path)
            wait_until_kept(page, page.url)
    with ThreadingHTTPServer(("127.0.0.1", server.port), Proxy) as proxy:
        Thread(target=proxy.serve_forever, args=(0.01,)).start()
        try:
            for path, words in (
                ("/estrategia/", "Mesa europeia"),
                ("/ordem-das-maos/", "Full house"),
                ("/como-jogar/21/", "Como jogar 21"),
            )[: 1 if trouble == "hangs" else None]:
                page.goto(server.url + path, wait_until="commit")
                expect(page.locator("main")).to_contain_text("cópia guardada")
                expect(page.locator("main")).to_contain_text(words)
            expect(page.locator("body")).to_have_css("background-color", "rgb(247, 243, 234)")
        finally:
            released.set()
            proxy.shutdown()


def test_offline_the_glossarys_list_stays_under_a_search(new_page, site):
    page = new_page(PHONE, service_workers="allow", expect_errors=True)
    with reachable(site) as server:
        page.goto(f"{server.url}/glossario/")
        wait_until_kept(page, page.url)
    page.reload()
    page.locator("#busca").fill("barco")
    expect(page.locator("#resultado")).to_contain_text("A resposta não chegou")
    expect(page.locator("#resultado")).to_contain_text("Royal flush")


def test_the_network_wins_and_another_releases_pages_are_dropped(new_page, site):
    page = new_page(service_workers="allow")
    page.goto("/widget/blackjack/?cartas=A")
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
    spoil = """async (name) => {
      const stale = new Response("<h1>Velha</h1>", { headers: { "Content-Type": "text/html" } });
      await (await caches.open(name)).put("/glossario/par/", stale);
    }"""
    page.evaluate(spoil, "pages-earlier")
    page.goto("/glossario/trinca/")
    wait_until_kept(page, page.url)
    kept = page.evaluate(KEPT)
    assert "pages-earlier" not in kept.values()

    page.evaluate(spoil, kept[page.url])
    page.goto("/glossario/par/")
    expect(page.locator("h1")).to_have_text("Par")


def test_a_live_form_does_not_go_through_the_worker(new_page):
    page = new_page(service_workers="allow")
    page.goto("/")
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    page.reload()
    release = hold_replies(page)
    page.locator("#cartas").fill("10 6")
    expect(page.locator("#resultado")).to_have_attribute("aria-busy", "true")
    with page.expect_response(re.compile("cartas=")) as reply:
        release()
    assert not reply.value.from_service_worker
