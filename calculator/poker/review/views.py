"""The review page. The server keeps nothing: the page's own form carries the history."""

from functools import cache

from django.conf import settings
from django.core.exceptions import TooManyFilesSent
from django.http import HttpRequest, HttpResponse, QueryDict
from django.utils.cache import patch_cache_control
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from calculator.poker.review import screens
from calculator.poker.review.listing import Listing, ListPage
from calculator.poker.review.sources import MAX_HANDS, WHAT_IS_READ, example_history
from calculator.questions.problems import Code, RefusedError
from calculator.serving import jobs
from calculator.serving.partials import is_partial, render_page_or_partial
from calculator.serving.uploads import (
    DEADLINE_SECONDS,
    MAX_UPLOAD,
    check_size,
    file_job,
    file_refusal,
)

Screen = screens.Overview | screens.OpenedHand | Listing

#: A request up to this size is a few dozen hands, and need not wait behind whole files.
_QUICK_BYTES = 50_000
_CONTEXT_NAMES = {screens.Overview: "overview", screens.OpenedHand: "opened", Listing: "listing"}


# The view changes nothing, so a forged request gains nothing, and no cookie is needed.
@csrf_exempt
@require_http_methods(["GET", "HEAD", "POST"])
def review(request: HttpRequest) -> HttpResponse:
    context: dict[str, object] = {
        "max_upload": MAX_UPLOAD,
        "max_megabytes": MAX_UPLOAD // 2**20,
        "max_hands": MAX_HANDS,
        "what_is_read": WHAT_IS_READ,
    }
    status = 200
    if request.method == "POST":
        try:
            context["sent"] = _form(request)
            screen, context["left_out"] = _screen(request)
            context[_CONTEXT_NAMES[type(screen)]] = screen
        except RefusedError as refusal:
            # Any other refusal is no fault of the text, and has the site's own page.
            if refusal.status != 422:
                raise
            context["refusal"], status = refusal, refusal.status
    elif request.GET.get("exemplo"):
        context["overview"], context["is_example"] = _example(), True
    response = render_page_or_partial(
        request, "poker/review/page.html", "poker/review/reply.html", context, status
    )
    if request.method == "POST":
        patch_cache_control(response, no_store=True)
    return response


def _form(request: HttpRequest) -> QueryDict:
    try:
        return request.POST
    except TooManyFilesSent:
        message = f"Envie até {settings.DATA_UPLOAD_MAX_NUMBER_FILES} arquivos de cada vez."
        raise file_refusal(Code.TOO_MANY_FILES, message) from None


def _screen(request: HttpRequest) -> tuple[Screen, list[str]]:
    """What to show, and the names of the files that had no hand."""
    if hand := request.POST.get("mao"):
        return jobs.run(screens.open_hand, hand), []
    if packed := request.POST.get("historico"):
        place = ListPage.from_text(request.POST.get("ver", ""))
        if is_partial(request):
            return jobs.run(screens.turn_page, packed, place), []
        return file_job(screens.reopen_history, packed, place), []
    pasted = request.POST.get("texto", "").rstrip()
    uploads = [(each.name or "", each.read()) for each in request.FILES.getlist("arquivo")]
    if not (uploads or pasted):
        raise file_refusal(Code.MISSING_FILE, "Escolha um arquivo ou cole o texto de uma mão.")
    size = len(pasted.encode()) + sum(len(data) for _, data in uploads)
    check_size(size)
    return jobs.run(
        screens.open_history, uploads, pasted, deadline=DEADLINE_SECONDS, long=size > _QUICK_BYTES
    )


@cache
def _example() -> Screen:
    return screens.open_history([], example_history())[0]
