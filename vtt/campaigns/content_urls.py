"""A campaign's scenes, pictures, bestiary and export, under /api/v1/campaigns/<campaign_id>/."""

from django.urls import path

from vtt.campaigns.archive.routes import CampaignExportView
from vtt.campaigns.bestiary import routes as bestiary
from vtt.campaigns.scenes import exporting, making, showing, uploads

urlpatterns = [
    path("scenes/", making.ScenesView.as_view()),
    path("scenes/<slug:scene_id>/picture/", making.PictureView.as_view()),
    path("scenes/<slug:scene_id>/thumbnail/", showing.ThumbnailView.as_view()),
    path("scenes/<slug:scene_id>/export/", exporting.SceneExportView.as_view()),
    path("tiles/<int:level>/<int:x>/<int:y>/", showing.TileView.as_view()),
    path("uploads/", uploads.UploadsView.as_view()),
    path("uploads/<slug:upload_id>/", uploads.UploadView.as_view()),
    path("bestiary/", bestiary.BestiaryView.as_view()),
    path("bestiary/<int:entry>/", bestiary.EntryView.as_view()),
    path("bestiary/import/", bestiary.ImportView.as_view()),
    path("bestiary/export/", bestiary.ExportView.as_view()),
    path("export/", CampaignExportView.as_view()),
]
