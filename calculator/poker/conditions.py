"""The known cards that a poker figure depends on, and how a title and a footnote say them."""

from calculator.portuguese.numbers import missing_cards
from calculator.portuguese.words import card_names, codes, phrases
from calculator.questions.reader import Cards
from calculator.questions.summary import CardRow
from games import Suit
from games.poker import FLOP, RIVER, TURN, PokerVariant

_SYMBOLS = dict(zip(Suit, "♣♦♥♠", strict=True))
_STREETS = {FLOP: "No flop", TURN: "No turn"}
_MOST_NAMED = 4


def in_symbols(cards: Cards) -> str:
    """Write cards as "A♥K♥". Only a title may: the images' font has no suits."""
    return "".join(card.code[:-1] + _SYMBOLS[card.suit] for card in cards)


class BoardAndDead:
    """A deal's game, and its cards that are in nobody's hand."""

    game: PokerVariant
    #: The board as far as it was dealt, which on a page may be part of a flop.
    dealt: Cards
    dead: Cards

    @property
    def is_omaha(self) -> bool:
        return self.game is PokerVariant.OMAHA

    @property
    def flop_unfinished(self) -> bool:
        return 0 < len(self.dealt) < FLOP

    @property
    def board(self) -> Cards:
        """The board that counts: none, until the flop is whole."""
        return () if self.flop_unfinished else self.dealt

    @property
    def board_rows(self) -> tuple[CardRow, ...]:
        return (CardRow(self.dealt, "Mesa"),) if self.dealt else ()

    @property
    def conditions(self) -> str:
        dead = self.dead
        out = f"{len(dead)} cartas que já saíram" if dead[_MOST_NAMED:] else in_symbols(dead)
        return phrases(f"mesa {in_symbols(self.board)}" if self.board else "", out and f"sem {out}")

    def chance_of_the_pot(self, whose: str) -> str:
        """Say what an equity is, and on which street: `whose` is "a sua chance" or the like."""
        if len(self.dealt) == RIVER:
            return f"É {whose} de levar o pote, com os empates divididos."
        chance = f"{whose} de levar o pote no river, com os empates divididos."
        if self.flop_unfinished:
            missing = missing_cards(FLOP - len(self.dealt))
            return f"É {chance} A mesa ainda não entra na conta: {missing} para o flop."
        return f"{_STREETS.get(len(self.dealt), 'Antes do flop')}, esta é {chance}"


def dead_sentence(dead: Cards) -> str:
    if len(dead) > _MOST_NAMED:
        return f"Sem contar {len(dead)} cartas que já saíram: {' '.join(codes(dead))}."
    which = "as cartas que já saíram" if dead[1:] else "a carta que já saiu"
    return f"Sem contar {which}: {card_names(dead)}." if dead else ""
