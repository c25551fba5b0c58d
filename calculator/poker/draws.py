"""A hand's draws, their outs, and the chance that one comes."""

from dataclasses import dataclass

from pydantic import Field

from calculator.poker.conditions import dead_sentence, in_symbols
from calculator.poker.deal import BOARD, BOARD_GAME, DEAD, check_street, refusing_a_thin_deck
from calculator.poker.holes import read_hole_rule
from calculator.portuguese.numbers import counted, percent
from calculator.portuguese.words import capitalized, codes, listed, sentences
from calculator.questions.params import CardsParam
from calculator.questions.question import Input, Values
from calculator.questions.reader import Cards, Reader
from calculator.questions.shape import Shape
from calculator.questions.summary import Summary
from games.notation import SUIT_NAMES
from games.poker import FLOP, TURN, Chance, Draw, DrawKind, Outs, PokerVariant, find_outs

HOLE = CardsParam(
    "cards", "cartas", "Suas cartas", "As cartas do jogador: 2 no Hold’em, e de 4 a 6 no Omaha."
)
DRAW_STREETS = (FLOP, TURN)
OMAHA_RULE = "No Omaha, jogam exatamente duas cartas da mão e três da mesa."
_NAMES = {
    DrawKind.FLUSH: "flush draw",
    DrawKind.WRAP: "wrap",
    DrawKind.OPEN_ENDED: "duas pontas",
    DrawKind.GUTSHOT: "broca",
    DrawKind.BACKDOOR: "backdoor de flush",
}


class DrawsShape(Shape):
    """Os draws de uma mão e as cartas que os completam."""

    draws: list[DrawKind] = Field(description="Os draws, pelos seus verbetes no glossário.")
    outs: list[str] = Field(description="As cartas que dão sequência ou flush. Backdoor não tem.")
    hit_next: float = Field(description="A chance de a próxima carta ser um out.")
    hit_by_river: float = Field(description="A chance de vir pelo menos um out até o river.")


def draw_name(draw: Draw, *, with_suit: bool = False) -> str:
    if draw.kind is DrawKind.WRAP:
        return f"wrap de {counted(len(draw.outs), 'carta')}"
    if with_suit and draw.suit:
        return f"{_NAMES[draw.kind]} de {SUIT_NAMES[draw.suit]}"
    return "broca dupla" if draw.double_gutshot else _NAMES[draw.kind]


@dataclass(frozen=True, slots=True)
class DrawingHand(Input):
    """A player's cards on a flop or a turn."""

    hole: Cards
    board: Cards
    dead: Cards = ()
    game: PokerVariant = PokerVariant.HOLDEM

    @property
    def values(self) -> Values:
        return {BOARD_GAME: self.game, HOLE: self.hole, BOARD: self.board, DEAD: self.dead}


@dataclass(frozen=True, slots=True)
class DrawsAnswer:
    hand: DrawingHand
    outs: Outs

    @property
    def named(self) -> list[tuple[str, Draw]]:
        kinds = [draw.kind for draw in self.outs.draws]
        return [
            (draw_name(draw, with_suit=kinds.count(draw.kind) > 1), draw)
            for draw in self.outs.draws
        ]

    @property
    def backdoor(self) -> float:
        """The chance of completing a backdoor. Those of two suits never come together."""
        backdoors = (each for each in self.outs.draws if each.kind is DrawKind.BACKDOOR)
        return sum(each.by_river.probability for each in backdoors)

    @property
    def shares_outs(self) -> bool:
        """Whether some card completes two draws."""
        return sum(len(draw.outs) for draw in self.outs.draws) > len(self.outs.cards)

    @property
    def hits(self) -> list[tuple[str, Chance, int]]:
        """The chance of an out by each street, with its factor in the rule of 2 and 4."""
        if len(self.hand.board) == TURN:
            return [("No river", self.outs.hit_next, 2)]
        return [("No turn", self.outs.hit_next, 2), ("Até o river", self.outs.hit_by_river, 4)]

    @property
    def sentence(self) -> str:
        """Name the draws that have outs, with their chance. It is empty if there are none."""
        if not self.outs.cards:
            return ""
        names = capitalized(listed(name for name, draw in self.named if draw.outs))
        chance = percent(self.outs.hit_by_river.probability)
        outs = counted(len(self.outs.cards), "out")
        if len(self.hand.board) == TURN:
            return f"{names}: {outs}, com {chance} de chance de completar no river."
        turn = percent(self.outs.hit_next.probability)
        return f"{names}: {outs}, com {turn} de chance de completar no turn e {chance} até o river."

    @property
    def summary(self) -> Summary:
        hand = self.hand
        headline = f"Os draws de {in_symbols(hand.hole)} na mesa {in_symbols(hand.board)}"
        detail = self.sentence or "Nenhuma carta, sozinha, completa uma sequência ou um flush."
        rule = OMAHA_RULE if hand.game is PokerVariant.OMAHA else ""
        footnote = sentences(rule, dead_sentence(hand.dead))
        return Summary("Poker", headline, detail, footnote=footnote)

    def shape(self) -> DrawsShape:
        return DrawsShape(
            draws=[draw.kind for draw in self.outs.draws],
            outs=codes(self.outs.cards),
            hit_next=self.outs.hit_next.probability,
            hit_by_river=self.outs.hit_by_river.probability,
        )


def read_drawing_hand(reader: Reader) -> DrawingHand:
    rule = read_hole_rule(reader, BOARD_GAME, [(HOLE, None)])
    hole, board, dead = reader.cards(HOLE, BOARD, DEAD)
    reader.require(HOLE, "AH KH")
    rule.check(reader, HOLE, None, len(hole))
    check_street(reader, board, DRAW_STREETS)
    return DrawingHand(hole, board, dead, rule.game)


@refusing_a_thin_deck()
def answer_draws(hand: DrawingHand) -> DrawsAnswer:
    return DrawsAnswer(hand, find_outs(hand.hole, hand.board, hand.dead, variant=hand.game))
