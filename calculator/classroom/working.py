"""How an event's chance is counted, as a teacher would write it on the board."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import prod

from calculator.classroom.events import NamedEvent
from calculator.classroom.kinds import RANKS, SHORT_NAMES, SUITS, WHOLE_DECK, CardKind
from calculator.portuguese.numbers import counted, integer, one_in, percent
from games import Card
from games.experiments import Branch, favourable_paths, grow_tree
from games.poker import Nickname, example_hand


def over(part: int, whole: int) -> str:
    return f"{integer(part)}/{integer(whole)}"


def fraction(chance: Fraction) -> str:
    return str(chance) if chance.denominator == 1 else over(chance.numerator, chance.denominator)


def three_ways(favourable: int, possible: int) -> str:
    """Write a chance in full: "22/52 = 11/26 ≈ 42,31% (1 em 2,4)"."""
    chance = Fraction(favourable, possible)
    fractions = " = ".join(dict.fromkeys((over(favourable, possible), fraction(chance))))
    sign = "=" if (chance * 10_000).denominator == 1 else "≈"
    return f"{fractions} {sign} {percent(float(chance))} ({one_in(favourable, possible)})"


@dataclass(frozen=True, slots=True)
class Twig:
    """A branch of the tree, in words."""

    label: str
    fraction: str
    following: tuple["Twig", ...]
    #: Where a path ends: the product of its fractions, and whether it counts for the event.
    product: str
    counts: bool


@dataclass(frozen=True)
class Working:
    named: NamedEvent
    deck = tuple(Card(rank, suit) for suit in SUITS for rank in RANKS)

    @property
    def result(self) -> str:
        return three_ways(self.named.event.favourable, self.named.event.possible)

    @property
    def steps(self) -> list[str]:
        """The sentences that lead to the `result`."""
        named, described = self.named, self.named.described
        if named.nickname:
            steps = self._hand_steps(named.nickname)
        elif described.size == 1:
            steps = _kind_steps(named.kinds[0])
        else:
            steps = self._draw_steps()
        if named.complement:
            opposite = over(described.favourable, described.possible)
            steps.append(f"O evento pedido é o contrário desse: a chance dele é 1 − {opposite}.")
        return steps

    @property
    def example(self) -> tuple[Card, ...]:
        return example_hand(self.named.nickname).best_five if self.named.nickname else ()

    @property
    def kinds(self) -> list[CardKind]:
        """Each different kind, which the page marks on a whole deck."""
        return list(dict.fromkeys(self.named.kinds))

    @cached_property
    def tree(self) -> tuple[Twig, ...]:
        return self._twigs(self._branches, ()) if len(self.named.kinds) > 1 else ()

    @cached_property
    def _branches(self) -> tuple[Branch, ...]:
        return grow_tree([kind.cards for kind in self.named.kinds], self.named.replace)

    def _hand_steps(self, nickname: Nickname) -> list[str]:
        event, values = self.named.described, len(nickname.classes)
        return [
            "As mãos possíveis, sem importar a ordem, são "
            f"C(52, 5) = (52 × 51 × 50 × 49 × 48) ÷ 120 = {integer(event.possible)}.",
            f"As mãos com esse nome são {counted(values, 'escolha')} de valores × "
            f"{counted(event.favourable // values, 'escolha')} de naipes = "
            f"{integer(event.favourable)}.",
        ]

    def _draw_steps(self) -> list[str]:
        steps = [
            "Cada carta volta ao baralho, então as retiradas são independentes."
            if self.named.replace
            else "A carta não volta: cada retirada deixa o baralho com uma a menos."
        ]
        paths = list(favourable_paths(self._branches))
        for path in paths:
            labels = "; depois ".join(self._label(each, at) for at, each in enumerate(path))
            factors = " × ".join(over(each.ways, each.out_of) for each in path)
            steps.append(f"Caminho “{labels}”: {factors} = {_product(path)}.")
        if len(paths) > 1:
            event = self.named.described
            terms = " + ".join(map(_product, paths))
            steps.append(
                f"Somando os caminhos: {terms} = {over(event.favourable, event.possible)}."
            )
        elif not paths:
            steps.append("Nenhum caminho chega ao fim: faltam cartas que sirvam.")
        return steps

    def _twigs(self, branches: Sequence[Branch], before: tuple[Branch, ...]) -> tuple[Twig, ...]:
        return tuple(
            Twig(
                self._label(branch, len(before)),
                over(branch.ways, branch.out_of),
                self._twigs(branch.following, (*before, branch)),
                "" if branch.following else _product((*before, branch)),
                not branch.following and branch.serves != self.named.complement,
            )
            for branch in branches
        )

    def _label(self, branch: Branch, draw: int) -> str:
        kind, *later = self.named.kinds[draw:]
        if not branch.serves:
            return kind.opposite.name if kind.opposite else "outra carta"
        if branch.cards == kind.cards:
            return kind.name
        if branch.cards in SHORT_NAMES:
            return SHORT_NAMES[branch.cards]
        for each in later:
            is_plain = all(one.cards in SHORT_NAMES for one in (kind, each))
            if is_plain and branch.cards == kind.cards - each.cards:
                return f"{SHORT_NAMES[kind.cards]} que não é {SHORT_NAMES[each.cards]}"
        uses = (
            f"{'serve' if branch.cards <= each.cards else 'não serve'} para a {place}ª"
            for place, each in enumerate(later, start=draw + 2)
        )
        return f"{kind.name} ({' e '.join(uses)})"


def union_step(kind: CardKind, left: frozenset[Card] = WHOLE_DECK) -> str:
    """Count the cards of a kind with `parts` among those `left`, none of them twice."""
    sizes = [len(part.cards & left) for part in kind.parts]
    cases = "; ".join(
        f"de {each.name}, {size}" for each, size in zip(kind.parts, sizes, strict=True)
    )
    total, terms = len(kind.cards & left), " + ".join(map(str, sizes))
    if repeats := sum(sizes) - total:
        return f"Casos {cases}. Sem contar carta repetida: {terms} − {repeats} = {total}."
    return f"Casos {cases}. Nenhuma carta se repete: {terms} = {total}."


def _kind_steps(kind: CardKind) -> list[str]:
    if kind.opposite:
        others = f"Servem as outras: 52 − {len(kind.opposite.cards)} = {len(kind.cards)}."
        return [*_kind_steps(kind.opposite), others]
    if kind.parts:
        return [union_step(kind)]
    return [f"Casos de {kind.name}: {len(kind.cards)} das 52 cartas."]


def _product(path: Sequence[Branch]) -> str:
    return over(prod(each.ways for each in path), prod(each.out_of for each in path))
