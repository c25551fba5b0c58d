"""Blackjack in templates: filters for its words, and the controls of a table and its rules."""

from functools import lru_cache
from urllib.parse import parse_qs, parse_qsl, urlencode

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from calculator.blackjack.chart import exceptions
from calculator.blackjack.costs import chips_gained, edge_sentence, rule_changed
from calculator.blackjack.read_rules import NEW_TABLE, read_form_table
from calculator.blackjack.rule_words import describe_rules, every_rule, table_label
from calculator.blackjack.rules import (
    ACTION_NAMES,
    DECKS,
    NO_PRESET,
    PAGE_RULES,
    PRESET,
    UNSAID_DECKS,
    VARIANT,
    Table,
    value_of,
)
from calculator.blackjack.shoe import seen_briefly, seen_sentence, shoe_figure
from calculator.portuguese.numbers import counted
from calculator.questions.question import Question
from calculator.ui.forms import PageForm
from games.blackjack import PRESETS, Rules, Variant

register = template.Library()

register.filter(describe_rules)
register.filter(every_rule)
register.filter(table_label)
register.filter(seen_briefly)
register.filter(seen_sentence)
register.filter(shoe_figure)
register.filter(edge_sentence)
register.filter(rule_changed)
register.filter(chips_gained)
register.filter(exceptions)
register.filter("rules_query", lambda rules: Table(rules).query)
register.filter("action_name", lambda action: ACTION_NAMES[action])


def field_values(rules: Rules) -> dict[str, str]:
    """The value of every single rule's field in a page."""
    return {
        option.page_name: option.choice(value_of(option, rules)).page_text
        for option in PAGE_RULES
        if option is not PRESET
    }


_DEFAULT = PRESET.choice(NO_PRESET).page_text
_CLASSIC = VARIANT.choice(Variant.CLASSIC)
#: Each table's name, its label, and the value of every rule's field, for `static/js/rules.js`.
_TABLES = (
    (
        _DEFAULT,
        f"Padrão: {counted(Rules().decks, 'baralho')}",
        urlencode(field_values(Rules()) | {DECKS.page_name: UNSAID_DECKS}),
    ),
    *(
        (name, PRESET.choice(name).label, urlencode(field_values(rules)))
        for name, rules in PRESETS.items()
    ),
)


@register.simple_tag
def table_control(rules: str) -> SafeString:
    """Draw the control for the table that the query string `rules` asks for."""
    values = dict(parse_qsl(rules))
    if values.get(VARIANT.page_name) == _CLASSIC.page_text:
        return _drawn("", _CLASSIC.label)
    return _drawn(values.get(PRESET.page_name, "") if values else _DEFAULT, "Personalizada")


@lru_cache(maxsize=8)
def _drawn(in_use: str, other_label: str) -> SafeString:
    context = {
        "tables": _TABLES,
        "field": NEW_TABLE.page_name,
        "in_use": in_use,
        "other": other_label,
    }
    return render_to_string("blackjack/presets.html", context)


@register.simple_tag
@lru_cache(maxsize=64)
def rule_fields(rules: str) -> SafeString:
    """Draw each rule's field for the query string `rules`, which has nothing wrong in it."""
    form = PageForm(Question(PAGE_RULES, read_form_table, lambda table: table), parse_qs(rules))
    return render_to_string("blackjack/rules.html", {"form": form})
