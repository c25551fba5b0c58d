"""The index's lists of entries, built here since a template is slow over a hundred lines."""

from collections.abc import Iterable
from functools import cache

from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe

from calculator.figures.cards import card_row
from calculator.glossary.articles import Article, Entry, TermKind
from calculator.glossary.counts import Census
from calculator.glossary.term_figures import term_figure


def entry_lines(
    articles: Iterable[Article], census: Census, query: str, *, brief: bool = False
) -> SafeString:
    """Draw a list of entries and guides. `query` follows each link to an entry.

    A `brief` list draws no example for a word, only for a hand or a draw.
    """
    carried = escape(query)
    lines = (
        f'<li><div><a href="{each.path}{carried if isinstance(each, Entry) else ""}">'
        f"{_words(each) if brief and _is_word(each) else _drawn(each) + _count(each, census)}</li>"
        for each in articles
    )
    return mark_safe(f'<ul class="entries">{"".join(lines)}</ul>')


def _is_word(article: Article) -> bool:
    return isinstance(article, Entry) and not article.definition and article.kind != TermKind.DRAW


@cache
def _words(article: Article) -> str:
    """Draw a line from its link's text to its other names."""
    names = article.other_names if isinstance(article, Entry) else "É um guia."
    return format_html(
        '{}</a><p>{} <span class="note">{}</span></p></div>', article.title, article.meaning, names
    )


@cache
def _drawn(article: Article) -> str:
    """Draw all that no reader's cards change: the words, and the example."""
    cards = "".join(card_row(row.cards, size="small") for row in article.example.rows)
    return f'{_words(article)}<div class="entries__cards">{cards}</div>'


def _count(article: Article, census: Census) -> str:
    """Draw a line's figure, with its own conditions unless it is counted among whole hands."""
    if not isinstance(article, Entry):
        return ""
    if article.definition:
        tally = census.tally(article)
        text = f"<b>{tally.one_in}</b> <span>{tally.counted}</span> <span>{tally.share}</span>"
        conditions = "" if article.follows_cards else tally.space.brief
        ignores_cards = tally.space.ignores_cards
    elif article.kind is TermKind.DRAW and (figure := term_figure(article)):
        text, conditions = f"<span>{figure.headline}</span>", "no exemplo"
        ignores_cards = census.has_cards
    else:
        return ""
    if conditions:
        text += f" <small>{conditions}{'; não usa as suas cartas' if ignores_cards else ''}</small>"
    return f'<p class="entries__count">{text}</p>'
