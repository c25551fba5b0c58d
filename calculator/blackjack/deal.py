"""What is on a blackjack table: how it is read, said in words, and moved on through a split."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import TypeVar

from calculator.blackjack.hand import CARDS
from calculator.blackjack.rule_words import describe_rules, table_conditions
from calculator.blackjack.rules import DECKS, PAGE_DECKS, PRESET, VARIANT, Table
from calculator.blackjack.shoe import (
    SEEN,
    UsedShoe,
    cards_in_words,
    ranks_briefly,
    seen_briefly,
    seen_sentence,
)
from calculator.blackjack.split import AFTER_SPLIT, HANDS, PLAYED, WAITING, read_waiting
from calculator.portuguese.words import sentences
from calculator.questions.params import CardsParam, Option, yes_or_no
from calculator.questions.problems import Code, Fix
from calculator.questions.question import Input, Values
from calculator.questions.reader import CardsOrRanks, Reader
from games import DECK_COUNTS, CardOrRank, rank_of
from games.blackjack import USUAL_DECKS, Odds, Rules, odds
from games.notation import FaultCode, Notation, read_texts

T = TypeVar("T")

DEALER = CardsParam("dealer", "dealer", "Carta do dealer", "A carta aberta do dealer.")
#: Asks the calculator about a shoe that no card has left, where it would wait for a hand.
FULL_SHOE = Option("full_shoe", "monte_cheio", "Monte cheio", "Sem cartas.", yes_or_no(), False)


@dataclass(frozen=True, slots=True)
class BlackjackDeal(Input):
    """What is on the table, and under which rules. Between two rounds it has no `cards`."""

    cards: CardsOrRanks
    dealer: CardOrRank | None
    table: Table
    #: The other cards that have left the shoe since its shuffle. They outlast the hand.
    seen: CardsOrRanks = ()
    #: After a split, how many hands the player has, those still to be played, and the finished.
    hands: int | None = None
    waiting: tuple[CardsOrRanks, ...] = ()
    played: CardsOrRanks = ()

    @property
    def decks(self) -> int:
        return shoe_decks(self.table, in_play=bool(self.dealer or self.seen))

    @property
    def waiting_cards(self) -> CardsOrRanks:
        return tuple(chain(*self.waiting))

    @property
    def gone(self) -> CardsOrRanks:
        return (*self.seen, *self.played)

    @property
    def others(self) -> CardsOrRanks:
        """Every card out of the shoe but the hand and the dealer's."""
        return (*self.gone, *self.waiting_cards)

    @property
    def shoe(self) -> UsedShoe:
        """The shoe that this round was dealt from."""
        return UsedShoe(self.table, self.seen)

    @property
    def hand_label(self) -> str:
        """Say which hand of a split this is, where the other hands' cards show it."""
        if not self.hands:
            return "Mão"
        played = self.hands - 1 - len(self.waiting)
        if self.waiting or len(self.played) >= 2 * played:
            return f"Mão {played + 1} de {self.hands}"
        return AFTER_SPLIT.label

    def odds(self, rules: Rules) -> Odds[CardOrRank]:
        return self.put_to(odds, rules)

    def put_to(self, engine: Callable[..., T], rules: Rules) -> T:
        """Ask `odds` or its like about these cards and the dealer's, at a table with `rules`."""
        split = self.hands is not None
        return engine(
            self.cards, self.dealer, rules, self.others, after_split=split, hands=self.hands
        )

    def split(self) -> "BlackjackDeal":
        """The first hand of this pair, once it is split."""
        waiting = (self.cards[1:], *self.waiting)
        return replace(self, cards=self.cards[:1], hands=(self.hands or 1) + 1, waiting=waiting)

    def next_hand(self) -> "BlackjackDeal":
        """The first hand that waits, once this one is over."""
        cards, *waiting = self.waiting
        return replace(
            self, cards=cards, played=(*self.played, *self.cards), waiting=tuple(waiting)
        )

    def next_round(self) -> "BlackjackDeal":
        """The table once this round is over, with all its cards among those seen."""
        dealer = (self.dealer,) if self.dealer else ()
        return BlackjackDeal((), None, self.table, (*self.others, *self.cards, *dealer))

    @property
    def values(self) -> Values:
        return {
            CARDS: self.cards,
            DEALER: (self.dealer,) if self.dealer else None,
            SEEN: self.seen,
            WAITING: self.waiting_cards,
            PLAYED: self.played,
            FULL_SHOE: not (self.cards or self.seen),
            AFTER_SPLIT: self.hands is not None,
            HANDS: self.hands,
            **self.table.values,
        }

    @property
    def conditions(self) -> str:
        """What advice on this deal rests on, in a few words."""
        assert self.dealer is not None
        parts = [f"{ranks_briefly(self.cards, '-')} contra {rank_of(self.dealer).code}"]
        if self.hands:
            parts.append(f"dividida em {self.hands} mãos")
        if others := self.others:
            parts.append(seen_briefly(others))
        return ", ".join((*parts, table_conditions(self.table.rules)))

    @property
    def footnote(self) -> str:
        """The same in whole sentences."""
        said = [describe_rules(self.table.rules)]
        if self.hands:
            said.append(f"Você dividiu e tem {self.hands} mãos na mesa.")
        if self.waiting:
            verb = "Espera" if len(self.waiting) == 1 else "Esperam"
            said.append(f"{verb} a vez: {cards_in_words(self.waiting_cards)}.")
        return sentences(*said, seen_sentence(self.gone))


def shoe_decks(table: Table, *, in_play: bool) -> int:
    """The table's decks, or one physical deck for a hand with no table and no other card."""
    return table.rules.decks if table.chosen or in_play else 1


def read_deal(
    reader: Reader, table: Table, hands: int | None, *, suits_optional: bool
) -> BlackjackDeal:
    """Read the cards of a deal from its table's shoe, noting what is wrong with them."""
    decks = shoe_decks(table, in_play=reader.given(DEALER) or reader.given(SEEN))
    fields = (CARDS, DEALER, SEEN, WAITING, PLAYED) if hands else (CARDS, DEALER, SEEN)
    cards, dealer, seen, *split = _read_cards(reader, fields, decks, suits_optional)
    takes_ranks = suits_optional and reader.notation is not Notation.STRICT
    reader.require(CARDS, "10 6" if takes_ranks else "AS 10H")
    if len(dealer) > 1:
        message = f"O dealer mostra uma carta só, e aqui há {len(dealer)}."
        reader.refuse(DEALER, Code.WRONG_CARD_COUNT, message)
    waiting, played = (
        (read_waiting(reader, cards, split[0], hands), split[1]) if hands else ((), ())
    )
    return BlackjackDeal(cards, next(iter(dealer), None), table, seen, hands, waiting, played)


def read_seen(reader: Reader, table: Table, *, suits_optional: bool) -> CardsOrRanks:
    """Read the cards that have left a table's shoe, where no hand is in play."""
    return _read_cards(reader, (SEEN,), table.rules.decks, suits_optional)[0]


def _read_cards(
    reader: Reader, fields: Sequence[CardsParam], decks: int, suits_optional: bool
) -> list[CardsOrRanks]:
    if not (reader.is_valid(DECKS) and reader.is_valid(PRESET)):
        decks = DECK_COUNTS[-1]  # No card is blamed for an option that is itself wrong.
    cards = reader.cards_or_ranks(*fields, decks=decks, suits_optional=suits_optional)
    if reader.has_problem(FaultCode.DUPLICATE_CARD):
        _offer_more_decks(reader, fields)
    return cards


def _offer_more_decks(reader: Reader, fields: Sequence[CardsParam]) -> None:
    """Offer the smallest shoe that holds the cards, and the usual one, to mend a duplicate."""
    texts = [(reader.text(each), each.limit) for each in fields]
    for fewest in DECK_COUNTS:
        readings = read_texts(texts, reader.notation, fewest, reader.suits_optional)
        if all(
            fault.code is not FaultCode.DUPLICATE_CARD for each in readings for fault in each.faults
        ):
            for decks in sorted({fewest, max(fewest, USUAL_DECKS)}):
                fix = Fix(f"Usar {decks} baralhos", {PAGE_DECKS: str(decks), VARIANT: ""})
                reader.offer(FaultCode.DUPLICATE_CARD, fix)
            return
