from django.urls import path

from calculator.checker import views

urlpatterns = [path("", views.checker, name="checker")]
