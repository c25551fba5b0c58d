"""The WSGI application, which `naipe` serves and any other server can."""

import re
from collections.abc import Iterable
from contextlib import nullcontext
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
    # Servers other than Naipe's own may offer neither.
    has_left = environ.get("waitress.client_disconnected", lambda: False)
    with jobs.calling_for(jobs.Caller(has_left, environ.get("naipe.waiting", nullcontext))):
        return _django(environ, start_response)
