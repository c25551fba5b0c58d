"""The widget, its preview image, and the script that a host page may add."""

import threading

from cachetools import LRUCache, cached
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from calculator.build import STATIC
from calculator.embed.editor import Editor
from calculator.embed.image import draw_png, file_name
from calculator.embed.results import Mode, ask
from calculator.questions.summary import CardRow, Summary
from calculator.questions.topics import Page
from calculator.serving.caching import cacheable
from calculator.serving.policy import allow_framing
from games.notation import parse

IMAGE_CACHE_BYTES = 4 * 2**20
_TEMPLATES = {
    Mode.FIXED: "embed/widget.html",
    Mode.EDIT: "embed/editor.html",
    Mode.GUESS: "embed/quiz.html",
}
_SITE = Summary(
    "Blackjack e poker",
    "Quanto vale a sua mão?",
    "A melhor jogada, quem ganhou e a chance exata de cada mão, com o porquê.",
    (CardRow(parse("AS KH QC JD 10S")),),
)


# Keyed by what is drawn, so no spelling of a URL draws it again. Requests that come together wait
# on the condition for the first.
@cached(LRUCache(IMAGE_CACHE_BYTES, getsizeof=len), condition=threading.Condition())
def _png(summary: Summary) -> bytes:
    return draw_png(summary)


# Framing is allowed outside the cache check, since a 304 updates the stored headers.
@allow_framing
@cacheable
def widget(request: HttpRequest, page: Page, slug: str = "") -> HttpResponse:
    # The caret comes in the URL, since from a sandbox a header would cost a preflight request.
    shared = ask(request, page, dict(request.GET.lists()), slug, request.GET.get("cursor", ""))
    context = vars(shared) | {"widget": shared, "editor": Editor(shared.form, shared.controls)}
    # An answer that is stepped through is more than its summary, and names its own template.
    template = getattr(shared.form.answer, "widget_template", _TEMPLATES[shared.mode])
    return render(request, template, context, status=shared.form.status)


@cacheable
def image(request: HttpRequest, page: Page, slug: str = "") -> HttpResponse:
    shared = ask(request, page, dict(request.GET.lists()), slug)
    summary, status = shared.summary, 200
    if summary is None:
        problem = (shared.form.errors or shared.form.missing)[0]
        summary, status = Summary("Naipe", "Sem resposta", problem.message), 422
    disposition = {"Content-Disposition": f'inline; filename="{file_name(summary)}"'}
    return HttpResponse(_png(summary), "image/png", status, headers=disposition)


@cacheable
def site_image(request: HttpRequest) -> HttpResponse:
    """Serve the picture of any page that has no result to show."""
    return HttpResponse(_png(_SITE), "image/png")


@cacheable
def host_script(request: HttpRequest) -> HttpResponse:
    """Serve the host's script from a route, because pasted snippets must outlast upgrades."""
    script = (STATIC / "js" / "host.js").read_bytes()
    return HttpResponse(script, content_type="text/javascript; charset=utf-8")
