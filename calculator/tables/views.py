from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_http_methods

from calculator.blackjack.costs import edge_sentence
from calculator.blackjack.rules import VARIANT
from calculator.portuguese.words import folded, printable
from calculator.questions.problems import RefusedError
from calculator.questions.spelling import API
from calculator.serving.partials import is_partial, render_page_or_partial
from calculator.tables import cookie, hints, ledger
from calculator.tables.blackjack.game import next_shoe
from calculator.tables.blackjack.stored import keep_edge
from calculator.tables.game import Game, TablePosition
from calculator.tables.history import History, csv_file
from calculator.tables.moves import BET, BET_FIELD, MoveForm, read_move
from calculator.tables.outage import database_access
from calculator.ui.links import link
from games import STARTING_CHIPS, is_out_of_chips

_LONGEST_ECHO = 40


@never_cache
@require_http_methods(["GET", "POST"])
def table(request: HttpRequest, game: Game) -> HttpResponse:
    if hints.FIELD in request.POST:
        return _switch_hints(request, game, read_move(request.POST))
    if request.method == "POST":
        return _play(request, game, read_move(request.POST))
    return _show(request, game, _position(request, game), request.GET.get(VARIANT.page_name, ""))


@never_cache
@require_GET
def edge(request: HttpRequest, game: Game) -> HttpResponse:
    """The edge of the next round of blackjack, in words, for a page that shows this `versao`.

    It is stored for the round that records it, and so worked out even while hints are hidden.
    """
    position = _position(request, game)
    if request.GET.get("versao") != str(position.stack.version) or position.open_round:
        return HttpResponse(status=409)
    shoe = next_shoe(position, request.GET.get(VARIANT.page_name, ""))
    if shoe.seen and shoe.kept_ev is None:
        keep_edge(position.stack, shoe)
        with database_access():
            ledger.save_shoes(position.stack)
    text = edge_sentence(shoe.player_ev).lower() if hints.shown(request) else ""
    return HttpResponse(text, "text/plain; charset=utf-8")


@never_cache
@require_GET
def history(request: HttpRequest, game: Game) -> HttpResponse:
    past = History(game, _position(request, game))
    page = min(API.whole_number(request.GET.get("pagina", "")) or 1, past.pages)
    with database_access():
        context = {"game": game, "history": past, "rounds": past.page(page), "page": page}
        if page == 1:
            context |= {"timeline": past.timeline(), "statistics": past.statistics()}
    return render(request, f"tables/{game.name}/history.html", context)


@never_cache
@require_GET
def export(request: HttpRequest, game: Game) -> HttpResponse:
    return HttpResponse(
        csv_file(History(game, _position(request, game))),
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": f'attachment; filename="naipe-{folded(game.title)}.csv"'},
    )


@never_cache
@require_http_methods(["GET", "POST"])
def erase(request: HttpRequest) -> HttpResponse:
    key = cookie.key_of(cookie.held_token(request))
    if request.method == "GET":
        with database_access():
            context = {"stored": ledger.is_player(key), "erased": "feito" in request.GET}
        return render(request, "tables/erase.html", context)
    with database_access():
        ledger.erase(key)
    response = HttpResponseRedirect(link("table-erase", feito="sim"), status=303)
    cookie.forget(response, cookie.NAME)
    cookie.forget(response, cookie.HINTS)
    return response


def _position(request: HttpRequest, game: Game) -> TablePosition:
    with database_access():
        return ledger.position_of(cookie.key_of(cookie.held_token(request)), game)


def _play(request: HttpRequest, game: Game, move: MoveForm) -> HttpResponse:
    token, first = cookie.held_token(request), cookie.first_token(request, move.ticket)
    refusal = None
    with database_access():
        # A cookie that names no player is replaced, so nobody can choose another's token for them.
        newcomer = bool(first) and not ledger.is_player(cookie.key_of(token))
        if newcomer:
            token = first
        key = cookie.key_of(token)
        try:
            position = ledger.apply(key, game, move, newcomer=newcomer)
        except RefusedError as error:
            position, refusal = ledger.position_of(key, game), error
    if refusal or is_partial(request):
        mistyped = refusal and refusal.problems[0].field == BET_FIELD
        response = _show(
            request, game, position, move.variant, refusal, move.bet if mistyped else None
        )
    else:
        response = _back_to_table(game, move)
    if position.round and (newcomer or move.action == BET):
        cookie.remember(request, response, cookie.NAME, token)
    return response


def _switch_hints(request: HttpRequest, game: Game, form: MoveForm) -> HttpResponse:
    if is_partial(request):
        position = _position(request, game)
        response = _show(request, game, position, form.variant, typed_bet=form.bet or None)
    else:
        response = _back_to_table(game, form)
    hints.remember(request, response)
    return response


def _back_to_table(game: Game, form: MoveForm) -> HttpResponse:
    asked = VARIANT.find(form.variant)
    address = link(game.page, regra=asked.page_text if asked else None)
    return HttpResponseRedirect(address, status=303)


def _show(
    request: HttpRequest,
    game: Game,
    position: TablePosition,
    variant: str,
    refusal: RefusedError | None = None,
    typed_bet: str | None = None,
) -> HttpResponse:
    stack, problem = position.stack, refusal.problems[0] if refusal else None
    context = game.context(position, variant) | {
        "game": game,
        "play_template": f"tables/{game.name}/play.html",
        "version": stack.version,
        "ticket": "" if position.round else cookie.new_ticket(),
        "out_of_chips": is_out_of_chips(stack.chips, game.smallest_bet),
        "starting_chips": STARTING_CHIPS,
        "problem": problem,
        "typed_bet": typed_bet and printable(typed_bet[:_LONGEST_ECHO]),
        "hints": hints.shown(request),
        "whole_page": not is_partial(request),
    }
    status = refusal.status if refusal else 200
    return render_page_or_partial(
        request, "tables/table.html", "tables/reply.html", context, status
    )
