"""The page that answers the masthead's box."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from calculator.questions.box import ASKED, EXAMPLES, TRY_THESE
from calculator.questions.topics import Page
from calculator.ui.forms import PageForm


def ask(request: HttpRequest, page: Page, form: PageForm) -> HttpResponse:
    """Answer on submitting only, since half a question is often another question."""
    text = request.GET.get(ASKED.page_name, "")
    context: dict[str, object] = {"page": page, "answer": form.answer, "text": text}
    context["examples"] = EXAMPLES
    if form.errors:
        problem = form.errors[0]
        context["problem"] = problem.message.removesuffix(TRY_THESE)
        context["examples"] = problem.examples or EXAMPLES
    return render(request, page.template, context, status=form.status)
