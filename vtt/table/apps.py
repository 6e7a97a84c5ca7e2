from django.apps import AppConfig


class TableConfig(AppConfig):
    name = "vtt.table"

    def ready(self) -> None:
        from vtt.table import service  # noqa: F401 (it listens for changes of seats)
