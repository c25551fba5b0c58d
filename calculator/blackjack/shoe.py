"""A shoe that cards have left: how they are read and said, and what the next round is worth."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from pydantic import Field

from calculator.blackjack.chart import face
from calculator.blackjack.costs import edge_sentence, edge_size
from calculator.blackjack.rule_words import describe_rules, table_conditions
from calculator.blackjack.rules import Table
from calculator.figures.cards_left import CardsLeft, ValueLeft
from calculator.portuguese.numbers import counted, integer, signed
from calculator.portuguese.words import card_names, listed, phrases, sentences
from calculator.questions.params import CardsParam
from calculator.questions.problems import Code, RefusedError, refused
from calculator.questions.question import Input, Values
from calculator.questions.reader import CardsOrRanks
from calculator.questions.shape import Shape
from calculator.questions.summary import Summary
from calculator.serving import jobs
from games import DECK, DECK_COUNTS, rank_of
from games.blackjack import Shoe, ShoeTooThinError, player_edge, points, shoe_after

SEEN = CardsParam(
    "seen",
    "vistas",
    "Cartas que já saíram",
    "As cartas que já saíram do monte desde que ele foi embaralhado, fora as desta mão.",
    limit=len(DECK) * DECK_COUNTS[-1],
)
_NAMED_UP_TO = 7
_VALUE_LABELS = ("A", *map(str, range(2, 11)))


class ShoeShape(Shape):
    """O que resta do monte, e quanto vale a próxima rodada."""

    cards_left: int = Field(description="Quantas cartas ainda não saíram.")
    player_ev: float = Field(description="O ganho médio exato por ficha, na próxima rodada.")
    running_count: int = Field(
        description="A contagem Hi-Lo: de 2 a 6 somam um; as que valem dez e os ases tiram um."
    )
    true_count: float = Field(description="running_count × 52 ÷ cards_left, sem arredondar.")
    left: dict[str, int] = Field(description='Quantas cartas restam de cada valor, de "A" a "10".')


@dataclass(frozen=True, slots=True)
class UsedShoe(Input):
    """A table between two rounds, and the cards `seen` since its shuffle."""

    table: Table
    seen: CardsOrRanks = ()

    @property
    def values(self) -> Values:
        return {SEEN: self.seen, **self.table.values}

    @property
    def left(self) -> Shoe:
        return shoe_after(self.seen, self.table.rules.decks)

    @property
    def conditions(self) -> str:
        return phrases(seen_briefly(self.seen), table_conditions(self.table.rules))

    @property
    def footnote(self) -> str:
        return sentences(describe_rules(self.table.rules), seen_sentence(self.seen))


@dataclass(frozen=True)
class ShoeAnswer:
    used: UsedShoe
    #: None where too few cards are left for another round.
    player_ev: float | None
    fresh_ev: float

    @property
    def meaning(self) -> str:
        if self.player_ev is None:
            return "As que sobraram podem não bastar para mais uma rodada."
        text = "A vantagem é exata, e vale na próxima rodada para quem faz sempre a melhor jogada."
        if not self.used.seen:
            return text
        if (self.fresh_ev < 0) == (self.player_ev < 0):
            return f"{text} Com o monte cheio, seria {edge_size(self.fresh_ev)}."
        return f"{text} Com o monte cheio, {edge_sentence(self.fresh_ev, 'teria').lower()}."

    @property
    def summary(self) -> Summary:
        used = self.used
        return Summary(
            "Blackjack",
            "É hora de embaralhar" if self.player_ev is None else edge_sentence(self.player_ev),
            f"{self.meaning} {count_sentence(used.left)}",
            footnote=used.footnote,
            figure=shoe_figure(used.left),
            conditions=used.conditions,
        )

    @property
    def quiz(self) -> None:
        return None

    def lines(self) -> Iterator[str]:
        yield f"{self.summary.headline}. {self.meaning}"
        yield count_sentence(self.used.left)
        stacks = shoe_figure(self.used.left).stacks
        yield "Carta " + "".join(f"{each.label:>5}" for each in stacks)
        yield "Restam" + "".join(f"{each.left:>5}" for each in stacks)
        yield describe_rules(self.used.table.rules)

    def shape(self) -> ShoeShape:
        shoe = self.used.left
        left = dict(zip(_VALUE_LABELS, shoe.counts, strict=True))
        return ShoeShape.of(shoe, player_ev=self.player_ev, left=left)


def answer_shoe(used: UsedShoe, *, may_be_thin: bool = False) -> ShoeAnswer:
    """Give the next round's edge. A shoe that `may_be_thin` is not refused, and has none."""
    rules = used.table.rules
    try:
        edge = jobs.run(player_edge, rules, used.seen, cache=True)
    except ShoeTooThinError as error:
        if not may_be_thin:
            raise too_thin(error) from None
        edge = None
    fresh = jobs.run(player_edge, rules, (), cache=True) if used.seen else edge
    assert fresh is not None
    return ShoeAnswer(used, edge, fresh)


def too_thin(error: ShoeTooThinError, param: CardsParam = SEEN) -> RefusedError:
    message = (
        f"As cartas que ainda não saíram somam só {counted(error.points, 'ponto')}, com o ás "
        f"valendo 1. Para garantir o fim da rodada são necessários {error.needed}."
    )
    return refused(param, Code.NOT_ENOUGH_CARDS, message)


def seen_briefly(cards: CardsOrRanks) -> str:
    """For a title: "já saíram 5 5". Empty if no card has."""
    return f"já {_have_left(cards)} {ranks_briefly(cards, ' ')}" if cards else ""


def seen_sentence(cards: CardsOrRanks) -> str:
    return f"Já {_have_left(cards)}: {cards_in_words(cards)}." if cards else ""


def count_sentence(shoe: Shoe) -> str:
    return (
        f"{_cards_left(shoe)}. A contagem Hi-Lo está em {signed(shoe.running_count)}, e a contagem "
        f"real (por baralho que resta), em {signed(shoe.true_count, 1)}."
    )


def shoe_figure(shoe: Shoe) -> CardsLeft:
    full = shoe_after((), shoe.decks)
    title = f"{_cards_left(shoe)} de {integer(full.cards_left)} (o 10 inclui J, Q e K)"
    return CardsLeft(title, tuple(map(ValueLeft, _VALUE_LABELS, shoe.counts, full.counts)))


def _cards_left(shoe: Shoe) -> str:
    return f"{'Resta' if shoe.cards_left == 1 else 'Restam'} {counted(shoe.cards_left, 'carta')}"


def ranks_briefly(cards: CardsOrRanks, joint: str) -> str:
    if len(cards) > _NAMED_UP_TO:
        return counted(len(cards), "carta")
    return joint.join(rank_of(card).code for card in cards)


def cards_in_words(cards: CardsOrRanks) -> str:
    """Name a few cards, and count many by their points, which are all that the odds depend on."""
    if len(cards) <= _NAMED_UP_TO:
        return card_names(cards)
    counts = sorted(Counter(points(rank_of(card)) for card in cards).items())
    each = listed(f"{count} × {face(worth)}" for worth, count in counts)
    return f"{counted(len(cards), 'carta')} ({each})"


def _have_left(cards: CardsOrRanks) -> str:
    return "saiu" if len(cards) == 1 else "saíram"
