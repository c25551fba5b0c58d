"""A poker deal: its game, its board, and how many players it may have."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from calculator.poker.conditions import BoardAndDead
from calculator.poker.players import HANDS, NAMES, PlayerNames
from calculator.poker.stakes import Stakes
from calculator.portuguese.numbers import counted
from calculator.portuguese.words import listed
from calculator.questions.params import CardsParam, Option, OptionChoice
from calculator.questions.problems import Code, refused
from calculator.questions.question import Input, Values
from calculator.questions.reader import Cards, Reader
from games import NotEnoughCardsError
from games.poker import FLOP, RIVER, TURN, PokerVariant

BOARD = CardsParam("board", "mesa", "Mesa", "As cartas comunitárias.")
DEAD = CardsParam("dead", "fora", "Cartas que já saíram", "Cartas que estão fora do baralho.")
#: The game of a question about cards to come, which needs a board.
BOARD_GAME = Option(
    "game",
    "jogo",
    "Jogo",
    "Hold’em ou Omaha, em que todos têm 4, 5 ou 6 cartas e jogam exatamente duas.",
    (
        OptionChoice(PokerVariant.HOLDEM, "holdem", "Hold’em"),
        OptionChoice(PokerVariant.OMAHA, "omaha", "Omaha"),
    ),
    PokerVariant.HOLDEM,
)
GAME = Option(
    "game",
    "jogo",
    "Jogo",
    "Hold’em, Omaha (4, 5 ou 6 cartas por jogador) ou poker de cinco cartas. Sem ele, mãos de "
    "cinco cartas são five_card, e as outras, holdem.",
    (*BOARD_GAME.choices, OptionChoice(PokerVariant.FIVE_CARD, "cinco", "Cinco cartas")),
    PokerVariant.HOLDEM,
)
#: Only a page has it, to tell a hand that is still being dealt from a whole one.
SIZE = Option(
    "hole_size",
    "tamanho",
    "Cartas por jogador",
    "Quantas cartas cada jogador tem no Omaha.",
    tuple(OptionChoice(size, str(size), str(size)) for size in PokerVariant.OMAHA.hole_sizes),
    PokerVariant.OMAHA.hole_sizes[0],
)


def game_name(game: PokerVariant, hole_size: int) -> str:
    """Name a game inside a sentence: "Hold’em", "Omaha de 5 cartas"."""
    if game is PokerVariant.OMAHA:
        return f"Omaha de {hole_size} cartas"
    return "Hold’em" if game is PokerVariant.HOLDEM else "poker de cinco cartas"


@dataclass(frozen=True, slots=True)
class PokerDeal(BoardAndDead, Input):
    game: PokerVariant
    hands: tuple[Cards, ...]
    dealt: Cards = ()
    dead: Cards = ()
    names: PlayerNames = field(default_factory=PlayerNames)
    #: What each put in, if any of that was given.
    stakes: Stakes | None = None

    @property
    def finished(self) -> bool:
        return len(self.board) == self.game.board_sizes[-1]

    @property
    def game_name(self) -> str:
        return game_name(self.game, len(self.hands[0]))

    @property
    def values(self) -> Values:
        names = self.names.typed + ("",) * (len(self.hands) - len(self.names.typed))
        # The hands' size tells the other games apart.
        game = self.game if self.game is PokerVariant.OMAHA else None
        cards: Values = {GAME: game, HANDS: self.hands, BOARD: self.dealt, DEAD: self.dead}
        return {**cards, NAMES: names, **(self.stakes.values if self.stakes else {})}


@contextmanager
def refusing_a_thin_deck() -> Iterator[None]:
    try:
        yield
    except NotEnoughCardsError as error:
        message = (
            f"Já saíram cartas demais: o baralho fica com {counted(error.left, 'carta')}, "
            f"e ainda é preciso tirar {error.needed}."
        )
        raise refused(DEAD, Code.NOT_ENOUGH_CARDS, message) from None


def check_street(
    reader: Reader,
    board: Cards,
    streets: tuple[int, ...] = (0, FLOP, TURN, RIVER),
    *,
    as_dealt: bool = False,
) -> None:
    """Note a board whose size is none of `streets`. `as_dealt` lets part of a flop pass."""
    if (
        len(board) not in streets
        and not (as_dealt and len(board) < FLOP)
        and reader.is_valid(BOARD)
    ):
        message = (
            f"A mesa deve ter {listed(map(str, streets), 'ou')} cartas, e aqui há {len(board)}."
        )
        reader.refuse(BOARD, Code.WRONG_CARD_COUNT, message)
