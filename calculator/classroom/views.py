"""The lesson plan, the experiment and the exercise sheets."""

from dataclasses import replace
from functools import lru_cache

import segno
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.safestring import SafeString, mark_safe
from django.views.decorators.http import require_safe

from calculator.classroom.events import EVENT_PARAMS, hands_of_kinds
from calculator.classroom.experiment import Plan
from calculator.classroom.kinds import OFFERED
from calculator.classroom.params import (
    DEFAULT_TRIALS,
    MAX_SEED,
    MAX_TRIALS,
    PAGE_TRIALS,
    SEED,
    TRIALS,
    USUAL_TRIALS,
)
from calculator.classroom.sheet import THEMES, VERSION
from calculator.classroom.topics import EXAMPLES
from calculator.questions.numbers import WholeParam
from calculator.questions.params import Param
from calculator.questions.question import with_query
from calculator.questions.spelling import PAGE
from calculator.questions.topics import Page
from calculator.serving.addresses import absolute_url, is_local
from calculator.ui.forms import PageForm
from calculator.ui.links import path_of
from calculator.ui.live import live_response
from games.poker import NicknameKind

_PALETTE = [name.removeprefix("carta ") for name in OFFERED]
_HANDS = {
    "Cinco cartas: categorias": hands_of_kinds(NicknameKind.CATEGORY),
    "Cinco cartas: mãos com nome": hands_of_kinds(NicknameKind.SLICE),
    "Cinco cartas: dois pares, pelo par maior": hands_of_kinds(NicknameKind.UP),
    "Cinco cartas: full house, pela trinca": hands_of_kinds(NicknameKind.FULL),
    "Cinco cartas: full house, pela trinca e pelo par": hands_of_kinds(NicknameKind.FULL_OF),
}


@require_safe
def lesson(request: HttpRequest) -> HttpResponse:
    links = {name: f"{path_of('experiment')}?{query}" for name, (_, query) in EXAMPLES.items()}
    return render(request, "classroom/lesson.html", {"links": links, "themes": THEMES})


def experiment(request: HttpRequest, page: Page, form: PageForm) -> HttpResponse:
    if pressed := _after_button(request, form, SEED):
        return pressed
    context: dict[str, object] = {
        "redrawn": "classroom/redrawn.html",
        "fold_open": form.has_errors_in(EVENT_PARAMS) or bool(form.missing),
        "hands": _HANDS,
        "palette": _PALETTE,
        "totals": [(str(PAGE.whole_number(label)), label) for label in USUAL_TRIALS],
        "default_trials": str(DEFAULT_TRIALS),
        "max_trials": str(MAX_TRIALS),
    }
    if isinstance(plan := form.input, Plan) and plan.projector:
        url = absolute_url(request, page.url(replace(plan, guess_text="", projector=False).query))
        context |= {"qr_code": _qr_code(url), "qr_url": url, "qr_is_local": is_local(url)}
    return live_response(request, page, form, context)


def exercises(request: HttpRequest, page: Page, form: PageForm) -> HttpResponse:
    # The title names the saved PDF, and the sheet in the list of those kept offline.
    named = (
        {"title": f"{form.summary.headline}. {form.summary.detail}".rstrip(".")}
        if form.answer and request.GET
        else None
    )
    return _after_button(request, form, VERSION) or live_response(request, page, form, named)


def _after_button(request: HttpRequest, form: PageForm, seed: WholeParam) -> HttpResponse | None:
    """Do for a browser with no JavaScript what `static/js/classroom-buttons.js` does."""
    param: Param
    if total := request.GET.get("total"):
        param, text = TRIALS, total[:20]
    elif request.GET.get("mais") == TRIALS.page_name:
        param, text = TRIALS, str(min(PAGE_TRIALS.read(form.reader) + 1, MAX_TRIALS))
    elif request.GET.get("mais") == seed.page_name:
        param, text = seed, str(min(seed.read(form.reader) + 1, MAX_SEED))
    else:
        return None
    return redirect(with_query(request.path, form.pairs({(param, None): text})))


@lru_cache(maxsize=64)
def _qr_code(url: str) -> SafeString:
    """Draw `url` dark on white in either colour scheme, as cameras expect, with no inline style."""
    code = segno.make_qr(url, error="l")
    return mark_safe(code.svg_inline(omitsize=True, light="#fff", svgclass="qr__code"))
