"""The poker table as the player sees it, and the showdown in words."""

from dataclasses import dataclass

from calculator.poker.hand import PokerAnswer
from calculator.poker.names import plain_name
from calculator.poker.reasons import reason_text
from calculator.portuguese.numbers import integer
from calculator.portuguese.words import capitalized, card_name, card_names, listed
from calculator.tables.amounts import chips_text, net_text
from games import Card
from games.poker.table import (
    ANTE,
    MAX_FORGES,
    Action,
    Motive,
    Move,
    Outcome,
    PlayerView,
    SeatResult,
    Settlement,
)

SEAT_NAMES = ("Você", "Robô 1", "Robô 2")
_SEAT_SUBJECTS = ("você", "o Robô 1", "o Robô 2")
KEEP, FORGE, FOLD = "manter", "forjar", "desistir"

OUTCOME_NAMES = {
    Outcome.WIN: "ganhou do dealer",
    Outcome.TIE: "empatou com o dealer",
    Outcome.LOSS: "perdeu para o dealer",
    Outcome.FOLD: "desistiu",
}
# The keys are stored, after the outcome against the dealer.
_POT_NAMES = {"pot": "levou o pote", "split_pot": "dividiu o pote", "": "perdeu o pote"}
_MOTIVES = {
    Motive.PAIR_OR_BETTER: "com um par ou melhor",
    Motive.FLUSH_DRAW: "tentando um flush",
    Motive.STRAIGHT_DRAW: "tentando uma sequência",
    Motive.ACE_HIGH: "com ás alto",
    Motive.NOTHING: "sem jogo",
}


def action_name(action: Action) -> str:
    return {Action.KEEP: KEEP, Action.FOLD: FOLD}.get(action, FORGE)


@dataclass(frozen=True, slots=True)
class ShownSeat:
    """One seat once every hand is face up."""

    name: str
    result: SeatResult

    @property
    def hand(self) -> PokerAnswer:
        return PokerAnswer(self.result.seat.hand)

    @property
    def moves(self) -> str:
        return capitalized("; ".join(map(_move_text, self.result.seat.moves))) + "."

    @property
    def outcome(self) -> str:
        return OUTCOME_NAMES[self.result.outcome]

    @property
    def account(self) -> str:
        result = self.result
        sources = (
            (result.from_dealer, "do dealer"),
            (result.from_pot, "do pote"),
            (result.refund, "de volta"),
        )
        paid = listed(f"{integer(chips)} {source}" for chips, source in sources if chips)
        back = f"recebeu {paid}" if paid else "não recebeu nada"
        return f"Apostou {integer(result.seat.staked)} e {back}."


@dataclass(frozen=True, slots=True)
class FeltEnding:
    settlement: Settlement

    @property
    def dealer(self) -> PokerAnswer:
        return PokerAnswer(self.settlement.dealer)

    @property
    def seats(self) -> list[ShownSeat]:
        return [ShownSeat(*each) for each in zip(SEAT_NAMES, self.settlement.results, strict=True)]

    @property
    def own(self) -> SeatResult:
        return self.settlement.results[0]

    @property
    def short(self) -> str:
        return outcome_text(self.own.outcome, pot_share(self.settlement), self.own.returned) + "."

    @property
    def dealer_text(self) -> str:
        if self.own.against_dealer is None:
            return "Você desistiu, então não enfrentou o dealer."
        return f"Você {OUTCOME_NAMES[self.own.outcome]}. {reason_text(self.own.against_dealer)}"

    @property
    def folds_text(self) -> str:
        """Why the pot is smaller than what went into it; empty if nobody folded."""
        seats = [result.seat for result in self.settlement.results]
        folded = [name for name, seat in zip(_SEAT_SUBJECTS, seats, strict=True) if seat.folded]
        if not folded:
            return ""
        who = f"{listed(folded)} {'desistiu' if len(folded) == 1 else 'desistiram'}"
        before, after = sum(seat.in_pot for seat in seats), self.settlement.pot
        return (
            f"O pote caiu de {integer(before)} para {chips_text(after)} porque {who}, "
            "e quem desiste pega de volta metade do que pôs."
        )

    @property
    def pot_text(self) -> str:
        end = self.settlement
        pot = f"o pote de {chips_text(end.pot)}"
        winners = capitalized(listed(_SEAT_SUBJECTS[seat] for seat in end.pot_winners))
        if not winners:
            return f"Todos desistiram, e a casa ficou com {pot}."
        if end.pot_showdown is None:
            return f"{winners} levou {pot}, porque os outros desistiram."
        verb = "dividiram" if len(end.pot_winners) > 1 else "levou"
        return f"{winners} {verb} {pot}. {reason_text(end.pot_showdown)}"


@dataclass(frozen=True, slots=True)
class PokerTable:
    """The table with its latest round, if any, and the `chips` that are not on it."""

    chips: int
    round: PlayerView | None = None

    slug = "poquer"
    ante = ANTE
    rivals = SEAT_NAMES[1:]

    @property
    def playing(self) -> bool:
        return self.round is not None and self.round.settlement is None

    @property
    def hand(self) -> PokerAnswer | None:
        return PokerAnswer(self.round.seat.hand) if self.round else None

    @property
    def cards(self) -> list[tuple[int, Card]]:
        """The player's cards and their positions: sorted as dealt, with a forge in its place."""
        if self.round is None:
            return []
        seat = self.round.seat
        positions = map(seat.dealt.cards.index, seat.dealt.best_five)
        return [(position, seat.hand.cards[position]) for position in positions]

    @property
    def ending(self) -> FeltEnding | None:
        return FeltEnding(self.round.settlement) if self.round and self.round.settlement else None

    @property
    def forges_left(self) -> int:
        return MAX_FORGES - len(self.round.seat.discards) if self.round and self.playing else 0

    @property
    def can_forge(self) -> bool:
        return self.forges_left > 0 and self.chips >= ANTE

    @property
    def headline(self) -> str:
        if ending := self.ending:
            return net_text(ending.own.net)
        return f"Sua vez · pote de {integer(self.round.pot)}" if self.round else "Entre na rodada"

    @property
    def detail(self) -> str:
        if ending := self.ending:
            return ending.short
        if self.round is None:
            return "As cartas são embaralhadas a cada rodada."
        if not self.forges_left:
            return "Acabaram as trocas: mantenha ou desista."
        if not self.can_forge:
            return "Faltam fichas para forjar."
        if self.forges_left < MAX_FORGES:
            return "Você ainda pode trocar uma carta."
        return "Para forjar, escolha a carta que sai."

    @property
    def spoken(self) -> str:
        """The whole table, for a screen reader."""
        if (view := self.round) is None:
            return f"{self.headline}. Você tem {chips_text(self.chips)}."
        name = plain_name(view.seat.hand)
        if ending := self.ending:
            return (
                f"{self.headline}. Sua mão: {name}. Dealer: {ending.dealer.name}. "
                f"{ending.dealer_text} {ending.folds_text} {ending.pot_text} "
                f"Você tem {chips_text(self.chips)}."
            )
        forged = "".join(f"Você {_move_text(move)}. " for move in view.seat.moves[-1:])
        return (
            f"{forged}Sua mão: {name}, com {card_names(card for _, card in self.cards)}. "
            f"O dealer mostra {card_names(view.dealer_up)}. {self.detail}"
        )


def outcome_text(outcome: Outcome, share: str, returned: int) -> str:
    """Say how a round ended against the dealer and for the pot, given the `pot_share`."""
    against_dealer = capitalized(OUTCOME_NAMES[outcome])
    if outcome is Outcome.FOLD:
        return f"{against_dealer} e recuperou {chips_text(returned)}"
    opposed = outcome is (Outcome.LOSS if share else Outcome.WIN)
    return f"{against_dealer}{', mas' if opposed else ' e'} {_POT_NAMES[share]}"


def pot_share(settlement: Settlement) -> str:
    """Return the player's share of the pot, as it is stored; empty if there was none."""
    if 0 not in settlement.pot_winners:
        return ""
    return "split_pot" if len(settlement.pot_winners) > 1 else "pot"


def _move_text(move: Move) -> str:
    text = "manteve a mão" if move.action is Action.KEEP else "desistiu"
    if move.discarded and move.drawn:
        text = f"trocou {card_name(move.discarded)} por {card_name(move.drawn)}"
    return f"{text}, {_MOTIVES[move.motive]}" if move.motive else text
