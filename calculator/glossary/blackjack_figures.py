"""The figures of blackjack's words, at the table that the calculator starts with."""

from dataclasses import replace
from math import comb

from calculator.blackjack.odds import gains
from calculator.blackjack.rule_words import describe_rules, table_conditions
from calculator.blackjack.rules import PLAY_NAMES
from calculator.glossary.articles import Example
from calculator.glossary.worked import TermFigure, share_figure
from calculator.portuguese.numbers import counted, decimal, percent, signed
from games import DECK, Card, Rank
from games.blackjack import (
    BEST_TOTAL,
    Odds,
    Rules,
    next_cards,
    odds,
    player_edge,
    points,
    shoe_after,
)

_ACE, _TEN, _STAKE, _SIX_TO_FIVE = points(Rank.ACE), points(Rank.TEN), 100, 1.2
_BEST_PLAY = "fazendo sempre a melhor jogada"


def _rules(example: Example) -> Rules:
    return Rules(late_surrender=example.surrender)


def _odds(example: Example) -> Odds[Card]:
    return odds(example.hands[0], example.dealer[0], _rules(example))


def _left(example: Example, worth: int, *, dealt: bool = True) -> tuple[int, int]:
    """Count the shoe's cards that are `worth` some points, and all of its cards."""
    shoe = shoe_after(example.hands[0] + example.dealer if dealt else (), _rules(example).decks)
    ranks = zip(Rank, shoe.by_rank, strict=True)
    return sum(left for rank, left in ranks if points(rank) == worth), shoe.cards_left


def _edge_words(edge: float) -> str:
    return f"{'o jogador' if edge > 0 else 'a casa'} tem {percent(abs(edge))} de vantagem"


def _natural(example: Example) -> TermFigure:
    (aces, cards), (tens, _) = (_left(example, worth, dealt=False) for worth in (_ACE, _TEN))
    reason = f"Um dos {aces} ases com uma das {tens} cartas de 10 pontos, entre {cards} cartas."
    cases = "pares de cartas iniciais são blackjack"
    return share_figure(aces * tens, comb(cards, 2), cases, f"{aces} × {tens}", reason)


def _tens(example: Example) -> TermFigure:
    (tens, cards), decks = _left(example, _TEN, dealt=False), _rules(example).decks
    reason = f"Dez, valete, dama e rei, nos 4 naipes de {decks} baralhos."
    cases = "cartas de um sapato cheio valem 10 pontos"
    return share_figure(tens, cards, cases, f"4 × 4 × {decks}", reason)


def _bust(example: Example) -> TermFigure:
    drawn = next_cards(example.hands[0], example.dealer, _rules(example).decks)
    count, unseen, hand = drawn.bust.count, drawn.unseen, _odds(example).hand
    share = percent(drawn.bust.chance)
    reason = f"Estoura com qualquer carta que some mais de {BEST_TOTAL - hand.total} pontos."
    return TermFigure(
        f"{share} de chance de estourar",
        f"No exemplo, {hand.total} {'soft' if hand.soft else 'hard'}, é o risco de pedir: "
        f"{count} das {unseen} cartas que você não vê.",
        f"{count} ÷ {unseen} = {share}",
        "Com uma carta alta, o ás passa a valer 1." if hand.soft else reason,
    )


def _dealer_busts(example: Example) -> TermFigure:
    finals = dict(_odds(example).dealer_final)
    bust = finals.pop("bust")
    totals = "; ".join(f"{total}, em {percent(chance)}" for total, chance in finals.items())
    return TermFigure(
        f"O dealer estoura {percent(bust)} das vezes",
        f"No exemplo, ele mostra um {example.dealer[0].rank.code} e você para.",
        f"100% − {percent(1 - bust)} = {percent(bust)}",
        f"Nas outras vezes, ele termina com {totals}.",
    )


def _hidden_blackjack(example: Example) -> TermFigure:
    (aces, unseen), share = _left(example, _ACE), percent(_odds(example).dealer_blackjack)
    detail = "No exemplo, é a chance de a carta fechada ser um ás, antes de ele conferir."
    reason = f"São {aces} ases entre as {unseen} cartas que você não vê."
    working = f"{aces} ÷ {unseen} = {share}"
    headline = f"O dealer tem blackjack {share} das vezes"
    return TermFigure(headline, detail, working, reason)


def _best_play(example: Example) -> TermFigure:
    ev = _odds(example).ev
    best, second = sorted(ev, key=ev.__getitem__, reverse=True)[:2]
    high, low = (round(ev[action] * _STAKE, 2) for action in (best, second))
    return TermFigure(
        f"No exemplo, o melhor é {PLAY_NAMES[best]}",
        f"A cada {_STAKE} fichas da aposta inicial, essa jogada {gains(_STAKE * ev[best])}, em "
        f"média. A segunda melhor, {PLAY_NAMES[second]}, {gains(_STAKE * ev[second])}.",
        f"{signed(high, 2)} − ({signed(low, 2)}) = {decimal(high - low, 2)}",
        "É a diferença, em fichas, entre as duas. Cada média pesa todas as cartas que podem vir, "
        f"{_BEST_PLAY} depois.",
    )


def _insurance(example: Example) -> TermFigure:
    (tens, unseen), gain = _left(example, _TEN), _odds(example).insurance or 0
    return TermFigure(
        f"O seguro {gains(_STAKE * gain)} fichas a cada {_STAKE} postas nele",
        f"É a média no exemplo, em que o dealer tem blackjack {percent(tens / unseen)} das vezes.",
        f"({tens} × 2 − {unseen - tens}) ÷ {unseen} = {signed(gain * _STAKE, 2)}%",
        f"Das {unseen} cartas que você não vê, {tens} valem 10 e pagam o dobro. As outras perdem.",
    )


def _edge(example: Example) -> TermFigure:
    edge, rounds = player_edge(_rules(example)), 1000
    return TermFigure(
        _edge_words(edge).capitalize(),
        f"É a média de todas as mãos que saem de um sapato cheio, {_BEST_PLAY}.",
        f"{counted(rounds, 'rodada')} × 10 fichas × {percent(abs(edge))} ≈ "
        f"{decimal(abs(edge) * rounds * 10, 0)} fichas",
        "É o que se perde, em média, em mil rodadas de 10 fichas. Cada erro aumenta essa conta.",
    )


def _rule_cost(rules: Rules, changed: Rules, headline: str, other_table: str) -> TermFigure:
    """Compare the edge with that of a table where one rule is `changed`."""
    usual, other = player_edge(rules), player_edge(changed)
    high, low = sorted((round(edge * _STAKE, 2) for edge in (usual, other)), reverse=True)
    gap = decimal(high - low, 2)
    return TermFigure(
        headline.format(gap),
        f"{_BEST_PLAY.capitalize()}, {_edge_words(usual)}. {other_table}, {_edge_words(other)}.",
        f"{signed(high, 2)} − ({signed(low, 2)}) = {gap}",
        f"São os ganhos médios do jogador nas duas mesas, a cada {_STAKE} fichas apostadas.",
    )


def _payout(example: Example) -> TermFigure:
    rules, headline = _rules(example), "O 6 para 5 custa {} a cada 100 fichas"
    changed = replace(rules, blackjack_payout=_SIX_TO_FIVE)
    return _rule_cost(rules, changed, headline, "Se a mesma mesa paga 6 para 5")


def _decks(example: Example) -> TermFigure:
    rules = _rules(example)
    headline = f"Jogar com {rules.decks} baralhos custa {{}} a cada 100 fichas"
    return _rule_cost(rules, replace(rules, decks=1), headline, "Com um baralho só")


def _count(example: Example) -> TermFigure:
    rules = _rules(example)
    shoe, edge = shoe_after(example.seen, rules.decks), player_edge(rules, example.seen)
    running, decks = signed(shoe.running_count), decimal(shoe.cards_left / len(DECK), 2)
    return TermFigure(
        f"Contagem de {running}: {_edge_words(edge)}",
        f"É a vantagem exata da próxima rodada se só saíram as cartas do exemplo, {_BEST_PLAY}. "
        f"Com o sapato cheio, {_edge_words(player_edge(rules))}.",
        f"{running} ÷ {decks} = {signed(shoe.true_count, 2)}",
        f"A soma, dividida pelos {decks} baralhos que restam, é a contagem real.",
    )


_FIGURES = {
    "natural": _natural,
    "tens": _tens,
    "bust": _bust,
    "dealer_busts": _dealer_busts,
    "hidden_blackjack": _hidden_blackjack,
    "best_play": _best_play,
    "insurance": _insurance,
    "edge": _edge,
    "payout": _payout,
    "decks": _decks,
    "count": _count,
}


def blackjack_figure(name: str, example: Example) -> TermFigure:
    """Compute a figure, and say which table it is for."""
    rules, figure = _rules(example), _FIGURES[name](example)
    return replace(figure, conditions=table_conditions(rules), footnote=describe_rules(rules))
