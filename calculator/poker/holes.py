"""Reads how many cards a player holds in the chosen game, and refuses any other hand."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from calculator.poker.deal import BOARD, GAME, SIZE, game_name
from calculator.portuguese.numbers import missing_cards
from calculator.portuguese.words import quoted
from calculator.questions.params import Option, Param
from calculator.questions.problems import Code, Fix
from calculator.questions.reader import Place, Reader, Reading
from games import MAX_HAND
from games.notation import read_texts
from games.poker import (
    HAND_SIZE,
    HOLE_SIZE,
    InvalidRangeError,
    PokerVariant,
    parse_range,
    player_counts,
)

_OMAHA_SIZES = PokerVariant.OMAHA.hole_sizes
# How Omaha's players write a kind of hand: AAxx, AAKKds, KQJT ss.
_OMAHA_RANGE = re.compile(r"(?:[2-9TJQKAX*]|10){4,6}[ :]?(?:ds|ss|r)?", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class HoleRule:
    """A game, and the number of cards that each of its players holds."""

    game: PokerVariant
    size: int
    #: The question's parameter for the game, which a fix changes.
    option: Option[PokerVariant] = GAME

    @property
    def name(self) -> str:
        return game_name(self.game, self.size)

    @property
    def players(self) -> range:
        return player_counts(self.game, self.size)

    def count_players(self, reader: Reader, param: Param, at_least: int = 0) -> int:
        """Count a repeated parameter's players. Too many are refused before any is read."""
        assert param.repeated
        # A parameter that may have a single value holds the opponents.
        noun, own = ("adversários", 1) if 1 in param.repeated else ("jogadores", 0)
        reader.counts[param] = allowed = range(self.players[0] - own, self.players[-1] + 1 - own)
        if (count := len(reader.repeats(param, at_least))) not in allowed:
            opening = f"No {self.name}, são" if self.game is PokerVariant.OMAHA else "São"
            message = f"{opening} de {allowed[0]} a {allowed[-1]} {noun}, e aqui há {count}."
            reader.refuse(param, Code.WRONG_PLAYER_COUNT, message)
            if count > allowed[-1]:
                raise reader.refusal()
        return count

    def check(self, reader: Reader, param: Param, index: int | None, count: int) -> None:
        """Note a hand of `count` cards that is too short or too long, unless it has a fault."""
        if count == self.size or not reader.is_valid(param, index):
            return
        short = count < self.size
        fixes = () if short else self._fixes(reader, count)
        if short:
            message = f"{reader.label(param, index)}: {missing_cards(self.size - count)}."
            if self.game is PokerVariant.OMAHA and count in _OMAHA_SIZES:
                message += f" No {self.name}, todos têm {self.size}."
        elif self.game is PokerVariant.OMAHA and not fixes:
            message = f"No Omaha, cada jogador tem 4, 5 ou 6 cartas, e aqui há {count}."
        else:
            held = ", e aqui há" if index is None else f"; {reader.label(param, index)} tem"
            message = f"No {self.name}, cada jogador tem {self.size} cartas{held} {count}."
            if fixes and self.game is not PokerVariant.OMAHA:
                setting = reader.spelling.setting(self.option, PokerVariant.OMAHA)
                message += f" Se o jogo é Omaha, use {setting}."
        reader.refuse(
            param, Code.WRONG_CARD_COUNT, message, index=index, unfinished=short, fixes=fixes
        )

    def refuse_range(self, reader: Reader, param: Param, index: int | None, or_: str = "") -> bool:
        """Note a range in an Omaha field, and tell whether it held one.

        `or_` ends the advice with what else the field takes.
        """
        text = reader.text(param, index)
        if self.game is not PokerVariant.OMAHA or not _is_range(reader, text):
            return False
        message = (
            f"{quoted(text.strip())} é um range, e no Omaha o Naipe não aceita ranges. "
            f"Escreva as {self.size} cartas, com naipe{f', ou {or_}' if or_ else ''}."
        )
        reader.record(param, Reading(text, is_range=True), index)
        reader.refuse(param, Code.INVALID_RANGE, message, index=index)
        return True

    def _fixes(self, reader: Reader, count: int) -> tuple[Fix, ...]:
        """Offer each game in which a player holds `count` cards."""
        fixes = [as_omaha(self.option, count)] if count in _OMAHA_SIZES else []
        five = self.option.find(PokerVariant.FIVE_CARD)
        if five and count == HAND_SIZE and self.size == HOLE_SIZE and not reader.given(BOARD):
            fixes.append(Fix("Ler como poker de cinco cartas", {self.option: five.page_text}))
        return tuple(fixes)


def as_omaha(option: Option[PokerVariant], size: int) -> Fix:
    omaha = PokerVariant.OMAHA
    changes: dict[Param, str] = {option: option.choice(omaha).page_text, SIZE: str(size)}
    return Fix(f"Ler como {game_name(omaha, size)}", changes)


def hand_sizes(reader: Reader, places: Iterable[Place]) -> list[int]:
    """How many cards can be read in each field, noting nothing."""
    texts = ([(reader.text(*place), MAX_HAND)] for place in places)
    return [len(read_texts(text, reader.notation)[0].cards) for text in texts]


def read_hole_rule(
    reader: Reader,
    option: Option[PokerVariant],
    places: Iterable[Place],
    default: PokerVariant | None = None,
) -> HoleRule:
    """Read the game. In Omaha, a size that was not chosen is that of the largest hand."""
    game = reader.option(option, default)
    if game is not PokerVariant.OMAHA:
        reader.ignore(SIZE)
        return HoleRule(game, game.hole_sizes[0], option)
    sizes = [size for size in hand_sizes(reader, places) if size in _OMAHA_SIZES]
    return HoleRule(game, reader.option(SIZE, max(sizes, default=None)), option)


def _is_range(reader: Reader, text: str) -> bool:
    if not read_texts([(text, MAX_HAND)], reader.notation)[0].faults:
        return False
    try:
        return bool(_OMAHA_RANGE.fullmatch(text.strip())) or len(parse_range(text)) > 1
    except InvalidRangeError:
        return False
