"""Widgets inside someone else's page, served from a second loopback port."""

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from calculator.glossary.index import picks
from games import DECK
from tests.browser.support import assert_sound, hold_replies
from tests.calculator.html import HTMX
from tests.calculator.sweeps import SHAREABLE
from tests.server import fetch

FULL_OMAHA = (
    "/quem-ganhou/?jogo=omaha&mesa="
    + "+".join(map(str, DECK[-5:]))
    + "".join(
        f"&mao={'+'.join(map(str, DECK[at::11][:4]))}&aposta={10 * at + 10}" for at in range(11)
    )
)
RESULTS = [
    "/?cartas=AS",
    "/?cartas=" + "+".join(map(str, DECK)),
    "/?cartas=2S+2H+2D+2C+3S+3H&dealer=QD&vistas=5S",
    "/poquer/?cartas=JS+JH+JD+4C+4H+2D+9C",
    "/glossario/mao-do-homem-morto/?tamanho=7&cartas=AS+AC&fora=2D+3D",
    "/glossario/trips/",
    "/glossario/brick/",
    "/glossario/",
    "/estrategia/?modelo=atlantic_city",
    "/?baralhos=1&vistas=2+3+4+5+6+7+8+9+10+A",
    "/estrategia/?modelo=vegas_6_5&vistas=" + "+".join(["5"] * 24 + list("2346789KA")),
    "/contagem/",
    "/aula/experimento/?revelar=sim&palpite=25",
    "/quem-ganhou/?mao=AS+KS&mao=QH+QD&fora=2C+3C+4C+5C+6C+7C+8C",
    "/quem-ganhou/?mesa=KS+KC+KH+JS+4S&" + "&".join(f"mao={n}H+{n}D" for n in range(2, 11)),
    "/quem-ganhou/?" + "&".join("mao=" + "+".join(map(str, DECK[at::10][:5])) for at in range(9)),
    FULL_OMAHA,
]
WIDTHS = [280, 640]
#: The tallest frame that WordPress allows.
WORDPRESS_LIMIT = 1000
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
# One script for each frame: a locator would first load all of Playwright's own into it.
MEASURE = """() => {
  if (document.readyState !== "complete") return null;
  const box = (element) => element.getBoundingClientRect();
  const [main, footer, link] = ["main", "footer", "footer a"].map((s) => document.querySelector(s));
  const height = box(main).height + box(footer).height;
  return document.fonts.status === "loaded" && {
    height,
    link: link.checkVisibility({ visibilityProperty: true }) ? link.innerText : "",
    cardsEnd: [...document.querySelectorAll(".card:last-child")].map(
      (card) => box(card).right + 1, // the frame's border
    ),
  };
}"""
STARTED = """async () => {
  for (let tries = 0; document.querySelector("main > [hidden]"); tries++) {
    if (tries > 300) throw new Error(`${location} never started`);
    await new Promise((later) => setTimeout(later, 50));
  }
  await document.fonts.ready;
}"""


@pytest.fixture(scope="module")
def snippets(shared_server):
    """Exactly what the share panel gives for each result, asked for as its button does."""

    def read(path, headers=None):
        response = fetch(shared_server.port, path, headers=headers)
        assert response.status == 200, path
        return BeautifulSoup(response.body, "html.parser")

    found = []
    for url in RESULTS:
        page = read(url)
        (button,) = page.select("a[data-share-toggle]")
        assert len(page.select(button["hx-target"])) == 1
        panel = read(button["hx-get"], HTMX | {"HX-Target": button["hx-target"].lstrip("#")})
        found.append(panel.select_one("textarea#codigo").text)
    return found


def measure_when_whole(frame, *, fitted):
    """Scroll to a frame, which may be lazy, and wait for it to have the height of its widget."""
    frame.evaluate("(frame) => frame.scrollIntoView()")
    widget = frame.content_frame()
    for _ in range(300):
        room = frame.bounding_box()
        if "/widget/" in widget.url and (inside := widget.evaluate(MEASURE)):
            spare = room["height"] - inside["height"]
            if spare >= 2 and (spare < 4 or not fitted):
                return room, inside
        widget.page.wait_for_timeout(50)
    pytest.fail(f"{frame.get_attribute('title')} never fitted in {room}")


def assert_unclipped(page, *, fitted):
    """As loaded at the first width, and then as the window is widened."""
    frames = page.query_selector_all("iframe")
    assert len(frames) == len(RESULTS)
    for width in WIDTHS:
        page.set_viewport_size({"width": width, "height": 800})
        for frame in frames:
            room, inside = measure_when_whole(frame, fitted=fitted)
            assert "Ver no Naipe" in inside["link"]
            assert room["width"] <= width
            assert all(right <= room["width"] for right in inside["cardsEnd"])


@pytest.mark.parametrize("scripts", [True, False], ids=["scripts on", "scripts off"])
def test_pasted_snippets_show_the_whole_result(new_page, blog, snippets, scripts):
    page = new_page(WIDTHS[0], java_script_enabled=scripts)
    theme = "<style>iframe { height: auto }</style>" if scripts else ""
    page.goto(blog(theme + "\n".join(snippets)))
    assert_unclipped(page, fitted=scripts)
    assert page.context.cookies() == []


def test_sandboxed_widgets_send_wordpress_their_height(new_page, blog, snippets):
    frames = [
        snippet.partition("\n")[0].replace(
            '" title', f'#?secret=s{at}" sandbox="allow-scripts" title'
        )
        for at, snippet in enumerate(snippets)
    ]
    page = new_page(WIDTHS[0])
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


@pytest.mark.parametrize("mode", ["fixo", "editar", "palpite"])
def test_a_height_with_no_script_keeps_the_widget_whole(new_page, blog, client, site, mode):
    choices = {"modo": mode, "largura": "total", "ajustar": "nao"}
    asked = [{"url": url} for url in (*SHAREABLE, *RESULTS)]
    names = sorted((entry for entry, _ in picks("")), key=lambda entry: -len(entry.title))[:20]
    for url in ("/glossario/?tamanho=7", "/glossario/?detalhes=sim"):
        asked.append({"url": url, "nomes": [entry.slug for entry in names]})
    host = {"Host": site.split("/")[-1]}
    panels = (client.get("/compartilhar/", choices | each, headers=host) for each in asked)
    snippets = "".join(each.context["snippet"] for each in panels).replace(' loading="lazy"', "")
    page = new_page()
    page.goto(blog(f"<style>iframe {{ height: auto }}</style><main>{snippets}</main>"))
    widgets = page.main_frame.child_frames
    assert len(widgets) == len(asked)
    for widget in widgets:
        widget.evaluate(STARTED)

    def assert_whole():
        for width in (280, 400, 520, 700):
            page.locator("main").evaluate(f"column => column.style.width = '{width}px'")
            for widget in widgets:
                room, needed = widget.evaluate("[innerHeight, document.body.offsetHeight]")
                assert needed <= room, (width, widget.url)

    assert_whole()
    if mode == "palpite":
        for widget in widgets:
            widget.evaluate("document.querySelector('button:not([data-right])')?.click()")
        assert_whole()


@pytest.mark.parametrize("mode", ["fixo", "editar", "palpite"])
def test_the_first_example_of_each_widget_fits_wordpress(new_page, mode):
    page = new_page(280)
    for url, kind in SHAREABLE.items():
        slug = kind.question.slug.example if kind.question.slug else ""
        widget = f"/widget/{kind.widget.format(slug=slug)}/?{url.partition('?')[2]}&modo={mode}"
        assert page.goto(widget).status == 200
        page.evaluate("document.fonts.ready")
        page.evaluate("document.querySelector('.quiz__choices button')?.click()")
        assert page.evaluate("document.body.offsetHeight") <= WORDPRESS_LIMIT, url


def test_eleven_omaha_players_with_stakes_fit_wordpress(new_page):
    page = new_page(280)
    page.goto(f"/widget{FULL_OMAHA}")
    expect(page.locator(".card")).to_have_count(11 * 4 + 5)
    assert page.evaluate("document.body.offsetHeight") <= WORDPRESS_LIMIT


def test_the_panel_never_offers_the_code_of_earlier_choices(new_page):
    page = new_page(expect_errors=True)
    page.goto("/?cartas=10+6&dealer=10")
    page.get_by_role("link", name="Compartilhar").click()
    page.get_by_text("Incorporar").click()
    release = hold_replies(page)
    page.get_by_label("Modo", exact=True).select_option("palpite")
    expect(page.locator("#incorporar")).to_have_attribute("inert", "")
    release()
    expect(page.get_by_label("Código para colar")).to_contain_text("modo=palpite")
    page.locator("iframe").scroll_into_view_if_needed()
    expect(page.frame_locator("iframe").get_by_role("button", name="Parar")).to_be_visible()

    page.context.set_offline(True)
    page.get_by_label("Modo", exact=True).select_option("editar")
    expect(page.get_by_role("alert")).to_contain_text("Sem resposta do servidor")
    expect(page.get_by_label("Código para colar")).to_have_count(0)
    page.context.set_offline(False)
    page.get_by_role("button", name="Tentar de novo").click()
    expect(page.get_by_label("Código para colar")).to_contain_text("modo=editar")
