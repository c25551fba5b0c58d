"""Blackjack's questions in someone's own words: a hand, a total, or a table's chart."""

import re
from collections.abc import Callable, Iterator
from copy import copy
from dataclasses import dataclass, replace
from functools import partial
from itertools import product

from calculator.blackjack.calculator import BlackjackAnswer
from calculator.blackjack.deal import DEALER
from calculator.blackjack.hand import CARDS
from calculator.blackjack.rules import (
    DOUBLE_AFTER_SPLIT,
    PAGE_DECKS,
    PAYOUT,
    PRESET,
    SOFT_17,
    SURRENDER,
    VARIANT,
)
from calculator.blackjack.shoe import SEEN
from calculator.blackjack.strategy import StrategyAnswer
from calculator.blackjack.totals import summary_of_total, summary_of_upcard
from calculator.portuguese.numbers import percent
from calculator.portuguese.words import folded
from calculator.questions.meanings import Meaning, asked_of, whole_summary
from calculator.questions.params import AnyOption, Param
from calculator.questions.summary import Summary
from calculator.questions.topics import Page
from calculator.questions.wording import (
    AGAINST,
    CHANCE,
    COUNT,
    GONE,
    IS_GOOD,
    MINE,
    WHICH,
    UnreadError,
    Wording,
    all_read,
    cards_in,
    count_of,
)
from games import DECK_COUNTS, CardOrRank, Rank, rank_of
from games.blackjack import BEST_TOTAL, Row, Section, points

#: The game's name, where it cannot be a total.
GAME = "(?:(?:n?o|d[eo]) )?black ?jack|(?:no|do|jogo de|jogando) (?:21|vinte e um)"
_AT = "(?:(?:n?a|n?uma|em uma|em|no|para|d[aeo]) )?(?:(?:mesa|regras?|cassino) )?(?:de )?"
_DEALER = "(?:o )?(?:dealer|banca)"
_SOFT_17 = "(?:n?o |com |em )?(?:17 soft|soft 17)"
_SURRENDER = "(?:desistencia|desistir|surrender|rendicao)"
#: Each phrase of a rule, with every value that it may mean.
_RULES: tuple[tuple[str, AnyOption, tuple[object, ...]], ...] = (
    (f"{_AT}(?:las )?vegas 6:5", PRESET, ("vegas_6_5",)),
    (f"{_AT}(?:las )?vegas (?:3:2|strip)", PRESET, ("vegas_strip",)),
    (f"{_AT}(?:las )?vegas", PRESET, ("vegas_strip", "vegas_6_5")),
    (f"{_AT}atlantic city", PRESET, ("atlantic_city",)),
    (f"{_AT}europe(?:ia|u)", PRESET, ("european",)),
    (f"{_AT}online ao vivo", PRESET, ("live_online",)),
    (f"{_AT}(?:21 classico|classica)", VARIANT, (VARIANT.choices[1].value,)),
    (f"(?:se )?{_DEALER} (?:pede|compra)(?: carta)? {_SOFT_17}|h17", SOFT_17, (True,)),
    (f"(?:se )?{_DEALER} para {_SOFT_17}|s17", SOFT_17, (False,)),
    ("sem dobrar (?:apos|depois de) dividir", DOUBLE_AFTER_SPLIT, (False,)),
    (f"com {_SURRENDER} antecipada", SURRENDER, (SURRENDER.choices[2].value,)),
    (f"com {_SURRENDER}(?: tardia)?", SURRENDER, (SURRENDER.choices[1].value,)),
    (f"sem {_SURRENDER}", SURRENDER, (SURRENDER.default,)),
    ("(?:que )?(?:paga|pagando) 6(?::| para )5|6:5", PAYOUT, (1.2,)),
    ("(?:que )?(?:paga|pagando) 3(?::| para )2|3:2", PAYOUT, (1.5,)),
)
_ANY_RULE = "|".join(phrase for phrase, _, _ in _RULES)
_DECKS = f"(?:com |{_AT})(?:({COUNT}) (?:baralhos?|decks?)(?: so)?|baralho unico)"
_GIVING_UP = "desisto|desistir"
_PLAY = (
    "(?:pe[cs]o|pedir|pede|compro|comprar|puxo|puxar)(?: mais)?(?: uma| outra)?(?: carta)?|"
    "paro|parar|para|fico|ficar|dobro|dobrar|dobra|divido|dividir|divide|separo|separar|"
    f"hit|stand|double|split|{_GIVING_UP}"
)
_ADVICE = (
    f"(?:{_PLAY})(?: ou (?:eu )?(?:nao(?! \\w)|{_PLAY}))*|"
    "(?:o )?que (?:eu )?(?:devo )?(?:fa[cs]o|fazer)|"
    f"(?:{WHICH} )?(?:melhor jogada|jogada certa)|como (?:jogar|jogo)"
)
_VALUE = "quanto (?:vale|valem|da|soma)|quantos pontos(?: da| vale)?|valor d[eo]|soma d[eo]"
_IDLE = (
    f"{_ADVICE}|{_VALUE}|{IS_GOOD}|(?:eu )?devo|e melhor|vale a pena|compensa|agora|e ai|pontos|"
    f"{WHICH}"
)
_MY_CHANCE = f"(?:{WHICH} )?(?:minha )?(?:{CHANCE}) de (?:eu )?"
_ROLES = {
    "dealer": (
        f"(?:carta )?(?:aberta )?(?:d[ao] )?(?:{_DEALER}|mesa|casa|ele(?= tem))"
        f"(?: (?:tem|tinha|mostra|mostrando|esta|abriu|virou|tirou))?|{AGAINST}"
    ),
    "seen": GONE,
    "own": f"(?:{MINE})(?! (?:devo|{_PLAY}))|na mao",
}
_KINDS = {"soft": Section.SOFT, "macio": Section.SOFT, "hard": Section.HARD, "duro": Section.HARD}
_KIND = "|".join(_KINDS)
_TOTAL = rf"(?:um )?(?:total de )?(?:({_KIND}) ?)?([0-9]{{1,2}})(?: ?({_KIND}))?"
_TOTALS = {Section.HARD: range(4, BEST_TOTAL + 1), Section.SOFT: range(12, BEST_TOTAL + 1)}
#: A bust total, and also how a pair is typed.
_TWO_TWOS = 22
_Hand = tuple[CardOrRank, ...]
_Rules = dict[AnyOption, object]


@dataclass(frozen=True, slots=True)
class _Spot:
    """What a question puts on the table: a hand, or else only its total."""

    cards: _Hand
    total: Row | None
    dealer: _Hand
    seen: _Hand


def reads_hand(words: Wording, page: Page) -> Iterator[Meaning]:
    """Read a hand's value, its best play, its chance of busting or its insurance, or a shoe."""
    if words.has(GONE) and (shoes := list(_reads_shoe(copy(words), page))):
        yield from shoes
        return
    wants_play = words.has(_ADVICE)
    tables = _take_tables(words)
    is_blackjack = bool(words.take(GAME) or wants_play or tables != [{}])
    busting = words.take(f"{_MY_CHANCE}estourar")
    winning = words.has(_ROLES["dealer"]) and words.take(f"{_MY_CHANCE}(?:ganhar|vencer)")
    insuring = words.take("(?:(?:fa[cs]o|fazer|pago|pagar|aceito|aceitar) )?(?:o )?seguro")
    spot = _read_spot(words)
    asks = sum(map(bool, (busting, winning, insuring)))
    if spot and spot.total and asks:
        raise UnreadError("Para essa conta, diga as suas cartas, e não só o total.")
    if not spot or spot.total or asks > 1:
        return
    hand, against = _named(spot.cards), f" contra {_named(spot.dealer)}" if spot.dealer else ""
    gist: Callable[[BlackjackAnswer], Summary] = whole_summary
    if busting:
        said, gist = f"a chance de estourar ao pedir carta com {hand}{against}", _bust_summary
    elif insuring:
        said, gist = f"se o seguro compensa com {hand}{against}", _insurance_summary
    elif spot.dealer and spot.cards[1:] and winning:
        said, gist = f"a chance de ganhar com {hand}{against}", _winning_summary
    elif spot.dealer and spot.cards[1:]:
        said = f"a melhor jogada com {hand}{against}"
    elif spot.dealer or wants_play:
        raise UnreadError("Diga as suas cartas e a do dealer, como em “8 8 contra 10”.")
    elif spot.seen or not (is_blackjack or _could_be_dealt(spot.cards)):
        return
    else:
        said = f"quanto vale {hand}"
    if insuring and (list(map(rank_of, spot.dealer)) != [Rank.ACE] or spot.cards[2:]):
        raise UnreadError("O seguro só é oferecido nas duas primeiras cartas, contra um ás.")
    for table in tables:
        values: dict[Param, object] = {CARDS: spot.cards, DEALER: spot.dealer, SEEN: spot.seen}
        values.update(table.items())
        yield asked_of(page, f"{said} no blackjack{_which(table, tables)}", values, gist=gist)


def reads_total(words: Wording, page: Page) -> Iterator[Meaning]:
    """Read a total with no cards, which the chart answers."""
    if not words.has(r"(?:soft|hard)?\d\d?(?:soft|hard)?"):
        return
    tables = _take_tables(words)
    words.take(GAME)
    if not (spot := _read_spot(words)) or not (row := spot.total):
        return
    if row.number > BEST_TOTAL:
        twos = row.number == _TWO_TWOS and spot.dealer
        near = (f"par de 2 contra {_named(spot.dealer)}",) if twos else ()
        raise UnreadError(f"Com {row.number}, a mão passou de 21 e já perdeu.", near=near)
    if row.number not in _TOTALS[row.section]:
        raise UnreadError(f"Duas cartas não fazem {row.number} {row.section}.")
    if not spot.dealer:
        raise UnreadError(f"Diga também a carta do dealer, como em “{row.number} contra 10”.")
    upcard, is_plain = points(rank_of(spot.dealer[0])), not words.has(rf"\w*(?:{_KIND})\w*")
    for table in tables:
        said = f"um total de {row.number} contra {_named(spot.dealer)} no blackjack"
        yield asked_of(
            page,
            said + _which(table, tables),
            dict([*table.items(), (SEEN, spot.seen)]),
            gist=lambda chart: summary_of_total(chart, row, upcard, with_others=is_plain),
        )


def reads_dealer(words: Wording, page: Page) -> Iterator[Meaning]:
    """Read "chance do dealer estourar com 6"."""
    if not words.take(f"(?:{WHICH} )?(?:{CHANCE}) d[eoa] {_DEALER} estourar"):
        return
    tables = _take_tables(words)
    words.take(GAME)
    shown = words.says("(?:com|mostrando|tendo|(?:se|quando)(?: el[ea])? (?:tem|mostra)) (.+)")
    if not shown or len(cards := _cards(shown[1])) != 1:
        near = ("chance do dealer estourar com 6",)
        raise UnreadError("Para essa conta, diga só a carta aberta do dealer.", near=near)
    gist = partial(summary_of_upcard, upcard=rank_of(cards[0]))
    for table in tables:
        said = f"a chance de o dealer estourar, mostrando {_named(cards)}, no blackjack"
        yield asked_of(page, said + _which(table, tables), table, gist=gist)


def _reads_shoe(words: Wording, page: Page) -> Iterator[Meaning]:
    """Read the cards that have left a shoe, for its count and the next round's edge."""
    tables = _take_tables(words)
    words.take(GAME)
    match words.parts({"seen": GONE}, f"(?:{WHICH} )?(?:contagem|vantagem(?: da casa)?)|se"):
        case [("seen", piece)] if seen := _cards(piece):
            for table in tables:
                said = f"a próxima rodada de blackjack, sem {_named(seen)}{_which(table, tables)}"
                yield asked_of(page, said, dict([*table.items(), (SEEN, seen)]))


def reads_chart(words: Wording, page: Page) -> Iterator[Meaning]:
    phrase = (
        "tabela d[eo] estrategia(?: basica)?|estrategia(?: basica)?|tabela|"
        "vantagem d[ao] (?:casa|cassino|banca)|quando (?:devo )?(?:dobrar|dividir|parar|pedir)"
    )
    asked = words.take(f"(?:{WHICH} )?(?:{phrase})(?: carta)?(?: (?:do|de|no) 21(?! classico))?")
    if not asked:
        return
    tables = _take_tables(words)
    words.take(GAME)
    is_edge = "vantagem" in asked[0]
    said = "a vantagem da casa no blackjack" if is_edge else "a tabela de estratégia do blackjack"
    for table in tables if words.says("(?:com|e)?") else ():
        gist = whole_summary if is_edge else _chart_summary
        yield asked_of(page, said + _which(table, tables), table, gist=gist)


def _take_tables(words: Wording) -> list[_Rules]:
    """Take the rules that were said, and give every table that they may mean."""
    said: dict[AnyOption, tuple[object, ...]] = {}
    if decks := words.take(_DECKS):
        if (count := count_of(decks[1] or "1")) not in DECK_COUNTS:
            raise UnreadError(f"No blackjack, o Naipe calcula com até {DECK_COUNTS[-1]} baralhos.")
        said[PAGE_DECKS] = (count,)
    for phrase, option, values in _RULES if words.has(_ANY_RULE) else ():
        if option not in said and words.take(phrase):
            said[option] = values
    # Whoever asks about giving up may be at a table that allows it, which the usual one does not.
    if not said.keys() & {SURRENDER, PRESET, VARIANT} and words.has(_GIVING_UP):
        said[SURRENDER] = SURRENDER.choices[1].value, SURRENDER.default
    return [dict(zip(said, values, strict=True)) for values in product(*said.values())]


def _which(table: _Rules, tables: list[_Rules]) -> str:
    """Say what tells one table from the others that were meant."""
    differing = (each for each in table if any(other[each] != table[each] for other in tables))
    return "".join(
        f" ({each.label.lower()}: {each.choice(table[each]).label})" for each in differing
    )


def _read_spot(words: Wording) -> _Spot | None:
    parts = words.parts(_ROLES, _IDLE)
    pieces = {role or "own": piece for role, piece in parts}
    total = re.fullmatch(_TOTAL, folded(pieces.get("own", "")))
    if total and ((total[1] and total[3]) or _is_a_pair(total[2])):
        total = None
    if not all_read(parts, lambda piece: _cards(piece) or re.fullmatch(_TOTAL, folded(piece))):
        return None
    if len(pieces) < len(parts) or "own" not in pieces or not all(pieces.values()):
        return None
    own, dealer, seen = (_cards(pieces.get(role, "")) for role in ("own", "dealer", "seen"))
    if not (own or total) or ("seen" in pieces and not seen) or dealer[1:]:
        return None
    if "dealer" in pieces and not dealer:
        raise UnreadError("Do dealer, diga só a carta aberta: de 2 a 10, J, Q, K ou A.")
    if not total:
        return _Spot(own, None, dealer, seen)
    row = Row(_KINDS[total[1] or total[3] or "hard"], int(total[2]))
    return _Spot((), row, dealer, seen)


def _is_a_pair(digits: str) -> bool:
    """No total reaches 33, so "88" is two eights."""
    return re.fullmatch(r"([3-9])\1", digits) is not None


def _cards(piece: str) -> _Hand:
    if _is_a_pair(piece):
        return cards_in(" ".join(piece))
    return cards_in({"as": "A", "figura": "10", "uma figura": "10"}.get(piece.lower(), piece))


def _could_be_dealt(cards: _Hand) -> bool:
    """Tell whether cards are a blackjack hand: two or more, and not bust before the last."""
    before = sum(1 if rank_of(card) is Rank.ACE else points(rank_of(card)) for card in cards[:-1])
    return 0 < before < BEST_TOTAL


def _named(cards: _Hand) -> str:
    return "-".join(rank_of(card).code for card in cards)


def _chart_summary(chart: StrategyAnswer) -> Summary:
    summary = chart.summary
    detail = f"Diz quando pedir, parar, dobrar ou dividir, mão por mão. {summary.headline}."
    return replace(summary, headline=summary.subject, detail=detail)


def _bust_summary(answer: BlackjackAnswer) -> Summary:
    summary = answer.summary
    if not answer.next:
        return summary
    headline = f"{percent(answer.next.bust.chance)} de chance de estourar"
    detail = f"É a chance na próxima carta, com {answer.hand.headline}. {answer.shoe_text}"
    return replace(summary, headline=headline, detail=detail)


def _winning_summary(answer: BlackjackAnswer) -> Summary:
    summary, advice = answer.summary, answer.advice
    if not (advice and advice.wins):
        return summary
    others = " ".join(map(advice.wins_sentence, advice.wins))
    lacking = f"O Naipe só conta as vitórias das outras jogadas. {others}"
    return replace(summary, detail=advice.wins_text or lacking)


def _insurance_summary(answer: BlackjackAnswer) -> Summary:
    advice = answer.advice
    if not (advice and advice.insurance_headline):
        return replace(answer.summary, headline="Não há seguro", detail="Esta mesa não o oferece.")
    headline = advice.insurance_headline.rstrip(".")
    return replace(answer.summary, headline=headline, detail=advice.insurance_reason)
