"""The API's routes: one for each of the catalog's, and the uploads."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import path
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from calculator import catalog
from calculator.api.docs import docs
from calculator.api.schema import openapi
from calculator.api.uploads import UPLOADS
from calculator.questions.replies import reply_json
from calculator.questions.spelling import API
from calculator.questions.topics import Page, Route
from calculator.serving.caching import cacheable


# No route has a cookie to guard, and a wrong method should be told so, not refused as a forgery.
@csrf_exempt
@cacheable
def answer(request: HttpRequest, route: Route, shown_in: Page, slug: str = "") -> HttpResponse:
    reader = route.question.reader(dict(request.GET.lists()), API, slug)
    reader.allow_only(route.question.params)
    body = reply_json(route.question, reader, shown_in, settings.NAIPE_PUBLIC_URL)
    return HttpResponse(body, content_type="application/json")


@csrf_exempt
@cacheable
def schema(request: HttpRequest) -> HttpResponse:
    return JsonResponse(openapi())


urlpatterns = [
    path("docs", docs, name="api-docs"),
    path("v1/openapi.json", schema, name="api-schema"),
    *(path(f"v1/{each.path}", csrf_exempt(require_POST(each.view))) for each in UPLOADS),
    *(
        path(
            f"v1/{route.path.format(slug='<str:slug>')}",
            answer,
            {"route": route, "shown_in": topic.page},
        )
        for topic in catalog.topics()
        for route in topic.routes
    ),
]
