"""The reader keeps the count, and is asked for it now and then."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate

from calculator.blackjack.counting.question import LOST
from calculator.blackjack.counting.rounds import ShownRound
from calculator.portuguese.numbers import signed
from games import Card
from games.blackjack import hi_lo

ASKED_EVERY = 3


@dataclass(frozen=True, slots=True)
class CountCheck:
    """A question about the count, over the `rounds` since the question before it."""

    rounds: Sequence[ShownRound]
    #: Until there is one, nothing else here may be shown.
    guess: str

    @property
    def missed(self) -> bool:
        return self.guess not in ("", str(self.rounds[-1].dealt.after.running_count))

    @property
    def verdict(self) -> str:
        if not self.guess:
            return "Em quanto está a contagem?"
        count = signed(self.rounds[-1].dealt.after.running_count)
        if not self.missed:
            return f"Certo: a contagem está em {count}."
        said = "" if self.guess == LOST else f", e não em {signed(int(self.guess))}"
        return f"A contagem está em {count}{said}."

    @property
    def replay(self) -> Iterator[tuple[int, Iterator[tuple[Card, int, int]]]]:
        """Each round's number, and its cards as shown, with their tags and the count so far."""
        for shown in self.rounds:
            cards = [card for row in shown.rows for card in row.cards if isinstance(card, Card)]
            _, *counts = accumulate(map(hi_lo, cards), initial=shown.dealt.before.running_count)
            yield shown.number, zip(cards, map(hi_lo, cards), counts, strict=True)


def check_after(rounds: Sequence[ShownRound], guess: str) -> CountCheck | None:
    """The question that follows the last of these rounds, if one does."""
    if not rounds or (len(rounds) % ASKED_EVERY and not rounds[-1].dealt.last):
        return None
    return CountCheck(rounds[(len(rounds) - 1) // ASKED_EVERY * ASKED_EVERY :], guess)
