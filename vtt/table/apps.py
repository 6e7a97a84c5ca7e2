from django.apps import AppConfig


class TableConfig(AppConfig):
    name = "vtt.table"
    default_auto_field = "django.db.models.BigAutoField"
