"""The figures of poker's bets, stacks and seats."""

from math import comb

from calculator.glossary.articles import Example
from calculator.glossary.worked import TermFigure
from calculator.portuguese.numbers import decimal, integer, percent
from games import DECK, Rank
from games.poker import HOLE_SIZE


def _break_even(pot: int, risk: int, needs: str, detail: str) -> TermFigure:
    share = percent(risk / (pot + risk))
    working = f"{risk} ÷ ({pot} + {risk}) = {share}"
    reason = f"Você arrisca {risk} fichas para ganhar {pot}."
    return TermFigure(needs.format(share), detail, working, reason)


def _price(example: Example) -> TermFigure:
    detail = (
        f"Para pagar {example.call} num pote de {example.pot}, já com a aposta do adversário, se "
        "não houver mais apostas."
    )
    return _break_even(example.pot, example.call, "Você precisa de {} de equity", detail)


def _bluff(example: Example) -> TermFigure:
    detail = (
        f"Para um blefe de {example.bet} num pote de {example.pot} não dar prejuízo, se ele perder "
        "sempre que for pago."
    )
    return _break_even(example.pot, example.bet, "Precisa dar certo {} das vezes", detail)


def _pot_limit(example: Example) -> TermFigure:
    pot, call = example.pot, example.call
    most = call + pot + call
    detail = f"Diante de uma aposta de {call}, num pote de {pot} já com ela."
    reason = f"Você paga {call}, o pote fica com {pot + call}, e você aumenta mais esse tanto."
    working = f"{call} + ({pot} + {call}) = {most}"
    return TermFigure(f"Dá para aumentar até {most}", detail, working, reason)


def _depth(example: Example) -> TermFigure:
    stack, blind = integer(example.stack), integer(example.blind)
    depth = decimal(example.stack / example.blind, 1).removesuffix(",0")
    detail = f"É o tamanho de um stack de {stack} fichas quando o big blind é de {blind}."
    working, reason = f"{stack} ÷ {blind} = {depth}", "Divida as fichas pelo big blind."
    return TermFigure(f"{depth} big blinds", detail, working, reason)


def _ace_behind(example: Example) -> TermFigure:
    unseen = [card for card in DECK if card not in example.hands[0]]
    others, dealt = sum(card.rank is not Rank.ACE for card in unseen), example.behind * HOLE_SIZE
    total = comb(len(unseen), dealt)
    count = total - comb(others, dealt)
    share = percent(count / total)
    return TermFigure(
        f"{share} de chance de haver um ás depois de você",
        f"Com a mão do exemplo e {example.behind} jogadores por falar, é a chance de algum deles "
        "ter recebido um ás, sem supor nada de quem já desistiu.",
        f"1 − C({others}, {dealt}) ÷ C({len(unseen)}, {dealt}) = {share}",
        f"Eles têm {dealt} das {len(unseen)} cartas que você não vê. Tiramos os casos em que todas "
        f"vêm das {others} que não são ases.",
    )


BET_FIGURES = {
    "price": _price,
    "bluff": _bluff,
    "pot_limit": _pot_limit,
    "depth": _depth,
    "ace_behind": _ace_behind,
}
