"""The WSGI application, which `naipe` serves and any other server can."""

import re
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

from django.conf import settings
from django.core.wsgi import get_wsgi_application

from calculator.serving import jobs
from calculator.serving.startup import prepare

if not settings.configured:
    prepare()

_django = get_wsgi_application()
_PARAMETER_BUT_BOUNDARY = re.compile(r";(?!\s*boundary=)[^;]*", re.IGNORECASE)


def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
    # All input is UTF-8. Django would use any codec that a request names, and fail on some
    # of them before a middleware could step in.
    if content_type := environ.get("CONTENT_TYPE"):
        environ["CONTENT_TYPE"] = _PARAMETER_BUT_BOUNDARY.sub("", content_type)
    with jobs.calling_for(_caller(environ)):
        return _django(environ, start_response)


def _caller(environ: WSGIEnvironment) -> jobs.Caller:
    """Gather what the server offers to a request's jobs. Other servers may offer nothing."""
    caller = jobs.Caller()
    caller.has_left = environ.get("waitress.client_disconnected", caller.has_left)
    caller.waiting = environ.get("naipe.waiting", caller.waiting)
    return caller
