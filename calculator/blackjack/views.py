"""The pages of the calculator, the chart and the drill."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from calculator.blackjack.costs import WITH_COSTS, CostsOf, answer_costs, usual_edges
from calculator.blackjack.drill.question import SEED, Moment, Setup, answer_drill, read_drill
from calculator.blackjack.drill.score import Score
from calculator.blackjack.drill.steps import Asking, Verdict
from calculator.blackjack.rule_words import table_conditions, table_label
from calculator.blackjack.shoe import SEEN, UsedShoe
from calculator.questions.params import NOTATION
from calculator.questions.problems import RefusedError
from calculator.questions.question import with_query
from calculator.questions.reader import Reader
from calculator.questions.spelling import PAGE
from calculator.questions.topics import Page
from calculator.serving.partials import is_partial, render_page_or_partial
from calculator.ui.forms import PageForm
from calculator.ui.live import live_response
from games.notation import parse

#: Holds the cards that had been seen, until others are.
_BEFORE_SHUFFLE = "antes"
_LESSON_CARDS = parse("AS KH"), parse("QH QC")
_COSTS_TEMPLATE = "blackjack/costs.html"
_DRILL_TEMPLATES = "blackjack/drill/page.html", "blackjack/drill/reply.html"


def calculator_page(request: HttpRequest, page: Page, form: PageForm) -> HttpResponse:
    """Show the calculator, with the links that empty the cards seen and bring them back."""
    context: dict[str, object] = {"redrawn": "blackjack/shuffle.html"}
    if form.blank and not form.errors:
        context |= {"waiting_template": "blackjack/welcome.html", "lesson_cards": _LESSON_CARDS}
    if form.reader.given(SEEN) or _BEFORE_SHUFFLE in request.GET:
        context["shuffle"] = _shuffle(form, page, request.GET.get(_BEFORE_SHUFFLE, ""))
        context["new_hand_query"] = with_query("", form.pairs_of((SEEN, NOTATION, *page.kept)))
    return live_response(request, page, form, context)


def _shuffle(form: PageForm, page: Page, before: str) -> dict[str, str]:
    if form.reader.given(SEEN):
        emptied = [*form.pairs({(SEEN, None): ""}), (_BEFORE_SHUFFLE, form.reader.texts(SEEN)[0])]
        return {"url": with_query(page.url(), emptied)}
    undo = with_query(page.url(), form.pairs({(SEEN, None): before}))
    return {"before": before, "undo_url": undo} if before.strip() else {}


def strategy_page(request: HttpRequest, page: Page, form: PageForm) -> HttpResponse:
    """Show the chart, with what each rule costs only when asked, since that takes longer."""
    # The costs are those of a full shoe.
    if not isinstance(used := form.input, UsedShoe) or used.seen:
        return live_response(request, page, form)
    table = used.table
    costs = answer_costs(CostsOf(table)).effects if WITH_COSTS.page_name in request.GET else []
    context = {
        "costs": costs,
        "costs_url": page.url(CostsOf(table).query),
        "usual_edges": "" if table.chosen else usual_edges(),
    }
    if costs and is_partial(request):
        return render_page_or_partial(request, page.template, _COSTS_TEMPLATE, context)
    return live_response(request, page, form, context)


@require_safe
def drill(request: HttpRequest) -> HttpResponse:
    """Show one step of the drill, whole or for htmx."""
    reader = Reader(dict(request.GET.lists()), PAGE)
    progress = read_drill(reader)
    setup = progress.setup
    try:
        reader.check()
        moment = answer_drill(progress)
    except RefusedError as refusal:
        refused = {"problems": refusal.problems, "setup": Setup(setup.table)}
        return render_page_or_partial(request, *_DRILL_TEMPLATES, refused, 422)
    context: dict[str, object] = {
        "setup": setup,
        "drill": moment.drill,
        "table_name": table_label(setup.table.rules),
        "conditions": table_conditions(setup.table.rules),
        "kept_query": setup.table.query[1:],
        "seed_is_new": not reader.given(SEED),
    }
    return render_page_or_partial(request, *_DRILL_TEMPLATES, context | _step(moment))


def _step(moment: Moment) -> dict[str, object]:
    if moment.progress.at_verdict:
        verdict = Verdict(moment, moment.drill.turns[-1])
        return {"step": verdict, "verdict": verdict}
    if hand := moment.drill.coming:
        return {"step": Asking(moment, hand)}
    score = Score(moment)
    return {"step": score, "score": score}
