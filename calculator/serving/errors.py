"""Replies for requests that no view can answer: a page for people, JSON for programs."""

import sys

from django.core.exceptions import TooManyFieldsSent
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

from calculator.questions.problems import Code, Problem, ProblemError, RefusedError
from calculator.questions.replies import refusal_json
from calculator.serving.policy import allow_framing
from calculator.serving.refusals import UnavailableError


def is_for_programs(request: HttpRequest) -> bool:
    return request.path.startswith(("/api/v1/", "/oembed"))


def refusal_response(request: HttpRequest, refusal: ProblemError) -> HttpResponse:
    if is_for_programs(request):
        json, status = refusal_json(refusal), refusal.status
        return HttpResponse(json, "application/problem+json", status, headers=refusal.headers)
    if request.path.startswith("/widget/"):
        return allow_framing(_refusal_page)(request, refusal, "embed/refusal.html")
    return _refusal_page(request, refusal, "errors/refusal.html")


def _refusal_page(request: HttpRequest, refusal: ProblemError, template: str) -> HttpResponse:
    # Rendered without the request, which may be the very thing that cannot be read.
    page = render_to_string(template, {"refusal": refusal})
    return HttpResponse(page, status=refusal.status, headers=refusal.headers)


def error_response(
    request: HttpRequest, status: int, code: Code, title: str, message: str
) -> HttpResponse:
    return refusal_response(request, RefusedError([Problem(code, message)], status, title))


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, TooManyFieldsSent):
        message = "O pedido tem parâmetros demais."
    else:
        message = "O pedido veio malformado ou para um endereço que este site não atende."
    return error_response(request, 400, Code.BAD_REQUEST, "Pedido inválido", message)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    message = (
        "Não deu para confirmar que o pedido partiu deste site, e nada foi alterado. "
        "Permita os cookies, recarregue a página e tente de novo."
    )
    return error_response(request, 403, Code.FORBIDDEN, "Pedido não confirmado", message)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    message = "Este endereço não existe. Confira se o link veio inteiro."
    return error_response(request, 404, Code.NOT_FOUND, "Página não encontrada", message)


def server_error(request: HttpRequest) -> HttpResponse:
    # The CSRF check reads the form before the view, where no middleware is told of an error.
    if isinstance(error := sys.exception(), UnavailableError):
        return refusal_response(request, error)
    message = "A falha foi nossa e ficou registrada. Tente de novo em instantes."
    return error_response(request, 500, Code.SERVER_ERROR, "Algo deu errado", message)
