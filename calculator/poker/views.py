"""What the pages of “Quem ganhou?”, the chances and a replayed hand add to their answers."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from calculator.poker.deal import BOARD, DEAD, GAME, SIZE
from calculator.poker.players import HANDS
from calculator.poker.pot_odds import READY_RANGES
from calculator.poker.range_equity import AGAINST, OWN
from calculator.poker.replay.question import STEP, LinkedHand, ReplayAnswer
from calculator.poker.stakes import FOLDED
from calculator.questions.params import NOTATION
from calculator.questions.problems import Code, refused
from calculator.questions.question import Values, with_query, written
from calculator.questions.topics import Page
from calculator.serving.partials import is_partial, render_page_or_partial
from calculator.ui.forms import PageForm
from calculator.ui.links import path_of
from calculator.ui.live import live_response
from games.poker import PokerVariant
from games.poker.histories.replay import read_link, write_link

#: The dear parts of the chances, which are worked out only for a fold that is open.
_FOLDS = ("carta", "ranges")


def who_won(request: HttpRequest, page: Page, form: PageForm) -> HttpResponse:
    context = {"referral": _chances_url(form), "folded_fields": form.fields_of(FOLDED)}
    return live_response(request, page, form, context)


def _chances_url(form: PageForm) -> str:
    """The chances of the first player who has cards, if a seat is empty or has a range."""
    seats = form.fields_of(HANDS)
    texts = [seat.value.strip() for seat in seats]
    has_board = form.fields[GAME.page_name].value != GAME.choice(PokerVariant.FIVE_CARD).page_text
    if not (has_board and any(texts)) or (all(texts) and not any(seat.hands for seat in seats)):
        return ""
    own = next(filter(None, texts))
    texts.remove(own)
    table: Values = {param: form.fields[param.page_name].value for param in (BOARD, DEAD)}
    pairs = [
        *form.pairs_of([GAME, SIZE]),
        *written({OWN: own, AGAINST: texts, **table}),
        *form.pairs_of([NOTATION]),
    ]
    return with_query(path_of("chances"), pairs)


def chances(request: HttpRequest, page: Page, form: PageForm) -> HttpResponse:
    """`ver` names the open folds. A fold that has just been opened asks for itself, as `so`."""
    alone = request.GET.get("so")
    if form.answer and alone in _FOLDS and is_partial(request):
        fold = f"poker/chances_folds.html#{alone}"
        return render_page_or_partial(request, page.template, fold, {"answer": form.answer})
    context = {"unfolded": request.GET.getlist("ver"), "ready_ranges": READY_RANGES}
    return live_response(request, page, form, context)


def replay(request: HttpRequest, page: Page, form: PageForm) -> HttpResponse:
    if "parar" in request.GET and isinstance(form.answer, ReplayAnswer):
        playback = form.answer.playback
        if (stop := playback.scene.stop) is None:
            message = "A mão só pode parar na vez de um jogador cujas cartas são conhecidas."
            raise refused(STEP, Code.INVALID_OPTION, message)
        return redirect(
            page.url(LinkedHand(write_link(read_link(playback.story.link), stop)).query)
        )
    return live_response(request, page, form)
