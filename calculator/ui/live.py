"""One view for a page and for the partial that updates it while someone types."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from urllib.parse import parse_qs

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import URLPattern, path
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from calculator.questions.question import with_query
from calculator.questions.topics import Page, Topic
from calculator.serving.partials import is_partial, render_page_or_partial
from calculator.ui.forms import PageForm
from calculator.ui.links import Link, Share

_FRAMES = ("iframe", "frame", "embed", "object")


#: Answers for a page, whose question has been asked with the request's parameters.
PageView = Callable[[HttpRequest, Page, PageForm], HttpResponse]


def page_path(topic: Topic, view: PageView | None = None) -> URLPattern:
    """Route a topic's page. It needs a `view` if its answer and template do not say it all."""

    @require_safe
    def page_view(request: HttpRequest, page: Page, slug: str = "") -> HttpResponse:
        # Whoever puts a page in a frame, where it may not be shown, is sent to its widget.
        if page.widget and request.headers.get("Sec-Fetch-Dest") in _FRAMES:
            return _redirect(page.widget_url(slug=slug), _sent_query(request))
        caret = request.headers.get("Naipe-Caret", "") if is_partial(request) else ""
        form = PageForm(page.question, dict(request.GET.lists()), slug, caret)
        if form.slug != slug:
            return _redirect(page.url(slug=form.slug), _sent_query(request), status=301)
        return (view or live_response)(request, page, form)

    page = topic.page
    assert page
    varying = vary_on_headers("Sec-Fetch-Dest")(page_view)
    return path(page.url(slug="<str:slug>")[1:], varying, {"page": page}, topic.name)


def _redirect(path: str, query: str, status: int = 302) -> HttpResponse:
    # Django checks no address longer than 16,384 characters, and a range alone may be longer.
    response = HttpResponseRedirect(path, status=status)
    response["Location"] += query
    return response


def _sent_query(request: HttpRequest) -> str:
    return with_query("", ((name, text) for name, texts in request.GET.lists() for text in texts))


def live_response(
    request: HttpRequest,
    page: Page,
    form: PageForm,
    context: Mapping[str, object] | None = None,
) -> HttpResponse:
    """Render the whole page, or for htmx the partial `answer` that its template defines."""
    # With JavaScript, players are added and removed in the page.
    if (change := request.GET.get("jogadores")) and form.players:
        return _redirect(request.path, with_query("", form.players.after(change, form.pairs())))
    shown: dict[str, object] = {
        "page": page,
        "title": page.title,
        "form": form,
        "fold_open": form.has_errors_in(page.folded),
        "kept_query": (kept_query := form.query_of(page.kept)),
        "kept_names": (kept_names := " ".join(param.page_name for param in page.kept)),
        "examples": _examples(request.path, tuple(page.examples), kept_names, kept_query),
        "answer": form.answer,
        "answer_template": f"{page.template}#answer",
    }
    if form.answer:
        shown["summary"] = summary = form.summary
        if page.widget:
            shown["title"] = summary.title
            shown["share"] = Share(request, page, form.canonical_query, form.slug)
    shown.update(context or {})
    reply = "components/live_reply.html"
    return render_page_or_partial(request, page.template, reply, shown, form.status)


@lru_cache(maxsize=128)
def _examples(
    path: str, examples: tuple[tuple[str, str], ...], kept_names: str, kept_query: str
) -> tuple[Link, ...]:
    """Link each example, with the rules in use unless it sets some of its own."""
    names = set(kept_names.split())
    links = []
    for label, query in examples:
        carries = bool(names) and names.isdisjoint(parse_qs(query))
        links.append(Link(label, f"{path}?{query}", carries, kept_query if carries else ""))
    return tuple(links)
