"""What can be said without the player's cards: the play for a total, and the dealer's end."""

from calculator.blackjack.chart import cell_name, exceptional_hands, face, row_label, row_name
from calculator.blackjack.deal import BlackjackDeal
from calculator.blackjack.odds import advise
from calculator.blackjack.rule_words import describe_rules, table_conditions
from calculator.blackjack.rules import PLAY_NAMES
from calculator.blackjack.shoe import SEEN
from calculator.blackjack.strategy import StrategyAnswer, two_best
from calculator.portuguese.numbers import percent
from calculator.portuguese.words import capitalized, codes, listed
from calculator.questions.problems import Code, refused
from calculator.questions.summary import CardRow, Summary
from games import Rank
from games.blackjack import (
    BEST_TOTAL,
    BLACKJACK_HOLE,
    VALUE_OF_RANK,
    Action,
    Cell,
    Row,
    Section,
    dealer_checks,
    dealer_finals,
    rows_of,
)

_ACES = Row(Section.PAIRS, 11)
#: The totals that two cards make only as a pair, or as cards that split like one.
_ONLY_PAIRS = {
    Row(Section.HARD, 4): Row(Section.PAIRS, 2),
    Row(Section.HARD, 20): Row(Section.PAIRS, 10),
    Row(Section.SOFT, 12): _ACES,
}
_TWO_CARDS = (
    "A tabela vale para as duas primeiras cartas; com mais cartas, a jogada pode mudar, então diga "
    "quais são."
)


def summary_of_total(chart: StrategyAnswer, row: Row, upcard: int, *, with_others: bool) -> Summary:
    """The play for one row. `with_others` adds the soft hand of a total not said to be hard."""
    used, rows = chart.used, rows_of(chart.strategy)
    if row.number == BEST_TOTAL:
        headline = f"21 contra {face(upcard)}: {PLAY_NAMES[Action.STAND]}"
        return Summary("Blackjack", headline, "Com 21 não há outra jogada.", footnote=used.footnote)
    shown = _ONLY_PAIRS.get(row, row)
    if not (cell := rows.get(shown, {}).get(upcard)):
        raise refused(SEEN, Code.NOT_ENOUGH_CARDS, "Com as que já saíram, essa mão não acontece.")
    sentences = [f"Em média, a cada 100 fichas apostadas, {two_best(cell)}.", *_exceptions(cell)]
    sentences += [
        f"Se for {_spelt(other)}: {_play(rows[other][upcard])}."
        for other in _same_total(row, with_soft=with_others)
        if upcard in rows.get(other, {}) and other != shown
    ]
    example = CardRow(tuple(card.rank for card in cell.cards), "Por exemplo")
    deal = BlackjackDeal(example.cards, cell.dealer.rank, used.table, used.seen)
    if aside := advise(deal).aside:
        sentences.append(f"Com {'-'.join(codes(example.cards))}, {aside.removeprefix('mas ')}.")
    name = cell_name(shown if cell.action is Action.SPLIT else row, upcard)
    return Summary(
        "Blackjack",
        capitalized(f"{name}: {PLAY_NAMES[cell.action]}"),
        " ".join(sentences),
        (example, CardRow((cell.dealer.rank,), "Dealer")),
        f"{used.footnote} {_TWO_CARDS}",
        conditions=used.conditions,
    )


def summary_of_upcard(chart: StrategyAnswer, upcard: Rank) -> Summary:
    """How often the dealer busts, and how else he ends, with no other card known."""
    rules = chart.rules
    finals = dict(dealer_finals(upcard, rules))
    headline = f"Com {upcard.code}, o dealer estoura {percent(finals.pop('bust'))} das vezes"
    ends = (f"{final}\N{NO-BREAK SPACE}({percent(chance)})" for final, chance in finals.items())
    given = "A conta não inclui as suas cartas, que a mudam um pouco."
    if (value := VALUE_OF_RANK[upcard]) in BLACKJACK_HOLE and dealer_checks(value, rules):
        given = f"Vale para quando ele já conferiu que não tem blackjack. {given}"
    return Summary(
        "Blackjack",
        headline,
        f"Nas outras, termina com {listed(ends, 'ou')}. {given}",
        (CardRow((upcard,), "Dealer"),),
        describe_rules(rules),
        conditions=table_conditions(rules),
    )


def _same_total(row: Row, *, with_soft: bool) -> list[Row]:
    """The other rows whose hands add up to the same."""
    soft = Row(Section.SOFT, row.number)
    others = [_ONLY_PAIRS.get(soft, soft)] if with_soft else []
    if row.section is Section.HARD and row.number % 2 == 0:
        others.append(Row(Section.PAIRS, row.number // 2))
    return others


def _spelt(row: Row) -> str:
    return f"{row_name(row)} ({row_label(row)})" if row.section is Section.SOFT else row_name(row)


def _play(cell: Cell) -> str:
    barred = cell.fallback is not cell.action
    return PLAY_NAMES[cell.action] + (f" ou, se não puder, {PLAY_NAMES[cell.fallback]}" * barred)


def _exceptions(cell: Cell) -> list[str]:
    said = [f"Com {each}: {PLAY_NAMES[play]}." for play, each in exceptional_hands(cell).items()]
    if cell.fallback is not cell.action:
        said.append(f"Se não puder {PLAY_NAMES[cell.action]}: {PLAY_NAMES[cell.fallback]}.")
    return said
