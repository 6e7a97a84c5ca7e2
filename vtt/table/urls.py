from django.urls import path

from vtt.table.routes import handouts, past, play

urlpatterns = [
    path("commands/", play.Commands.as_view()),
    path("queries/", play.Queries.as_view()),
    path("view/", play.Views.as_view()),
    path("log/", past.Log.as_view()),
    path("timeline/", past.Timelines.as_view()),
    path("replay/", past.Replays.as_view()),
    path("summary/", past.Summaries.as_view()),
    path("handouts/", handouts.HandoutList.as_view()),
]
