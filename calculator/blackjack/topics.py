"""Blackjack's entries in the catalog, and how each reads its question."""

import re
from functools import partial

from calculator.blackjack.asked import GAME, reads_chart, reads_dealer, reads_hand, reads_total
from calculator.blackjack.calculator import answer_form, answer_odds
from calculator.blackjack.costs import CostsOf, RuleCostsShape, answer_costs
from calculator.blackjack.counting.topic import COUNTING
from calculator.blackjack.deal import DEALER, FULL_SHOE, BlackjackDeal, read_deal, read_seen
from calculator.blackjack.hand import CARDS, HandShape
from calculator.blackjack.odds import OddsShape
from calculator.blackjack.read_rules import read_form_table, read_table
from calculator.blackjack.rules import API_RULES, DECKS, PAGE_RULES, PRESET, RULE_CONTROLS, Table
from calculator.blackjack.shoe import SEEN, ShoeShape, UsedShoe, answer_shoe
from calculator.blackjack.split import AFTER_SPLIT, HANDS, PLAYED, WAITING, read_split_hands
from calculator.blackjack.strategy import StrategyShape, answer_strategy
from calculator.portuguese.words import quoted
from calculator.questions.controls import Control
from calculator.questions.meanings import leads_to
from calculator.questions.params import NOTATION, SUITS
from calculator.questions.problems import Code, Fix
from calculator.questions.question import Question
from calculator.questions.reader import Reader
from calculator.questions.topics import Command, Group, MenuItem, Page, Route, Teaser, Topic
from calculator.questions.wording import HOW_TO_PLAY
from games.blackjack import Rules
from games.notation import FaultCode

_AGAINST = re.compile(r"\s(?:contra|vs\.?|x)\s", re.IGNORECASE)


def _read_form(reader: Reader) -> BlackjackDeal:
    """Read the calculator's form, which sends a split's fields even when there is no hand."""
    table, hands = read_form_table(reader), None
    if reader.option(AFTER_SPLIT) and reader.given(CARDS):
        hands = read_split_hands(reader, table.rules)
    else:
        reader.ignore(AFTER_SPLIT)
        reader.ignore(HANDS)
    has_round = reader.given(CARDS) or reader.given(DEALER)
    if not has_round and (reader.given(SEEN) or reader.option(FULL_SHOE)):
        reader.cards(CARDS, DEALER)
        deal = BlackjackDeal((), None, table, read_seen(reader, table, suits_optional=True))
    else:
        deal = read_deal(reader, table, hands, suits_optional=True)
    _offer_to_part_the_deal(reader)
    _keep_first_duplicate_seen(reader)
    return deal


def _read_chart_form(reader: Reader) -> UsedShoe:
    table = read_form_table(reader)
    used = UsedShoe(table, read_seen(reader, table, suits_optional=True))
    _keep_first_duplicate_seen(reader)
    return used


def _keep_first_duplicate_seen(reader: Reader) -> None:
    """A change to fewer decks in mid-shoe is one mistake, though it leaves many cards over."""
    over = (SEEN.name, FaultCode.DUPLICATE_CARD)
    for problem in [each for each in reader.problems if (each.field, each.code) == over][1:]:
        reader.problems.remove(problem)


def _read_shoe(reader: Reader) -> UsedShoe:
    table, suits_optional = read_table(reader), reader.option(SUITS) == "optional"
    return UsedShoe(table, read_seen(reader, table, suits_optional=suits_optional))


def _read_between_rounds(reader: Reader) -> BlackjackDeal:
    used = _read_shoe(reader)
    return BlackjackDeal((), None, used.table, used.seen)


def _offer_to_part_the_deal(reader: Reader) -> None:
    """Offer to move the dealer's card out of a hand typed as "10 6 contra 10"."""
    hand, *dealer = _AGAINST.split(reader.text(CARDS), maxsplit=1)
    if dealer and (upcard := dealer[0].strip(" .")):
        label = f"Usar {quoted(upcard)} como carta do dealer"
        for code in (FaultCode.UNKNOWN_CARD, FaultCode.UNKNOWN_RANK):
            reader.offer(code, Fix(label, {CARDS: hand.rstrip(" ,"), DEALER: upcard}))


def _read_hand(reader: Reader) -> BlackjackDeal:
    decks = reader.option(DECKS)
    table = Table(Rules(decks=decks), chosen=decks != DECKS.default)
    return read_deal(reader, table, None, suits_optional=reader.option(SUITS) == "optional")


def _read_hand_or_odds(reader: Reader, *, wants_odds: bool = False) -> BlackjackDeal:
    table = read_table(reader)
    hands = read_split_hands(reader, table.rules)
    deal = read_deal(reader, table, hands, suits_optional=reader.option(SUITS) == "optional")
    if (wants_odds or reader.given(DEALER)) and len(deal.cards) == 1 and reader.is_valid(CARDS):
        reader.refuse(CARDS, Code.WRONG_CARD_COUNT, "As chances pedem ao menos duas cartas na mão.")
    if wants_odds and deal.dealer is None and reader.is_valid(DEALER):
        reader.refuse(DEALER, FaultCode.EMPTY, "Informe a carta aberta do dealer, por exemplo 6D.")
    return deal


_ODDS_PARAMS = (CARDS, DEALER, SEEN, AFTER_SPLIT, HANDS, *API_RULES, NOTATION, SUITS)
_SHOE_PARAMS = (SEEN, *API_RULES, NOTATION, SUITS)
_SHOE = Question(_SHOE_PARAMS, _read_between_rounds, lambda deal: answer_shoe(deal.shoe))
_CONTROLS = (
    Control(CARDS, size=2, open=True, short="Você", example="10 6"),
    Control(DEALER, size=1, short="Dealer", example="10"),
    Control(SEEN, folded=True, short="Já saíram"),
    Control(AFTER_SPLIT, folded=True),
    Control(HANDS, folded=True),
    Control(WAITING, folded=True, short="Na espera"),
    Control(PLAYED, folded=True, short="Já jogadas"),
    Control(PRESET, folded=True, resets=PAGE_RULES),
    *RULE_CONTROLS,
)
CALCULATOR = Topic(
    "blackjack",
    MenuItem(Group.BLACKJACK, "Calculadora", carries_rules=True),
    Page(
        "",
        Question(
            (
                CARDS,
                DEALER,
                SEEN,
                WAITING,
                PLAYED,
                AFTER_SPLIT,
                HANDS,
                FULL_SHOE,
                *PAGE_RULES,
                NOTATION,
            ),
            _read_form,
            answer_form,
        ),
        "blackjack/calculator.html",
        "Calculadora de blackjack",
        "Quanto vale a sua mão de blackjack, qual é a melhor jogada e por quanto, com chances "
        "exatas.",
        examples=(
            ("16 contra um 10", "cartas=10+6&dealer=10"),
            ("Dividir ou não?", "cartas=8+8&dealer=6"),
            ("Blackjack", "cartas=A+K"),
            ("21 que não é blackjack", "cartas=A+7+3"),
            ("O ás cai para 1", "cartas=A+7+8"),
            ("Dois ases", "cartas=A+A+9"),
        ),
        widget="blackjack",
        controls=lambda *_: _CONTROLS,
        folded=(AFTER_SPLIT, HANDS, WAITING, PLAYED, NOTATION, *PAGE_RULES),
        kept=PAGE_RULES,
    ),
    routes=(
        Route(
            "blackjack/hand",
            "Valor de uma mão de blackjack",
            Question((CARDS, DECKS, NOTATION, SUITS), _read_hand, answer_odds),
            HandShape,
            ("?cards=AS+7D+8C", "?cards=KS+KS&decks=2", "?cards=A+6&notation=free&suits=optional"),
            required=(CARDS,),
        ),
        Route(
            "blackjack/odds",
            "Melhor jogada e ganho médio de cada uma",
            Question(_ODDS_PARAMS, partial(_read_hand_or_odds, wants_odds=True), answer_odds),
            OddsShape,
            (
                "?cards=10S+6D&dealer=10H",
                "?cards=8S+8D&dealer=AC&preset=european",
                "?cards=8S+3D&dealer=6C&seen=8D&after_split=true",
            ),
            required=(CARDS, DEALER),
        ),
        Route(
            "blackjack/shoe",
            "Vantagem da próxima rodada e contagem das cartas",
            _SHOE,
            ShoeShape,
            ("?seen=5S+5H+6D+KC&decks=1", "?seen=2+3+4+A&notation=free&suits=optional", ""),
        ),
    ),
    commands=(
        Command(
            "blackjack",
            "Dá o valor de uma mão de blackjack, e a melhor jogada.",
            Question(_ODDS_PARAMS, _read_hand_or_odds, answer_odds),
            CARDS,
            "CARTAS...",
        ),
        Command(
            "shoe",
            "Dá a vantagem da próxima rodada e a contagem, sem as cartas que já saíram.",
            _SHOE,
        ),
    ),
    reads=(reads_hand,),
)

_CHART = Question(_SHOE_PARAMS, _read_shoe, answer_strategy)
_COSTS = Question(API_RULES, lambda reader: CostsOf(read_table(reader)), answer_costs)
STRATEGY = Topic(
    "strategy",
    MenuItem(Group.BLACKJACK, "Tabela de estratégia", carries_rules=True),
    Page(
        "estrategia/",
        Question((SEEN, *PAGE_RULES, NOTATION), _read_chart_form, answer_strategy),
        "blackjack/strategy.html",
        "Tabela de estratégia do blackjack",
        "A melhor jogada para cada mão e a vantagem exata da casa, calculadas para as regras da "
        "sua mesa.",
        examples=(
            ("21 clássico", "regra=classica"),
            ("Um baralho só", "baralhos=1"),
            ("6 baralhos com desistência", "desistencia=sim"),
            ("8 baralhos, paga 6:5", "baralhos=8&soft17=pede&pagamento=6:5"),
        ),
        widget="estrategia",
        controls=lambda *_: (Control(PRESET, resets=PAGE_RULES), *RULE_CONTROLS),
        folded=(NOTATION, *PAGE_RULES),
        kept=PAGE_RULES,
    ),
    offline=True,
    reads=(reads_total, reads_dealer, reads_chart),
    teaser=Teaser("Qual é a melhor jogada para cada mão?", ("8 8", "A")),
    routes=(
        Route(
            "blackjack/strategy",
            "Tabela de estratégia e vantagem do jogador",
            _CHART,
            StrategyShape,
            (
                "",
                "?preset=european",
                "?variant=classic",
                "?decks=6&late_surrender=true",
                "?decks=1&seen=5S+5H+6D",
            ),
        ),
        Route(
            "blackjack/rule-costs",
            "Quanto vale cada regra",
            _COSTS,
            RuleCostsShape,
            ("?preset=european",),
        ),
    ),
    commands=(
        Command("strategy", "Dá a tabela de estratégia do blackjack para uma mesa.", _CHART),
        Command("rule-costs", "Diz quanto vale cada regra de uma mesa de blackjack.", _COSTS),
    ),
)

TOPICS = (
    Topic(
        "lesson-21",
        MenuItem(Group.BLACKJACK, "Como jogar 21"),
        offline=True,
        reads=leads_to(
            "/como-jogar/21/",
            f"{HOW_TO_PLAY} (?:21|vinte e um|black ?jack)",
            "Como jogar 21",
            "Aprenda as regras jogando cinco mãos, em três minutos.",
        )
        + leads_to(
            "/como-jogar/21/",
            "(?:qual )?regra do dealer|(?:quando )?(?:o )?dealer (?:para|pede|compra)"
            "(?: (?:no|com|em|ate) 1[67])?",
            "Como jogar 21",
            "O dealer pede até 16 e para com 17 ou mais. Em algumas mesas, pede com 17 soft.",
        ),
    ),
    CALCULATOR,
    STRATEGY,
    Topic(
        "drill",
        MenuItem(Group.BLACKJACK, "Treino", carries_rules=True),
        teaser=Teaser("Você acerta a jogada em 20 mãos?", ("A 7", "9")),
        reads=leads_to(
            "/treino/",
            f"(?:quero )?(?:treino|treinar|praticar)(?: (?:de )?(?:estrategia|21|{GAME}))?",
            "Treino de blackjack",
            "Jogue 20 mãos e veja quantas jogadas você acerta.",
        ),
    ),
    COUNTING,
    Topic(
        "table-21",
        MenuItem(Group.BLACKJACK, "Mesa de 21"),
        reads=leads_to(
            "/mesa/21/",
            f"(?:(?:quero )?jogar|mesa(?: de)?) (?:21|{GAME})(?: gratis)?",
            "Mesa de 21",
            "Jogue contra o dealer, com fichas que não valem dinheiro.",
        ),
    ),
)
