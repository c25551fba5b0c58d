"""The JSON of an answer, with its sentence and its page's links, and of a refusal (RFC 9457)."""

from pydantic import Field
from pydantic_core import to_json

from calculator.questions.box import Replies
from calculator.questions.problems import ProblemError
from calculator.questions.question import Question
from calculator.questions.reader import Reader
from calculator.questions.shape import Shape
from calculator.questions.summary import ApiAnswer
from calculator.questions.topics import Page

#: The most problems that a refusal lists, so that its reply is small whatever was sent.
MAX_LISTED = 100


class ErrorShape(Shape):
    """Um dos problemas encontrados."""

    code: str = Field(description="Código estável da causa.")
    field: str | None = Field(None, description="O parâmetro em que está o problema.")
    message: str = Field(description="A causa, em português.")
    index: int | None = Field(None, description="Em parâmetro repetido, qual deles, a partir de 0.")
    token: str | None = Field(None, description="O trecho recusado.")
    position: int | None = Field(None, description="Qual carta do texto, a partir de 1.")
    suggestion: str | None = Field(None, description="O que poderia ficar no lugar do trecho.")


class RefusalShape(Shape):
    """Uma recusa, no formato da RFC 9457."""

    type: str = Field(description="Sempre about:blank: a causa está em errors.")
    title: str = Field(description="Resumo do tipo de recusa.")
    status: int = Field(description="O status HTTP.")
    detail: str = Field(description="A mensagem do primeiro problema.")
    errors: list[ErrorShape] = Field(
        description=f"Os problemas, na ordem da entrada, até o máximo de {MAX_LISTED}."
    )
    examples: list[str] | None = Field(None, description="Em ask, perguntas que são entendidas.")


def refusal_json(refusal: ProblemError) -> str:
    return RefusalShape(
        type="about:blank",
        title=refusal.title,
        status=refusal.status,
        detail=refusal.problems[0].message,
        errors=[ErrorShape.of(problem) for problem in refusal.problems[:MAX_LISTED]],
        examples=list(refusal.problems[0].examples) or None,
    ).model_dump_json(exclude_none=True)


class PageShape(Shape):
    sentence: str = Field(description="A resposta em português, com tudo o que ela supõe.")
    page_url: str = Field(
        description="A página desta resposta. É só o caminho se o site não tem endereço público."
    )
    image_url: str | None = Field(description="A imagem desta resposta, um PNG de 1200 × 630.")


def reply_json(question: Question[ApiAnswer], reader: Reader, page: Page, origin: str) -> str:
    """Answer a question, or raise `ProblemError`. Links start with `origin`, which may be empty."""
    asked = question.read(reader)
    answer, address = question.answer(asked), (asked.query, reader.slug)
    if isinstance(answer, Replies):
        return answer.shape(origin).model_dump_json()
    links = PageShape(
        sentence=answer.summary.sentence,
        page_url=origin + page.url(*address),
        image_url=origin + page.image_url(*address) if page.widget else None,
    )
    return to_json(dict(answer.shape()) | dict(links)).decode()
