"""All that the calculator page says about a hand, with or without the dealer's card."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

from calculator.blackjack.deal import BlackjackDeal
from calculator.blackjack.hand import HandAnswer, HandShape
from calculator.blackjack.odds import Advice, OddsShape, advise
from calculator.blackjack.quizzes import PLAY_PROMPT, play_choices, total_choices
from calculator.blackjack.shoe import SEEN, ShoeAnswer, answer_shoe
from calculator.portuguese.numbers import counted
from calculator.portuguese.words import agree, codes, listed, rank_name
from calculator.questions.quizzes import Quiz
from calculator.questions.summary import CardRow, Summary, row_if_few
from games import CardOrRank, Rank, rank_of
from games.blackjack import (
    BEST_TOTAL,
    BLACKJACK_HOLE,
    VALUE_OF_RANK,
    Action,
    NextCards,
    Outs,
    dealer_checks,
    hand_value,
    next_cards,
)

_DRAWS = {"twenty_one": "Faz 21", "improve": "Melhora", "no_gain": "Não melhora", "bust": "Estoura"}


@dataclass(frozen=True)
class BlackjackAnswer:
    deal: BlackjackDeal
    #: It follows from the deal, which alone identifies an answer.
    advice: Advice | None = field(compare=False)

    @cached_property
    def hand(self) -> HandAnswer:
        deal = self.deal
        return HandAnswer(hand_value(deal.cards, deal.decks), after_split=deal.hands is not None)

    @cached_property
    def next(self) -> NextCards | None:
        """What the next card would do, for a hand that can still draw."""
        deal, advice = self.deal, self.advice
        if not (Action.HIT in advice.odds.ev if advice else self.hand.value.total < BEST_TOTAL):
            return None
        coming = _next_cards(deal, deal.decks)
        return coming if coming.unseen else None

    @cached_property
    def split(self) -> BlackjackDeal | None:
        """The first hand, where this one may be split."""
        return self.deal.split() if self.advice and Action.SPLIT in self.advice.odds.ev else None

    @property
    def next_hand(self) -> BlackjackDeal | None:
        """A split hand that is still to be played."""
        deal = self.deal
        return deal.next_hand() if deal.waiting and len(deal.cards) > 1 else None

    @cached_property
    def next_round(self) -> BlackjackDeal | None:
        """What follows a round in play, unless one of its hands still waits."""
        deal = self.deal
        return deal.next_round() if (deal.dealer or deal.seen) and not deal.waiting else None

    @property
    def outcomes(self) -> Iterator[tuple[str, str, Outs, Outs | None]]:
        """What the next card may do: a label, which cards do it, and the same in a full shoe."""
        if not self.next:
            return
        deal = self.deal
        fresh = _next_cards(replace(deal, seen=()), deal.decks) if deal.seen else None
        # After the dealer's check the cards are not equally likely, so no count gives the chance.
        unseen = None if _checked(deal) else self.next.unseen
        for name, label in _DRAWS.items():
            if (group := getattr(self.next, name)).count or name == "bust":
                yield label, _if_drawn(group, unseen), group, getattr(fresh, name, None)

    @property
    def shoe_text(self) -> str:
        """Say what the next card is drawn from."""
        shoe = f"Com {counted(self.deal.decks, 'baralho')}."
        if not (upcard := _checked(self.deal)):
            return shoe
        excluded = "não vale dez" if rank_of(upcard) is Rank.ACE else "não é um ás"
        return f"{shoe} O dealer já conferiu, então a carta fechada dele {excluded}."

    @property
    def summary(self) -> Summary:
        headline, detail = self.hand.headline, self.hand.meaning
        deal, dealer = self.deal, self.deal.dealer
        rows = [CardRow(self.hand.value.cards, deal.hand_label if dealer or deal.hands else "")]
        if dealer:
            rows.append(CardRow((dealer,), "Dealer"))
        rows += row_if_few(deal.waiting_cards, "Na espera")
        if not (dealer and self.advice and self.advice.odds.best):
            return Summary("Blackjack", headline, detail, tuple(rows))
        if self.advice.wins_at_once:
            detail = f"{detail} {self.advice.margin_text}"
        else:
            upcard = f"{agree(rank_of(dealer), 'um', 'uma')} {rank_name(rank_of(dealer))}"
            headline = f"{headline}: {self.advice.best_name}"
            aside = f", {self.advice.aside}" if self.advice.aside else ""
            detail = (
                f"É a melhor jogada contra {upcard} do dealer{aside}. {self.advice.margin_text}"
            )
        rows += row_if_few(deal.gone, SEEN.label)
        return Summary(
            "Blackjack", headline, detail, tuple(rows), deal.footnote, conditions=deal.conditions
        )

    @property
    def quiz(self) -> Quiz | None:
        """The best play where there is a choice of plays, and otherwise the total."""
        summary, value = self.summary, self.hand.value
        if self.advice and len(self.advice.odds.ev) > 1:
            choices = play_choices(self.advice.odds.ev)
            return Quiz(PLAY_PROMPT, choices, summary, summary.rows, footnote=summary.footnote)
        if len(value.cards) > 1:
            return Quiz("Quanto vale esta mão?", total_choices(value), summary, summary.rows)
        return None

    def lines(self) -> Iterator[str]:
        return (self.advice or self.hand).lines()

    def shape(self) -> HandShape | OddsShape:
        return (self.advice or self.hand).shape()


def answer_form(deal: BlackjackDeal) -> BlackjackAnswer | ShoeAnswer:
    """Answer for a hand, with advice where there is a play to choose, or else for the shoe."""
    if not deal.cards:
        return answer_shoe(deal.shoe, may_be_thin=True)
    is_live = deal.dealer and len(deal.cards) > 1 and not hand_value(deal.cards, deal.decks).bust
    return BlackjackAnswer(deal, advise(deal, compared=True) if is_live else None)


def answer_odds(deal: BlackjackDeal) -> BlackjackAnswer:
    """Give the odds against any dealer's card, those of a bust hand too."""
    return BlackjackAnswer(deal, advise(deal) if deal.dealer else None)


def _next_cards(deal: BlackjackDeal, decks: int) -> NextCards:
    out = (*deal.others, deal.dealer) if deal.dealer else deal.others
    return next_cards(deal.cards, out, decks, checked=_checked(deal))


def _if_drawn(group: Outs, unseen: int | None) -> str:
    if not group.ranks:
        return "com nenhuma carta"
    text = f"se vier {agree(group.ranks[0], 'um', 'uma')} {listed(codes(group.ranks), 'ou')}"
    if unseen is None:
        return text
    return (
        f"{text} ({group.count} das {unseen} cartas)" if unseen > 1 else f"{text} (a única carta)"
    )


def _checked(deal: BlackjackDeal) -> CardOrRank | None:
    """The upcard, if the dealer has found no blackjack under it by the time this hand draws."""
    if deal.dealer is None or (len(deal.cards) == 1 and not deal.hands):
        return None
    upcard = VALUE_OF_RANK[rank_of(deal.dealer)]
    return (
        deal.dealer
        if upcard in BLACKJACK_HOLE and dealer_checks(upcard, deal.table.rules)
        else None
    )
