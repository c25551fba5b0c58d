from django.urls import path

from calculator.glossary import views

urlpatterns = [
    path("", views.index, name="glossary"),
    path("guias/<slug:slug>/", views.guide, name="guide"),
    path("<str:slug>/", views.entry, name="entry"),
]
