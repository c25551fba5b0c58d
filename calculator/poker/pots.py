"""The main pot and the side pots in words: who could win each, who does, and who takes what."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from pydantic import Field

from calculator.poker.deal import PokerDeal
from calculator.poker.reasons import reason_text
from calculator.poker.stakes import Stakes
from calculator.portuguese.numbers import percent
from calculator.portuguese.words import listed
from calculator.questions.numbers import CENT, JsonAmount, amount_text
from calculator.questions.shape import Shape
from games.poker import Pot, Settlement, divide_stakes, equity, settle_pots
from games.poker.histories import as_decimal

# More pots than these would crowd the cards out of a widget or an image.
_MOST_POTS_TOLD = 3
_UNCONTESTED = "Quem mais pôs fichas neste pote desistiu."


class PotShape(Shape):
    amount: JsonAmount = Field(description="O valor do pote.")
    contenders: list[int] = Field(description="Quem disputa este pote, a partir de 0.")
    winners: list[int] = Field(description="Quem leva este pote, a partir de 0.")


@dataclass(frozen=True, slots=True)
class PotText:
    title: str
    amount: str
    contenders: str
    #: Who takes it or, before the river, each one's chance.
    outcome: str
    reason: str = ""


@dataclass(frozen=True, slots=True)
class PayoutText:
    label: str
    stake: str
    taken: str
    net: str


def pot_title(place: int, count: int) -> str:
    if place == 0:
        return "Pote" if count == 1 else "Pote principal"
    return "Pote paralelo" if count == 2 else f"{place}º pote paralelo"


@dataclass(frozen=True)
class Pots:
    """The pots of a deal in which every player's stake is known."""

    deal: PokerDeal
    stakes: Stakes

    @cached_property
    def settlement(self) -> Settlement:
        """The pots paid as the cards stand, which needs a board if the game has one."""
        deal, stakes = self.deal, self.stakes
        return settle_pots(
            deal.hands,
            deal.board,
            stakes.amounts,
            stakes.dead_money,
            stakes.folded,
            variant=deal.game,
        )

    @property
    def total(self) -> str:
        return amount_text(sum((*self.stakes.amounts, *self.stakes.folded, self.stakes.dead_money)))

    @property
    def left_behind(self) -> list[tuple[str, str]]:
        """Each label and amount of the chips that nobody still in the hand put there."""
        rows = [("Quem desistiu", amount_text(each)) for each in self.stakes.folded]
        antes = self.stakes.dead_money
        return [*rows, ("Antes", amount_text(antes))] if antes else rows

    @property
    def stakes_sentence(self) -> str:
        """Say what the pots were made of."""
        stakes = self.stakes
        parts = [f"Apostas: {listed(map(amount_text, stakes.amounts))}"]
        if stakes.folded:
            parts.append(f"de quem desistiu: {listed(map(amount_text, stakes.folded))}")
        if stakes.dead_money:
            parts.append(f"total dos antes: {amount_text(stakes.dead_money)}")
        return f"{'; '.join(parts)}."

    @property
    def have_different_winners(self) -> bool:
        return len({pot.winners for pot in self.settlement.pots}) > 1

    @property
    def described(self) -> list[PotText]:
        """Each pot, with who takes it and why or, while cards are to come, with their chances."""
        pots = []
        for place, (cents, contenders) in enumerate(self._formed):
            paid = self.settlement.pots[place] if self.deal.finished else None
            pots.append(
                PotText(
                    pot_title(place, len(self._formed)),
                    amount_text(cents * CENT),
                    self.deal.names.mention(contenders),
                    self._takers(paid) if paid else self._chances(contenders),
                    self._reason(paid) if paid else "",
                )
            )
        return pots

    @property
    def returned(self) -> str:
        """Say what goes back to the player whose stake nobody matched, if there is one."""
        for index, cents in enumerate(self._divided[1]):
            if cents:
                who = self.deal.names.mention([index], opening=True)
                return f"{who} recebe de volta {amount_text(cents * CENT)}, que ninguém cobriu."
        return ""

    @property
    def odd_chips(self) -> str:
        """State the rule for a pot that does not divide evenly, if there is such a pot."""
        for pot in self.settlement.pots:
            if unit := pot.shares[0] - pot.shares[-1]:
                step = "de centavo em centavo" if unit == CENT else "de ficha em ficha"
                return f"O que sobra de uma divisão vai, {step}, para quem vem antes na lista."
        return ""

    @property
    def payouts(self) -> Iterator[PayoutText]:
        pairs = zip(self.stakes.amounts, self.settlement.payouts, strict=True)
        for index, (stake, taken) in enumerate(pairs):
            label, net = self.deal.names.label(index), amount_text(taken - stake, signed=True)
            yield PayoutText(label, amount_text(stake), amount_text(taken), net)

    @property
    def in_brief(self) -> str:
        """The pots in a few sentences, for a summary."""
        count = len(self._formed)
        if count > _MOST_POTS_TOLD:
            return f"São {count} potes, e há {self.total} em jogo."
        told = []
        for place, (cents, _) in enumerate(self._formed):
            winners = self.settlement.pots[place].winners if self.deal.finished else ()
            taken = f", para {self.deal.names.mention(winners)}" if winners else ""
            told.append(f"{pot_title(place, count)}: {amount_text(cents * CENT)}{taken}.")
        return " ".join([*told, self.returned]).strip()

    def lines(self) -> Iterator[str]:
        for pot in self.described:
            yield f"{pot.title}: {pot.amount}, entre {pot.contenders}. {pot.outcome} {pot.reason}"
        yield from filter(None, (self.returned, self.odd_chips))
        for each in self.payouts:
            yield f"{each.label} pôs {each.stake} e leva {each.taken} ({each.net})."

    @cached_property
    def _divided(self) -> tuple[list[tuple[int, tuple[int, ...]]], list[int]]:
        stakes = self.stakes
        live, folded = (
            [int(each / CENT) for each in some] for some in (stakes.amounts, stakes.folded)
        )
        return divide_stakes(live, folded, int(stakes.dead_money / CENT))

    @property
    def _formed(self) -> list[tuple[int, tuple[int, ...]]]:
        """Each pot's cents and contenders, which need no cards."""
        return self._divided[0]

    def _reason(self, pot: Pot) -> str:
        if not pot.showdown:
            return _UNCONTESTED
        compared = sorted(pot.contenders[at] for at in pot.showdown.reason.players)
        return reason_text(pot.showdown, self.deal.names.mention(compared, opening=True))

    def _takers(self, pot: Pot) -> str:
        names = self.deal.names
        if len(pot.winners) == 1:
            return f"{names.mention(pot.winners, opening=True)} leva."
        shares = zip(pot.winners, pot.shares, strict=True)
        parts = (f"{amount_text(share)} para {names.mention([at])}" for at, share in shares)
        return f"Dividido: {listed(parts)}."

    def _chances(self, contenders: Sequence[int]) -> str:
        deal = self.deal
        if len(contenders) == 1:
            return f"{deal.names.mention(contenders, opening=True)} leva. {_UNCONTESTED}"
        out = [card for at, hand in enumerate(deal.hands) if at not in contenders for card in hand]
        players = equity(
            [deal.hands[at] for at in contenders], deal.board, (*deal.dead, *out), variant=deal.game
        ).players
        chances = zip(contenders, players, strict=True)
        parts = (f"{percent(each.equity)} para {deal.names.mention([at])}" for at, each in chances)
        when = " antes do flop" if deal.flop_unfinished else ""
        return f"Chances{when}: {listed(parts)}."


def money(amount: int | Decimal, currency: str, *, signed: bool = False) -> str:
    """Write a history's hundredths, or a `Decimal` of whole units: "$ 9,70", "−1.500"."""
    exact = as_decimal(amount) if isinstance(amount, int) else amount
    sign = "−" if exact < 0 else "+" if signed and exact else ""
    return sign + f"{currency}\xa0{amount_text(abs(exact))}".lstrip()
