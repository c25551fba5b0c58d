"""Caching for replies that depend only on their URL and on the release."""

import hashlib
import re
from functools import wraps
from typing import Any
from urllib.parse import unquote

from django.http import HttpRequest, HttpResponse
from django.utils.cache import get_conditional_response, patch_cache_control, patch_vary_headers
from django.views.decorators.http import require_safe

from calculator.build import release_fingerprint
from calculator.serving.addresses import absolute_url
from calculator.serving.policy import View

MAX_AGE = 60 * 60
#: A proxy asks again sooner, so that it does not serve an earlier release's answers for long.
_SHARED_MAX_AGE = 60
_NAMES_PEOPLE = re.compile(r"[?&](nome|name)=")


def cacheable(view: View) -> View:
    """Serve GET and HEAD, and let anyone keep a success, or only who asked if it names people.

    Revalidating it computes nothing.
    """

    @wraps(view)
    @require_safe
    def cached_view(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:  # noqa: ANN401
        identity = release_fingerprint() + absolute_url(request, request.get_full_path())
        # Weak, since the compressed and the plain reply share it, and a 304 must repeat it.
        etag = f'W/"{hashlib.sha256(identity.encode()).hexdigest()[:24]}"'
        response = get_conditional_response(request, etag) or view(request, *args, **kwargs)
        if response.status_code in (200, 304):
            response["ETag"] = etag
            patch_vary_headers(response, ["Accept-Encoding"])
            # Twice, since oEmbed's URL holds another.
            if _NAMES_PEOPLE.search(unquote(unquote(request.get_full_path()))):
                patch_cache_control(response, private=True, max_age=MAX_AGE)
            else:
                patch_cache_control(
                    response, public=True, max_age=MAX_AGE, s_maxage=_SHARED_MAX_AGE
                )
        return response

    return cached_view
