"""Asks a page's question for its widget, image, oEmbed reply or panel, with a widget's options."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import cast
from urllib.parse import parse_qs, unquote, urlsplit

from django.conf import settings
from django.http import Http404, HttpRequest
from django.urls import resolve

from calculator.questions.controls import Control
from calculator.questions.params import Option, OptionChoice, yes_or_no
from calculator.questions.problems import RefusedError
from calculator.questions.question import with_query, written
from calculator.questions.quizzes import Guessable, Quiz
from calculator.questions.reader import Reader, Texts
from calculator.questions.spelling import PAGE
from calculator.questions.summary import Summary
from calculator.questions.topics import Page
from calculator.serving.addresses import absolute_url
from calculator.ui.forms import PageForm
from calculator.ui.links import Share, oembed_url


class Mode(StrEnum):
    FIXED = "fixo"
    EDIT = "editar"
    GUESS = "palpite"


MODE = Option(
    "mode",
    "modo",
    "Modo",
    "O que o leitor pode fazer no widget.",
    (
        OptionChoice(Mode.FIXED, "fixo", "Só o resultado"),
        OptionChoice(Mode.EDIT, "editar", "Editável"),
        OptionChoice(Mode.GUESS, "palpite", "Com palpite"),
    ),
    default=Mode.FIXED,
)
THEME = Option(
    "theme",
    "tema",
    "Tema",
    "As cores do widget.",
    (
        OptionChoice("", "", "Automático"),
        OptionChoice("claro", "claro", "Claro"),
        OptionChoice("escuro", "escuro", "Escuro"),
    ),
    default="",
)
FIT = Option(
    "fit",
    "ajustar",
    "Altura",
    "Se o código inclui o script que ajusta a altura.",
    yes_or_no("Automática", "Fixa, sem script"),
    default=True,
)


@dataclass(frozen=True)
class Shared:
    """A page's question as asked through another route. With no answer, `summary` is None."""

    form: PageForm
    share: Share
    summary: Summary | None
    theme: str
    wanted_mode: Mode

    @property
    def page(self) -> Page:
        return self.share.page

    @cached_property
    def controls(self) -> Sequence[Control]:
        controls = self.page.controls
        return controls(self.form.reader) if controls else ()

    @cached_property
    def quiz(self) -> Quiz | None:
        return cast(Guessable, self.form.answer).quiz if self.form.answer else None

    @property
    def deals(self) -> bool:
        """Tell whether a reader deals this page's cards, so that an empty editor is of use."""
        return any(control.size for control in self.controls)

    def offers(self, mode: Mode) -> bool:
        return mode is Mode.FIXED or bool(self.controls if mode is Mode.EDIT else self.quiz)

    @property
    def mode(self) -> Mode:
        """The mode that was asked for, unless there is nothing to edit or to guess."""
        return self.wanted_mode if self.offers(self.wanted_mode) else Mode.FIXED

    @property
    def title(self) -> str:
        """Name the widget, without an answer that is to be guessed or that editing outdates."""
        if self.mode is Mode.GUESS and self.quiz:
            return self.quiz.prompt
        if self.mode is Mode.EDIT and not self.form.slug:
            return self.page.title
        return self.summary.title if self.summary else "Sem resposta"

    @property
    def widget_path(self) -> str:
        share = self.share
        pairs = [*share.pairs, *written({THEME: self.theme, MODE: self.mode})]
        return self.page.widget_url(with_query("", pairs), share.slug)

    @property
    def widget_url(self) -> str:
        return absolute_url(self.share.request, self.widget_path)

    @property
    def oembed_url(self) -> str:
        """The oEmbed reply that gives this very widget, or nothing if it has only an error."""
        usable = self.summary or (self.mode is Mode.EDIT and not self.form.errors)
        return oembed_url(self.share.request, self.widget_url) if usable else ""


def ask(request: HttpRequest, page: Page, values: Texts, slug: str = "", caret: str = "") -> Shared:
    """Ask a page's question. Raises `Http404` for a slug that names nothing."""
    try:
        form = PageForm(page.question, values, slug, caret)
    except RefusedError:
        raise Http404 from None
    # This reader is never checked: a wrong option is no reason to withhold the answer.
    options, summary = Reader(values, PAGE), form.summary if form.answer else None
    share = Share(request, page, form.canonical_query, form.slug)
    return Shared(form, share, summary, options.option(THEME), options.option(MODE))


def ask_url(request: HttpRequest, url: str) -> Shared:
    """The result at a page's or widget's URL, which is only parsed. Raises `Http404`."""
    try:
        parts = urlsplit(url)
        values = parse_qs(
            parts.query,
            keep_blank_values=True,
            max_num_fields=settings.DATA_UPLOAD_MAX_NUMBER_FIELDS,
        )
    except ValueError:
        raise Http404 from None
    ours = parts.netloc.lower() == urlsplit(absolute_url(request, "")).netloc
    if (parts.scheme or parts.netloc) and not (ours and parts.scheme in ("http", "https")):
        raise Http404
    match = resolve(unquote(parts.path).removesuffix("/") + "/")
    page = match.kwargs.get("page")
    if not (page and page.widget):
        raise Http404
    shared = ask(request, page, values, match.kwargs.get("slug", ""))
    if not shared.oembed_url:
        raise Http404
    return shared
