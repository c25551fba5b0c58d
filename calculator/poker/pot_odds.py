"""The price of a call and, once the opponents are described, whether it is worth paying."""

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import cached_property

from pydantic import Field

from calculator.poker.contenders import RangeDeal
from calculator.poker.range_equity import chance_text
from calculator.portuguese.numbers import margin_text, percent
from calculator.portuguese.words import sentences
from calculator.questions.numbers import AmountParam, amount_text
from calculator.questions.problems import Code, Fix
from calculator.questions.reader import Reader
from calculator.questions.shape import Shape
from games.poker import (
    FLOP,
    TURN,
    ReadyRange,
    SeatEquity,
    equity_needed,
    share_at_turn_with_unknown,
)
from games.poker.ranges import TurnShare, share_at_turn

POT = AmountParam("pot", "pote", "Pote", "O que há no pote, já com a aposta a pagar.")
CALL = AmountParam("call", "pagar", "Para pagar", "Quanto custa pagar a aposta.")

_READY_NAMES = {
    ReadyRange.VERY_TIGHT: "Só as melhores",
    ReadyRange.TIGHT: "Mãos fortes",
    ReadyRange.MEDIUM: "Mãos boas",
    ReadyRange.LOOSE: "Muitas mãos",
    ReadyRange.VERY_LOOSE: "Metade das mãos",
}
#: For an opponent who was not described: each range's label and text, from tight to loose.
READY_RANGES = (
    *(
        (f"{name} (top\N{NO-BREAK SPACE}{each.percent}%)", f"{each.percent}%")
        for each, name in _READY_NAMES.items()
    ),
    ("Qualquer mão", "qualquer"),
)


class NextCardShape(Shape):
    equity: float = Field(description="A parte do pote que o jogador levaria no turn, sem o river.")
    margin: float = Field(description="A margem de erro de equity; 0 se exata.")
    worth_calling: bool | None = Field(description="Se só essa carta já cobre o preço.")


class PotOddsShape(Shape):
    needed: float = Field(description="A equity de que o jogador precisa para pagar.")
    worth_calling: bool | None = Field(
        description="Se ele a tem até o river, como num all-in. É null se falta descrever algum "
        "adversário em against, se tanto faz, ou se a diferença cabe na margem de erro."
    )
    next_card: NextCardShape | None = Field(
        description="No flop, com os adversários descritos: a conta de quem paga só pelo turn."
    )


@dataclass(frozen=True)
class PotOdds:
    pot: Decimal
    call: Decimal
    deal: RangeDeal
    player: SeatEquity

    @property
    def needed(self) -> Fraction:
        return equity_needed(self.pot, self.call)

    @property
    def needed_text(self) -> str:
        return percent(float(self.needed))

    @property
    def is_described(self) -> bool:
        return all(each.typed for each in self.deal.opponents)

    @property
    def is_judged(self) -> bool:
        """Whether there is a price to judge, and enough is known to do so."""
        return bool(self.call) and self.is_described and not self.deal.flop_unfinished

    @property
    def worth_calling(self) -> bool | None:
        return self._covers(self.player) if self.is_described else None

    @cached_property
    def next_card(self) -> TurnShare | None:
        deal = self.deal
        if not self.is_judged or len(deal.board) != FLOP:
            return None
        if deal.is_omaha:
            return share_at_turn_with_unknown(deal.seats, deal.board, deal.dead, variant=deal.game)
        return share_at_turn(deal.ranges, deal.board, deal.dead)

    @property
    def needs_all_in(self) -> bool:
        """Whether the call pays only by counting cards that a further bet may charge for."""
        if not (self.is_judged and self.worth_calling) or len(self.deal.board) >= TURN:
            return False
        return not (self.next_card and self._covers(self.next_card))

    @property
    def verdict(self) -> str:
        """It is empty while the call cannot be judged."""
        if not self.call:
            return "Continuar não custa nada"
        if not self.is_judged:
            return ""
        if self.worth_calling is None:
            return (
                "Perto demais para dizer" if self.player.margin else "Tanto faz pagar ou desistir"
            )
        if self.needs_all_in:
            return "Pagar compensa se for all-in"
        return "Pagar compensa" if self.worth_calling else "Pagar não compensa"

    @property
    def without_all_in(self) -> str:
        """Say what becomes of a call that pays, if the betting goes on."""
        if not (self.is_judged and self.worth_calling):
            return ""
        if turn := self.next_card:
            end = {
                True: "o que já cobre o preço",
                False: "o que não cobre o preço",
                None: "no limite do preço",
            }[self._covers(turn)]
            chance = chance_text(float(turn.share), turn.margin)
            margin = f" (margem de {margin_text(turn.margin)})" if turn.margin else ""
            return f"Só com a próxima carta, a sua chance é de {chance}{margin}, {end}."
        if self.needs_all_in:
            return f"Se não for, você paga só para ver o {'turn' if self.deal.board else 'flop'}."
        return ""

    @property
    def request(self) -> str:
        """Ask for what a verdict still needs."""
        if self.verdict:
            return ""
        if self.is_described:
            return "Para saber se vale pagar, complete o flop."
        who = "cada" if self.deal.contenders[2:] else "o"
        how = ": as cartas dele, ou qualquer mão" if self.deal.is_omaha else ""
        return f"Para saber se vale pagar, diga o que {who} adversário pode ter{how}."

    @property
    def offered_ranges(self) -> list[tuple[str, list[str]]]:
        """By label, the opponents' texts with a ready range for each one not yet described."""
        if self.is_described or not self.call:
            return []
        return [
            (label, [each.typed or text for each in self.deal.opponents])
            for label, text in (READY_RANGES[-1:] if self.deal.is_omaha else READY_RANGES)
        ]

    @property
    def terms(self) -> str:
        return f"pagar {amount_text(self.call)} num pote de {amount_text(self.pot)}"

    @property
    def sentence(self) -> str:
        opening = f"{self.verdict}: para" if self.verdict else "Para"
        price = f"{opening} {self.terms}, você precisa de {self.needed_text}."
        return sentences(price, self.without_all_in, self.request)

    @property
    def assumption(self) -> str:
        """On the turn the call buys the last card, but a bet may still follow it."""
        if self.is_judged and len(self.deal.board) == TURN:
            return "As apostas do river não entram na conta."
        return ""

    @property
    def formula(self) -> str:
        call = amount_text(self.call)
        return f"{call} ÷ ({amount_text(self.pot)} + {call}) = {self.needed_text}"

    @property
    def pot_with_bet(self) -> str:
        """The likely pot, where the one given is only as large as the bet."""
        return amount_text(self.pot + self.call) if self.pot == self.call else ""

    @property
    def average(self) -> str:
        """What the call gains or loses in the long run. It is empty when that is too close."""
        if not self.is_judged or self.worth_calling is None:
            return ""
        gain = self.player.share * Fraction(self.pot + self.call) - Fraction(self.call)
        size = abs(Decimal(gain.numerator) / gain.denominator)
        about = "cerca de " if self.player.margin else ""
        text = about + amount_text(size) if size >= Decimal("0.01") else "menos de 0,01"
        who = "Num all-in, quem" if len(self.deal.board) < TURN else "Quem"
        return f"{who} paga {'ganha' if gain > 0 else 'perde'}, em média, {text}."

    def shape(self) -> PotOddsShape:
        turn = self.next_card
        next_card = turn and NextCardShape.of(
            turn, equity=turn.share, worth_calling=self._covers(turn)
        )
        return PotOddsShape.of(self, next_card=next_card)

    def _covers(self, chance: SeatEquity | TurnShare) -> bool | None:
        """None where the chance is just what is needed or, for an estimate, within its margin."""
        is_close = abs(chance.share - self.needed) <= chance.margin
        return None if is_close else chance.share > self.needed


def read_price(reader: Reader) -> tuple[Decimal | None, Decimal | None]:
    """Read the pot and the amount to call."""
    pot, call = POT.read(reader), CALL.read(reader)
    typed = reader.text(POT)[:100]
    if pot == 0:
        message = "O pote não pode ser zero: ele já inclui a aposta que você vai pagar."
        reader.refuse(POT, Code.INVALID_AMOUNT, message, token=typed, is_prefix=True)
    elif pot and call and pot < call:
        total = amount_text(pot + call)
        message = (
            f"O pote já inclui a aposta, então não pode ser menor que {amount_text(call)}. "
            f"Se havia {amount_text(pot)} antes dela, o pote é {total}."
        )
        reader.refuse(
            POT,
            Code.INVALID_AMOUNT,
            message,
            token=typed,
            suggestion=str(pot + call),
            is_prefix=True,
            fixes=(Fix(f"Trocar por {total}", {POT: total}),),
        )

    return pot, call
