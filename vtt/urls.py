from django.contrib.auth.views import LogoutView
from django.urls import URLPattern, URLResolver, include, path

from vtt.accounts import joining, seat_routes
from vtt.accounts import pages as account_pages
from vtt.accounts import routes as account_routes
from vtt.campaigns import options, pages, routes, rules_page
from vtt.schema.openapi import SchemaView
from vtt.site import errors, metrics

campaign: list[URLPattern | URLResolver] = [
    path("", routes.CampaignView.as_view()),
    path("restore/", routes.RestoreView.as_view()),
    path("purge/", routes.PurgeView.as_view()),
    path("invites/<slug:role>/renew/", routes.RenewView.as_view()),
    path("options/", options.OptionsView.as_view()),
    path("seats/", seat_routes.SeatsView.as_view()),
    path("seats/<int:number>/", seat_routes.OneSeatView.as_view()),
    path("seats/<int:number>/link/", seat_routes.SeatLinkView.as_view()),
    path("", include("vtt.campaigns.content_urls")),
    path("", include("vtt.table.urls")),
]
api: list[URLPattern | URLResolver] = [
    path("schema/", SchemaView.as_view()),
    path("accounts/", account_routes.AccountsView.as_view()),
    path("tokens/", account_routes.TokensView.as_view()),
    path("invites/<slug:code>/join/", account_routes.JoinView.as_view()),
    path("campaigns/", routes.CampaignsView.as_view()),
    path("campaigns/<slug:campaign_id>/", include(campaign)),
    path("", include("vtt.campaigns.site_urls")),
]
urlpatterns = [
    path("", pages.campaigns, name="campaigns"),
    path("c/<slug:campaign_id>/", pages.table, name="table"),
    path("c/<slug:campaign_id>/rules/", rules_page.rules_page, name="rules"),
    path("c/<slug:campaign_id>/cover/", pages.cover, name="cover"),
    path("join/<slug:code>/", joining.JoinPage.as_view(), name="join"),
    path("seat/<slug:secret>/", joining.SeatPage.as_view(), name="seat"),
    path("welcome/", account_pages.WelcomePage.as_view(), name="sign-up"),
    path("welcome/<slug:secret>/", account_pages.WelcomePage.as_view(), name="welcome"),
    path("sign-in/", account_pages.SignInPage.as_view(), name="sign-in"),
    path("sign-out/", LogoutView.as_view(), name="sign-out"),
    path("recover/<slug:secret>/", account_pages.RecoverPage.as_view(), name="recover"),
    path("account/", account_pages.AccountPage.as_view(), name="account"),
    path("healthz", metrics.health),
    path("metrics", metrics.metrics),
    path("api/v1/", include(api)),
]

handler400 = errors.bad_request
handler404 = errors.missing
handler500 = errors.broken
