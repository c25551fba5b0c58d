"""The API object, and how a question becomes one of its routes."""

from collections.abc import Mapping, Sequence
from typing import Any, cast
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from ninja import NinjaAPI
from ninja.openapi.schema import OpenAPISchema
from pydantic import BaseModel

from calculator.api.schema import query_parameters, refusals
from calculator.results.problems import RefusalShape, RefusedError
from calculator.results.query import Query, Question
from calculator.results.summary import Shaped
from calculator.ui.caching import cacheable
from calculator.ui.errors import problem_response

PREFIX = "/api/v1/"
Example = Mapping[str, str | Sequence[str]]


class _Api(NinjaAPI):
    def get_openapi_schema(self, **kwargs: Any) -> OpenAPISchema:  # noqa: ANN401
        schema = super().get_openapi_schema(**kwargs)
        refusal = RefusalShape.model_json_schema(
            ref_template="#/components/schemas/{model}", mode="serialization"
        )
        schema["components"]["schemas"] |= refusal.pop("$defs") | {"RefusalShape": refusal}
        return schema

    def on_exception(self, request: HttpRequest, exc: object) -> HttpResponse:
        """django-ninja's own handlers answer in English; Django's are Naipe's."""
        if isinstance(exc, RefusedError):
            return problem_response(exc)
        raise cast(Exception, exc)


api = _Api(
    title="API do Naipe",
    version="1",
    description="Respostas exatas sobre mãos de blackjack e de pôquer, sem chave e sem cookie.",
    urls_namespace="api",
    docs_url=None,
)
api.add_decorator(cacheable, mode="view")


def answer(request: HttpRequest, question: Question[Shaped], **path: str) -> HttpResponse:
    query = Query(dict(request.GET.lists()))
    query.allow_only(question.params)
    body = question.ask(query, **path).shape().model_dump_json()
    return HttpResponse(body, content_type="application/json")


def describe(
    path: str,
    summary: str,
    question: Question[Shaped],
    shape: type[BaseModel],
    examples: Sequence[Example],
    required: Sequence[str] = (),
) -> dict[str, Any]:
    """The arguments that put a question's route in the schema."""
    urls = [f"{PREFIX}{path}?{urlencode(each, doseq=True)}".rstrip("?") for each in examples]
    return {
        "path": path,
        "summary": summary,
        "description": shape.__doc__,
        "operation_id": path.replace("/", "_"),
        "tags": [path.partition("/")[0]],
        "response": shape,
        "openapi_extra": {
            "parameters": query_parameters(question.params, required, examples[0]),
            "responses": {200: {"description": shape.__doc__}, **refusals(422)},
            "x-examples": urls,
        },
    }


def route(
    path: str,
    summary: str,
    question: Question[Shaped],
    shape: type[BaseModel],
    examples: Sequence[Example],
    required: Sequence[str] = (),
) -> None:
    @api.get(**describe(path, summary, question, shape, examples, required))
    def view(request: HttpRequest) -> HttpResponse:
        return answer(request, question)
