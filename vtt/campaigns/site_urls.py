"""The ways to get a whole campaign at once, under /api/v1/."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
