"""The glossary's pages."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from calculator.glossary.answers import EntryAnswer
from calculator.glossary.counts import SIZE
from calculator.glossary.entries import ENTRIES
from calculator.glossary.formulas import formula
from calculator.glossary.guides import GRID, GUIDES, guide_figures
from calculator.glossary.index import DETAILED, PICKED, TERM, Index, picks
from calculator.glossary.lines import entry_lines
from calculator.glossary.linked_data import linked_data
from calculator.glossary.relations import related, standing
from calculator.glossary.sections import SECTIONS
from calculator.glossary.starting import flop_rows, hands_of
from calculator.questions.question import with_query
from calculator.questions.topics import Page
from calculator.ui.forms import PageForm
from calculator.ui.links import path_of
from calculator.ui.live import live_response
from games.poker import HoldemKind


def _carried_query(form: PageForm) -> str:
    """Write the query string that takes the reader's size and cards to another glossary page."""
    return with_query("", form.pairs({(each, None): "" for each in (TERM, PICKED, DETAILED)}))


def index(request: HttpRequest, page: Page, form: PageForm) -> HttpResponse:
    carried = _carried_query(form)
    context = {
        "title": page.title,
        "carried": carried,
        "picks": lambda: picks(form.fields[PICKED.page_name].value),
    }
    if isinstance(form.answer, Index):
        context |= _lists(form.answer, carried)
        if form.answer.search or form.answer.census.space.working:
            context["title"] = form.summary.title
    return live_response(request, page, form, context)


def _lists(answer: Index, carried: str) -> dict[str, Any]:
    """Draw the lists that the index shows: what a search found, the picked names, or all."""
    census, findings = answer.census, answer.findings
    if answer.search:
        return {"lines": entry_lines(findings.articles or findings.suggestions, census, carried)}
    if answer.picked or answer.detailed:
        return {"lines": entry_lines(answer.picked, census, carried)}
    sections = [
        (
            section,
            entry_lines(section.entries, census, carried, brief=True),
            [(title, entry_lines(family, census, carried)) for title, family in section.families],
        )
        for section in SECTIONS
    ]
    return {"sections": sections}


def starting_hands(request: HttpRequest, page: Page, form: PageForm) -> HttpResponse:
    context = {"guide": GRID, "linked_data": linked_data(request, GRID)}
    return live_response(request, page, form, context)


def entry(request: HttpRequest, page: Page, form: PageForm) -> HttpResponse:
    found = ENTRIES[form.slug]
    context = {
        "entry": found,
        "title": found.page_title,
        "linked_data": linked_data(request, found),
        "carried": _carried_query(form),
        "standing": standing(found),
        "related": related(found),
        "redrawn": "glossary/entry.html#links",
    }
    if found.definition:
        context["formula"] = formula(found)
        context["takes_cards"] = found.kind is not HoldemKind.STARTING or bool(context["carried"])
        context["sizeless"] = not (found.follows_cards or form.reader.given(SIZE))
        if isinstance(form.answer, EntryAnswer) and form.answer.tally.space.working:
            context["title"] = form.summary.title
    if found.example.hands:
        calculator, pairs = found.example.calculator
        context["example_url"] = with_query(path_of(calculator), pairs)
    if found.kind is HoldemKind.STARTING:
        context |= {"hands": hands_of(found), "flops": flop_rows(found)}
    return live_response(request, page, form, context)


@require_safe
def guide(request: HttpRequest, slug: str) -> HttpResponse:
    if slug not in GUIDES:
        raise Http404
    found = GUIDES[slug]
    context = {"guide": found, "linked_data": linked_data(request, found), **guide_figures()}
    return render(request, f"glossary/guides/{slug}.html", context)
