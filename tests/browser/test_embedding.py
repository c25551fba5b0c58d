"""Widgets inside someone else's page, served from a second loopback port."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from games import DECK
from tests.browser.support import assert_sound

RESULTS = [
    "/?cartas=AS",
    "/?cartas=" + "+".join(map(str, DECK)),
    "/?cartas=2S+2H+2D+2C+3S+3H&dealer=QD&vistas=5S",
    "/poquer/?cartas=JS+JH+JD+4C+4H+2D+9C",
    "/glossario/mao-do-homem-morto/?tamanho=7&cartas=AS+AC&fora=2D+3D",
    "/glossario/trips/",
    "/quem-ganhou/?mao=AS+KS&mao=QH+QD&fora=2C+3C+4C+5C+6C+7C+8C",
    "/quem-ganhou/?mesa=KS+KC+KH+JS+4S&" + "&".join(f"mao={n}H+{n}D" for n in range(2, 11)),
    "/quem-ganhou/?" + "&".join("mao=" + "+".join(map(str, DECK[at::10][:5])) for at in range(9)),
]
WIDTHS = [280, 320, 640]
# What WordPress does for each sandboxed frame: greet it, and obey a height sent with its secret.
WORDPRESS = """<script>
  addEventListener("message", ({ data, source }) => {
    const frame = document.querySelector(`iframe[src$="secret=${data.secret}"]`);
    if (frame?.contentWindow === source && data.message === "height") frame.height = data.value;
  });
  addEventListener("load", () => document.querySelectorAll("iframe").forEach((frame) => {
    frame.height = 50;
    frame.contentWindow.postMessage({ message: "ready" }, "*");
  }));
</script>"""


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def snippets(browser, site):
    """Exactly what the share panel gives for each result."""
    page = browser.new_page(base_url=site)
    found = []
    for url in RESULTS:
        page.goto(url)
        page.get_by_role("link", name="Compartilhar").click()
        page.get_by_text("Incorporar").click()
        found.append(page.get_by_label("Código para colar").input_value())
    page.close()
    return found


@pytest.fixture
def blog(tmp_path):
    def publish(body):
        head = '<!DOCTYPE html><meta charset="utf-8"><link rel="icon" href="data:,">'
        (tmp_path / "index.html").write_text(f'{head}<body style="margin:0">{body}', "utf-8")
        return f"http://127.0.0.1:{server.server_port}/"

    handler = partial(QuietHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield publish
        server.shutdown()


def assert_unclipped(page, *, fitted):
    frames = page.locator("iframe").all()
    assert len(frames) == len(RESULTS)
    for frame in frames:
        frame.scroll_into_view_if_needed()
        widget = frame.content_frame
        expect(widget.get_by_role("link", name="Ver no Naipe")).to_be_visible()
        for _ in range(100):
            room = frame.bounding_box()
            main, footer = (widget.locator(part).bounding_box() for part in ("main", "footer"))
            spare = room["height"] - main["height"] - footer["height"]
            if spare >= 2 and (spare < 4 or not fitted):
                break
            page.wait_for_timeout(50)
        else:
            pytest.fail(f"{frame.get_attribute('title')}: {spare} px to spare")
        assert room["width"] <= page.viewport_size["width"]
        for last in widget.locator(".card:last-child").all():
            box = last.bounding_box()
            assert box["x"] + box["width"] <= room["x"] + room["width"]


@pytest.mark.parametrize("width", WIDTHS)
@pytest.mark.parametrize("scripts", [True, False], ids=["scripts on", "scripts off"])
def test_pasted_snippets_show_the_whole_result(new_page, blog, snippets, width, scripts):
    page = new_page(width, java_script_enabled=scripts)
    page.goto(blog("\n".join(snippets)))
    assert_unclipped(page, fitted=scripts)
    assert page.context.cookies() == []


@pytest.mark.parametrize("width", WIDTHS)
def test_sandboxed_widgets_send_wordpress_their_height(new_page, blog, snippets, width):
    frames = [
        snippet.partition("\n")[0].replace(
            '" title', f'#?secret=s{at}" sandbox="allow-scripts" title'
        )
        for at, snippet in enumerate(snippets)
    ]
    page = new_page(width)
    page.goto(blog(WORDPRESS + "".join(frames)))
    assert_unclipped(page, fitted=True)


def test_the_panel_copies_the_link_and_previews_the_choices(page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto("/?cartas=as7d8c")
    page.get_by_role("link", name="Compartilhar").click()
    page.get_by_role("button", name="Copiar link").click()
    expect(page.get_by_role("button", name="Copiado")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()").endswith("/?cartas=AS+7D+8C")

    page.get_by_text("Incorporar").click()
    page.get_by_label("Tema").select_option("escuro")
    expect(page.get_by_label("Código para colar")).to_contain_text("tema=escuro")
    page.locator("iframe").scroll_into_view_if_needed()
    expect(page.frame_locator("iframe").locator("html")).to_have_css("color-scheme", "dark")
    page.get_by_text("Imagem", exact=True).click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Baixar a imagem").click()
    assert download.value.path().read_bytes().startswith(b"\x89PNG")
    assert_sound(page)
    assert page.url.endswith("/?cartas=as7d8c")
