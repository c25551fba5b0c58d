"""The models that describe the reply of `POST /api/v1/check` in the API's schema."""

from typing import Any, Literal

from pydantic import Field, create_model

from calculator.blackjack.hand import HandShape
from calculator.checker.options import CheckedGame
from calculator.checker.rows import Status
from calculator.poker.hand import PokerHandShape
from calculator.questions.replies import ErrorShape
from calculator.questions.shape import Shape


class _RowStart(Shape):
    line: int = Field(description="O número da linha no arquivo, a partir de 1.")
    status: Status = Field(
        description="ok; mismatch, se o valor registrado não confere; ou invalid, com errors."
    )
    logged_total: int | str | None = Field(
        None, description="O total registrado no arquivo; em texto, se não for número inteiro."
    )
    logged_category: str | None = Field(None, description="No poker, a categoria registrada.")
    hands: list[PokerHandShape] | None = Field(
        None, description="As duas mãos de uma linha com dez cartas, no lugar dos campos da mão."
    )
    winners: list[int] | None = Field(None, description="Qual das duas ganha, a partir de 0.")
    errors: list[ErrorShape] = Field(
        default_factory=list, description="Só em linha inválida, no lugar dos campos da mão."
    )


_HAND_FIELDS: dict[str, Any] = {
    name: (field.annotation, Field(None, description=field.description))
    for shape in (HandShape, PokerHandShape)
    for name, field in shape.model_fields.items()
}
RowShape = create_model("RowShape", __base__=_RowStart, **_HAND_FIELDS)


class DetectedShape(Shape):
    format: Literal["text", "xlsx"] = Field(description="O tipo do arquivo.")
    encoding: str | None = Field(None, description="A codificação do texto.")
    separator: str | None = Field(None, description="O separador das colunas, se há um.")
    sheet: str | None = Field(None, description="A aba conferida.")
    header_line: int | None = Field(description="A linha do cabeçalho, se há um.")
    columns: list[str] = Field(description="O nome de cada coluna; vazio se ela não tem nome.")
    card_columns: list[int] = Field(description="As colunas das cartas, a partir de 1.")
    total_column: int | None = Field(description="A coluna comparada com as mãos, a partir de 1.")
    compared: int = Field(description="Quantas linhas foram comparadas com ela.")
    notes: list[str] = Field(description="Tudo isso em português, e as linhas não conferidas.")


class CountsShape(Shape):
    rows: int = Field(description="Quantas linhas foram conferidas.")
    ok: int = Field(description="Quantas não têm problema, comparadas ou não.")
    mismatched: int = Field(description="Quantas registram um valor que não confere.")
    invalid: int = Field(description="Quantas não têm uma mão válida.")


class CheckShape(Shape):
    """Um arquivo de mãos, conferido linha por linha."""

    game: CheckedGame = Field(description="O jogo pelo qual as mãos foram conferidas.")
    detected: DetectedShape = Field(description="Como o arquivo foi lido.")
    summary: CountsShape = Field(description="As contagens.")
    rows: list[RowShape] = Field(  # type: ignore[valid-type]
        description="Cada linha, com os campos de blackjack/hand ou de poker/hand, ou com errors."
    )
