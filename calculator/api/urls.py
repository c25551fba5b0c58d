from django.urls import path

from calculator.api import questions  # noqa: F401 (importing adds the routes)
from calculator.api.docs import docs
from calculator.api.root import api

urlpatterns = [path("docs", docs, name="api-docs"), path("v1/", api.urls)]
