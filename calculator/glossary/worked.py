"""A term's figure: a number in words, with the arithmetic that gives it."""

from dataclasses import dataclass

from calculator.portuguese.numbers import integer, percent


@dataclass(frozen=True)
class TermFigure:
    headline: str
    detail: str
    working: str
    reason: str
    #: What it assumes beyond its example, in a few words and in whole sentences.
    conditions: str = ""
    footnote: str = ""


def share_figure(count: int, total: int, cases: str, arithmetic: str, reason: str) -> TermFigure:
    """Word `count` of `total` equally likely `cases`."""
    detail = f"{integer(count)} em {integer(total)} {cases}."
    working = f"{arithmetic} = {integer(count)}"
    return TermFigure(percent(count / total), detail, working, reason)
