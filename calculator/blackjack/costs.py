"""The edge in words, what each rule adds to it, and how it stands at the usual tables."""

from collections.abc import Iterator
from dataclasses import dataclass

from pydantic import Field

from calculator.blackjack.rule_words import describe_rules, rule_phrase
from calculator.blackjack.rules import Table
from calculator.portuguese.numbers import decimal, signed
from calculator.portuguese.words import capitalized
from calculator.questions.params import Option, yes_or_no
from calculator.questions.question import Input, Values
from calculator.questions.shape import Shape
from calculator.questions.summary import Summary
from calculator.serving import jobs
from games.blackjack import PRESETS, RuleEffect, Rules, player_edge, rule_effects

#: The chart's page gives the costs with it, and not after it, when it has this parameter.
WITH_COSTS = Option("costs", "custos", "Custos", "Quanto vale cada regra.", yes_or_no(), False)
_SHOWS_IN_TWO_PLACES = 0.00005


class EffectShape(Shape):
    name: str = Field(description="A regra que muda, pelo nome do seu parâmetro.")
    value: bool | int | float | str = Field(description="O novo valor dela.")
    player_ev: float = Field(description="O ganho médio do jogador por ficha, com a mudança.")
    change: float = Field(description="Quanto a mudança soma a esse ganho.")


class RuleCostsShape(Shape):
    """Quanto a mudança de uma regra só mexe na vantagem."""

    effects: list[EffectShape] = Field(description="As mudanças, a melhor para o jogador primeiro.")


def edge_size(player_ev: float) -> str:
    """Write an edge with no sign, as a percentage."""
    places = 2 if abs(player_ev) >= _SHOWS_IN_TWO_PLACES else 4
    return f"{decimal(100 * abs(player_ev), places)}%"


def edge_sentence(player_ev: float, verb: str = "tem") -> str:
    return f"{'A casa' if player_ev < 0 else 'Você'} {verb} {edge_size(player_ev)} de vantagem"


def rule_changed(effect: RuleEffect) -> str:
    return capitalized(rule_phrase(effect.name, effect.rules))


def chips_gained(effect: RuleEffect) -> str:
    """What a change of rule gives the player, of every 100 chips bet."""
    return signed(100 * effect.change, 2)


def usual_edges() -> str:
    """Give the range of the house's edge over the presets."""
    edges = [jobs.run(player_edge, rules, cache=True) for rules in PRESETS.values()]
    return f"de {edge_size(max(edges))} a {edge_size(min(edges))}"


@dataclass(frozen=True, slots=True)
class CostsOf(Input):
    """A table, asked about for what each of its rules costs."""

    table: Table

    @property
    def values(self) -> Values:
        return {**self.table.values, WITH_COSTS: True}


@dataclass(frozen=True, slots=True)
class RuleCosts:
    rules: Rules
    #: Each change of a single rule, the best for the player first.
    effects: list[RuleEffect]

    @property
    def summary(self) -> Summary:
        detail = "As regras do 21 clássico são fixas."
        if self.effects:
            ends = self.effects[0], self.effects[-1]
            best, worst = (f"{rule_changed(each).lower()} ({chips_gained(each)})" for each in ends)
            detail = f"A cada 100 fichas, a melhor mudança para você: {best}. A pior: {worst}."
        return Summary(
            "Blackjack", "Quanto vale cada regra", detail, (), describe_rules(self.rules)
        )

    def lines(self) -> Iterator[str]:
        if not self.effects:
            yield self.summary.detail
            return
        yield describe_rules(self.rules)
        yield "O que cada mudança dá a você, a cada 100 fichas."
        for each in self.effects:
            edge = edge_sentence(each.player_ev, "teria")
            yield f"{chips_gained(each):>7}  {rule_changed(each)}. {edge}."

    def shape(self) -> RuleCostsShape:
        return RuleCostsShape.of(self)


def answer_costs(asked: CostsOf) -> RuleCosts:
    effects = jobs.run(rule_effects, asked.table.rules, cache=True)
    return RuleCosts(asked.table.rules, sorted(effects, key=lambda each: -each.change))
