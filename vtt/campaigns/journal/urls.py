"""The routes under a campaign's `journal/`."""

from django.urls import path

from vtt.campaigns.journal import routes, vault_routes, writing_routes

urlpatterns = [
    path("", routes.PagesView.as_view()),
    path("links/", routes.LinkTargetsView.as_view()),
    path("recap/", routes.RecapView.as_view()),
    path("import/", vault_routes.VaultImportView.as_view()),
    path("export/", vault_routes.VaultExportView.as_view()),
    path("<slug:page_id>/", routes.OnePageView.as_view()),
    path("<slug:page_id>/show/", routes.ShowPageView.as_view()),
    path("<slug:page_id>/roll/", routes.RollTableView.as_view()),
    path("<slug:page_id>/text/", writing_routes.PageTextView.as_view()),
    path("<slug:page_id>/passages/<slug:passage>/", writing_routes.PassageView.as_view()),
    path("<slug:page_id>/pictures/", writing_routes.PagePicturesView.as_view()),
    path("<slug:page_id>/pictures/<slug:upload_id>/", writing_routes.PagePictureView.as_view()),
]
