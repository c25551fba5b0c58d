"""How the chances are offered: their page, their routes and their commands."""

from functools import partial

from calculator.poker.chances import ChancesShape, Equities, PlayerChances
from calculator.poker.deal import BOARD, BOARD_GAME, DEAD, SIZE
from calculator.poker.draws import HOLE, DrawsShape, answer_draws, read_drawing_hand
from calculator.poker.pot_odds import CALL, POT
from calculator.poker.range_equity import AGAINST, OWN, RANGES, RangeEquityShape
from calculator.poker.seats import read_rule
from calculator.poker.situation import read_chances, read_ranges
from calculator.questions.controls import Control
from calculator.questions.params import NOTATION
from calculator.questions.question import Question
from calculator.questions.reader import Reader
from calculator.questions.topics import Command, Group, MenuItem, Page, Route, Teaser, Topic
from games.poker import RIVER, PokerVariant


def _controls(reader: Reader) -> tuple[Control, ...]:
    """The game stays the author's."""
    rule = read_rule(reader, OWN, AGAINST)
    example = "A♥ K♥" if rule.game is PokerVariant.HOLDEM else ""
    return (
        Control(OWN, size=rule.size, short="Você", example=example),
        Control(BOARD, size=RIVER),
        Control(AGAINST, size=rule.size, when_empty="desconhecido", add="Adicionar adversário"),
        Control(DEAD, folded=True, short="Já saíram"),
        Control(POT, folded=True),
        Control(CALL, folded=True),
    )


_PARAMS = (BOARD_GAME, OWN, BOARD, AGAINST, DEAD, POT, CALL, NOTATION)
_CHANCES = Question(_PARAMS, read_chances, PlayerChances.of)
_EQUITIES = Question((BOARD_GAME, RANGES, BOARD, DEAD, NOTATION), read_ranges, Equities.of)
TOPIC = Topic(
    "chances",
    MenuItem(Group.POKER, "Minhas chances"),
    Page(
        "chances/",
        Question((*_PARAMS, SIZE), partial(read_chances, as_dealt=True), PlayerChances.of),
        "poker/chances.html",
        "Quais são as minhas chances no poker?",
        "A chance da sua mão de Hold’em ou de Omaha contra qualquer mão ou contra um range, com os "
        "outs e as pot odds.",
        examples=(
            (
                "Flush draw: vale pagar?",
                "cartas=9H+8H&mesa=KH+2H+3C&contra=10%25&pote=100&pagar=50",
            ),
            ("Só as minhas cartas", "cartas=AH+KH"),
            ("Valetes contra um range forte", "cartas=JS+JD&contra=QQ%2B,+AK"),
            ("Range contra range", "cartas=15%25&contra=22-JJ,+ATs%2B,+KQs&mesa=KH+8D+3C"),
            ("Ases contra três", "cartas=AS+AD&contra=&contra=&contra="),
            ("Um wrap no Omaha", "jogo=omaha&cartas=JS+10D+7H+6C&mesa=9C+8D+2S"),
        ),
        widget="chances",
        controls=_controls,
        folded=(DEAD, NOTATION),
    ),
    teaser=Teaser(
        "Quais são as minhas chances?", ("AH KH", "QH 7H 2C"), "?cartas=AH+KH&mesa=QH+7H+2C"
    ),
    routes=(
        Route(
            "poker/range-equity",
            "Chances de cada range no Hold’em",
            _EQUITIES,
            RangeEquityShape,
            ("?range=AhKh&range=random", "?range=AhKh&range=QQ%2B,AK&board=QH+7H+2C"),
            required=(RANGES,),
        ),
        Route(
            "poker/draws",
            "Draws e outs de uma mão de Hold’em ou de Omaha",
            Question((BOARD_GAME, HOLE, BOARD, DEAD, NOTATION), read_drawing_hand, answer_draws),
            DrawsShape,
            ("?cards=AH+KH&board=QH+7H+2C", "?cards=9H+8H&board=7H+6H+2C+KD"),
            required=(HOLE, BOARD),
        ),
        Route(
            "poker/chances",
            "Chances, outs e pot odds de um jogador",
            _CHANCES,
            ChancesShape,
            (
                "?cards=AH+KH&board=QH+7H+2C&against=10%25&pot=150&call=50",
                "?cards=JJ&against=QQ%2B,AK",
            ),
            required=(OWN,),
        ),
    ),
    commands=(
        Command(
            "equity",
            "Dá as chances de 2 a 9 mãos ou ranges, como AhKh 'QQ+,AK'.",
            _EQUITIES,
            RANGES,
            "RANGE...",
        ),
        Command(
            "chances", "Dá as suas chances, os outs e as pot odds.", _CHANCES, OWN, "CARTAS..."
        ),
    ),
)
