"""The strategy chart and the player's edge."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from pydantic import Field

from calculator.blackjack import costs
from calculator.blackjack.chart import chart_figure, chart_lines, exceptions, face
from calculator.blackjack.odds import chip_noun, gains
from calculator.blackjack.quizzes import PLAY_PROMPT, play_choices
from calculator.blackjack.rule_words import (
    every_rule,
    own_rules,
    table_name,
)
from calculator.blackjack.rules import ACTION_NAMES, DOES
from calculator.blackjack.shoe import UsedShoe, seen_briefly, seen_sentence, too_thin
from calculator.figures.grids import Grids
from calculator.portuguese.words import capitalized, phrases, sentences
from calculator.questions.quizzes import Quiz
from calculator.questions.shape import Shape
from calculator.questions.summary import CardRow, Summary
from calculator.serving import jobs
from games.blackjack import Action, Cell, Grid, Rules, ShoeTooThinError, Strategy, strategy

GridShape = dict[str, dict[str, Action]]
#: The hard total and the upcard that a reader guesses: a close cell that looks like standing.
_QUIZ_TOTAL, _QUIZ_UPCARD = 12, 3


class ChartShape(Shape):
    """Uma jogada para cada mão de duas cartas."""

    hard: GridShape = Field(description='Total hard → carta do dealer ("2" a "10", "A") → jogada.')
    soft: GridShape = Field(description="Total soft → carta do dealer → jogada.")
    pairs: GridShape = Field(
        description='Carta do par ("2" a "10", "A") → carta do dealer → jogada.'
    )


class StrategyShape(ChartShape):
    """A melhor primeira jogada para cada mão de duas cartas que ainda pode sair."""

    player_ev: float = Field(description="O ganho médio do jogador por ficha, na rodada inteira.")
    fallback: ChartShape = Field(
        description="A melhor jogada de cada célula quando não se pode dobrar nem desistir."
    )


@dataclass(frozen=True)
class StrategyAnswer:
    used: UsedShoe
    strategy: Strategy
    #: The chart with no card seen.
    fresh: Strategy

    @property
    def rules(self) -> Rules:
        return self.used.table.rules

    @property
    def edge_meaning(self) -> str:
        chips = 100 * self.strategy.player_ev
        outcome = f"{gains(chips)} {chip_noun(chips)}"
        text = f"Fazendo sempre a melhor jogada, você {outcome} a cada 100 apostadas, em média"
        return f"{text}, na próxima rodada. {self._changes}" if self.used.seen else f"{text}."

    @property
    def _changes(self) -> str:
        rows = (marks for grid in self.figure.tables for _, marks in grid.rows)
        changed = sum(mark.lit for marks in rows for mark in marks)
        if changed > 1:
            return f"Mudaram {changed} jogadas."
        return "Mudou uma jogada." if changed else "Nenhuma jogada mudou."

    @cached_property
    def figure(self) -> Grids:
        return chart_figure(self.strategy, self.fresh, self.used.table, self.used.seen)

    @property
    def summary(self) -> Summary:
        return Summary(
            "Tabela de estratégia do blackjack",
            f"{table_name(self.rules)}: {costs.edge_sentence(self.strategy.player_ev).lower()}",
            self.edge_meaning,
            footnote=self._with_seen(f"Regras: {'; '.join(every_rule(self.rules))}."),
            figure=self.figure,
            conditions=phrases(seen_briefly(self.used.seen), own_rules(self.rules)),
        )

    def _with_seen(self, rules: str) -> str:
        return sentences(rules, seen_sentence(self.used.seen))

    @property
    def quiz(self) -> Quiz | None:
        """One cell of the chart, after which the whole of it is shown."""
        if not (cell := self.strategy.hard[_QUIZ_TOTAL].get(_QUIZ_UPCARD)):
            return None
        answer = replace(
            self.summary,
            headline=f"{_QUIZ_TOTAL} hard contra {_QUIZ_UPCARD}: {ACTION_NAMES[cell.action]}",
            detail=f"Em média, a cada 100 fichas apostadas nessa mão, {two_best(cell)}.",
            conditions=self.used.conditions,
        )
        *hand, upcard = self.used.left.ranks_like((*cell.cards, cell.dealer))
        rows = CardRow(tuple(hand), "Mão"), CardRow((upcard,), "Dealer")
        return Quiz(PLAY_PROMPT, play_choices(cell.ev), answer, rows, footnote=self.used.footnote)

    def lines(self) -> Iterator[str]:
        yield f"{self.summary.headline}."
        yield self._with_seen(self.edge_meaning)
        yield from (f"  {capitalized(rule)}." for rule in every_rule(self.rules))
        yield from chart_lines(self.figure)
        yield "\nA mão é soft quando tem um ás valendo 11, e hard quando não tem."
        if unusual := exceptions(self.strategy):
            yield "\nExceções"
            yield from (f"  {each}." for each in unusual)

    def shape(self) -> StrategyShape:
        return StrategyShape(
            player_ev=self.strategy.player_ev,
            fallback=ChartShape(**self._grids(lambda cell: cell.fallback)),
            **self._grids(lambda cell: cell.action),
        )

    def _grids(self, play: Callable[[Cell], Action]) -> dict[str, GridShape]:
        def shaped(grid: Grid, label: Callable[[int], str]) -> GridShape:
            return {
                label(row): {face(upcard): play(cell) for upcard, cell in cells.items()}
                for row, cells in grid.items()
            }

        return {
            "hard": shaped(self.strategy.hard, str),
            "soft": shaped(self.strategy.soft, str),
            "pairs": shaped(self.strategy.pairs, face),
        }


def two_best(cell: Cell) -> str:
    """Say what a cell's play and the next best make of 100 chips."""
    ranked = sorted(cell.ev, key=lambda action: (action is not cell.action, -cell.ev[action]))
    return "; ".join(f"quem {DOES[each]} {gains(100 * cell.ev[each])}" for each in ranked[:2])


def answer_strategy(used: UsedShoe) -> StrategyAnswer:
    rules = used.table.rules
    fresh = jobs.run(strategy, rules, cache=True)
    try:
        chart = jobs.run(strategy, rules, used.seen, cache=True) if used.seen else fresh
    except ShoeTooThinError as error:
        raise too_thin(error) from None
    return StrategyAnswer(used, chart, fresh)
