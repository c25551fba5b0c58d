from functools import partial

from django.shortcuts import render
from django.urls import path
from django.views.generic import TemplateView

from calculator import catalog
from calculator.questions.box import box_over
from calculator.serving.caching import cacheable
from calculator.serving.policy import View
from calculator.site import documents
from calculator.site.ask import ask
from calculator.ui.live import page_path


def _fixed(template: str, content_type: str) -> View:
    return cacheable(partial(render, template_name=template, content_type=content_type))


_manifest = _fixed("site/manifest.json", "application/manifest+json; charset=utf-8")
urlpatterns = [
    page_path(box_over(catalog.topics), ask),
    path("sitemap.xml", documents.sitemap, name="sitemap"),
    path("robots.txt", _fixed("site/robots.txt", "text/plain; charset=utf-8")),
    path("manifest.webmanifest", _manifest, name="manifest"),
    path("service-worker.js", documents.service_worker, name="service-worker"),
    path("sem-conexao/", TemplateView.as_view(template_name="site/offline.html"), name="offline"),
]
