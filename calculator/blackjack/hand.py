"""What a blackjack hand is worth, and the steps that get there."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from pydantic import Field

from calculator.portuguese.words import capitalized, card_names
from calculator.questions.params import CardsParam
from calculator.questions.shape import CardCode, Shape
from games import CardOrRank, rank_of
from games.blackjack import ACE_BONUS, BEST_TOTAL, HandValue, points

CARDS = CardsParam("cards", "cartas", "Suas cartas", "As cartas da mão, de 1 a 52.")

_SUM_SHOWN_UP_TO = 12
_DROPS_SHOWN_UP_TO = 4


class HandShape(Shape):
    """O valor de uma mão de blackjack."""

    cards: list[CardCode] = Field(description="As cartas lidas, em códigos canônicos.")
    total: int = Field(description="O total da mão.")
    soft: bool = Field(description="Um ás ainda vale 11.")
    blackjack: bool = Field(description="Exatamente duas cartas fazem 21.")
    bust: bool = Field(description="A mão passou de 21.")
    card_count: int = Field(description="Quantas cartas há na mão.")
    aces_as_11: int = Field(description="Quantos ases valem 11.")
    aces_as_1: int = Field(description="Quantos ases valem 1.")


@dataclass(frozen=True, slots=True)
class SumStep:
    text: str
    arithmetic: str


@dataclass(frozen=True, slots=True)
class HandAnswer:
    value: HandValue[CardOrRank]
    after_split: bool = False

    @property
    def natural(self) -> bool:
        return self.value.blackjack and not self.after_split

    @property
    def kind(self) -> str:
        if self.value.bust:
            return "estourou"
        if self.natural:
            return "blackjack"
        return "soft" if self.value.soft else "hard"

    @property
    def headline(self) -> str:
        joint = ", " if self.value.bust or self.natural else " "
        return f"{self.value.total}{joint}{self.kind}"

    @property
    def meaning(self) -> str:
        value = self.value
        if value.bust:
            even_so = ", mesmo com cada ás valendo 1" if value.aces_as_1 else ""
            return f"A mão passou de 21{even_so}, e perdeu."
        if self.natural:
            return "É a melhor mão do jogo: 21 com só duas cartas."
        if value.blackjack:
            return "É 21, mas não é blackjack, porque a mão veio de uma divisão."
        if value.total == BEST_TOTAL:
            return "É 21, mas não é blackjack, que só se faz com duas cartas."
        if value.soft:
            return "Soft: um ás vale 11 e ainda pode cair para 1, então mais uma carta não estoura."
        return "Hard: nenhum ás vale 11, então o total não tem como baixar."

    @property
    def steps(self) -> list[SumStep]:
        value = self.value
        sums = value.steps
        if len(value.cards) == 1:
            return [SumStep("A carta vale", str(value.total))]
        text = "Soma, com cada ás valendo 11" if value.soft or value.aces_as_1 else "Soma"
        terms = " + ".join(str(points(rank_of(card))) for card in value.cards)
        steps = [SumStep(text, f"{terms} = {sums[0]}")]
        if len(value.cards) > _SUM_SHOWN_UP_TO:
            steps = [SumStep(text, str(sums[0]))]
        if value.aces_as_1 > _DROPS_SHOWN_UP_TO:
            text = f"Passou de 21: {value.aces_as_1} ases caem para 1, um por vez"
            return [*steps, SumStep(text, f"{sums[0]} − {sums[0] - value.total} = {value.total}")]
        for drop, (before, after) in enumerate(pairwise(sums)):
            text = "Ainda passa: outro ás cai para 1" if drop else "Passou de 21: um ás cai para 1"
            steps.append(SumStep(text, f"{before} − {ACE_BONUS} = {after}"))
        return steps

    def lines(self) -> Iterator[str]:
        yield self.headline
        yield f"{capitalized(card_names(self.value.cards))}."
        yield from (f"{step.text} → {step.arithmetic}" for step in self.steps)
        yield self.meaning

    def shape(self) -> HandShape:
        return HandShape.of(self.value, card_count=len(self.value.cards))
