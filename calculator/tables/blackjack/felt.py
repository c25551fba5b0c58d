"""A blackjack table as the player sees it: the hands, the buttons and why a round ended so."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from calculator.blackjack.costs import edge_sentence
from calculator.blackjack.hand import HandAnswer
from calculator.blackjack.odds import average_chips
from calculator.blackjack.rules import ACTION_NAMES, VARIANT
from calculator.portuguese.numbers import integer
from calculator.portuguese.words import capitalized, card_name, card_names
from calculator.tables.amounts import chips_text, net_text
from games import largest_bet, next_bet
from games.blackjack import Action, HandValue, Rules, Variant, must_shuffle, player_edge, shoe_after
from games.blackjack.table import (
    CASINO_TABLE,
    CLASSIC_TABLE,
    HandView,
    Outcome,
    RoundView,
    bet_step,
)

TABLES = {Variant.CLASSIC: CLASSIC_TABLE, Variant.CASINO: CASINO_TABLE}
TABLE_NAMES = {Variant.CLASSIC: "21 clássico", Variant.CASINO: "21 de cassino"}
#: What best play gains for each chip bet on a fresh shoe. Used shoes never push it out of a cache.
table_edge = cache(player_edge)

_OUTCOMES = {
    Outcome.BLACKJACK: "ganhou com blackjack",
    Outcome.TWENTY_ONE: "ganhou: fez 21",
    Outcome.DEALER_BUST: "ganhou: o dealer estourou",
    Outcome.HIGHER: "ganhou: {own} a {dealer}",
    Outcome.PUSH: "empatou: {own} a {dealer}",
    Outcome.BOTH_BLACKJACK: "empatou: os dois fizeram blackjack",
    Outcome.SURRENDERED: "desistiu com {own}",
    Outcome.LOWER: "perdeu: {own} a {dealer}",
    Outcome.BUST: "perdeu: estourou com {own}",
    Outcome.DEALER_BLACKJACK: "perdeu: o dealer tinha blackjack",
}
# What happened, then what that pays.
_REASONS = {
    Outcome.BLACKJACK: ("Blackjack: 21 com duas cartas.", "Paga 3:2."),
    Outcome.TWENTY_ONE: ("Você fez 21.", "Nesta mesa, qualquer 21 ganha na hora e paga 3:2."),
    Outcome.DEALER_BUST: ("O dealer estourou com {dealer}.", "Você recebe o dobro da aposta."),
    Outcome.HIGHER: ("Seu {own} ganha do {dealer} do dealer.", "Você recebe o dobro da aposta."),
    Outcome.PUSH: ("Empate em {own}.", "A aposta volta."),
    Outcome.BOTH_BLACKJACK: ("Você e o dealer fizeram blackjack.", "É empate, e a aposta volta."),
    Outcome.SURRENDERED: ("Você desistiu com {own}.", "Metade da aposta volta."),
    Outcome.LOWER: ("Seu {own} perde para o {dealer} do dealer.", "A aposta fica com a casa."),
    Outcome.BUST: ("Você estourou com {own}.", "Quem passa de 21 perde na hora."),
    Outcome.DEALER_BLACKJACK: ("O dealer tinha blackjack.", "Ele confere antes da sua vez."),
}
_SHUFFLED = "Saiu a carta de corte: as cartas foram embaralhadas, e a contagem volta a zero."
_CLASSIC_LABELS = {Action.HIT: "Jogar", Action.STAND: "Terminar"}
_BUTTON_ORDER = (Action.HIT, Action.STAND, Action.DOUBLE, Action.SPLIT, Action.SURRENDER)


@dataclass(frozen=True, slots=True)
class MoveButton:
    value: str
    label: str
    hint: str
    enabled: bool


@dataclass(frozen=True, slots=True)
class FeltHand:
    """One of the player's hands on the felt."""

    view: HandView
    label: str
    #: It is this hand's turn, or its partner's.
    active: bool
    waiting: bool
    dealer_total: int

    @property
    def kind(self) -> str:
        return _kind(self.view.value, self.view.natural)

    @property
    def reason(self) -> str:
        assert self.view.outcome
        what, _ = _REASONS[self.view.outcome]
        return what.format(own=self.view.value.total, dealer=self.dealer_total)

    @property
    def payment(self) -> str:
        view = self.view
        assert view.outcome
        _, rule = _REASONS[view.outcome]
        bet = "Como dobrou, você apostou" if view.doubled else "Você apostou"
        back = f"recebeu {integer(view.returned)}" if view.returned else "não recebeu nada"
        return f"{rule} {bet} {chips_text(view.stake)} e {back}."


@dataclass(frozen=True, slots=True)
class BlackjackTable:
    """The table with its latest round, if any, and the `chips` that are not on it.

    The next bet is under `next_rules`, which need not be those of the round.
    """

    next_rules: Rules
    chips: int
    last_bet: int
    round: RoundView | None = None

    @property
    def rules(self) -> Rules:
        """The rules of the next move: a round keeps its table until it ends."""
        return self.round.rules if self.round and self.playing else self.next_rules

    @property
    def largest_bet(self) -> int:
        return largest_bet(self.chips, bet_step(self.next_rules))

    @property
    def next_bet(self) -> int:
        return next_bet(self.last_bet, self.chips, bet_step(self.next_rules))

    @property
    def next_slug(self) -> str:
        return VARIANT.choice(self.next_rules.variant).page_text

    @property
    def shuffled(self) -> bool:
        """The round on show was the last of this table's shoe."""
        if (view := self.round) is None or self.playing or view.rules != self.next_rules:
            return False
        return must_shuffle(shoe_after(view.face_up, view.rules.decks), view.rules)

    @property
    def change_notice(self) -> str:
        if self.round is None or self.round.rules == self.next_rules:
            return _SHUFFLED if self.shuffled else ""
        old, new = (TABLE_NAMES[each.variant] for each in (self.round.rules, self.next_rules))
        if self.playing:
            return f"Termine esta rodada no {old}. A próxima será no {new}."
        return f"Esta rodada foi no {old}. A próxima será no {new}."

    @property
    def slug(self) -> str:
        return VARIANT.choice(self.rules.variant).page_text

    @property
    def playing(self) -> bool:
        return self.round is not None and not self.round.finished

    @property
    def edge(self) -> str:
        return edge_sentence(table_edge(self.rules)).lower()

    @property
    def edge_meaning(self) -> str:
        edge = table_edge(self.rules)
        return (
            f"Fazendo sempre a melhor jogada, você {'ganha' if edge > 0 else 'perde'}, em média, "
            f"{average_chips(100 * abs(edge))} a cada 100 apostadas."
        )

    @property
    def other_edge(self) -> str:
        other = CASINO_TABLE if self.rules.classic else CLASSIC_TABLE
        return edge_sentence(table_edge(other)).lower()

    @property
    def hands(self) -> list[FeltHand]:
        if (view := self.round) is None:
            return []
        split = len(view.hands) > 1
        return [
            FeltHand(
                hand,
                f"Mão {index + 1}" if split else "Você",
                active=split and index == view.active,
                waiting=view.active not in (None, index),
                dealer_total=view.dealer.total,
            )
            for index, hand in enumerate(view.hands)
        ]

    @property
    def dealer_kind(self) -> str:
        if self.round is None or self.playing:
            return ""
        return _kind(self.round.dealer, self.round.dealer.blackjack)

    @property
    def buttons(self) -> list[MoveButton]:
        costs = self.round.costs if self.round else {}
        return [
            MoveButton(
                ACTION_NAMES[action],
                button_label(action, self.rules),
                self._hint(action, costs[action]),
                enabled=costs[action] <= self.chips,
            )
            for action in _BUTTON_ORDER
            if action in costs
        ]

    @property
    def headline(self) -> str:
        if (view := self.round) is None:
            return "Faça a sua aposta"
        if view.active is None:
            return net_text(view.net)
        return f"Sua vez, na mão {view.active + 1}" if len(view.hands) > 1 else "Sua vez"

    @property
    def detail(self) -> str:
        if self.round is None:
            return "As cartas só voltam no fim do monte."
        if self.playing:
            return "Chegue mais perto de 21 que o dealer."
        first, *others = self.hands
        if not others:
            return first.reason
        hands = [(hand.outcome, hand.value.total) for hand in self.round.hands if hand.outcome]
        return outcomes_text(hands, self.round.dealer.total) + "."

    @property
    def spoken(self) -> str:
        """The whole table, for a screen reader."""
        if (view := self.round) is None:
            return f"{self.headline}. Você tem {chips_text(self.chips)}."
        hands = " ".join(
            f"{hand.label}: {card_names(hand.view.value.cards)}, total {hand.view.value.total}"
            f"{' soft' if hand.kind == 'soft' else ''}."
            for hand in self.hands
        )
        if self.playing:
            return f"{hands} O dealer mostra {card_name(view.dealer.cards[0])}. {self.headline}."
        return (
            f"{self.headline}. {self.detail} {hands} Dealer: {card_names(view.dealer.cards)}, "
            f"total {view.dealer.total}. Você tem {chips_text(self.chips)}."
        ) + (f" {_SHUFFLED}" if self.shuffled else "")

    def _hint(self, action: Action, cost: int) -> str:
        if cost:
            return f"aposta +{integer(cost)}" if cost <= self.chips else "faltam fichas"
        if action is Action.SURRENDER:
            return "perde metade"
        if self.rules.classic:
            return "mais uma carta" if action is Action.HIT else "parar"
        return ""


def button_label(action: Action, rules: Rules) -> str:
    return _CLASSIC_LABELS[action] if rules.classic else capitalized(ACTION_NAMES[action])


def outcomes_text(hands: Sequence[tuple[Outcome, int]], dealer_total: int) -> str:
    """Say how each hand ended, given its outcome and total: "Perdeu: 17 a 18"."""
    texts = [_OUTCOMES[outcome].format(own=total, dealer=dealer_total) for outcome, total in hands]
    if len(texts) == 1:
        return capitalized(texts[0])
    return ". ".join(f"Mão {number} {text}" for number, text in enumerate(texts, start=1))


def _kind(value: HandValue, natural: bool) -> str:
    """Return the word shown beside a total, if any. After a split, 21 is no blackjack."""
    kind = HandAnswer(value).kind
    return "" if kind == "hard" or (value.blackjack and not natural) else kind
