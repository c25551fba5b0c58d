"""The two ways in which a question is written: a page's, for people, and the API's, for programs.

Names, values and numbers differ here, so that no question has to know which one it is read from.
"""

import re
from decimal import Decimal
from typing import Any

from calculator.portuguese.words import folded
from calculator.questions.params import AnyOption, Option, OptionChoice, Param, T
from games.notation import Notation

CURRENCY = re.compile(r"^(?:R\$|US\$|\$|€)\s*|\s*(?:reais|real)$", re.IGNORECASE)
_UNIT = re.compile(rf"{CURRENCY.pattern}|\s*fichas?$", re.IGNORECASE)

_DIGITS = re.compile(r"[0-9]{1,100}")
_PLAIN = re.compile(r"[0-9]+(?:\.[0-9]+)?")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}(?:[.\s][0-9]{3})+(?:,[0-9]{1,2})?")
# No thousands have one or two digits, so a point before those is a decimal point.
_UNGROUPED = re.compile(r"[0-9]+|[0-9]*[.,][0-9]{1,2}")
_ENGLISH = re.compile(r"[1-9][0-9]{0,2}(?:,[0-9]{3})+(?:\.[0-9]{1,2})?")
_SPOKEN = re.compile(r"(?:([0-9]{1,3}(?:[. ][0-9]{3}){0,9})|uma?)? ?(cem|mil|milhao|milhoes)?")
_MULTIPLES = {None: 1, "cem": 100, "mil": 10**3, "milhao": 10**6, "milhoes": 10**6}


class Spelling:
    """How parameters are named and their values written, here as the API does."""

    #: How cards are written, unless the question says.
    notation = Notation.STRICT
    #: Ends a sentence that tells how to write an amount.
    amount_advice = "com ponto decimal, como em 9.70 ou 1000"

    def name(self, param: Param) -> str:
        """The parameter's name in a URL."""
        return param.name

    def text(self, choice: OptionChoice[Any]) -> str:
        """An option's value in a URL."""
        return choice.api_text

    def find(self, option: Option[T], text: str) -> OptionChoice[T] | None:
        """The value of an option that a text names."""
        choice = option.find(text)
        return choice if choice and choice.api_text == text.strip().lower() else None

    def mention(self, param: Param) -> str:
        """What a message calls the parameter."""
        return param.name

    def setting(self, option: AnyOption, value: object) -> str:
        """What a message calls an option that has this value."""
        return f"{option.name}={option.choice(value).api_text}"

    def amount(self, text: str) -> Decimal | None:
        """Read money or chips, with no binary rounding."""
        return Decimal(text) if _PLAIN.fullmatch(text) else None

    def respelt_amount(self, text: str) -> str | None:
        """What an amount that cannot be read was probably meant to be."""
        return None

    def whole_number(self, text: str) -> int | None:
        return int(text) if _DIGITS.fullmatch(text) else None


class _PageSpelling(Spelling):
    notation = Notation.FREE
    amount_advice = "como em 9,70 ou 1.000"

    def name(self, param: Param) -> str:
        return param.page_name

    def text(self, choice: OptionChoice[Any]) -> str:
        return choice.page_text

    def find(self, option: Option[T], text: str) -> OptionChoice[T] | None:
        return option.find(text)

    def mention(self, param: Param) -> str:
        return f"“{param.label}”"

    def setting(self, option: AnyOption, value: object) -> str:
        return f"“{option.label}: {option.choice(value).label}”"

    def amount(self, text: str) -> Decimal | None:
        number = _UNIT.sub("", text)
        if _GROUPED.fullmatch(number):
            return Decimal(re.sub(r"[.\s]", "", number).replace(",", "."))
        return Decimal(number.replace(",", ".")) if _UNGROUPED.fullmatch(number) else None

    def respelt_amount(self, text: str) -> str | None:
        is_english = _ENGLISH.fullmatch(_UNIT.sub("", text))
        return text.translate(str.maketrans(",.", ".,")) if is_english else None

    def whole_number(self, text: str) -> int | None:
        """Read digits, and also "10.000" and "10 mil"."""
        if text and (match := _SPOKEN.fullmatch(folded(text))):
            return int(re.sub("[. ]", "", match[1] or "1")) * _MULTIPLES[match[2]]
        return super().whole_number(text)


PAGE: Spelling = _PageSpelling()
API = Spelling()
