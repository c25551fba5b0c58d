"""Tags and filters that every template has without loading them."""

from collections.abc import Hashable, Sequence
from functools import cache, lru_cache

from django import template
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.utils.html import format_html_join
from django.utils.safestring import SafeString, mark_safe

from calculator.figures import Figure
from calculator.figures.bars import Bar, BarChart
from calculator.figures.cards import card_markup, card_row, suit_sprite
from calculator.figures.faces import RED_SUITS
from calculator.figures.grids import Grids
from calculator.portuguese import numbers, words
from calculator.serving.addresses import absolute_url
from calculator.ui import links
from calculator.ui.fields import Field
from games import DECK, Rank
from games.notation import Notation, spell
from games.poker import starting_hands

register = template.Library()

register.filter(numbers.integer)
register.filter(numbers.decimal)
register.filter(numbers.percent)
register.filter(numbers.signed)
register.filter(numbers.counted)
register.filter(numbers.margin_text)
register.filter(words.card_name)
register.filter(words.card_names)
register.filter(words.listed)

register.simple_tag(mark_safe(suit_sprite))
register.simple_tag(mark_safe(card_markup), name="card")
register.simple_tag(mark_safe(card_row), name="cards")
register.simple_tag(links.link)


@register.simple_tag(takes_context=True)
def absolute(context: template.Context, path: str) -> str:
    return absolute_url(context["request"], path)


@register.simple_tag
def bar_chart(
    bars: Sequence[Bar], *columns: str, ticks: Sequence[tuple[float, str]] = (), query: str = ""
) -> SafeString:
    """Draw bars under the headings `columns`. `query` follows each link to the glossary."""
    chart = BarChart(columns, tuple(bars), tuple(ticks))
    return mark_safe(chart.html(lambda slug: links.path_of("entry", slug) + query))


@register.simple_tag
def figure(shown: Figure, framed: bool = False) -> SafeString:
    """Draw a figure. In a frame, its links open a window of their own."""
    markup = shown.html()
    return mark_safe(markup.replace("<a ", '<a target="_blank" ') if framed else markup)


@register.simple_tag
def grids(shown: Grids, path: str = "") -> SafeString:
    return mark_safe(shown.page_html(path))


@register.simple_tag
def component(name: str, **values: Hashable) -> SafeString:
    """Include a template that depends on `values` alone, and takes few: its markup is kept."""
    field = values.get("field")
    draw = _component.__wrapped__ if isinstance(field, Field) and field.notes else _component
    return draw(name, **values)


@lru_cache(maxsize=512)
def _component(name: str, **values: Hashable) -> SafeString:
    return render_to_string(name, values)


@register.simple_tag
@cache
def stylesheets(*names: str) -> SafeString:
    urls = ((static(f"css/{name}.css"),) for name in names)
    return format_html_join("", '<link rel="stylesheet" href="{}">', urls)


@register.simple_tag
@cache
def scripts(*names: str) -> SafeString:
    urls = ((static(f"js/{name}.js"),) for name in names)
    return format_html_join("", '<script type="module" src="{}"></script>', urls)


@register.simple_tag
@cache
def picker(open_on_wide_screens: bool = False, suits_optional: bool = False) -> SafeString:
    ranks = [Rank.ACE, *sorted(Rank)[:-1]]
    cards = [
        {"card": card, "portuguese": spell(card, Notation.PT), "red": card.suit in RED_SUITS}
        for card in sorted(DECK, key=lambda card: ("SHCD".index(card.suit), ranks.index(card.rank)))
    ]
    return render_to_string(
        "components/picker.html",
        {
            "ranks": [(rank.code, words.rank_name(rank)) for rank in ranks],
            "cards": cards,
            "open_on_wide_screens": open_on_wide_screens,
            "suits_optional": suits_optional,
        },
    )


@register.simple_tag
@cache
def range_grid(ready: tuple[tuple[str, str], ...]) -> SafeString:
    """Draw the grid. `ready` has the label and the text of each ready range."""
    context = {"hands": starting_hands().values(), "ready": ready}
    return render_to_string("components/range_grid.html", context)
