"""What a backup holds. docs/files.md describes it for people."""

from collections.abc import Iterable

from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model
from msgspec import Struct

FORMAT = "sightline-backup"
VERSION = 1

MANIFEST = "backup.json"
SECRET_KEY = "secret-key"
CAMPAIGNS = "campaigns"

Migration = tuple[str, str]


class Manifest(Struct, kw_only=True):
    format: str
    version: int
    migrations: list[Migration] = []
    """Those applied, which say what the tables were. A later version rebuilds them from these."""


def table_member(model: type[Model]) -> str:
    """A line of column names, then a line for each row."""
    return f"tables/{model._meta.db_table}.jsonl"


def applied_migrations() -> list[Migration]:
    return sorted(MigrationLoader(connection).applied_migrations)


def unknown(migrations: Iterable[Migration]) -> bool:
    return not set(migrations) <= MigrationLoader(None).graph.nodes.keys()


def models_after(migrations: list[Migration]) -> list[type[Model]]:
    """The models as they were then, whatever they have become."""
    if not migrations:
        return []
    apps = MigrationLoader(None).project_state(migrations).apps
    return list(apps.get_models(include_auto_created=True))
