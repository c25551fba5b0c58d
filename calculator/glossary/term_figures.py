"""A term's figure, computed from its example. Those about poker's cards are worked here."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from itertools import combinations
from math import comb

from calculator.glossary.articles import Entry, Example, TermKind
from calculator.glossary.bet_figures import BET_FIGURES
from calculator.glossary.blackjack_figures import blackjack_figure
from calculator.glossary.worked import TermFigure, share_figure
from calculator.poker.names import plain_name
from calculator.portuguese.numbers import integer, percent
from calculator.portuguese.words import rank_plural
from games import DECK, Rank, Suit
from games.poker import FLOP, HOLE_SIZE, RIVER, TURN, PokerVariant, equity, find_outs, parse_range

_RANKS, _SUITS = len(Rank), len(Suit)
STARTS = comb(len(DECK), HOLE_SIZE)
_FLOPS = comb(len(DECK) - HOLE_SIZE, FLOP)


def _outs(example: Example) -> TermFigure:
    found = find_outs(example.hands[0], example.board, variant=example.variant)
    outs, unseen, chance = len(found.cards), found.hit_next.total, found.hit_by_river
    return TermFigure(
        f"{outs} outs: {percent(chance.probability)} até o river",
        f"No exemplo, a mão se completa em {chance.count} dos {integer(chance.total)} pares de "
        f"turn e river. Só no turn, a chance é de {percent(found.hit_next.probability)}.",
        f"{integer(chance.total)} − {comb(unseen - outs, 2)} = {chance.count}",
        f"As {unseen} cartas que você não vê formam {integer(chance.total)} pares. Tiramos os "
        f"pares feitos só das {unseen - outs} que não são outs.",
    )


def _rule_of_thumb(example: Example) -> TermFigure:
    outs = len(find_outs(example.hands[0], example.board).cards)
    return replace(
        _outs(example),
        working=f"{outs} × 2 = {outs * 2}%; {outs} × 4 = {outs * 4}%",
        reason="Cada out vale pouco mais de 2%. Com duas cartas por vir, a chance quase dobra.",
    )


def _backdoor(example: Example) -> TermFigure:
    chance = find_outs(example.hands[0], example.board).draws[0].by_river
    left = _RANKS - FLOP
    reason = f"Sobram {left} cartas do naipe, e duas precisam vir, em qualquer ordem."
    cases = "pares de turn e river completam o flush"
    return share_figure(chance.count, chance.total, cases, f"{left} × {left - 1} ÷ 2", reason)


def _matchup(example: Example) -> TermFigure:
    board = example.board[:TURN]
    result = equity(example.hands, board)
    first, second = result.players
    street = {0: "Antes do flop", FLOP: "No flop", TURN: "Antes do river"}[len(board)]
    wins, ties, boards = map(integer, (first.wins, first.ties, result.boards))
    return TermFigure(
        f"{percent(first.equity)} contra {percent(second.equity)}",
        f"{street}, são as chances dos jogadores 1 e 2 do exemplo (empates divididos).",
        f"({wins} + {ties} ÷ 2) ÷ {boards} = {percent(first.equity)}",
        f"A mesa pode terminar de {boards} jeitos. O jogador 1 ganha em {wins} e empata em {ties}.",
    )


def _beaten(example: Example) -> TermFigure:
    seen = example.hands[0] + example.board
    unseen = [card for card in DECK if card not in seen]
    best_hand = PokerVariant.HOLDEM.best_hand
    ranks = [best_hand(hole, example.board).rank for hole in combinations(unseen, HOLE_SIZE)]
    own = best_hand(example.hands[0], example.board).rank
    beaten = len([rank for rank in ranks if rank > own])
    hands = integer(len(ranks))
    when = "" if len(example.board) == RIVER else " por enquanto"
    return TermFigure(
        f"Ganha de {percent(beaten / len(ranks))} das mãos{when}",
        f"No exemplo, ganha de {integer(beaten)} das {hands} mãos que um adversário pode ter, "
        "contando quaisquer duas cartas.",
        f"{len(unseen)} × {len(unseen) - 1} ÷ 2 = {hands}",
        f"O adversário tem duas das {len(unseen)} cartas que você não vê. Conferimos uma a uma.",
    )


def _overpair(example: Example) -> TermFigure:
    rank = example.hands[0][0].rank
    lower = (rank - Rank.TWO) * _SUITS
    cases = f"flops trazem só cartas menores que um par de {rank_plural(rank)}"
    reason = f"São os jeitos de escolher 3 das {lower} cartas mais baixas que o par."
    return share_figure(comb(lower, FLOP), _FLOPS, cases, f"C({lower}, 3)", reason)


def _top_set(example: Example) -> TermFigure:
    rank = example.hands[0][0].rank
    lower = rank - Rank.TWO
    cases = f"flops dão top set a um par de {rank_plural(rank)}"
    reason = f"Uma das 2 cartas do set, 2 dos {lower} valores mais baixos e os naipes dessas duas."
    count = 2 * comb(lower, 2) * _SUITS**2
    return share_figure(count, _FLOPS, cases, f"2 × {comb(lower, 2)} × {_SUITS**2}", reason)


def _dealt(ranks: int, suits: int, which: str) -> Callable[[Example], TermFigure]:
    reason = f"São {ranks} {which}, com {suits} combinações de naipes para cada."
    return lambda _: share_figure(
        ranks * suits, STARTS, "mãos iniciais", f"{ranks} × {suits}", reason
    )


def _range(example: Example) -> TermFigure:
    terms = {term: len(parse_range(term)) for term in example.against.split(", ")}
    reason = " ".join(f"{term} tem {size} combinações." for term, size in terms.items())
    cases = f"mãos iniciais estão no range “{example.against}”"
    arithmetic = " + ".join(map(str, terms.values()))
    return share_figure(len(parse_range(example.against)), STARTS, cases, arithmetic, reason)


def _flops(_: Example) -> TermFigure:
    detail = "É o número de flops que podem vir para as suas duas cartas."
    reason = "São 3 das 50 cartas que você não vê, e as 6 ordens dão o mesmo flop."
    count = integer(_FLOPS)
    return TermFigure(f"{count} flops", detail, f"50 × 49 × 48 ÷ 6 = {count}", reason)


def _missed_flop(example: Example) -> TermFigure:
    held = {card.rank for card in example.hands[0]}
    others = sum(card.rank not in held for card in DECK)
    cases = "flops não trazem nenhum dos dois valores de uma mão sem par"
    reason = f"São os jeitos de escolher 3 das {others} cartas de outros valores."
    return share_figure(comb(others, FLOP), _FLOPS, cases, f"C({others}, 3)", reason)


def _top_pair(example: Example) -> TermFigure:
    low, high = sorted(card.rank for card in example.hands[0])
    # The other hole card's rank would make two pair.
    under_high, under_low = comb(high - Rank.TWO - 1, 2), comb(low - Rank.TWO, 2)
    count = (_SUITS - 1) * (under_high + under_low) * _SUITS**2
    cases = f"flops dão top pair, e nada melhor, a {high.code}-{low.code}"
    reason = (
        f"Uma das 3 cartas que fazem o par, dois outros valores mais baixos ({under_high} duplas "
        f"abaixo do {high.code} e {under_low} abaixo do {low.code}) e os naipes desses dois."
    )
    return share_figure(
        count, _FLOPS, cases, f"3 × ({under_high} + {under_low}) × {_SUITS**2}", reason
    )


def _two_and_three(example: Example) -> TermFigure:
    (hole,), board = example.hands, example.board
    twos, threes = comb(len(hole), HOLE_SIZE), comb(len(board), FLOP)
    ways, best = twos * threes, PokerVariant(example.variant).best_hand(hole, board)
    detail = f"É a melhor das {ways} mãos que se formam com duas cartas suas e três da mesa."
    reason = f"São {twos} duplas entre as suas {len(hole)} cartas e {threes} trios na mesa."
    working = f"{twos} × {threes} = {ways}"
    return TermFigure(f"No exemplo, {plain_name(best)}", detail, working, reason)


def _rainbow(_: Example) -> TermFigure:
    suits, cases = comb(_SUITS, FLOP), "flops do baralho inteiro têm três naipes"
    reason = f"São {suits} trios de naipes, com {_RANKS} cartas em cada naipe."
    return share_figure(
        suits * _RANKS**FLOP, comb(len(DECK), FLOP), cases, f"{suits} × 13³", reason
    )


_FIGURES: dict[str, Callable[[Example], TermFigure]] = {
    "outs": _outs,
    "rule_of_thumb": _rule_of_thumb,
    "backdoor": _backdoor,
    "matchup": _matchup,
    "beaten": _beaten,
    "overpair": _overpair,
    "top_set": _top_set,
    "pairs": _dealt(_RANKS, comb(_SUITS, 2), "valores"),
    "suited": _dealt(comb(_RANKS, 2), _SUITS, "duplas de valores"),
    "offsuit": _dealt(comb(_RANKS, 2), _SUITS * (_SUITS - 1), "duplas de valores"),
    "connectors": _dealt(_RANKS - 1, _SUITS**2, "duplas de valores, de 3-2 a A-K"),
    "range": _range,
    "flops": _flops,
    "missed_flop": _missed_flop,
    "top_pair": _top_pair,
    "two_and_three": _two_and_three,
    "rainbow": _rainbow,
    **BET_FIGURES,
}


@cache
def term_figure(entry: Entry) -> TermFigure | None:
    """Compute the figure that the entry's `figure` field names, if it names one."""
    if not entry.figure:
        return None
    if entry.kind is TermKind.BLACKJACK:
        return blackjack_figure(entry.figure, entry.example)
    return _FIGURES[entry.figure](entry.example)
