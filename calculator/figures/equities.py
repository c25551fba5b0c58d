"""Heat maps of a player's equity: against each starting hand, and after each next card."""

from bisect import bisect
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise

from calculator.portuguese.numbers import percent
from calculator.portuguese.words import card_name
from games import Card, Rank, Suit
from games.poker import CardEquity, starting_hands

#: Where a cell takes the next colour of static/css/hand-grid.css: by equity, and by its change.
_STEPS = (25, 45, 55, 75)
_CHANGES = (-0.15, -0.03, 0.03, 0.15)
_CHANGE_NAMES = ("cai muito", "cai", "muda pouco", "sobe", "sobe muito")
_SUITS = dict(zip(map(Suit, "SHCD"), ("espadas", "copas", "paus", "ouros"), strict=True))


@dataclass(frozen=True, slots=True)
class EquityGrid:
    """The 13 × 13 grid of starting hands, painted only on those that have an equity."""

    equities: Mapping[str, float]
    label: str = "Sua chance contra cada mão inicial, em %"
    steps: tuple[int, ...] = _STEPS
    #: Where each hand leads, if the cells are links.
    urls: Mapping[str, str] | None = None

    def html(self) -> str:
        cells = [self._cell(name) for name in starting_hands()]
        side, steps = len(Rank), self.steps
        rows = (f"<tr>{''.join(cells[at : at + side])}</tr>" for at in range(0, len(cells), side))
        between = (f"{low}–{high}" for low, high in pairwise(steps))
        key = f"até {steps[0]}", *between, f"{steps[-1]} ou mais"
        return _table(self.label, "".join(rows), key)

    def _cell(self, name: str) -> str:
        if (equity := self.equities.get(name)) is None:
            return f'<td class="equity-grid__out">{name}</td>'
        text = f"{name} <b>{_whole(equity)}</b>"
        text = f'<a href="{self.urls[name]}">{text}</a>' if self.urls else text
        return (
            f'<td class="heat-{bisect(self.steps, _whole(equity))}" data-cell="{name}" '
            f'title="{percent(equity)}">{text}</td>'
        )


@dataclass(frozen=True, slots=True)
class EquityDeck:
    """The deck, a suit a row, with each card coloured by how far it moves the equity from `now`."""

    equities: Mapping[Card, CardEquity]
    now: float

    def html(self) -> str:
        ranks = sorted(Rank, reverse=True)
        heads = "".join(f'<th scope="col">{rank.code}</th>' for rank in ranks)
        rows = "".join(
            f'<tr><th scope="row"><svg class="equity-grid__{suit}" role="img" aria-label="{name}">'
            f'<use href="#naipe-{suit}"/></svg></th>'
            f"{''.join(self._cell(Card(rank, suit)) for rank in ranks)}</tr>"
            for suit, name in _SUITS.items()
        )
        label = "Sua chance depois de cada carta, em %"
        return _table(label, f"<tr><td></td>{heads}</tr>{rows}", _CHANGE_NAMES)

    def _cell(self, card: Card) -> str:
        if (after := self.equities.get(card)) is None:
            return '<td class="equity-grid__out">–</td>'
        return (
            f'<td class="heat-{bisect(_CHANGES, after.equity - self.now)}" '
            f'title="{card_name(card)}: {percent(after.equity)}"><b>{_whole(after.equity)}</b></td>'
        )


def _table(label: str, rows: str, colours: tuple[str, ...]) -> str:
    key = "".join(f'<li class="heat-{at}">{name}</li>' for at, name in enumerate(colours))
    return (
        f'<table class="equity-grid" aria-label="{label}">{rows}</table>'
        f'<ul class="heat-key" aria-hidden="true">{key}</ul>'
    )


def _whole(equity: float) -> int:
    """An equity in whole percent. Only a certainty reads 0 or 100."""
    shown = round(100 * equity)
    return min(max(shown, 1), 99) if 0 < equity < 1 else shown
