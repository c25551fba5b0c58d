"""What the drill shows while it lasts: a hand with its buttons, and then the verdict on it."""

from dataclasses import dataclass, replace

from calculator.blackjack.chart import (
    MARKS,
    UPCARD_POINTS,
    cell_name,
    grids_of,
)
from calculator.blackjack.deal import BlackjackDeal
from calculator.blackjack.drill.question import KIND, Moment, Progress
from calculator.blackjack.odds import average_chips
from calculator.blackjack.rules import ACTION_NAMES, Table
from calculator.figures.grids import Grids, Mark
from calculator.portuguese.words import capitalized, card_name, card_names
from calculator.ui.links import path_of
from games.blackjack import Action, shortfall
from games.blackjack.drill import Hand, Place, Turn


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    #: The digit that presses it. An action keeps its digit from hand to hand.
    key: str
    #: The state that it leads to. Empty once the hand is answered.
    state: str = ""
    #: Once the hand is answered: "right", "wrong" or neither.
    tone: str = ""


def chips(per_unit: float) -> str:
    """Write a value per chip bet as chips in 100."""
    return average_chips(100 * per_unit)


def calculator_url(hand: Hand, table: Table) -> str:
    return path_of("blackjack") + BlackjackDeal(hand.cards, hand.dealer, table).query


def right_play(hand: Hand) -> str:
    """Name the chart's play, which is the one to learn even where these cards have a better."""
    play = ACTION_NAMES[hand.spot.action]
    return (
        f"a tabela manda {play}" if shortfall(hand.ev, hand.spot.action) else f"o melhor era {play}"
    )


def _legal(hand: Hand) -> list[tuple[str, Action]]:
    return [(str(key), action) for key, action in enumerate(MARKS, 1) if action in hand.ev]


@dataclass(frozen=True, slots=True)
class Asking:
    """A hand that waits for its answer."""

    moment: Moment
    hand: Hand

    @property
    def number(self) -> int:
        return len(self.moment.drill.turns) + 1

    @property
    def spoken(self) -> str:
        hand = self.hand
        return f"Mão {self.number}: {card_names(hand.cards)}, contra {card_name(hand.dealer)}."

    @property
    def buttons(self) -> list[Button]:
        progress = self.moment.progress
        return [
            Button(
                capitalized(ACTION_NAMES[action]),
                key,
                Progress(progress.setup, (*progress.answers, action), at_verdict=True).state,
            )
            for key, action in _legal(self.hand)
        ]

    @property
    def kinds(self) -> list[tuple[str, str, bool]]:
        """Each part of the chart: its label, its drill, and whether it is this one."""
        setup = self.moment.progress.setup
        return [
            (each.label, replace(setup, kind=each.value).url, each.value == setup.kind)
            for each in KIND.choices
        ]


@dataclass(frozen=True, slots=True)
class Verdict:
    """The last hand, answered."""

    moment: Moment
    turn: Turn

    @property
    def hand(self) -> Hand:
        return self.turn.hand

    @property
    def number(self) -> int:
        return len(self.moment.drill.turns)

    @property
    def headline(self) -> str:
        if self.turn.cost:
            return capitalized(right_play(self.hand))
        return f"Certo: {ACTION_NAMES[self.turn.answer]}"

    @property
    def reason(self) -> str:
        hand, answer, cost = self.turn
        if cost:
            lost = f"{capitalized(ACTION_NAMES[answer])} custa {chips(cost)} a cada 100, em média."
            return f"{lost} {self._exception} também valeria." if self._lead_on_chart else lost
        if self._lead_on_chart:
            return (
                f"{capitalized(right_play(hand))}. {self._exception} rende "
                f"{chips(self._lead_on_chart)} a mais em 100, então as duas valem."
            )
        second = max((each for each in hand.ev if each is not answer), key=hand.ev.__getitem__)
        return (
            f"A segunda melhor jogada, {ACTION_NAMES[second]}, custaria "
            f"{chips(shortfall(hand.ev, second))} a cada 100, em média."
        )

    @property
    def _lead_on_chart(self) -> float:
        """How much the best play of these very cards gains over their cell's."""
        return shortfall(self.hand.ev, self.hand.spot.action)

    @property
    def _exception(self) -> str:
        held = "-".join(card.rank.code for card in self.hand.cards)
        return f"Com {held}, que é exceção, {ACTION_NAMES[self.hand.best]}"

    @property
    def spoken(self) -> str:
        return f"{self.headline}. {self.reason}"

    @property
    def figure(self) -> Grids:
        """The hand's row of the chart, lit at the cell that was asked."""
        row, asked = self.hand.spot.place
        plays = {each: self.moment.spots[Place(row, each)].action for each in UPCARD_POINTS}
        marks = tuple(
            Mark(MARKS[play], play, f"{cell_name(row, at)}: {ACTION_NAMES[play]}", lit=at == asked)
            for at, play in plays.items()
        )
        used = dict.fromkeys(plays.values())
        return grids_of({row: marks}, tuple(Mark(MARKS[e], e, ACTION_NAMES[e]) for e in used))

    @property
    def calculator_url(self) -> str:
        return calculator_url(self.hand, self.moment.progress.setup.table)

    @property
    def next_state(self) -> str:
        return replace(self.moment.progress, at_verdict=False).state

    @property
    def buttons(self) -> list[Button]:
        def tone(action: Action) -> str:
            if not self.hand.cost(action):
                return "right"
            return "wrong" if action is self.turn.answer else ""

        return [
            Button(capitalized(ACTION_NAMES[action]), key, tone=tone(action))
            for key, action in _legal(self.hand)
        ]
