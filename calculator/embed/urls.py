from django.urls import path

from calculator.embed import crawlers, oembed, share, views
from calculator.embed.subjects import SUBJECTS

urlpatterns = [
    path("oembed", oembed.oembed, name="oembed"),
    path("compartilhar/", share.panel, name="share"),
    path("embed.js", views.host_script, name="host-script"),
    path("sitemap.xml", crawlers.sitemap, name="sitemap"),
    path("robots.txt", crawlers.robots),
]
for _page, _subject in SUBJECTS.items():
    urlpatterns += [
        path(f"widget/{_subject.route}/", views.widget, {"page": _page}, name=f"{_page}-widget"),
        path(f"imagem/{_subject.route}.png", views.image, {"page": _page}, name=f"{_page}-image"),
    ]
