"""The root of the site's URLs, and its error replies."""

from django.http import HttpRequest, HttpResponse
from django.urls import include, path

from calculator.api import urls as api
from calculator.blackjack import urls as blackjack
from calculator.checker.views import checker
from calculator.classroom import urls as classroom
from calculator.embed import urls as embed
from calculator.glossary import urls as glossary
from calculator.poker import urls as poker
from calculator.serving import errors
from calculator.site import urls as site
from calculator.tables import urls as tables


def healthz(request: HttpRequest) -> HttpResponse:
    return HttpResponse("ok", content_type="text/plain", headers={"Cache-Control": "no-store"})


urlpatterns = [
    path("healthz", healthz, name="healthz"),
    path("api/", include(api)),
    *blackjack.urlpatterns,
    *poker.urlpatterns,
    *glossary.urlpatterns,
    *classroom.urlpatterns,
    path("mesa/", include(tables)),
    path("arquivo/", checker, name="checker"),
    *embed.urlpatterns,
    *site.urlpatterns,
]

handler400 = errors.bad_request
handler404 = errors.not_found
handler500 = errors.server_error
