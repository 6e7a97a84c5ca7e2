"""Every route of the site. The websocket's is in `hosting/routing.py`."""

from django.contrib.auth.views import LogoutView
from django.urls import URLPattern, URLResolver, include, path

from vtt.accounts import joining, seat_routes, waiting
from vtt.accounts import pages as account_pages
from vtt.accounts import routes as account_routes
from vtt.campaigns import manifest, options, pages, routes, rules_page, sounds
from vtt.campaigns.archive.routes import CampaignExportView, CampaignImportView
from vtt.campaigns.bestiary import routes as bestiary
from vtt.campaigns.characters import building
from vtt.campaigns.characters import routes as characters
from vtt.campaigns.demo.routes import DemoView, FifthDemoView
from vtt.campaigns.journal import stage_routes
from vtt.campaigns.journal import urls as journal
from vtt.campaigns.journal.routes import HandoutsView
from vtt.campaigns.odds import routes as odds
from vtt.campaigns.scenes import exporting, making, showing, uploads
from vtt.campaigns.without_gm import WithoutGmView
from vtt.schema.openapi import SchemaView
from vtt.site import errors, metrics
from vtt.table.routes import past, play

campaign: list[URLPattern | URLResolver] = [
    path("", routes.CampaignView.as_view()),
    path("restore/", routes.RestoreView.as_view()),
    path("purge/", routes.PurgeView.as_view()),
    path("invites/<slug:role>/renew/", routes.RenewView.as_view()),
    path("system/", manifest.ManifestView.as_view()),
    path("options/", options.OptionsView.as_view()),
    path("seats/", seat_routes.SeatsView.as_view()),
    path("seats/<int:number>/", seat_routes.OneSeatView.as_view()),
    path("seats/<int:number>/link/", seat_routes.SeatLinkView.as_view()),
    path("seat-requests/", seat_routes.SeatRequestsView.as_view()),
    path("seat-requests/<int:number>/", seat_routes.OneSeatRequestView.as_view()),
    path("scenes/", making.ScenesView.as_view()),
    path("scenes/<slug:scene_id>/picture/", making.PictureView.as_view()),
    path("scenes/<slug:scene_id>/thumbnail/", showing.ThumbnailView.as_view()),
    path("scenes/<slug:scene_id>/export/", exporting.SceneExportView.as_view()),
    path("scenes/<slug:scene_id>/odds/", odds.OddsView.as_view()),
    path("scenes/<slug:scene_id>/odds/balance/", odds.BalanceView.as_view()),
    path("scenes/<slug:scene_id>/odds/fights/<int:number>/", odds.ImaginedFightView.as_view()),
    path("tiles/<int:level>/<int:x>/<int:y>/", showing.TileView.as_view()),
    path("still/", showing.StillPictureView.as_view()),
    path("pins/", stage_routes.PinsView.as_view()),
    path("exhibit/", stage_routes.ExhibitView.as_view()),
    path("exhibit/<slug:upload_id>/", stage_routes.ExhibitPictureView.as_view()),
    path("uploads/", uploads.UploadsView.as_view()),
    path("uploads/<slug:upload_id>/", uploads.UploadView.as_view()),
    path("sounds/", sounds.SoundsView.as_view()),
    path("sounds/<slug:sound_id>/", sounds.SoundFileView.as_view()),
    path("bestiary/", bestiary.BestiaryView.as_view()),
    path("bestiary/<int:entry>/", bestiary.BestiaryEntryView.as_view()),
    path("bestiary/published/", bestiary.PublishedView.as_view()),
    path("bestiary/preview/", bestiary.BestiaryPreviewView.as_view()),
    path("bestiary/import/", bestiary.BestiaryImportView.as_view()),
    path("bestiary/export/", bestiary.BestiaryExportView.as_view()),
    path("characters/", characters.CharactersView.as_view()),
    path("characters/plan/", building.PlanView.as_view()),
    path("characters/search/", building.SearchView.as_view()),
    path("characters/ready/", building.ReadyView.as_view()),
    path("characters/import/", characters.CharacterImportView.as_view()),
    path("characters/export/", characters.CharacterExportView.as_view()),
    path("without-gm/", WithoutGmView.as_view()),
    path("export/", CampaignExportView.as_view()),
    path("commands/", play.CommandsView.as_view()),
    path("queries/", play.QueriesView.as_view()),
    path("view/", play.TableView.as_view()),
    path("log/", past.LogView.as_view()),
    path("timeline/", past.TimelineView.as_view()),
    path("replay/", past.ReplayView.as_view()),
    path("summary/", past.SummaryView.as_view()),
    path("handouts/", HandoutsView.as_view()),
    path("journal/", include(journal.urlpatterns)),
]
api: list[URLPattern | URLResolver] = [
    path("schema/", SchemaView.as_view()),
    path("accounts/", account_routes.AccountsView.as_view()),
    path("tokens/", account_routes.TokensView.as_view()),
    path("invites/<slug:code>/join/", account_routes.JoinView.as_view()),
    path("campaigns/", routes.CampaignsView.as_view()),
    path("campaigns/<slug:campaign_id>/", include(campaign)),
    path("demo/", DemoView.as_view()),
    path("demo/fifth/", FifthDemoView.as_view()),
    path("imports/", CampaignImportView.as_view()),
]
urlpatterns = [
    path("", pages.campaigns, name="campaigns"),
    path("c/<slug:campaign_id>/", pages.table, name="table"),
    path("c/<slug:campaign_id>/rules/", rules_page.rules_page, name="rules"),
    path("c/<slug:campaign_id>/cover/", pages.cover, name="cover"),
    path("join/<slug:code>/", joining.JoinPage.as_view(), name="join"),
    path("waiting/", waiting.WaitingPage.as_view(), name="waiting"),
    path("seat/<slug:secret>/", joining.SeatPage.as_view(), name="seat"),
    path("welcome/", account_pages.WelcomePage.as_view(), name="sign-up"),
    path("welcome/<slug:secret>/", account_pages.WelcomePage.as_view(), name="welcome"),
    path("sign-in/", account_pages.SignInPage.as_view(), name="sign-in"),
    path("sign-out/", LogoutView.as_view(), name="sign-out"),
    path("recover/<slug:secret>/", account_pages.RecoverPage.as_view(), name="recover"),
    path("account/", account_pages.AccountPage.as_view(), name="account"),
    path("gms/", account_pages.GmsPage.as_view(), name="gms"),
    path("healthz", metrics.health),
    path("metrics", metrics.metrics),
    path("api/v1/", include(api)),
]

handler400 = errors.bad_request
handler404 = errors.missing
handler500 = errors.broken
