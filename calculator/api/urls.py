from django.urls import path

# Importing adds the routes, in the order that the documentation shows them.
from calculator.api import check, questions  # noqa: F401
from calculator.api.docs import docs
from calculator.api.root import api

urlpatterns = [path("docs", docs, name="api-docs"), path("v1/", api.urls)]
