"""Refuses a request that is too large, too frequent, or from a client that has cost too much.

Cost is measured and not looked up: it is the processor time of a request's thread and of its jobs,
so every route is covered.
"""

import time
from collections.abc import Callable, Iterator
from typing import cast

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse

from calculator.portuguese.numbers import counted
from calculator.questions.problems import RefusedError
from calculator.serving.errors import refusal_response
from calculator.serving.jobs import current_caller
from calculator.serving.protocol import Handler
from calculator.serving.rate import Account, account_of, client_of, shared_accounts
from calculator.serving.refusals import UPLOADS_A_MINUTE, rate_limited
from calculator.serving.uploads import MAX_UPLOAD, too_large

# Room for the multipart boundaries and the other fields around the largest file.
_ENVELOPE = 64 * 1024
_ACCOUNT = "naipe.account"


def charge_client(get_response: Handler) -> Handler:
    """Find the client's account, and charge it for all that the layers below do."""
    if not settings.NAIPE_RATE_LIMIT:
        raise MiddlewareNotUsed
    accounts = settings.NAIPE_SHARED_ACCOUNTS or shared_accounts()

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path == "/healthz":
            return get_response(request)
        account = account_of(accounts, client_of(request.META.get("REMOTE_ADDR", "")))
        request.META[_ACCOUNT] = account

        def charge(seconds: float) -> None:
            account.charge(time.monotonic(), seconds, settings.NAIPE_WORK_LIMIT)

        began = time.thread_time()
        response = get_response(request)
        caller = current_caller()
        charge(time.thread_time() - began + (caller.job_seconds if caller else 0))
        # A file is sent as it is, by the server. Any other stream is still to be computed.
        if response.streaming and not getattr(response, "file_to_stream", None):
            stream = cast(StreamingHttpResponse, response)
            stream.streaming_content = _charged(iter(stream), charge)
        return response

    return middleware


def _charged(chunks: Iterator[bytes], charge: Callable[[float], None]) -> Iterator[bytes]:
    began = time.thread_time()
    for chunk in chunks:
        charge(time.thread_time() - began)
        began = time.thread_time()
        yield chunk


def enforce_limits(get_response: Handler) -> Handler:
    """Refuse before any view runs."""

    def middleware(request: HttpRequest) -> HttpResponse:
        account = request.META.get(_ACCOUNT)
        if account and (refusal := _count(request, account)):
            return refusal_response(request, refusal)
        length = str(request.META.get("CONTENT_LENGTH", ""))
        if length.isdecimal() and float(length) > MAX_UPLOAD + _ENVELOPE:
            return refusal_response(request, too_large())
        return get_response(request)

    return middleware


def _count(request: HttpRequest, account: Account) -> RefusedError | None:
    """Count the request, and return its refusal if the client is past a limit."""
    now, upload = time.monotonic(), request.content_type == "multipart/form-data"
    account.count(now, upload=upload)
    for what, count, limit in (
        ("pedido", account.requests, settings.NAIPE_RATE_LIMIT),
        ("arquivo", account.uploads if upload else 0, UPLOADS_A_MINUTE),
    ):
        if count > limit:
            cause = f"Você passou do limite de {counted(limit, what)} por minuto."
            return rate_limited(cause, account.wait_for_minute(now))
    if wait := account.wait_for_work(now):
        return rate_limited("Vieram muitos pedidos pesados da sua rede em pouco tempo.", wait)
    return None
