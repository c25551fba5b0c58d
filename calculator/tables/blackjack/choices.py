"""The odds of the decision at hand, and the verdict on past ones."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from calculator.blackjack.deal import BlackjackDeal
from calculator.blackjack.hand import HandAnswer
from calculator.blackjack.odds import Advice, average_chips
from calculator.blackjack.rules import PLAY_NAMES, PLAYS_MADE, Table
from calculator.figures.bars import Bar
from calculator.portuguese.words import capitalized, card_names, rank_name, rank_plural
from calculator.tables.blackjack.felt import button_label
from games import Card, rank_of
from games.blackjack import Action, Odds, Rules, best_action, hand_value
from games.blackjack.table import ADDING_A_BET, RoundView


@dataclass(frozen=True, slots=True)
class Decision:
    """The decision on the active hand of `round`, for a player with `chips` to spare."""

    odds: Odds
    round: RoundView
    chips: int

    @property
    def bars(self) -> list[Bar]:
        """Every legal action by value. The one stressed is the best that can be paid for."""
        view, ev = self.round, self.odds.ev
        payable = {action: ev[action] for action in ev if view.costs[action] <= self.chips}
        advice = Advice(self.odds, self.deal)
        return [
            replace(
                bar,
                label=button_label(action, view.rules)
                + ("" if action in payable else " (faltam fichas)"),
                stressed=action is best_action(payable),
            )
            for action, bar in zip(advice.ranked, advice.action_bars, strict=True)
        ]

    @property
    def deal(self) -> BlackjackDeal:
        view = self.round
        others = (hand for index, hand in enumerate(view.hands) if index != view.active)
        other = [card for hand in others for card in hand.value.cards]
        return deal_of(
            self.odds.hand.cards,
            view.dealer.cards[0],
            view.rules,
            view.seen,
            other,
            first=view.active == 0,
        )


@dataclass(frozen=True, slots=True)
class MoveVerdict:
    """The `action` taken on a `deal`, and the chips that it `cost` on average."""

    deal: BlackjackDeal
    #: The player had the chips to double or split.
    could_add_bet: bool
    action: Action
    best_action: Action
    cost: float

    @property
    def best(self) -> bool:
        return self.cost == 0

    @property
    def unaffordable_best(self) -> Action | None:
        """The action that was better still, if the player could not pay for it."""
        if self.could_add_bet:
            return None
        best = self.deal.odds(self.deal.table.rules).best
        return best if best in ADDING_A_BET else None

    @property
    def situation(self) -> str:
        """The hand and the upcard, such as "16 hard contra dez"."""
        deal = self.deal
        assert deal.dealer is not None
        hand = HandAnswer(hand_value(deal.cards, deal.decks)).headline
        ranks = list(map(rank_of, deal.cards))
        if deal.hands:
            hand = f"Mão {1 if deal.waiting else 2}, {hand}"
        elif not deal.table.rules.classic and len(ranks) == 2 and ranks[0] is ranks[1]:
            hand = f"Par de {rank_plural(ranks[0])}"
        elif self.action is Action.SPLIT:
            hand = capitalized(card_names(ranks))
        return f"{hand} contra {rank_name(rank_of(deal.dealer))}"

    @property
    def taken(self) -> str:
        if self.deal.table.rules.classic:
            return f"você escolheu {self._named(self.action)}"
        return f"você {PLAYS_MADE[self.action]}"

    @property
    def text(self) -> str:
        among, with_chips = "", ""
        if better := self.unaffordable_best:
            among = " entre as que você podia pagar"
            with_chips = f" Com mais fichas, o melhor seria {self._named(better)}."
        if self.best:
            return f"Foi a melhor jogada{among}.{with_chips}"
        return (
            f"A melhor jogada{among} era {self._named(self.best_action)}. Com essa aposta, "
            f"o erro custa, em média, {average_chips(self.cost)}.{with_chips}"
        )

    def _named(self, action: Action) -> str:
        """Name an action, by its button too where that has another word."""
        name, rules = PLAY_NAMES[action], self.deal.table.rules
        return f"{button_label(action, rules)} ({name})" if rules.classic else name


def review_headline(verdicts: Sequence[MoveVerdict]) -> str:
    if mistakes := [verdict for verdict in verdicts if not verdict.best]:
        return "Havia uma jogada melhor" if len(mistakes) == 1 else "Havia jogadas melhores"
    best = "a melhor jogada" if len(verdicts) == 1 else "as melhores jogadas"
    if any(verdict.unaffordable_best for verdict in verdicts):
        return f"Você fez {best} entre as que podia pagar"
    return f"Você fez {best}"


def deal_of(
    cards: Sequence[Card],
    upcard: Card,
    rules: Rules,
    seen: tuple[Card, ...],
    other_hand: Sequence[Card] = (),
    *,
    first: bool = False,
) -> BlackjackDeal:
    """A hand for the calculator. A split one has an `other_hand`, and may be the `first`."""
    deal, other = BlackjackDeal(tuple(cards), upcard, Table(rules), seen), tuple(other_hand)
    if not other:
        return deal
    if first:
        return replace(deal, hands=2, waiting=(other,))
    return replace(deal, hands=2, seen=seen + other)
