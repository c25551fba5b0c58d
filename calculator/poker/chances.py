"""All that “Quais são as minhas chances?” says: equity, draws and pot odds."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from pydantic import Field

from calculator.figures.bars import Bar
from calculator.poker.conditions import dead_sentence, in_symbols
from calculator.poker.contenders import Contender, RangeDeal
from calculator.poker.deal import BOARD_GAME, PokerDeal
from calculator.poker.draws import (
    DRAW_STREETS,
    OMAHA_RULE,
    DrawingHand,
    DrawsAnswer,
    DrawsShape,
    answer_draws,
)
from calculator.poker.hand import PokerAnswer
from calculator.poker.next_card import Lead, NextCardEquities
from calculator.poker.opponent import Holder, Opponent, OpponentShape
from calculator.poker.pot_odds import READY_RANGES, PotOdds, PotOddsShape
from calculator.poker.range_equity import (
    OWN,
    RangeEquityShape,
    Standing,
    count_range_equity,
    method_text,
)
from calculator.poker.situation import Situation
from calculator.portuguese.words import capitalized, card_names, codes, listed, phrases, sentences
from calculator.questions.quizzes import Quiz, chance_choices
from calculator.questions.reader import Cards
from calculator.questions.shape import CardCode
from calculator.questions.summary import CardRow, Summary
from games.poker import (
    Category,
    EmptyRangeError,
    ImpossibleDealError,
    Range,
    RangeEquity,
)
from games.poker.ranges import seat_ranges

_MOST_SPELT_OUT = 3
_EXAMPLES_TRIED = 12


class ChancesShape(RangeEquityShape):
    """Tudo o que se sabe das chances de um jogador, que é o primeiro de players."""

    draws: DrawsShape | None = Field(description="Para cartas conhecidas no flop ou no turn.")
    lead_outs: list[CardCode] | None = Field(
        description="Para quem está atrás de cartas conhecidas, no flop ou no turn: as próximas "
        "cartas que o põem sozinho na frente."
    )
    pot_odds: PotOddsShape | None = Field(description="Com pot e call.")
    opponent: OpponentShape | None = Field(description="Contra um adversário só.")


@dataclass(frozen=True)
class PlayerChances:
    asked: Situation
    equity: RangeEquity

    @classmethod
    def of(cls, asked: Situation) -> Self:
        return cls(asked, count_range_equity(asked.deal))

    @property
    def deal(self) -> RangeDeal:
        return self.asked.deal

    @cached_property
    def standings(self) -> list[Standing]:
        pairs = zip(self.deal.contenders, self.equity.players, strict=True)
        return [Standing(*pair, self.equity.showdowns) for pair in pairs]

    @property
    def user(self) -> Standing:
        return self.standings[0]

    @property
    def method(self) -> str:
        return method_text(
            self.equity, weighted=any(each.is_weighted for each in self.deal.contenders)
        )

    @property
    def showdown_query(self) -> str:
        """The same deal for “Quem ganhou?”. It is empty unless everyone's cards are known."""
        hands = tuple(each.cards for each in self.deal.contenders)
        deal = PokerDeal(self.deal.game, hands, self.deal.board, self.deal.dead)
        return deal.query if all(hands) else ""

    @cached_property
    def opponent(self) -> Opponent | None:
        first, *others = self.deal.opponents
        return None if others else Opponent(self.deal, first, self.equity.cells)

    @cached_property
    def holders(self) -> list[tuple[str, Holder]]:
        """Those whose cards are not known on a board, with each range once."""
        deal = self.deal
        unknown = [each for each in deal.contenders if deal.board and not each.cards]
        alike: dict[Range, list[Contender]] = {}
        for each in unknown:
            alike.setdefault(each.hands, []).append(each)
        return [
            (
                listed("Você" if each.param is OWN else each.label for each in who),
                Holder(deal, who[0]),
            )
            for who in alike.values()
        ]

    @property
    def has_grid(self) -> bool:
        """Whether there is one opponent, with a range to paint."""
        first, *others = self.deal.opponents
        return not (others or first.cards or self.deal.is_omaha)

    @cached_property
    def lead(self) -> Lead | None:
        """Against known cards it takes the place of the draws' outs, unless the hands are tied."""
        deal = self.deal
        lead = Lead(deal) if all(deal.seats) and len(deal.board) in DRAW_STREETS else None
        return None if lead is None or lead.is_shared else lead

    @cached_property
    def next_cards(self) -> NextCardEquities | None:
        deal = self.deal
        if len(deal.board) not in DRAW_STREETS or (deal.is_omaha and not all(deal.seats)):
            return None
        return NextCardEquities(deal, self.user.result.equity)

    @property
    def made(self) -> PokerAnswer | None:
        """The user's hand on the board as it stands."""
        own, board = self.asked.own, self.deal.board
        return PokerAnswer(self.deal.game.best_hand(own, board)) if own and board else None

    @cached_property
    def draws(self) -> DrawsAnswer | None:
        deal = self.deal
        if not self.asked.own or len(deal.board) not in DRAW_STREETS:
            return None
        seen = deal.seen_by(deal.contenders[0])
        return answer_draws(DrawingHand(self.asked.own, deal.board, seen, deal.game))

    @property
    def outs(self) -> Cards:
        if self.lead:
            return self.lead.outs or ()
        return self.draws.outs.cards if self.draws else ()

    @property
    def lacks_draw(self) -> bool:
        """Whether there is no draw where one would matter: to a hand below a straight."""
        made, draws = self.made, self.draws
        if made is None or draws is None or draws.named:
            return False
        return made.hand.category.place > Category.STRAIGHT.place

    @cached_property
    def pot_odds(self) -> PotOdds | None:
        pot, call = self.asked.pot, self.asked.call
        if pot is None or call is None:
            return None
        return PotOdds(pot, call, self.deal, self.user.result)

    @property
    def missing_price(self) -> str:
        """Ask for the pot or the call, when only the other was given."""
        if (self.asked.pot is None) == (self.asked.call is None):
            return ""
        what = "quanto há no pote" if self.asked.pot is None else "quanto custa pagar"
        return f"Para saber se vale pagar, diga também {what}."

    @property
    def labelled(self) -> list[tuple[str, Standing]]:
        user, *others = self.standings
        return [("Você", user), *((each.contender.label, each) for each in others)]

    @property
    def bars(self) -> list[Bar]:
        return [
            Bar(
                label,
                each.chance.replace("cerca de", "≈"),
                each.result.equity,
                more=(each.ties_text,),
                stressed=each.contender.param is OWN,
            )
            for label, each in self.labelled
        ]

    @property
    def _against(self) -> str:
        others = self.deal.opponents
        if others[1:]:
            return f"{len(others)} adversários"
        # The names of an Omaha hand's cards would fill the screen.
        return "a mão do adversário" if self.deal.is_omaha and others[0].cards else others[0].name

    @property
    def headline(self) -> str:
        when = "antes do flop, " if self.deal.flop_unfinished else ""
        return capitalized(f"{when}{self.user.chance} contra {self._against}")

    @property
    def meaning(self) -> str:
        """Say what the headline's figure is, and name the opponents' hands that are not drawn."""
        user, *others = self.deal.contenders
        whose = "a sua chance" if self.asked.own else f"a chance do seu range ({user.name})"
        unknown = [each for each in others if not each.cards]
        seats = Counter(each.name for each in unknown)
        held = "; ".join(
            f"{name} ({count} deles)" if 1 < count < len(unknown) else name
            for name, count in seats.items()
        )
        who = f"Mãos dos {'outros ' if unknown != others else ''}{len(unknown)} adversários"
        against = ""
        if unknown and others[1:]:
            against = f"{who if unknown[1:] else unknown[0].label}: {held}."
        return sentences(self.deal.chance_of_the_pot(whose), against)

    @property
    def assumptions(self) -> str:
        """Omaha's rule, and the dead cards."""
        return sentences(OMAHA_RULE if self.deal.is_omaha else "", dead_sentence(self.deal.dead))

    @property
    def rows(self) -> tuple[CardRow, ...]:
        """The cards in sight, but for the dead ones."""
        own = [CardRow(self.asked.own, "Você")] if self.asked.own else []
        shown = (CardRow(each.cards, each.label) for each in self.deal.opponents if each.cards)
        return (*own, *self.deal.board_rows, *shown)

    @property
    def _example(self) -> tuple[CardRow, ...]:
        """One hand of the user's range that can be dealt beside all the others."""
        deal = self.deal
        own, *others = deal.ranges
        holes = list(own.without(deal.board + deal.dead))
        for hole in holes[:: max(1, len(holes) // _EXAMPLES_TRIED)]:
            try:
                seat_ranges([Range.of(hole), *others], deal.board, deal.dead)
            except (EmptyRangeError, ImpossibleDealError):
                continue
            return (CardRow(hole, "Uma das mãos do range"),)
        return ()

    @property
    def _players(self) -> str:
        """For the title, whose headline already names a lone opponent."""
        user, *others = self.deal.contenders
        names = dict.fromkeys(in_symbols(each.cards) or each.name for each in others)
        is_unnamed = others[1:] or (self.deal.is_omaha and others[0].cards)
        against = f" contra {listed(names)}" if is_unnamed else ""
        return (in_symbols(self.asked.own) or user.name) + against

    @property
    def _footnote(self) -> str:
        """The ranges that are too long for their names, and the dead cards."""
        user, *others = self.deal.contenders
        labelled = [("Seu range", user)] + [
            (f"Range do {each.label.lower() if others[1:] else 'adversário'}", each)
            for each in others
        ]
        long = [f"{whose}: {each.spelt_out}." for whose, each in labelled if each.spelt_out]
        return sentences(*long[:_MOST_SPELT_OUT], self.assumptions)

    @cached_property
    def summary(self) -> Summary:
        odds, estimate = self.pot_odds, "" if self.equity.exact else "estimativa"
        # The price's own sentence tells the next card from the river, as that of the draws would.
        told = (odds,) if odds and odds.without_all_in else (self.lead or self.draws, odds)
        terms = odds.terms if odds else ""
        return Summary(
            f"Chances no {BOARD_GAME.choice(self.deal.game).label}",
            self.headline,
            sentences(self.meaning, *(each.sentence for each in told if each)),
            self.rows or self._example,
            sentences(self._footnote, self.method, odds.assumption if odds else ""),
            conditions=phrases(self._players, self.deal.conditions, estimate, terms),
        )

    @property
    def quiz(self) -> Quiz:
        result, summary = self.user.result, self.summary
        choices = chance_choices(result.equity, result.margin)
        prompt = f"Qual é a chance contra {self._against}?"
        return Quiz(prompt, choices, summary, summary.rows, self.meaning, self._footnote)

    def lines(self) -> Iterator[str]:
        summary = self.summary
        yield from (summary.headline, summary.detail, *(row.spoken for row in self.rows))
        if self.outs:
            yield f"Outs: {' '.join(codes(self.outs))}."
        if offered := self.pot_odds and self.pot_odds.offered_ranges:
            texts = (text for _, text in READY_RANGES[-len(offered) :])
            yield f"Por exemplo, --against {listed(texts, 'ou')}."
        yield from filter(None, (self.missing_price, summary.footnote))

    def shape(self) -> RangeEquityShape:
        return ChancesShape.of(
            self.equity,
            draws=self.draws and self.draws.shape(),
            lead_outs=self.lead and self.lead.outs,
            pot_odds=self.pot_odds and self.pot_odds.shape(),
            opponent=self.opponent and self.opponent.shape(),
        )


class Equities(PlayerChances):
    """The same answer, of which a program is given every range's equity."""

    def lines(self) -> Iterator[str]:
        if self.deal.board:
            yield f"Mesa: {card_names(self.deal.board)}."
        for each in self.standings:
            yield from each.lines()
        yield from filter(None, (self.assumptions, self.method))

    def shape(self) -> RangeEquityShape:
        return RangeEquityShape.of(self.equity)
