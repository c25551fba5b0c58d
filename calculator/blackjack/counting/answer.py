"""A seeded shoe up to one of its rounds, with the exact edge beside the count's estimate."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from calculator.blackjack.costs import edge_sentence
from calculator.blackjack.counting.effects import TAG_RULE, Explanation
from calculator.blackjack.counting.practice import CountCheck, check_after
from calculator.blackjack.counting.question import ROUND, ShoePlace
from calculator.blackjack.counting.rounds import ShownRound
from calculator.blackjack.rule_words import describe_rules, table_conditions
from calculator.blackjack.shoe import count_sentence
from calculator.figures.lines import LineChart, Point, Series, over_rounds
from calculator.portuguese.numbers import counted, signed
from calculator.portuguese.words import quoted
from calculator.questions.problems import Code, Fix, Problem, RefusedError
from calculator.questions.quizzes import Quiz, among
from calculator.questions.summary import Summary
from calculator.serving import jobs
from games.blackjack import Shoe, edge_of_shoe, first_rounds, removal_effects

_SUBJECT = "Contagem de cartas"
_USELESS = "Onde se embaralha a cada rodada, contar não vale nada."
#: A quiz offers the sums from minus this to this, or further where the round's own lies beyond.
_QUIZ_REACH = 3


class RoundLine(NamedTuple):
    """A round, and how the shoe stood before it."""

    shown: ShownRound
    true_count: str
    estimate: str
    exact: str


@dataclass(frozen=True)
class CountingAnswer:
    place: ShoePlace
    why: Explanation
    rounds: tuple[ShownRound, ...]
    #: The shoe and its exact edge before each round, the coming one too. In practice there is none.
    edges: tuple[tuple[Shoe, float], ...]

    @property
    def latest(self) -> ShownRound | None:
        return self.rounds[-1] if self.rounds else None

    @property
    def over(self) -> bool:
        return bool(self.latest and self.latest.dealt.last)

    @cached_property
    def check(self) -> CountCheck | None:
        return check_after(self.rounds, self.place.guess) if self.place.practice else None

    @property
    def onward(self) -> ShoePlace:
        return self.place.another if self.over else self.place.at(len(self.rounds) + 1)

    @property
    def back(self) -> ShoePlace:
        return self.place.at(len(self.rounds) - 1)

    @property
    def other_mode(self) -> ShoePlace:
        """The same round with the count shown, or practice from a round where it starts at 0."""
        if self.place.practice:
            return replace(self.place, practice=False, guess="")
        return replace(self.place.another if self.rounds else self.onward, practice=True)

    @property
    def round_lines(self) -> list[RoundLine]:
        return [
            RoundLine(
                shown, signed(shoe.true_count, 1), _share(self._estimate(shoe)), _share(exact)
            )
            for shown, (shoe, exact) in zip(self.rounds, self.edges, strict=False)
        ]

    def _estimate(self, shoe: Shoe) -> float:
        return self.why.effects.estimate(shoe.true_count)

    @cached_property
    def chart(self) -> LineChart:
        exact = tuple(Point(at, edge) for at, (_, edge) in enumerate(self.edges))
        guessed = tuple(Point(at, self._estimate(shoe)) for at, (shoe, _) in enumerate(self.edges))
        series = (
            Series("Sua vantagem exata", exact, dotted_end=True),
            Series("Estimativa da contagem", guessed, "guess"),
        )
        spoken = (
            f"A sua vantagem começou em {_share(exact[0].y)} e chegou a {_share(exact[-1].y)}. "
            f"Pela contagem, seria {_share(guessed[-1].y)}."
        )
        return over_rounds(series, _share, f"rodada {len(exact)}", spoken)

    @property
    def edge_text(self) -> str:
        """The coming round's edge beside its estimate, or at the end how the whole shoe went."""
        if self.over:
            good = sum(edge > 0 for _, edge in self.edges)
            return f"A vantagem foi sua em {good or 'nenhuma'} das {len(self.edges)} rodadas."
        shoe, _ = self.edges[-1]
        return (
            f"Pela estimativa da contagem, {edge_sentence(self._estimate(shoe), 'teria').lower()}."
        )

    @property
    def assumed(self) -> str:
        text = describe_rules(self.place.table.rules)
        if not self.rounds:
            return text
        return (
            f"{text} Após {counted(len(self.rounds), 'rodada')} do monte "
            f"{quoted(self.place.seed)}, fazendo sempre a melhor jogada."
        )

    @cached_property
    def summary(self) -> Summary:
        place, rules = self.place, self.place.table.rules
        footnote = f"{self.assumed} {_USELESS}"
        if not (latest := self.latest):
            return Summary(
                _SUBJECT,
                self.why.fresh,
                f"Cada carta que sai muda isso. {TAG_RULE} {self.why.per_true_count}",
                footnote=footnote,
                figure=self.why.figure,
                conditions=table_conditions(rules),
            )
        conditions = f"monte {quoted(place.seed)}, {table_conditions(rules)}"
        if place.practice:
            # A widget or a picture has one round's cards, too few to ask for the whole count.
            told = self.check.verdict if self.check and place.guess else TAG_RULE
            detail = f"{latest.story} {told}"
            headline = f"Rodada {latest.number}: conte as cartas"
            return Summary(_SUBJECT, headline, detail, latest.rows, footnote, conditions=conditions)
        if self.over:
            headline, detail = "Fim do monte: é hora de embaralhar", self.edge_text
        else:
            edge = edge_sentence(self.edges[-1][1], "terá").lower()
            headline = f"Na rodada {latest.number + 1}, {edge}"
            detail = f"{self.edge_text} {count_sentence(latest.dealt.after)}"
        return Summary(_SUBJECT, headline, detail, (), footnote, self.chart, conditions)

    @property
    def quiz(self) -> Quiz | None:
        """What the latest round adds to the count, which takes no memory of the others."""
        if not (latest := self.latest):
            return None
        added = latest.dealt.after.running_count - latest.dealt.before.running_count
        sums = sorted({*range(-_QUIZ_REACH, _QUIZ_REACH + 1), added, -added})
        answer = Summary(_SUBJECT, f"Estas cartas somam {signed(added)}", TAG_RULE, latest.rows)
        choices = among(map(signed, sums), signed(added))
        return Quiz("Quanto estas cartas somam à contagem?", choices, answer, latest.rows, TAG_RULE)


def _share(edge: float) -> str:
    return f"{signed(100 * edge, 2)}%" if edge else "0%"


def answer_counting(place: ShoePlace) -> CountingAnswer:
    """Deal up to the round asked for. Each edge is kept, so that a step works out only one."""
    rules, batch = place.table.rules, jobs.Batch()
    dealt = batch.run(first_rounds, rules, place.seed, place.rounds) if place.rounds else ()
    if len(dealt) < place.rounds:
        message = f"Nesta mesa, este monte acaba na rodada {len(dealt)}."
        fix = Fix("Ver a última rodada", {ROUND: str(len(dealt))})
        raise RefusedError([Problem(Code.INVALID_OPTION, message, ROUND.name, fixes=(fix,))])
    shoes = [each.before for each in dealt] + [each.after for each in dealt[-1:] if not each.last]
    edges = tuple(
        (shoe, batch.run(edge_of_shoe, rules, shoe.counts, cache=True))
        for shoe in ([] if place.practice else shoes)
    )
    rounds = tuple(ShownRound(at, each, place.table) for at, each in enumerate(dealt, 1))
    why = Explanation(batch.run(removal_effects, rules, cache=True))
    return CountingAnswer(place, why, rounds, edges)
