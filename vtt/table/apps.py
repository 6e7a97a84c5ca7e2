from django.apps import AppConfig


class TableConfig(AppConfig):
    name = "vtt.table"

    def ready(self) -> None:
        # Both listen for changes of seats.
        from vtt.table import service  # noqa: F401
        from vtt.table.past import opening  # noqa: F401
