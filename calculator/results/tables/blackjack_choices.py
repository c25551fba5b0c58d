"""The odds of the decision at hand, and the verdict on each decision of a finished round."""

from dataclasses import dataclass, replace

from calculator.results.bars import Bar
from calculator.results.blackjack.advice import Advice
from calculator.results.blackjack.hand import HandAnswer
from calculator.results.blackjack.rules import ACTION_NAMES, page_values
from calculator.results.numbers import decimal
from calculator.results.tables.blackjack import button_label
from calculator.results.words import codes, rank_name
from games.blackjack import Action, Odds
from games.blackjack.advice import best_action
from games.blackjack.table import Choice, RoundView

_TAKEN = {
    Action.STAND: "parou",
    Action.HIT: "pediu",
    Action.DOUBLE: "dobrou",
    Action.SPLIT: "dividiu",
    Action.SURRENDER: "desistiu",
}


@dataclass(frozen=True, slots=True)
class Decision:
    """The active hand of `round`, for a player with `chips` to spare."""

    odds: Odds
    round: RoundView
    chips: int

    @property
    def bars(self) -> list[Bar]:
        """Every legal action by value. The one stressed is the best that can be paid for."""
        view, ev = self.round, self.odds.ev
        payable = {action: ev[action] for action in ev if view.costs[action] <= self.chips}
        advice = Advice(self.odds, view.dealer.cards[0], view.rules)
        return [
            replace(
                bar,
                label=button_label(action, view.rules)
                + ("" if action in payable else " (sem fichas)"),
                stressed=action is best_action(payable),
            )
            for action, bar in zip(advice.ranked, advice.action_bars(), strict=True)
        ]

    @property
    def dealer_bust(self) -> float:
        return self.odds.dealer_final["bust"]

    @property
    def calculator_values(self) -> dict[str, str]:
        return _calculator_values(self.odds, self.round, split=len(self.round.hands) > 1)


@dataclass(frozen=True, slots=True)
class Verdict:
    choice: Choice
    round: RoundView

    @property
    def best(self) -> bool:
        return self.choice.cost == 0

    @property
    def situation(self) -> str:
        """Such as "16 hard contra dez"."""
        hand = HandAnswer(self.choice.odds.hand).headline
        which = f"Mão {self.choice.hand_index + 1}, " if self._after_split else ""
        return f"{which}{hand} contra {rank_name(self.round.dealer.cards[0].rank)}"

    @property
    def taken(self) -> str:
        return f"você {_TAKEN[self.choice.action]}"

    @property
    def text(self) -> str:
        if self.best:
            return "Foi a melhor jogada."
        return (
            f"O melhor era {ACTION_NAMES[self.choice.best]}. Com esta aposta, a sua escolha "
            f"custa em média {_average(self.choice.cost * self.round.bet)}."
        )

    @property
    def calculator_values(self) -> dict[str, str]:
        return _calculator_values(self.choice.odds, self.round, self._after_split)

    @property
    def _after_split(self) -> bool:
        return len(self.round.hands) > 1 and self.choice.action is not Action.SPLIT


def review_headline(verdicts: list[Verdict]) -> str:
    if worse := sum(not verdict.best for verdict in verdicts):
        return "Havia uma jogada melhor" if worse == 1 else "Havia jogadas melhores"
    return "Você fez a melhor jogada" if len(verdicts) == 1 else "Você fez as melhores jogadas"


def _average(chips: float) -> str:
    if chips < 0.005:
        return "menos de 0,01 ficha"
    return f"{decimal(chips, 2)} {'ficha' if round(chips, 2) < 2 else 'fichas'}"


def _calculator_values(odds: Odds, view: RoundView, split: bool) -> dict[str, str]:
    """None for a split hand, which the calculator would let split again or surrender."""
    if split:
        return {}
    cards = {"cartas": " ".join(codes(odds.hand.cards)), "dealer": view.dealer.cards[0].code}
    return cards | page_values(view.rules)
