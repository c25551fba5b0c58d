from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from calculator.hands import examples
from calculator.results.blackjack.calculator import BLACKJACK
from calculator.results.blackjack.rules import describe_rules, page_values
from calculator.results.blackjack.strategy import STRATEGY
from calculator.results.poker.deal import HANDS
from calculator.results.poker.hand import POKER
from calculator.results.poker.showdown import SHOWDOWN, STANDARD_RULES
from calculator.ui.forms import QueryForm
from calculator.ui.links import as_text, link, with_query
from calculator.ui.live import bind, is_partial, live_response
from games.poker.classes import HAND_SIZE
from games.poker.holdem import HOLE_SIZE
from games.poker.players import PLAYER_COUNTS


@require_safe
def blackjack(request: HttpRequest) -> HttpResponse:
    form = bind(request, BLACKJACK)
    context: dict[str, object] = {"examples": examples.BLACKJACK}
    if answer := form.answer:
        context["strategy_url"] = link("strategy", **page_values(answer.rules))
        if advice := answer.advice:
            fresh = answer.fresh.advice if answer.fresh else None
            context |= {"actions": advice.action_bars(fresh), "finals": advice.dealer_bars(fresh)}
    return live_response(request, "hands/blackjack.html", form, context)


@require_safe
def strategy(request: HttpRequest) -> HttpResponse:
    form = bind(request, STRATEGY)
    rules = describe_rules(form.answer.rules) if form.answer else ""
    context = {"examples": examples.STRATEGY, "rules": rules}
    return live_response(request, "hands/strategy.html", form, context, shareable=False)


@require_safe
def poker(request: HttpRequest) -> HttpResponse:
    form = bind(request, POKER)
    cards = form.answer.cards if form.answer else ()
    context = {
        "examples": examples.POKER,
        "carried": with_query("", [("cartas", as_text(cards))]),
        "showdown_url": link("showdown", mao=cards) if len(cards) in (HOLE_SIZE, HAND_SIZE) else "",
    }
    return live_response(request, "hands/poker.html", form, context)


@require_safe
def showdown(request: HttpRequest) -> HttpResponse:
    hands = request.GET.getlist(HANDS.page_name)
    seated = _reseated(hands, request.GET.get("jogadores", ""))
    if seated == hands:
        form = bind(request, SHOWDOWN)
    else:
        form = QueryForm(SHOWDOWN, dict(request.GET.lists()) | {HANDS.page_name: seated})
        if not is_partial(request):
            return redirect(with_query(request.path, form.pairs()))
    players = [field for field in form.all_fields if field.name == HANDS.page_name]
    context = {
        "examples": examples.SHOWDOWN,
        "standard_rules": STANDARD_RULES,
        "players": players,
        "can_add": len(players) < PLAYER_COUNTS[-1],
        "can_remove": len(players) > PLAYER_COUNTS[0],
        "redrawn": "hands/showdown.html#players" if seated != hands else "",
    }
    return live_response(request, "hands/showdown.html", form, context)


def _reseated(hands: list[str], change: str) -> list[str]:
    """`change` is "mais" to add a player, or the field id of the one to remove."""
    if change == "mais" and len(hands) < PLAYER_COUNTS[-1]:
        return [*hands, ""]
    return [hand for at, hand in enumerate(hands, start=1) if change != f"{HANDS.page_name}-{at}"]
