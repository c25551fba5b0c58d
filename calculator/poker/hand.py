"""Which poker hand is this, and what fewer than five cards can still become."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from pydantic import Field

from calculator.figures.bars import Bar
from calculator.poker import names
from calculator.poker.conditions import in_symbols
from calculator.poker.draws import DRAW_STREETS, DrawingHand, DrawsAnswer, answer_draws
from calculator.portuguese.numbers import integer, missing_cards, one_in, percent
from calculator.portuguese.words import capitalized, card_names, listed
from calculator.questions.controls import Control
from calculator.questions.params import NOTATION, CardsParam
from calculator.questions.problems import Code
from calculator.questions.question import Input, Question, Values
from calculator.questions.quizzes import Choices, Quiz, among, chance_choices
from calculator.questions.reader import Cards, Reader
from calculator.questions.shape import CardCode, Shape
from calculator.questions.summary import CardRow, Summary
from calculator.questions.topics import Command, Group, MenuItem, Page, Route, Teaser, Topic
from games.poker import (
    HAND_SIZES,
    HOLE_SIZE,
    Category,
    HandCounts,
    Nickname,
    NicknameKind,
    PokerHand,
    Range,
    count_hands,
    nicknames_of,
    rank_hand,
    starting_hand,
    starting_hands,
)

CARDS = CardsParam("cards", "cartas", "Suas cartas", "De 5 a 7 cartas.")
_FEWEST, _MOST = HAND_SIZES[0], HAND_SIZES[-1]


class PokerHandShape(Shape):
    """Uma mão de poker, classificada pelas cinco melhores cartas."""

    cards: list[CardCode] = Field(description="As cartas lidas, em códigos canônicos.")
    category: Category = Field(description="Uma das dez categorias.")
    rank: int = Field(description="A força da mão: 1 é a melhor, 7462 a pior.")
    best_five: list[CardCode] = Field(description="As cinco que jogam, da mais à menos decisiva.")
    name: str = Field(description="Como a mão é anunciada, em português.")
    nicknames: list[str] = Field(description="Os verbetes do glossário que valem para a mão.")


def _category_choices(*right: Category) -> Choices:
    return among(map(names.category_name, names.CATEGORY_NAMES), *map(names.category_name, right))


@dataclass(frozen=True, slots=True)
class PokerAnswer:
    hand: PokerHand

    @property
    def cards(self) -> Cards:
        return self.hand.cards

    @property
    def name(self) -> str:
        return names.plain_name(self.hand)

    @property
    def headline(self) -> str:
        return capitalized(self.name)

    @property
    def other_names(self) -> list[Nickname]:
        """The nicknames that the headline does not already say."""
        return [
            nickname
            for nickname in nicknames_of(self.hand)
            if names.nickname_name(nickname) not in self.name
            and nickname.category is not Category.HIGH_CARD
        ]

    @property
    def category(self) -> Nickname:
        return names.CATEGORY_NICKNAMES[self.hand.category]

    @property
    def rarities(self) -> dict[str, str]:
        """How rare each of the hand's nicknames is, by slug."""
        counts = self._counts
        return {
            nickname.slug: one_in(counts.count(nickname), counts.total)
            for nickname in nicknames_of(self.hand)
        }

    @property
    def row(self) -> CardRow:
        """The five that play first, in order, then the rest."""
        five = self.hand.best_five
        return CardRow(five + self.spare, playing=five)

    @property
    def spare(self) -> Cards:
        return tuple(card for card in self.hand.cards if card not in self.hand.best_five)

    @property
    def draws(self) -> DrawsAnswer | None:
        """The hand's draws, taking its first two cards as a player's and the rest as the board."""
        hole, board = self.cards[:HOLE_SIZE], self.cards[HOLE_SIZE:]
        return answer_draws(DrawingHand(hole, board)) if len(board) in DRAW_STREETS else None

    @property
    def slices(self) -> list[Nickname]:
        """The nicknames that say more than the spoken name, such as "wheel"."""
        return [each for each in nicknames_of(self.hand) if each.kind is NicknameKind.SLICE]

    @property
    def beats_text(self) -> str:
        counts = self._counts
        share = percent(counts.weaker_than(self.hand.rank) / counts.total)
        return f"Ganha de {share} das mãos de {counts.size} cartas."

    @property
    def standing_bars(self) -> list[Bar]:
        counts, rank = self._counts, self.hand.rank
        weaker, tied = counts.weaker_than(rank), counts.tied_with(rank)
        groups = {
            "Ganha de": weaker,
            "Empata com": tied,
            "Perde para": counts.total - weaker - tied,
        }
        return [
            Bar(label, integer(count), count / counts.total, more=(percent(count / counts.total),))
            for label, count in groups.items()
        ]

    @property
    def summary(self) -> Summary:
        return Summary(
            "Poker",
            self.headline,
            self.beats_text,
            (self.row,),
            self._also_called,
            conditions=f"as cinco melhores de {len(self.cards)} cartas" if self.spare else "",
        )

    @property
    def quiz(self) -> Quiz:
        choices = _category_choices(self.hand.category)
        clue = "Valem as cinco melhores cartas." if self.spare else ""
        return Quiz("Que mão é esta?", choices, self.summary, (CardRow(self.cards),), clue)

    @property
    def _also_called(self) -> str:
        others = listed(map(names.nickname_name, self.other_names), "ou")
        return f"Também se diz {others}." if others else ""

    @property
    def _counts(self) -> HandCounts:
        return count_hands(len(self.cards))

    def lines(self) -> Iterator[str]:
        yield self.headline
        yield f"Jogam: {card_names(self.hand.best_five)}."
        if self._also_called:
            yield self._also_called
        yield self.beats_text

    def shape(self) -> PokerHandShape:
        slugs = [nickname.slug for nickname in nicknames_of(self.hand)]
        return PokerHandShape.of(self.hand, name=names.spoken_name(self.hand), nicknames=slugs)


@dataclass(frozen=True, slots=True)
class UnfinishedHand:
    """One to four cards, with every way to finish them as five cards and as seven."""

    cards: Cards
    as_five: HandCounts
    as_seven: HandCounts

    @property
    def starting_slug(self) -> str:
        """The glossary entry of these cards as a Hold'em starting hand, if they have one."""
        nickname = starting_hand(self.cards) if len(self.cards) == HOLE_SIZE else None
        return nickname.slug if nickname else ""

    @property
    def bars(self) -> list[Bar]:
        """Each category that is still possible: its chance with five cards, then with seven."""
        five, seven = self.as_five, self.as_seven
        most = max(map(five.count, names.CATEGORY_NICKNAMES.values()))
        return [
            Bar(
                capitalized(names.category_name(category.category)),
                percent(five.count(category) / five.total),
                five.count(category) / most,
                more=(percent(seven.count(category) / seven.total),),
                slug=category.slug,
            )
            for category in names.CATEGORY_NICKNAMES.values()
            if five.count(category) or seven.count(category)
        ]

    @property
    def summary(self) -> Summary:
        likeliest = max(self.bars, key=lambda bar: bar.end)
        outlook = (
            f"Com {_FEWEST} cartas, o mais provável é {likeliest.label.lower()} ({likeliest.text})."
        )
        if len(self.cards) == HOLE_SIZE:
            headline = f"{percent(self._equity)} contra qualquer mão"
            detail = (
                "É a chance de levar o pote no Hold’em, antes do flop e contra um adversário só, "
                f"com os empates divididos. {outlook}"
            )
        else:
            headline = "O que estas cartas podem virar" if self.cards[1:] else "Só uma carta"
            missing = capitalized(missing_cards(_FEWEST - len(self.cards)))
            detail = f"{missing}. {outlook}"
        rows = (CardRow(self.cards),)
        return Summary("Poker", headline, detail, rows, conditions=in_symbols(self.cards))

    @property
    def quiz(self) -> Quiz:
        summary = self.summary
        if len(self.cards) == HOLE_SIZE:
            prompt = "Qual é a chance destas cartas?"
            clue = "No Hold’em, antes do flop, contra um adversário com qualquer mão."
            return Quiz(prompt, chance_choices(self._equity), summary, summary.rows, clue)
        counts = {key: self.as_five.count(each) for key, each in names.CATEGORY_NICKNAMES.items()}
        likeliest = (key for key, count in counts.items() if count == max(counts.values()))
        prompt = f"Com {_FEWEST} cartas, qual é a mão mais provável?"
        return Quiz(prompt, _category_choices(*likeliest), summary, summary.rows)

    @property
    def _equity(self) -> float:
        (name,) = Range.of(self.cards).cells()
        return starting_hands()[name].equity


def wrong_hand_size(count: int) -> str:
    return f"Uma mão de poker tem de {_FEWEST} a {_MOST} cartas, e aqui há {count}."


@dataclass(frozen=True, slots=True)
class Held(Input):
    """The cards of one hand, whole or not."""

    cards: Cards

    @property
    def values(self) -> Values:
        return {CARDS: self.cards}


def _read_cards(reader: Reader, fewest: int = _FEWEST) -> Held:
    (cards,) = reader.cards(CARDS)
    reader.require(CARDS, "KS KH KD 4C 4H")
    if reader.is_valid(CARDS) and not fewest <= len(cards) <= _MOST:
        reader.refuse(CARDS, Code.WRONG_CARD_COUNT, wrong_hand_size(len(cards)))
    return Held(cards)


def _answer_whole(held: Held) -> PokerAnswer:
    return PokerAnswer(rank_hand(held.cards))


def _answer(held: Held) -> PokerAnswer | UnfinishedHand:
    if len(cards := held.cards) in HAND_SIZES:
        return _answer_whole(held)
    return UnfinishedHand(cards, count_hands(_FEWEST, cards), count_hands(_MOST, cards))


QUESTION = Question((CARDS, NOTATION), _read_cards, _answer_whole)
TOPIC = Topic(
    "poker",
    MenuItem(Group.POKER, "Que mão é esta?"),
    Page(
        "poquer/",
        Question(QUESTION.params, partial(_read_cards, fewest=1), _answer),
        "poker/hand.html",
        "Que mão de poker é esta?",
        "O nome da sua mão de poker, as cinco cartas que jogam e de quantas mãos ela ganha.",
        examples=(
            ("Full house", "cartas=KS+KH+KD+4C+4H"),
            ("Wheel", "cartas=AS+2D+3C+4H+5S"),
            ("Mão do homem morto", "cartas=AS+AC+8S+8C+QH"),
            ("Três pares em sete cartas", "cartas=QS+QD+9H+9C+4S+4D+7H"),
            ("Só um par de reis", "cartas=KS+KH"),
        ),
        widget="poquer",
        controls=lambda *_: (Control(CARDS, size=_MOST, example="ás de copas, rei de paus"),),
        folded=(NOTATION,),
    ),
    routes=(
        Route(
            "poker/hand",
            "Nome e força de uma mão de poker",
            QUESTION,
            PokerHandShape,
            ("?cards=KS+KH+KD+4C+4H", "?cards=AS+2D+3C+4H+5S+KD+KC"),
            required=(CARDS,),
        ),
    ),
    teaser=Teaser("Que mão de poker é esta?", ("KS KH KD 4C 4H",), "?cartas=KS+KH+KD+4C+4H"),
    commands=(
        Command(
            "poker", "Dá o nome de uma mão de poker de 5 a 7 cartas.", QUESTION, CARDS, "CARTAS..."
        ),
    ),
)
