"""A table that cannot reach its rounds says so, instead of failing."""

import logging
import threading
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.db import DataError, Error, IntegrityError
from django.http import HttpRequest, HttpResponse, HttpResponseBase

from calculator.results.problems import RefusedError
from calculator.results.tables import refusals
from calculator.tables.models import UnknownFormatError
from calculator.ui.errors import refusal_response

logger = logging.getLogger(__name__)

View = Callable[..., HttpResponseBase]
_RETRY_SECONDS = 30

# A database that does not answer holds a thread until the connection times out. While it is
# down, one request at a time tries it, which leaves the other threads to the calculators.
_down = threading.Event()
_trying = threading.Lock()


def explains_outage(view: View) -> View:
    """Covers a database that is down, and one that was down when it should have been migrated."""

    @wraps(view)
    def guarded_view(request: HttpRequest, **kwargs: Any) -> HttpResponseBase:  # noqa: ANN401
        was_down = _down.is_set()
        if was_down and not _trying.acquire(blocking=False):
            return _closed(request, refusals.database_down())
        try:
            response = view(request, **kwargs)
        except UnknownFormatError:
            response = _closed(request, refusals.newer_format())
        except (DataError, IntegrityError):
            raise  # The database is well, and has caught a fault of ours.
        except Error as error:
            _down.set()
            # Only the first line: the others may quote a query, and so the order of the cards.
            logger.warning("Mesas fora do ar: %s", str(error).strip().partition("\n")[0])
            return _closed(request, refusals.database_down())
        finally:
            if was_down:
                _trying.release()
        _down.clear()
        return response

    return guarded_view


def _closed(request: HttpRequest, refusal: RefusedError) -> HttpResponse:
    response = refusal_response(request, refusal)
    response["Retry-After"] = _RETRY_SECONDS
    return response
