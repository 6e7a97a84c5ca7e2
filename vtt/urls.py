from django.urls import include, path

campaign = [
    path("", include("vtt.campaigns.content_urls")),
    path("", include("vtt.table.urls")),
]
api = [
    path("", include("vtt.campaigns.site_urls")),
    path("campaigns/<slug:campaign_id>/", include(campaign)),
]
urlpatterns = [path("api/v1/", include(api))]
