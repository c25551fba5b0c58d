"""What is written for programs from the catalog: the sitemap, and the service worker."""

import json

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from calculator import catalog
from calculator.build import STATIC, release_fingerprint
from calculator.serving.addresses import absolute_url
from calculator.serving.caching import cacheable
from calculator.ui.links import path_of


@cacheable
def sitemap(request: HttpRequest) -> HttpResponse:
    paths = [
        *(path_of(topic.name) for topic in catalog.topics() if topic.menu),
        *(path_of(topic.name, slug) for topic in catalog.topics() for slug in topic.slugs),
    ]
    context = {"urls": [absolute_url(request, path) for path in paths]}
    return render(request, "site/sitemap.xml", context, content_type="application/xml")


@require_safe
@never_cache
def service_worker(request: HttpRequest) -> HttpResponse:
    """Serve the worker from the root, which is its scope. Its bytes change with each release."""
    site = {
        "release": release_fingerprint(),
        "offlinePage": path_of("offline"),
        "keptPaths": [path_of(topic.name) for topic in catalog.topics() if topic.offline],
    }
    script = (STATIC / "js" / "service-worker.js").read_text(encoding="utf-8")
    return HttpResponse(
        f"const SITE = {json.dumps(site)};\n{script}", content_type="text/javascript; charset=utf-8"
    )
