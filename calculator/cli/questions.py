"""Turns a command of the catalog into a subcommand, with a flag for each parameter."""

import os
from typing import Any

import click

from calculator.cli.base import INVALID, FatalError, PortugueseCommand, flag, flag_name
from calculator.questions import topics
from calculator.questions.params import NOTATION, SUITS, Option, Param
from calculator.questions.problems import Code, RefusedError
from calculator.questions.replies import refusal_json, reply_json
from calculator.questions.spelling import API

#: A person types these cards, so they are read as freely as on a page.
_DEFAULTS: dict[Param, str] = {NOTATION: "free", SUITS: "optional"}


class QuestionCommand(PortugueseCommand):
    """A subcommand that prints the answer to one question."""

    def __init__(self, declared: topics.Command, page: topics.Page) -> None:
        self.page = page
        self.declared = declared
        params = [self._click_param(param) for param in declared.question.params]
        params.append(
            click.Option(["--json", "as_json"], is_flag=True, help="Responde como a API.")
        )
        super().__init__(declared.name, params=params, callback=self._answer, help=declared.help)

    def _click_param(self, param: Param) -> click.Parameter:
        if param == self.declared.argument:
            metavar = self.declared.metavar
            return click.Argument([param.name], nargs=-1, required=True, metavar=metavar)
        return flag(param, _DEFAULTS.get(param, ""))

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Read a yes-or-no flag as true, unless `true` or `false` follows it."""
        switches = [
            flag_name(param)
            for param in self.declared.question.params
            if isinstance(param, Option) and isinstance(param.default, bool)
        ]
        spelt = [
            f"{word}=true" if word in switches and after.lower() not in ("true", "false") else word
            for word, after in zip(args, [*args[1:], ""], strict=False)
        ]
        return super().parse_args(ctx, spelt)

    def _answer(self, as_json: bool, **given: Any) -> None:  # noqa: ANN401
        question, values = self.declared.question, {}
        for param in question.params:
            value = given[param.name] or _DEFAULTS.get(param)
            if value and param.repeated:
                values[param.name] = list(value)
            elif value:
                values[param.name] = [" ".join(value) if param == self.declared.argument else value]
        try:
            reader = question.reader(values, API)
            if as_json:
                origin = os.environ.get("NAIPE_PUBLIC_URL", "").strip().rstrip("/")
                click.echo(reply_json(question, reader, self.page, origin))
            else:
                click.echo("\n".join(question.answer(question.read(reader)).lines()))
        except RefusedError as refusal:
            for problem in refusal.problems:
                if problem.code == Code.INVALID_OPTION:
                    raise FatalError(problem.message) from None
            messages = "\n".join(problem.message for problem in refusal.problems)
            click.echo(refusal_json(refusal) if as_json else messages, err=not as_json)
            raise SystemExit(INVALID) from None
