"""A table that cannot reach its rounds says so, instead of failing."""

import logging
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.db import DataError, Error, IntegrityError
from django.http import HttpRequest, HttpResponseBase

from calculator.results.tables import refusals
from calculator.tables.models import UnknownFormatError
from calculator.ui.errors import refusal_response

logger = logging.getLogger(__name__)

View = Callable[..., HttpResponseBase]
_RETRY_SECONDS = 30


def explains_outage(view: View) -> View:
    """Covers a database that is down, and one that was down when it should have been migrated."""

    @wraps(view)
    def guarded_view(request: HttpRequest, **kwargs: Any) -> HttpResponseBase:  # noqa: ANN401
        try:
            return view(request, **kwargs)
        except (DataError, IntegrityError):
            raise  # The database is well, and has caught a fault of ours.
        except (Error, UnknownFormatError) as error:
            # Only the first line: the others may quote a query, and so the order of the cards.
            logger.warning("Mesas fora do ar: %s", str(error).strip().partition("\n")[0])
            down = isinstance(error, Error)
            response = refusal_response(
                request, refusals.database_down() if down else refusals.newer_format()
            )
            response["Retry-After"] = _RETRY_SECONDS
            return response

    return guarded_view
