"""A campaign's scenes, pictures, bestiary and export, under /api/v1/campaigns/<campaign_id>/."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
