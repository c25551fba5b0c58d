"""Cards as SVG, whose shapes refer to the sprite that every page and widget includes.

They are built here, not in templates, since a result may draw dozens per keystroke.
"""

from collections.abc import Collection, Iterable
from functools import cache
from itertools import starmap

from calculator.figures.faces import COURT_PATHS, SUIT_PATHS, colour, marks
from calculator.portuguese.words import card_name
from games import CardOrRank, Rank, rank_of

#: Past this many, a row is drawn with small cards.
_MANY_CARDS = 7
_BACK = (
    '<svg class="card card--back" viewBox="0 0 60 84" role="img" aria-label="carta fechada">'
    '<rect x=".5" y=".5" width="59" height="83" rx="6"/>'
    '<rect x="5" y="5" width="50" height="74" rx="3"/>'
    '<use href="#naipe-S" x="19" y="31" width="22" height="22"/></svg>'
)


@cache
def suit_sprite() -> str:
    shapes = [
        *((suit, "nonzero", path) for suit, path in SUIT_PATHS.items()),
        *((rank.code, "evenodd", path) for rank, path in COURT_PATHS.items()),
    ]
    symbol = '<symbol id="naipe-{}" viewBox="0 0 100 100"><path fill-rule="{}" d="{}"/></symbol>'
    return f'<svg class="sprite" aria-hidden="true">{"".join(starmap(symbol.format, shapes))}</svg>'


@cache
def card_markup(card: CardOrRank, dimmed: bool = False) -> str:
    """Draw a card, with its spoken name. A dimmed one does not play."""
    uses = "".join(
        f'<use href="#naipe-{mark.shape.code if isinstance(mark.shape, Rank) else mark.shape}" '
        f'x="{mark.left}" y="{mark.top}" width="{mark.size}" height="{mark.size}"/>'
        for mark in marks(card)
    )
    name = f"{card_name(card)} (não joga)" if dimmed else card_name(card)
    place = 'x="6" y="25"' if uses else 'class="card__number" x="29" y="56"'
    return (
        f'<svg class="card card--{colour(card)}{" card--dimmed" if dimmed else ""}" '
        f'viewBox="0 0 60 84" role="img" aria-label="{name}">'
        '<rect x=".5" y=".5" width="59" height="83" rx="6"/>'
        f"<text {place}>{rank_of(card).code}</text>{uses}</svg>"
    )


def card_row(
    cards: Iterable[CardOrRank],
    playing: Collection[CardOrRank] | None = None,
    size: str = "",
    backs: int = 0,
) -> str:
    """Cards side by side, then `backs` face down. `size` is "", "medium" or "small"."""
    drawn = [card_markup(card, bool(playing) and card not in (playing or ())) for card in cards]
    drawn += [_BACK] * backs
    size = "small" if len(drawn) > _MANY_CARDS else size
    modifier = f" cards--{size}" if size else ""
    return f'<div class="cards{modifier}">{"".join(drawn)}</div>'
