from django.apps import AppConfig


class CampaignsConfig(AppConfig):
    name = "vtt.campaigns"

    def ready(self) -> None:
        # A process that has served only sockets must answer the table too.
        from vtt.campaigns.journal import pinned  # noqa: F401
