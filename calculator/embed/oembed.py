"""The oEmbed provider. It reads this site's URLs and never fetches one."""

from django.http import HttpRequest, HttpResponse, JsonResponse

from calculator.embed import snippet
from calculator.embed.image import HEIGHT, WIDTH
from calculator.embed.results import Mode, ask_url
from calculator.questions.problems import Code
from calculator.questions.spelling import API
from calculator.serving.addresses import absolute_url
from calculator.serving.caching import MAX_AGE, cacheable
from calculator.serving.errors import error_response

_UNBOUNDED = 10**6


@cacheable
def oembed(request: HttpRequest) -> HttpResponse:
    if (request.GET.get("format") or "json") != "json":
        message = "Este provedor oEmbed só responde em json."
        return error_response(request, 501, Code.INVALID_OPTION, "Formato não atendido", message)
    shared = ask_url(request, request.GET.get("url", ""))
    # Zero, nothing, or anything but a size means no bound.
    bounds = (API.whole_number(request.GET.get(name, "")) for name in ("maxwidth", "maxheight"))
    max_width, max_height = (each or _UNBOUNDED for each in bounds)
    width = min(snippet.DEFAULT_WIDTH, max_width)
    height = min(snippet.height_for(shared), max_height)
    reply = {
        "type": "rich",
        "version": "1.0",
        "title": shared.title,
        "provider_name": "Naipe",
        "provider_url": absolute_url(request, "/"),
        "cache_age": MAX_AGE,
        "width": width,
        "height": height,
        "html": snippet.fallback(shared)
        + snippet.iframe(shared, width, height)
        + snippet.script(shared),
    }
    # A thumbnail, too, must obey the bounds. It shows the answer, so a guess goes without.
    shows_answer = shared.summary and shared.mode is not Mode.GUESS
    if shows_answer and max_width >= WIDTH and max_height >= HEIGHT:
        reply |= {
            "thumbnail_url": shared.share.image_url,
            "thumbnail_width": WIDTH,
            "thumbnail_height": HEIGHT,
        }
    return JsonResponse(reply)
