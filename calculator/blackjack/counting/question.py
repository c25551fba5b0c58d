"""Reads a place in a seeded shoe: the table, the seed, the round, and a count that was guessed."""

import re
from dataclasses import dataclass, replace
from zlib import crc32

from calculator.blackjack.read_rules import read_form_table
from calculator.blackjack.rules import Table
from calculator.portuguese.words import printable, quoted
from calculator.questions.numbers import WholeParam
from calculator.questions.params import Option, Param, yes_or_no
from calculator.questions.problems import Code, Fix
from calculator.questions.question import Input, Values
from calculator.questions.reader import Reader

SEED = Param("seed", "semente", "Código do monte", "O texto que decide a ordem.", longest=40)
ROUND = WholeParam("round", "rodada", "Rodada", "Quantas rodadas já saíram.", range(1000), 0)
PRACTICE = Option(
    "practice", "treino", "Esconder a contagem", "Se quem conta é o leitor.", yes_or_no(), False
)
GUESS = Param("guess", "resposta", "Sua contagem", "A contagem que o leitor fez.")

_FIRST_SEED = "1"
_SEEDS = 10**6
#: The guess of a reader who has lost count.
LOST = "?"
_COUNT = re.compile(r"[+-]?[0-9]{1,3}")


@dataclass(frozen=True, slots=True)
class ShoePlace(Input):
    """A seeded shoe, after so many `rounds`."""

    table: Table
    seed: str = _FIRST_SEED
    rounds: int = 0
    practice: bool = False
    #: A whole number as Python writes it, `LOST`, or nothing.
    guess: str = ""

    @property
    def values(self) -> Values:
        return {
            **self.table.values,
            SEED: self.seed,
            ROUND: self.rounds,
            PRACTICE: self.practice,
            GUESS: self.guess,
        }

    def at(self, rounds: int) -> "ShoePlace":
        return replace(self, rounds=rounds, guess="")

    @property
    def another(self) -> "ShoePlace":
        """The first round of the shoe that follows this one."""
        return replace(self.at(1), seed=str(crc32(self.seed.encode()) % _SEEDS))


def read_place(reader: Reader) -> ShoePlace:
    table, seed = read_form_table(reader), reader.line(SEED, "O código do monte é longo")
    rounds, practice = ROUND.read(reader), reader.option(PRACTICE)
    guess = _read_guess(reader) if practice and rounds else ""
    return ShoePlace(table, printable(seed) or _FIRST_SEED, rounds, practice, guess)


def _read_guess(reader: Reader) -> str:
    typed = reader.text(GUESS).strip()
    if typed in ("", LOST):
        return typed
    if _COUNT.fullmatch(number := typed.replace("−", "-")):
        return str(int(number))
    message = f"{quoted(typed)} não é uma contagem. Use um número inteiro, como 3, 0 ou -2."
    fix = Fix("Responder de novo", {GUESS: ""})
    reader.refuse(GUESS, Code.INVALID_OPTION, message, fixes=(fix,))
    return ""
