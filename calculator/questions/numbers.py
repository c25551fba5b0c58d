"""Parameters that hold a number: an amount of money or chips, or a whole number."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Annotated

from pydantic import BeforeValidator

from calculator.portuguese.numbers import integer
from calculator.portuguese.words import quoted
from calculator.questions.params import Param
from calculator.questions.problems import Code
from calculator.questions.reader import Reader
from calculator.questions.spelling import CURRENCY

CENT = Decimal("0.01")
#: With its cents, this is still exact as a JSON number, even added up over a whole table.
LARGEST = 10**12

_LONGEST_TEXT = 40
_BEGINNING = re.compile(r"R|(?:R\$\s*)?(?:[0-9.]*,?|[0-9.,]+\s*[a-z]{1,5})", re.IGNORECASE)


def amount_text(amount: int | Decimal, *, signed: bool = False) -> str:
    """Write an amount as "1.000" or "−9,70"."""
    whole, cents = divmod(int(abs(Decimal(amount)).quantize(CENT) / CENT), 100)
    sign = "−" if amount < 0 else "+" if signed and amount else ""
    return f"{sign}{integer(whole)},{cents:02}" if cents else f"{sign}{integer(whole)}"


def json_number(amount: int | Decimal) -> int | float:
    """An amount as the number whose JSON text has the same digits."""
    return int(amount) if amount == int(amount) else float(amount)


#: Money or chips in a reply.
JsonAmount = Annotated[int | float, BeforeValidator(json_number)]


@dataclass(frozen=True, eq=False)
class AmountParam(Param):
    """A parameter that holds money or chips."""

    @property
    def schema(self) -> Mapping[str, object]:
        # Text, since a client would send the 150 chips of a numeric parameter as the money 150.0.
        return {"type": "string", "pattern": r"^([0-9]{1,13}(\.[0-9]{1,2})?)?$"}

    def write(self, value: Decimal) -> str:
        return str(value).replace(".", ",")

    def read(self, reader: Reader, index: int | None = None) -> Decimal | None:
        """Read the amount. It is None if the field is empty, or wrong and noted as such.

        One written with decimals or a currency is money, and comes with two decimal places.
        """
        typed = reader.text(self, index)
        if not (text := typed.strip()):
            return None
        amount = reader.spelling.amount(text) if len(text) <= _LONGEST_TEXT else None
        if amount is not None and amount <= LARGEST and amount == amount.quantize(CENT):
            is_money = amount.as_tuple().exponent != 0 or CURRENCY.search(text)
            return amount.quantize(CENT) if is_money else amount
        reader.refuse(
            self,
            Code.INVALID_AMOUNT,
            _why_refused(text, amount, reader.spelling.amount_advice),
            index=index,
            token=typed[:100],
            suggestion=reader.spelling.respelt_amount(text[:_LONGEST_TEXT]),
            is_prefix=amount is None and bool(_BEGINNING.fullmatch(text[:_LONGEST_TEXT])),
        )
        return None


def _why_refused(text: str, amount: Decimal | None, how: str) -> str:
    if amount is not None and amount > LARGEST:
        return f"{quoted(text)} é alto demais: o limite é {integer(LARGEST)}."
    if text.startswith(("-", "−")):
        return f"{quoted(text)} é negativo, e aqui só valem valores de zero para cima."
    return f"Não dá para ler {quoted(text)} como um valor. Use até duas casas decimais, {how}."


@dataclass(frozen=True, eq=False)
class WholeParam(Param):
    """A parameter that holds a whole number."""

    allowed: range
    default: int
    #: The code of a number past the largest allowed.
    too_high: Code = Code.INVALID_OPTION

    @property
    def schema(self) -> Mapping[str, object]:
        return {"type": "integer", "minimum": self.allowed[0], "maximum": self.allowed[-1]}

    def write(self, value: int) -> str:
        return "" if value == self.default else str(value)

    def read(self, reader: Reader) -> int:
        if not (text := reader.text(self).strip()):
            return self.default
        number = reader.spelling.whole_number(text)
        if number is not None and number in self.allowed:
            return number
        reader.refuse(
            self,
            self.too_high if number and number > self.allowed[-1] else Code.INVALID_OPTION,
            f"{quoted(text)} não é um valor válido para {reader.spelling.mention(self)}. Use um "
            f"número inteiro de {self.allowed[0]} a {integer(self.allowed[-1])}.",
            token=text[:100],
            is_prefix=number is None and bool(re.fullmatch("[0-9][0-9. ]*(m[a-zãõ]*)?", text)),
        )
        return self.default
