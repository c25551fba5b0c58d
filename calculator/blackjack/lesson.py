"""“Como jogar 21”: five stacked hands, played out by the table's engine for every choice."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from calculator.blackjack.costs import edge_sentence
from calculator.blackjack.odds import chip_noun, gains
from calculator.blackjack.rule_words import describe_rules, table_conditions
from calculator.blackjack.rules import DOES, PLAY_NAMES
from calculator.portuguese.numbers import counted, percent
from calculator.portuguese.words import (
    agree,
    capitalized,
    listed,
    rank_name,
    rank_plural,
    sentences,
)
from calculator.serving import jobs
from calculator.ui.scenes import Scene, SceneCards, Way
from games import Card
from games.blackjack import Action, HandValue, Rules, hand_value, player_edge
from games.blackjack.table import (
    Choice,
    HandView,
    Outcome,
    Round,
    RoundView,
    deal,
    decision_odds,
    play,
    player_view,
    review,
)
from games.notation import parse

RULES = Rules()
BET = 10
_FIRST_PLAYS = (Action.HIT, Action.STAND)


@dataclass(frozen=True, slots=True)
class LessonHand:
    """A hand's cards, and the plays that have been taught by then."""

    id: str
    player: str
    dealer: str
    #: The top of the shoe, with enough cards for any line of play.
    to_come: str = ""
    plays: tuple[Action, ...] = _FIRST_PLAYS

    def dealt(self) -> Round:
        (first, second), (upcard, hole) = parse(self.player), parse(self.dealer)
        to_come = parse(self.to_come) if self.to_come else ()
        return deal(RULES, BET, (first, upcard, second, hole, *to_come))


HANDS = (
    LessonHand("valores", "KS 9D", "7C QH", "5H"),
    LessonHand("as", "AS 5D", "9C JD", "8H 7S"),
    LessonHand("estourar", "10H 5S", "6D KC", "8C"),
    # The best play loses here, so that nobody leaves believing that it always wins.
    LessonHand("dealer", "JC 8D", "4S 7H", "5C 3D"),
    LessonHand(
        "dobrar",
        "8S 8H",
        "6C 10D",
        "3D KC 9H QS JH 10C",
        (*_FIRST_PLAYS, Action.DOUBLE, Action.SPLIT),
    ),
)


@require_safe
def lesson_page(request: HttpRequest) -> HttpResponse:
    return render(request, "blackjack/lesson.html", _lesson())


@cache
def _lesson() -> dict[str, object]:
    """What the lesson's template shows: each hand's scenes and first odds, and the table."""
    onward = [*(Way("Próxima mão", hand.id) for hand in HANDS[1:]), Way("Continuar", "fim")]
    return {
        "scenes": {
            hand.id: tuple(_scenes(hand, hand.dealt(), way))
            for hand, way in zip(HANDS, onward, strict=True)
        },
        "odds": {hand.id: decision_odds(hand.dealt()) for hand in HANDS},
        "bet": BET,
        "blackjack_wins": player_view(LessonHand("", "AS KH", "9C 9D").dealt()).net,
        "edge": edge_sentence(jobs.run(player_edge, RULES, cache=True)).lower(),
        "table": table_conditions(RULES),
        "rules": describe_rules(RULES),
    }


def _scenes(hand: LessonHand, state: Round, onward: Way) -> Iterator[Scene]:
    """The scene of `state`, then all that can follow it, the best play's first."""
    view, choices = player_view(state), review(state)
    erred = any(choice.cost for choice in choices)
    after = {action: play(state, action) for action in hand.plays if action in view.costs}
    ways = [Way(capitalized(PLAY_NAMES[action]), _id(hand, after[action])) for action in after]
    if view.finished:
        again = "Tentar de novo" if erred else "Jogar de novo"
        ways = [
            Way(again, _id(hand, hand.dealt()), primary=erred),
            Way(onward.label, onward.target, primary=not erred),
        ]
    yield Scene(
        _id(hand, state),
        _piles(view),
        " ".join(_story(view, choices[-1] if choices else None)),
        tuple(ways),
        question=_question(view),
        result=_result(view) if view.finished else "",
        comment=_comment(view, choices[-1]) if choices else "",
        aside=erred,
    )
    for following in sorted(after.values(), key=lambda each: review(each)[-1].cost):
        yield from _scenes(hand, following, onward)


def _id(hand: LessonHand, state: Round) -> str:
    return "-".join((hand.id, *([DOES[action] for action in state.actions] or ["cartas"])))


def _piles(view: RoundView) -> tuple[SceneCards, ...]:
    is_split = len(view.hands) > 1
    own = (
        SceneCards(
            f"{f'Mão {index + 1}' if is_split else 'Você'}: {_total(hand.value)}",
            f"aposta de {hand.stake}",
            hand.value.cards,
            stressed=is_split and index == view.active,
        )
        for index, hand in enumerate(view.hands)
    )
    dealer = SceneCards(
        f"Dealer: {_total(view.dealer)}",
        "" if view.finished else "e uma carta fechada",
        view.dealer.cards,
        backs=0 if view.finished else 1,
        wide=is_split,
    )
    return (dealer, *own) if is_split else (*own, dealer)


def _total(value: HandValue) -> str:
    return f"{value.total} soft" if value.soft else str(value.total)


def _named(card: Card) -> str:
    return f"{agree(card.rank, 'um', 'uma')} {rank_name(card.rank)}"


def _story(view: RoundView, last: Choice | None) -> Iterator[str]:
    if last is None:
        value = view.hands[0].value
        first, second = value.cards
        is_pair = first.rank is second.rank
        cards = (
            f"um par de {rank_plural(first.rank)}" if is_pair else listed(map(_named, value.cards))
        )
        yield f"Você recebe {cards}: {_total(value)}."
        yield f"O dealer mostra {_named(view.dealer.cards[0])}."
    elif last.action is Action.SPLIT:
        totals = listed(_total(hand.value) for hand in view.hands)
        yield f"Você divide, e cada mão ganha outra carta. Agora você tem {totals}."
    else:
        yield f"Na mão {last.hand_index + 1}, você" if len(view.hands) > 1 else "Você"
        yield from _move(view.hands[last.hand_index], last)
    if view.finished and not all(hand.value.bust for hand in view.hands):
        yield _dealer_story(view.dealer)


def _move(hand: HandView, choice: Choice) -> Iterator[str]:
    value = hand.value
    if choice.action is Action.STAND:
        yield f"para com {value.total}."
        return
    asks = f"dobra a aposta para {hand.stake}" if hand.doubled else "pede"
    yield f"{asks} e vem {_named(value.cards[-1])}."
    if value.aces_as_1 > choice.odds.hand.aces_as_1:
        yield f"Daria {value.steps[-2]}, então o ás passa a valer 1: você tem {value.total}."
    else:
        yield f"Com {value.total}, estourou." if value.bust else f"Agora são {_total(value)}."


def _dealer_story(dealer: HandValue) -> str:
    first, *drawn = (
        hand_value(dealer.cards[:count], RULES.decks).total
        for count in range(2, len(dealer.cards) + 1)
    )
    turns = f"O dealer vira a carta e tem {first}"
    if not drawn:
        return f"{turns}, então para."
    ending = "estourou" if dealer.bust else "aí, tem que parar"
    return f"{turns}. Ele pede e vai a {', depois a '.join(map(str, drawn))}: {ending}."


def _question(view: RoundView) -> str:
    if view.active is None:
        return ""
    if len(view.hands) == 1:
        return "O que você faz?"
    return f"O que você faz na mão {view.active + 1}?"


def _result(view: RoundView) -> str:
    if not view.net:
        return "Você não ganha nem perde fichas."
    chips = f"Você {'ganha' if view.net > 0 else 'perde'} {counted(abs(view.net), 'ficha')}"
    if len(view.hands) > 1:
        return f"{chips}, somando as duas mãos."
    if view.hands[0].outcome in (Outcome.HIGHER, Outcome.LOWER):
        return f"{chips}: {view.hands[0].value.total} a {view.dealer.total}."
    return f"{chips}."


def _comment(view: RoundView, choice: Choice) -> str:
    """Judge a choice. A mistake is also told what it costs."""
    if choice.cost:
        played = view.hands[choice.hand_index]
        opening = "Deu certo, mas o" if played.returned > played.stake else "O"
        verdict = f"{opening} melhor era {PLAY_NAMES[choice.best]}."
        return sentences(verdict, _risk(choice), _averages(choice, choice.action))
    lost = view.finished and view.net < 0
    verdict = "Boa jogada, mas nem a melhor ganha sempre." if lost else "Boa jogada!"
    *_, next_best, _ = sorted(choice.odds.ev, key=choice.odds.ev.__getitem__)
    return f"{verdict} {_risk(choice) or _averages(choice, next_best)}"


def _risk(choice: Choice) -> str:
    """The chance that speaks for the best play, where one does."""
    odds = choice.odds
    if choice.best is Action.STAND:
        return f"Quem pede com {odds.hand.total} estoura em {percent(odds.bust_on_hit)} das vezes."
    if choice.best is not Action.HIT:
        return ""
    if not odds.bust_on_hit:
        return f"Com {_total(odds.hand)}, nenhuma carta faz estourar."
    return (
        f"Quem para com {odds.hand.total} só ganha se o dealer estourar: aqui, "
        f"{percent(odds.dealer_final['bust'])} das vezes."
    )


def _averages(choice: Choice, other: Action) -> str:
    better, worse = (BET * choice.odds.ev[action] for action in (choice.best, other))
    return (
        f"Em média, quem {DOES[choice.best]} {gains(better)} {chip_noun(better)}, "
        f"e quem {DOES[other]} {gains(worse)}."
    )
