"""The best play against the dealer's card, and what each action is worth."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from pydantic import Field

from calculator.blackjack.deal import BlackjackDeal
from calculator.blackjack.hand import CARDS, HandAnswer
from calculator.blackjack.rule_words import PRESET_NAMES
from calculator.blackjack.rules import ACTION_NAMES, DOES, ORDERS, PAYOUT, PLAY_NAMES
from calculator.blackjack.shoe import SEEN, too_thin
from calculator.figures.bars import Bar
from calculator.portuguese.numbers import decimal, percent, signed
from calculator.portuguese.words import capitalized, card_name, listed
from calculator.questions.problems import Code, refused
from calculator.questions.shape import CardCode, Shape
from games import CardOrRank, DuplicateCardError, rank_of
from games.blackjack import (
    BEST_TOTAL,
    PRESETS,
    VALUE_OF_RANK,
    Action,
    DealerHasBlackjackError,
    Odds,
    Rules,
    ShoeTooThinError,
    WinChances,
    dealer_checks,
    win_chances,
)

_FINALS = {"bust": "Estoura", "blackjack": "Blackjack"}
_WHO = {
    Action.STAND: "Quem para",
    Action.HIT: "Quem pede, e segue jogando certo,",
    Action.DOUBLE: "Quem dobra",
}


class OddsShape(Shape):
    """As chances exatas de uma mão. Se o dealer já conferiu, supõem que ele não tem blackjack."""

    cards: list[CardCode] = Field(description="As cartas da mão.")
    dealer: CardCode = Field(description="A carta aberta do dealer.")
    seen: list[CardCode] = Field(description="As outras cartas que já saíram.")
    total: int = Field(description="O total da mão.")
    bust: bool = Field(description="A mão passou de 21 e já perdeu.")
    ev: dict[str, float] = Field(
        description="O ganho médio, por ficha da aposta inicial, de cada jogada permitida entre "
        "stand, hit, double, split e surrender. Vazio se a mão estourou."
    )
    best: Action | None = Field(description="A melhor jogada; null se a mão estourou.")
    bust_on_hit: float = Field(description="A chance de estourar ao pedir uma carta.")
    dealer_final: dict[str, float] = Field(
        description='A chance de cada final do dealer, de "17" a "21" e "bust". Traz também '
        '"blackjack" quando ele ainda não conferiu; aí ev inclui essa chance.'
    )
    dealer_blackjack: float = Field(
        description="A chance de o dealer ter blackjack, antes de ele conferir."
    )
    insurance: float | None = Field(
        description="Contra um ás, o ganho médio por ficha posta no seguro, que não entra em ev; "
        "null contra outra carta."
    )


@dataclass(frozen=True)
class Advice:
    odds: Odds[CardOrRank]
    deal: BlackjackDeal
    #: The odds had no other card been seen, where they are shown beside these.
    fresh: Odds[CardOrRank] | None = None

    @property
    def dealer(self) -> CardOrRank:
        assert self.deal.dealer is not None
        return self.deal.dealer

    @property
    def rules(self) -> Rules:
        return self.deal.table.rules

    @cached_property
    def hand(self) -> HandAnswer:
        return HandAnswer(self.odds.hand, self.deal.hands is not None)

    @property
    def best_name(self) -> str:
        return PLAY_NAMES[self.odds.best] if self.odds.best else ""

    @cached_property
    def aside(self) -> str:
        """While no table has been chosen, the usual ones that play this hand differently."""
        if self.deal.table.chosen or not self.odds.best or len(self.odds.ev) == 1:
            return ""
        return _elsewhere(self.deal, self.odds.best)

    @property
    def ranked(self) -> list[Action]:
        """The legal actions, best first."""
        ev, best = self.odds.ev, self.odds.best
        return sorted(ev, key=lambda action: (action is not best, -ev[action]))

    @cached_property
    def margin_text(self) -> str:
        if not self.odds.best:
            return "Quem estoura perde a aposta, faça o dealer o que fizer."
        values = [round(100 * self.odds.ev[action], 2) for action in self.ranked]
        if self.wins_at_once and self._blackjack_possible:
            return f"A mão paga {self._payout}, ou empata se o dealer também fizer blackjack."
        if self.wins_at_once:
            return f"Se o dealer não tem blackjack, a mão ganha na hora e paga {self._payout}."
        best, *others = self.ranked
        if not others:
            reason = "Nesta mesa, o ás dividido recebe só uma carta."
            if self.odds.hand.total == BEST_TOTAL:
                reason = "Com 21 não há outra jogada."
            return f"{reason} A cada 100 fichas, você {_on_average(values[0])}."
        # Between the figures as shown, so that whoever subtracts them gets the same.
        margin = average_chips(values[0] - values[1])
        second = f"quem {DOES[others[0]]}"
        if (values[0] < 0) == (values[1] < 0):
            second += f", {decimal(abs(values[1]), 2)}"
        else:
            second += f" {gains(values[1])}"
        return (
            f"A cada 100 fichas apostadas, quem {DOES[best]} {_on_average(values[0])}; {second}. "
            f"A diferença é de {margin}."
        )

    @cached_property
    def wins(self) -> dict[Action, WinChances]:
        """How often each play ends well, best first. Empty where the hand has already won."""
        if self.wins_at_once and not self._blackjack_possible:
            return {}
        chances = self.deal.put_to(win_chances, self.rules)
        return {action: chances[action] for action in self.ranked if action in chances}

    def wins_sentence(self, action: Action) -> str:
        win, tie, lose = map(percent, self.wins[action])
        return f"{_WHO[action]} ganha {win} das vezes, empata {tie} e perde {lose}."

    @property
    def wins_text(self) -> str:
        """The same for the advised play, unless it is a split or a surrender."""
        best = self.odds.best
        return self.wins_sentence(best) if best and best in self.wins else ""

    @property
    def wins_at_once(self) -> bool:
        return self.hand.natural or (self.rules.classic and self.odds.hand.total == BEST_TOTAL)

    @property
    def _blackjack_possible(self) -> bool:
        return "blackjack" in self.odds.dealer_final

    @property
    def check_text(self) -> str:
        """Say whether the values include a dealer's blackjack, where the upcard allows one."""
        if not (self.odds.dealer_blackjack and self.odds.best):
            return ""
        if not self._blackjack_possible:
            return "Os valores supõem que o dealer já conferiu e não tem blackjack."
        text = (
            f"Os valores já contam a chance de {percent(self.odds.dealer_blackjack)} de o dealer "
            "ter blackjack"
        )
        if dealer_checks(VALUE_OF_RANK[rank_of(self.dealer)], self.rules):
            return f"{text}, porque a desistência vem antes de ele conferir."
        if self.odds.ev.keys() & {Action.DOUBLE, Action.SPLIT}:
            return f"{text}, que leva também o que você puser para dobrar ou dividir."
        return f"{text}."

    @property
    def insurance_headline(self) -> str:
        """Say whether insurance pays, at the one moment when it is offered."""
        gain = self.odds.insurance
        if gain is None or self.rules.classic or self.deal.hands or len(self.odds.hand.cards) > 2:
            return ""
        if gain == 0:
            return "Tanto faz pagar o seguro."
        return "O seguro compensa." if gain > 0 else "O seguro não compensa."

    @property
    def insurance_reason(self) -> str:
        chips = 100 * (self.odds.insurance or 0)
        outcome = _on_average(chips) if chips else "não ganha nem perde, em média"
        return (
            f"O dealer tem blackjack em {percent(self.odds.dealer_blackjack)} das vezes, e o "
            f"seguro só dá lucro acima de 1 em 3. A cada 100 fichas no seguro, você {outcome}."
        )

    @property
    def _payout(self) -> str:
        return PAYOUT.choice(self.rules.blackjack_payout).label

    @property
    def action_bars(self) -> list[Bar]:
        """Each action's value from a common zero, with its `fresh` one as a second column."""
        ev = self.odds.ev
        low, high = min(0, *ev.values()), max(0, *ev.values())
        span = high - low or 1
        return [
            Bar(
                capitalized(ACTION_NAMES[action]),
                signed(100 * ev[action], 2),
                end=(ev[action] - low) / span,
                start=-low / span,
                more=(signed(100 * self.fresh.ev[action], 2),) if self.fresh else (),
                stressed=action is self.odds.best,
            )
            for action in self.ranked
        ]

    @property
    def dealer_bars(self) -> list[Bar]:
        final = self.odds.dealer_final
        return [
            Bar(
                _FINALS.get(total, total),
                percent(chance),
                end=chance / max(final.values()),
                more=(percent(self.fresh.dealer_final[total]),) if self.fresh else (),
                stressed=total == "bust",
            )
            for total, chance in final.items()
        ]

    def lines(self) -> Iterator[str]:
        yield from self.hand.lines()
        yield f"\nDealer: {card_name(self.dealer)}. {self.deal.footnote}"
        headline = f"Melhor jogada: {self.best_name}" if self.odds.best else "A mão já perdeu"
        yield f"{', '.join(filter(None, (headline, self.aside)))}. {self.margin_text}"
        if self.odds.best:
            yield from (f"  {bar.label:<9}{bar.text:>8}" for bar in self.action_bars)
        if self.wins_text:
            yield self.wins_text
        if Action.HIT in self.odds.ev:
            yield f"Chance de estourar ao pedir: {percent(self.odds.bust_on_hit)}."
        if self.check_text:
            yield self.check_text
        if self.insurance_headline:
            yield f"{self.insurance_headline} {self.insurance_reason}"

    def shape(self) -> OddsShape:
        hand, deal = self.odds.hand, self.deal
        cards = {"cards": hand.cards, "dealer": deal.dealer, "seen": deal.seen}
        return OddsShape.of(self.odds, **cards, total=hand.total, bust=hand.bust)


@lru_cache(maxsize=512)
def _elsewhere(deal: BlackjackDeal, best: Action) -> str:
    """Name the presets that do not play `best`: "mas na mesa europeia, peça". Empty if none."""
    tables: dict[Action, list[str]] = {}
    for name, rules in PRESETS.items():
        # The cards on the table may rule a smaller shoe out.
        with suppress(DuplicateCardError, ShoeTooThinError, DealerHasBlackjackError):
            if (action := deal.odds(rules).best) and action is not best:
                tables.setdefault(action, []).append(PRESET_NAMES[name])
    clauses = []
    for action, (first, *others) in tables.items():
        clauses.append(f"na mesa {first}, {ORDERS[action]}")
        if others:
            clauses.append(f"{listed(f'na {name}' for name in others)}, também")
    return f"mas {'; '.join(clauses)}" if clauses else ""


def gains(chips: float) -> str:
    return f"{'perde' if chips < 0 else 'ganha'} {decimal(abs(chips), 2)}"


def _on_average(chips: float) -> str:
    verb, amount = gains(chips).split()
    return f"{verb}, em média, {amount} {chip_noun(chips)}"


def chip_noun(chips: float) -> str:
    return "ficha" if abs(chips) < 2 else "fichas"


def average_chips(chips: float) -> str:
    """Write a cost or a gain in chips, which is never shown as zero."""
    amount = decimal(chips, 2) if chips >= 0.005 else "menos de 0,01"
    return f"{amount} {chip_noun(round(chips, 2))}"


def advise(deal: BlackjackDeal, *, compared: bool = False) -> Advice:
    """Advise on a deal that has its dealer's card. A used shoe may be `compared` to a full one."""
    rules = deal.table.rules
    try:
        fresh = replace(deal, seen=()).odds(rules) if compared and deal.seen else None
        return Advice(deal.odds(rules), deal, fresh)
    except ShoeTooThinError as error:
        raise too_thin(error, SEEN if deal.seen else CARDS) from None
    except DealerHasBlackjackError:
        message = "Qualquer carta que sobrou dá blackjack ao dealer: não há jogada a escolher."
        raise refused(SEEN, Code.DEALER_HAS_BLACKJACK, message) from None
