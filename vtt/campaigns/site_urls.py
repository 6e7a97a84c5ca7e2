"""The ways to get a whole campaign at once, under /api/v1/."""

from django.urls import path

from vtt.campaigns.archive.routes import CampaignImportView
from vtt.campaigns.demo.routes import DemoView

urlpatterns = [path("demo/", DemoView.as_view()), path("imports/", CampaignImportView.as_view())]
