"""An experiment: an event, the class's guess, the trials, and the exact chance once revealed."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from pydantic import Field

from calculator.classroom.chart import frequency_chart
from calculator.classroom.events import EVENT_PARAMS, NamedEvent, hands_of_kinds, read_event
from calculator.classroom.kinds import OFFERED, read_codes, read_draws
from calculator.classroom.params import (
    COMPLEMENT,
    DEFAULT_TRIALS,
    DRAW,
    GUESS,
    NICKNAME,
    PAGE_TRIALS,
    PROJECTOR,
    REPLACE,
    REVEALED,
    SEED,
    TRIALS,
    USUAL_TRIALS,
    read_guess,
)
from calculator.classroom.working import Working, fraction
from calculator.portuguese.numbers import counted, integer, percent
from calculator.portuguese.words import sentences
from calculator.questions.controls import Control
from calculator.questions.problems import Code, refused
from calculator.questions.question import Input, Values
from calculator.questions.quizzes import Quiz, chance_choices, rarity_choices
from calculator.questions.reader import Reader, Reading
from calculator.questions.shape import Shape
from calculator.questions.summary import CardRow, Summary
from calculator.serving import jobs
from games.experiments import DRAW_COUNTS, Run, likely_hits, run_trials
from games.notation import FaultCode
from games.poker import NicknameKind

ROUTE_PARAMS = (*EVENT_PARAMS, TRIALS, SEED)
PAGE_PARAMS = (*ROUTE_PARAMS, GUESS, REVEALED, PROJECTOR)
OPENING_DRAW = "copas ou figura"
#: A run this short takes less time than sending it to another process.
_QUICK_TRIALS = 10_000


class ExperimentShape(Shape):
    """A chance exata de um evento, e quantas vezes ele aconteceu ao dar as cartas."""

    favourable: int = Field(description="Os casos em que o evento acontece.")
    possible: int = Field(description="As retiradas em ordem, ou as mãos de cinco cartas.")
    probability: float = Field(description="A chance exata: favourable dividido por possible.")
    trials: int = Field(description="Quantas vezes as cartas foram dadas.")
    hits: int = Field(description="Em quantas delas o evento aconteceu.")


@dataclass(frozen=True, slots=True)
class Plan(Input):
    """An event, how it is to be dealt, and what the class may see of its chance."""

    named: NamedEvent
    trials: int
    seed: int
    revealed: bool = True
    guess: Fraction | None = None
    guess_text: str = ""
    projector: bool = False

    @property
    def values(self) -> Values:
        named = self.named
        return {
            NICKNAME: named.nickname and named.nickname.slug,
            DRAW: [kind.name for kind in named.kinds],
            REPLACE: named.replace,
            COMPLEMENT: named.complement,
            TRIALS: self.trials,
            SEED: self.seed,
            GUESS: self.guess_text,
            REVEALED: self.revealed,
            PROJECTOR: self.projector,
        }


@dataclass(frozen=True)
class Experiment:
    plan: Plan
    run: Run

    def lines(self) -> Iterator[str]:
        yield from (self.summary.headline, self.summary.detail)
        yield from Working(self.plan.named).steps
        yield self.summary.footnote

    def shape(self) -> ExperimentShape:
        return ExperimentShape.of(self.plan.named.event, trials=self.run.trials, hits=self.run.hits)

    @cached_property
    def summary(self) -> Summary:
        guess = None if self.plan.guess is None else float(self.plan.guess)
        exact = float(self.plan.named.event.probability) if self.plan.revealed else None
        guessed = "" if guess is None else f"O palpite foi {percent(guess)}."
        seen = sentences(self._observed, guessed, self.band)
        return Summary(
            "Experimento",
            self.verdict,
            f"{self.plan.named.question} {seen}",
            footnote=f"{self.plan.named.small_print} Sorteio número {self.plan.seed}.",
            conditions=self._conditions,
            figure=frequency_chart(self.run, guess, exact, seen),
        )

    @property
    def quiz(self) -> Quiz:
        """The exact chance, which the guess reveals whether or not the page did."""
        named, event = self.plan.named, self.plan.named.event
        choices = chance_choices(float(event.probability))
        if named.nickname and not named.complement:
            choices = rarity_choices(event.favourable, event.possible)
        answer = Experiment(replace(self.plan, revealed=True), self.run).summary
        return Quiz(named.question, choices, answer, footnote=named.small_print)

    @property
    def verdict(self) -> str:
        """The exact chance or, while that is hidden, what has happened so far."""
        if not self.plan.revealed:
            return self.tally if self.run.trials else "Qual é o seu palpite?"
        chance = self.plan.named.event.probability
        if chance in (0, 1):
            return "Evento certo: 100%" if chance else "Evento impossível: 0%"
        return f"Chance exata: {fraction(chance)}, ou {percent(float(chance))}"

    @property
    def tally(self) -> str:
        return f"Aconteceu em {integer(self.run.hits)} de {counted(self.run.trials, 'tentativa')}"

    @property
    def band(self) -> str:
        """How the run compares with what the exact chance leads one to expect."""
        if not (self.plan.revealed and self.run.trials):
            return ""
        chance = self.plan.named.event.probability
        if chance in (0, 1):
            return f"Em qualquer sorteio, ele {'sempre' if chance else 'nunca'} acontece."
        fewest, most = likely_hits(float(chance), self.run.trials)
        times = counted(most, "vez", "vezes")
        expected = times if fewest == most else f"de {integer(fewest)} a {times}"
        where = "dentro" if fewest <= self.run.hits <= most else "fora"
        return (
            f"Em pelo menos 95% dos experimentos desse tamanho, acontece {expected}: "
            f"este ficou {where} da faixa."
        )

    @property
    def latest(self) -> list[CardRow]:
        """The last deals, newest first."""
        return [
            CardRow(
                cards,
                f"{integer(self.run.trials - age)}ª",
                note="aconteceu" if happened else "não aconteceu",
                leads=happened,
            )
            for age, (cards, happened) in enumerate(reversed(self.run.latest))
        ]

    @cached_property
    def working(self) -> Working | None:
        return Working(self.plan.named) if self.plan.revealed else None

    @property
    def _conditions(self) -> str:
        """The event and, once cards are dealt, which deals they were."""
        if not self.run.trials:
            return self.plan.named.outcome
        dealt = f"{counted(self.run.trials, 'tentativa')} do " if self.plan.revealed else ""
        return f"{self.plan.named.outcome} · {dealt}sorteio {self.plan.seed}"

    @property
    def _observed(self) -> str:
        if not self.run.trials:
            return "As cartas ainda não foram dadas."
        frequency = percent(self.run.hits / self.run.trials)
        if self.plan.revealed:
            return f"{self.tally}, uma frequência de {frequency}."
        return f"Em {counted(self.run.trials, 'tentativa')}, a frequência é de {frequency}."


def read_plan(reader: Reader) -> Plan:
    if not (reader.given(NICKNAME) or reader.given(DRAW)):
        raise refused(DRAW, FaultCode.EMPTY, "Informe nickname ou draw.")
    named = read_event(reader, reader.texts(DRAW), lambda text: [read_codes(text)])
    if reader.given(NICKNAME) and reader.given(DRAW):
        reader.refuse(DRAW, Code.INVALID_OPTION, "Use nickname ou draw, não os dois.")
    if reader.given(NICKNAME) and reader.option(REPLACE):
        reader.refuse(REPLACE, Code.INVALID_OPTION, "Uma mão de cinco cartas sai sem reposição.")
    return Plan(named, TRIALS.read(reader), SEED.read(reader))


def read_form(reader: Reader) -> Plan:
    """Read the page's form, which keeps its card fields while a hand is chosen."""
    texts = reader.repeats(DRAW, DRAW_COUNTS[-1])
    if not (reader.texts(DRAW) or reader.given(NICKNAME)):
        texts = [OPENING_DRAW]
        reader.record(DRAW, Reading(OPENING_DRAW), 0)
    named = read_event(reader, texts, read_draws)
    dealing = PAGE_TRIALS.read(reader), SEED.read(reader), reader.option(REVEALED)
    guess = read_guess(reader), reader.text(GUESS).strip()
    return Plan(named, *dealing, *guess, reader.option(PROJECTOR))


def widget_controls(reader: Reader) -> list[Control]:
    """An experiment about a hand offers other hands, and one about single cards other cards."""
    if slug := reader.text(NICKNAME).strip():
        hands = hands_of_kinds(NicknameKind.CATEGORY, NicknameKind.SLICE, chosen=slug)
        event = Control(NICKNAME, choices=hands)
    else:
        event = Control(DRAW, suggestions=OFFERED)
    return [
        event,
        Control(TRIALS, example=integer(DEFAULT_TRIALS), suggestions=USUAL_TRIALS),
        *([] if slug else [Control(REPLACE)]),
        Control(REVEALED),
        Control(GUESS, folded=True, example="25% ou 1/4"),
        Control(SEED, folded=True, example="1"),
        Control(COMPLEMENT, folded=True),
    ]


def run_experiment(plan: Plan) -> Experiment:
    trials = plan.named.event, plan.trials, plan.seed
    is_quick = plan.trials <= _QUICK_TRIALS
    run = run_trials(*trials) if is_quick else jobs.run(run_trials, *trials, cache=True)
    return Experiment(plan, run)
