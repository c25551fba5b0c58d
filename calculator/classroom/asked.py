"""The chance of drawing a kind of card, asked in someone's own words."""

from collections.abc import Iterator
from dataclasses import replace

from calculator.classroom.experiment import Experiment
from calculator.classroom.kinds import read_draws
from calculator.classroom.params import DRAW, PAGE_TRIALS, REPLACE, REVEALED
from calculator.portuguese.numbers import counted
from calculator.questions.meanings import Meaning, asked_of
from calculator.questions.problems import RefusedError
from calculator.questions.summary import Summary
from calculator.questions.topics import Page
from calculator.questions.wording import CHANCE, WHICH, Wording


def reads_draw(words: Wording, page: Page) -> Iterator[Meaning]:
    """Read "chance de tirar copas ou figura", or "um ás e depois um rei"."""
    if not words.take(f"^(?:{WHICH} )?(?:{CHANCE}) de(?: (?:eu |se )?(?:tirar|sair|puxar|vir))?"):
        return
    replacing = words.take("(com|sem) reposicao")
    words.take("(?:do|de um|num|em um) baralho(?: de 52 cartas)?")
    try:
        kinds = [kind.name for kind in read_draws(words.rest)]
    except RefusedError:
        return
    puts_back = bool(replacing and replacing[1] == "com")
    values = {DRAW: kinds, REPLACE: puts_back, PAGE_TRIALS: 0, REVEALED: True}
    draws = counted(len(kinds), "carta")
    said = f"a chance de tirar {' e depois '.join(kinds)} de um baralho, em {draws}"
    yield asked_of(page, said, values, gist=_count_alone)


def _count_alone(answer: Experiment) -> Summary:
    named = answer.plan.named
    return replace(answer.summary, detail=named.question, footnote=named.small_print)
