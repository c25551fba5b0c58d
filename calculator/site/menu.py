"""The site's menu, the footer's links and the home page's teasers, drawn from the catalog."""

from functools import cache, lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from calculator import catalog
from calculator.questions.topics import Group, Teaser
from calculator.ui.links import Link, path_of

register = template.Library()


def _links(group: Group, rules: str = "") -> list[Link]:
    items = ((each.menu, path_of(each.name)) for each in catalog.topics() if each.menu)
    return [
        Link(item.label, path, item.carries_rules, rules if item.carries_rules else item.query)
        for item, path in items
        if item.group is group
    ]


@cache
def _paths() -> list[str]:
    return [link.bare for group in Group for link in _links(group)]


@register.simple_tag(takes_context=True)
def menu(context: template.Context) -> SafeString:
    """Draw the menu. Its blackjack links carry the context's `kept_query`, if there is one."""
    path = getattr(context.get("request"), "path", "")
    # A table's history and a glossary entry belong to the item whose path theirs extends.
    within = [each for each in _paths() if path == each or (each != "/" and path.startswith(each))]
    return _menu(max(within, key=len, default=""), context.get("kept_query") or "")


@lru_cache(maxsize=256)
def _menu(current: str, rules: str) -> SafeString:
    groups = {group: _links(group, rules) for group in Group if group is not Group.FOOTER}
    return render_to_string("components/menu.html", {"groups": groups, "current": current})


@register.simple_tag
@cache
def footer_links() -> list[Link]:
    return _links(Group.FOOTER)


@register.simple_tag
@cache
def teasers() -> list[tuple[str, Teaser]]:
    return [
        (path_of(topic.name) + topic.teaser.query, topic.teaser)
        for topic in catalog.topics()
        if topic.teaser
    ]
