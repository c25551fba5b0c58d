"""Who has the best hand, where the others stand, and why."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from pydantic import Field

from calculator.poker.deal import PokerDeal
from calculator.poker.hand import PokerAnswer, PokerHandShape
from calculator.poker.misreadings import changes_name, misreading_text
from calculator.poker.pots import Pots, PotShape
from calculator.poker.reasons import reason_text
from calculator.portuguese.numbers import missing_cards
from calculator.portuguese.words import card_names
from calculator.questions.numbers import JsonAmount
from calculator.questions.reader import Cards
from calculator.questions.shape import CardCode, Shape
from games.poker import (
    RIVER,
    Misreading,
    ReasonKind,
    Showdown,
    ThreeOfAKindOrigin,
    misread_winners,
    misreading,
    showdown,
    three_of_a_kind_origin,
)


class SeatShape(PokerHandShape):
    place: int = Field(description="A colocação, a partir de 1; quem empata divide a mesma.")
    three_of_a_kind: ThreeOfAKindOrigin | None = Field(
        description="Com mesa, se a trinca é set, trips ou está na mesa (board)."
    )
    playing: list[CardCode] = Field(description="As cartas do jogador que jogam; no Omaha, duas.")
    misreading: str | None = Field(
        description="No Omaha, por que a mão não é a que pareceria ser no Hold’em."
    )


class ShowdownShape(Shape):
    """O resultado de um confronto."""

    winners: list[int] = Field(description="Quem leva o pote, contando os jogadores a partir de 0.")
    reason: str = Field(description="O que decidiu, em uma frase.")
    reason_code: ReasonKind = Field(description="O que decidiu, em código estável.")
    board: list[CardCode] = Field(description="As cartas da mesa.")
    hands: list[SeatShape] = Field(description="A mão de cada jogador, com as cartas da mesa.")


class PaidShowdownShape(ShowdownShape):
    """O resultado de um confronto e, se stake foi dado, os potes e o que cada um leva."""

    pots: list[PotShape] = Field([], description="Os potes, a começar pelo principal.")
    payouts: list[JsonAmount] = Field(
        [], description="Tudo o que cada jogador leva, com a parte da aposta que ninguém cobriu."
    )


@dataclass(frozen=True, slots=True)
class ShownHand:
    """One player's hand as it stands."""

    label: str
    own: Cards
    answer: PokerAnswer
    place: int
    origin: ThreeOfAKindOrigin | None
    #: Why this hand is behind the best, where the verdict's own reason does not say.
    why_behind: str
    #: In Omaha, why this is not the better hand that it seems to be.
    misreading: str

    @property
    def playing(self) -> Cards:
        return self.answer.hand.playing(self.own)

    @property
    def name(self) -> str:
        origin = "na mesa" if self.origin is ThreeOfAKindOrigin.BOARD else self.origin
        return f"{self.answer.headline} ({origin})" if origin else self.answer.headline


@dataclass(frozen=True)
class ShowdownAnswer:
    deal: PokerDeal
    result: Showdown
    pots: Pots | None = None

    @property
    def headline(self) -> str:
        winners = self.result.winners
        who = self.deal.names.headline_subject(winners)
        if not self.deal.finished:
            return f"{who} {'está' if len(winners) == 1 else 'estão'} na frente"
        if self.pots and self.pots.have_different_winners:
            return f"{who} {'ganhou' if len(winners) == 1 else 'dividem'} o pote principal"
        return f"{who} {'ganhou' if len(winners) == 1 else 'dividem o pote'}"

    @property
    def reason(self) -> str:
        return reason_text(self.result, self._both(*self.result.reason.players))

    @cached_property
    def seats(self) -> list[ShownHand]:
        deal, result = self.deal, self.result
        best = deal.hands[result.winners[0]]
        return [
            ShownHand(
                deal.names.label(index),
                own,
                PokerAnswer(result.hands[index]),
                place,
                three_of_a_kind_origin(own, deal.board, variant=deal.game) if deal.board else None,
                reason_text(
                    showdown((best, own), deal.board, variant=deal.game),
                    self._both(result.winners[0], index),
                )
                if place > 1 and index not in result.reason.players
                else "",
                self._misreadings.get(index, ""),
            )
            for index, (own, place) in enumerate(zip(deal.hands, result.places, strict=True))
        ]

    @property
    def main_misreading(self) -> str:
        """The misreading that would give the pot to someone else, or else the likeliest."""
        return next(iter(self._misreadings.values()), "")

    @cached_property
    def _misreadings(self) -> dict[int, str]:
        """By player, the most telling first. One of kickers alone counts if it moves the pot."""
        deal, winners = self.deal, self.result.winners
        if not deal.is_omaha:
            return {}
        seem_to_win = misread_winners(deal.hands, deal.board) or ()
        found: dict[int, Misreading] = {
            index: misread
            for index, own in enumerate(deal.hands)
            if (misread := misreading(own, deal.board))
            and (changes_name(misread) or index in seem_to_win)
        }
        order = sorted(
            found, key=lambda at: (at not in seem_to_win, at in winners, found[at].seems.rank)
        )
        return {
            at: misreading_text(found[at], deal.names.mention([at], opening=True)) for at in order
        }

    @property
    def standings(self) -> list[ShownHand]:
        return sorted(self.seats, key=lambda seat: seat.place)

    def lines(self) -> Iterator[str]:
        yield self.headline
        yield self.reason
        if not self.deal.finished:
            missing = missing_cards(RIVER - len(self.deal.board))
            yield f"Ainda {missing} na mesa. Se a mão acabasse agora:"
        for seat in self.standings:
            five = card_names(seat.answer.hand.best_five)
            yield f"{seat.place}º {seat.label}: {seat.name}. Jogam {five}."
            if self.deal.is_omaha:
                yield f"   Da mão, {card_names(seat.playing)}. {seat.misreading}".rstrip()
        if self.pots:
            yield from self.pots.lines()

    def shape(self) -> ShowdownShape:
        hands = [
            SeatShape.of(
                seat,
                **dict(seat.answer.shape()),
                three_of_a_kind=seat.origin,
                misreading=seat.misreading or None,
            )
            for seat in self.seats
        ]
        reason = {"reason": self.reason, "reason_code": self.result.reason.kind}
        shape = ShowdownShape.of(self.result, **reason, board=self.deal.board, hands=hands)
        return PaidShowdownShape.of(self.pots.settlement, **dict(shape)) if self.pots else shape

    def _both(self, *indexes: int) -> str:
        return self.deal.names.mention(sorted(indexes), opening=True)
