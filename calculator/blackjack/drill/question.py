"""Reads a drill from its URL: the table, which hands, the seed, and the answers so far."""

import secrets
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from zlib import crc32

from calculator.blackjack.read_rules import read_form_table
from calculator.blackjack.rules import Table
from calculator.portuguese.words import printable
from calculator.questions.params import Option, OptionChoice, Param
from calculator.questions.problems import Code, RefusedError, refused
from calculator.questions.question import Input, Values
from calculator.questions.reader import Reader
from calculator.serving import jobs
from calculator.ui.links import path_of
from games import IllegalActionError
from games.blackjack import Action, Section
from games.blackjack.drill import LENGTH, Drill, Place, Spot, choose, replay, spots_of
from games.notation import FaultCode

KIND = Option(
    "kind",
    "maos",
    "Mãos",
    "Que parte da tabela treinar.",
    (
        OptionChoice("all", "todas", "Todas"),
        OptionChoice(Section.HARD.value, "hard", "Hard"),
        OptionChoice(Section.SOFT.value, "soft", "Soft"),
        OptionChoice(Section.PAIRS.value, "pares", "Pares"),
    ),
    default="all",
)
SEED = Param("seed", "semente", "Semente", "O texto que decide as mãos.", longest=40)
MISSED = Param("missed", "erros", "Erros", "As únicas células a treinar.")
STATE = Param("state", "estado", "Estado", "As respostas dadas até aqui.")

_LONGEST_STATE = LENGTH + 10
_NEW_SEEDS = 10**6
_BETWEEN_PLACES = "."
_LETTERS = {
    Action.STAND: "s",
    Action.HIT: "h",
    Action.DOUBLE: "d",
    Action.SPLIT: "p",
    Action.SURRENDER: "r",
}
_ACTIONS = {letter: action for action, letter in _LETTERS.items()}
_AT_VERDICT = "v"


@dataclass(frozen=True)
class Setup(Input):
    """All that decides a drill's hands before its first answer."""

    table: Table
    kind: str = KIND.default
    #: Empty in a link that leaves the seed to chance.
    seed: str = ""
    #: The only cells to ask about, as `write_places` writes them.
    missed: str = ""

    @property
    def values(self) -> Values:
        return {**self.table.values, KIND: self.kind, SEED: self.seed, MISSED: self.missed}

    @property
    def url(self) -> str:
        return path_of("drill") + self.query

    @property
    def afresh(self) -> "Setup":
        return replace(self, seed="", missed="")


@dataclass(frozen=True, slots=True)
class Progress(Input):
    """How far a drill has gone."""

    setup: Setup
    answers: tuple[Action, ...] = ()
    #: The last answer's verdict is shown, and not yet the next hand.
    at_verdict: bool = False

    @property
    def state(self) -> str:
        """The answers for a URL, with a checksum that shows any change to them or to the setup.

        The checksum has no secret: there is nothing to win, and a link must open on any server.
        """
        text = "".join(_LETTERS[answer] for answer in self.answers)
        if self.at_verdict:
            text += _AT_VERDICT
        return f"{text}-{crc32(f'{self.setup.query} {text}'.encode()):08x}"

    @property
    def values(self) -> Values:
        return {**self.setup.values, STATE: self.state if self.answers else None}


@dataclass(frozen=True, slots=True)
class Moment:
    """A drill played as far as its `progress`, with the chart that it is about."""

    progress: Progress
    drill: Drill
    spots: Mapping[Place, Spot]


def write_places(places: Iterable[Place]) -> str:
    """Write cells for a URL, each once: "hard16x10.pairs8x11"."""
    return _BETWEEN_PLACES.join(map(_name, dict.fromkeys(places)))


@cache
def _name(place: Place) -> str:
    return f"{place.row.section}{place.row.number}x{place.upcard}"


def read_drill(reader: Reader) -> Progress:
    table, kind = read_form_table(reader), reader.option(KIND)
    seed = printable(reader.line(SEED, "O código do treino é longo"))
    missed, state = (printable(reader.text(param)).strip() for param in (MISSED, STATE))
    if len(state) > _LONGEST_STATE:
        message = f"O link é longo demais: um treino guarda no máximo {LENGTH} respostas."
        reader.refuse(STATE, FaultCode.TEXT_TOO_LONG, message)
    setup = Setup(table, kind, seed or str(secrets.randbelow(_NEW_SEEDS)), missed)
    if reader.problems or not state:
        return Progress(setup)
    letters = state.partition("-")[0]
    answers = tuple(_ACTIONS[letter] for letter in letters if letter in _ACTIONS)
    progress = Progress(setup, answers, bool(answers) and letters.endswith(_AT_VERDICT))
    if progress.state != state:
        reader.problems += _altered(STATE).problems
    return progress


def answer_drill(progress: Progress) -> Moment:
    setup = progress.setup
    spots = jobs.run(spots_of, setup.table.rules, cache=True)
    try:
        chosen = choose(_spots_to_drill(setup, spots), setup.seed)
        return Moment(progress, replay(chosen, setup.seed, progress.answers), spots)
    except IllegalActionError:
        raise _altered(STATE) from None


def _spots_to_drill(setup: Setup, spots: Mapping[Place, Spot]) -> list[Spot]:
    if not setup.missed:
        every = setup.kind == KIND.default
        return [spot for place, spot in spots.items() if every or place.row.section == setup.kind]
    names = setup.missed.split(_BETWEEN_PLACES)
    found = [spot for place, spot in spots.items() if _name(place) in names[:LENGTH]]
    if len(found) != len(names):
        raise _altered(MISSED)
    return found


def _altered(param: Param) -> RefusedError:
    what = "as respostas" if param is STATE else "as mãos erradas"
    message = f"O link foi alterado ou veio cortado, e não dá para recuperar {what} deste treino."
    return refused(param, Code.INVALID_OPTION, message)
