"""What the drill shows at its end: the score, the mistakes, and the chart painted with both."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

from calculator.blackjack.chart import MARKS, cell_name, grids_of
from calculator.blackjack.drill.question import Moment, write_places
from calculator.blackjack.drill.steps import calculator_url, chips, right_play
from calculator.blackjack.rules import ACTION_NAMES
from calculator.figures.grids import Grids, Mark
from calculator.portuguese.words import listed
from games.blackjack import Action, Row
from games.blackjack.drill import Place, Turn

_RIGHT = Mark("", "right", "você acertou", "✓")
_WRONG = Mark("", "wrong", "você errou", "✗")
_NOT_ASKED = Mark("", "plain", "não caiu neste treino")


@dataclass(frozen=True, slots=True)
class Score:
    moment: Moment

    @property
    def headline(self) -> str:
        drill = self.moment.drill
        return f"Você acertou {drill.length - len(drill.mistakes)} de {drill.length}"

    @property
    def cost(self) -> str:
        mistakes = self.moment.drill.mistakes
        if not mistakes:
            return "Você não deixou nenhuma ficha na mesa."
        whose = "do erro" if len(mistakes) == 1 else "dos erros, no total"
        total = chips(sum(map(_cost, self._by_cell)))
        return f"Custo esperado {whose}: {total}, apostando 100 por mão."

    @property
    def spoken(self) -> str:
        return f"{self.headline}. {self.cost}"

    @property
    def _by_cell(self) -> list[list[Turn]]:
        """The mistakes of each cell, the dearest cell first."""
        cells: dict[Place, list[Turn]] = {}
        for turn in self.moment.drill.mistakes:
            cells.setdefault(turn.hand.spot.place, []).append(turn)
        return sorted(cells.values(), key=_cost, reverse=True)

    @property
    def mistakes(self) -> Iterator[tuple[str, str, str]]:
        """Each cell that was missed: its name, its link to the calculator, and what it cost."""
        for turns in self._by_cell:
            hand, cost = turns[0].hand, chips(_cost(turns))
            answers = listed(dict.fromkeys(ACTION_NAMES[turn.answer] for turn in turns))
            text = f"{answers} custa {cost}"
            if len(turns) > 1:
                text = f"você errou {len(turns)} vezes, ao {answers}, e isso custa {cost}"
            url = calculator_url(hand, self.moment.progress.setup.table)
            yield cell_name(*hand.spot.place), url, f"{right_play(hand)}; {text}."

    @property
    def mistakes_url(self) -> str:
        places = (turn.hand.spot.place for turn in self.moment.drill.mistakes)
        return replace(self.moment.progress.setup, missed=write_places(places)).url

    @property
    def figure(self) -> Grids:
        """The parts of the chart that were asked about. A cell missed once stays wrong."""
        drill = self.moment.drill
        outcomes = {turn.hand.spot.place: _RIGHT for turn in drill.turns}
        outcomes |= {turn.hand.spot.place: _WRONG for turn in drill.mistakes}
        sections = {place.row.section for place in outcomes}
        rows: dict[Row, tuple[Mark, ...]] = {}
        for place, spot in self.moment.spots.items():
            if place.row.section in sections:
                mark = _painted(place, spot.action, outcomes.get(place, _NOT_ASKED))
                rows[place.row] = (*rows.get(place.row, ()), mark)
        used = {spot.action for spot in self.moment.spots.values()}
        plays = (Mark(MARKS[each], "plain", ACTION_NAMES[each]) for each in MARKS if each in used)
        return grids_of(rows, (_RIGHT, _WRONG, *plays))


def _cost(turns: list[Turn]) -> float:
    """What a cell's mistakes cost, rounded as shown, so that the lines add up to the total."""
    return round(sum(turn.cost for turn in turns), 4)


@cache
def _painted(place: Place, action: Action, outcome: Mark) -> Mark:
    meaning = f"{cell_name(*place)}: {ACTION_NAMES[action]}; {outcome.meaning}"
    return outcome._replace(text=MARKS[action], meaning=meaning)
