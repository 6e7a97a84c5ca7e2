"""Bring a site back. Until the whole backup has been read, what was there stays as it is."""

import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

import msgspec
from django.conf import settings
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import IntegrityError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Model

from vtt.accounts.models import Account, Campaign
from vtt.files import scratch
from vtt.files.errors import FileError
from vtt.files.zips import Unzipper, unzip
from vtt.hosting.backup import format
from vtt.hosting.backup.running import is_running

_LONGEST_ROW = 2**30


def restore_site(path: Path, *, replace: bool) -> None:
    with (
        unzip(path, format.MANIFEST) as backup,
        scratch.staging() as staging,
    ):
        migrations = _migrations(backup)
        _check_site(replace=replace)
        (staging / format.CAMPAIGNS).mkdir()
        backup.extract(format.SECRET_KEY, staging / format.SECRET_KEY)
        (staging / format.SECRET_KEY).chmod(0o600)
        for name in backup.members:
            if name.startswith(f"{format.CAMPAIGNS}/"):
                backup.extract(name, staging / name)
        try:
            with connection.constraint_checks_disabled(), transaction.atomic():
                _replace_tables(backup, migrations)
        except (ValueError, KeyError, IntegrityError) as error:
            raise FileError(f"The backup is damaged ({error}).") from None
        for name in (format.CAMPAIGNS, format.SECRET_KEY):
            if (place := settings.DATA_DIR / name).exists():
                place.rename(staging / f"former-{name}")
            (staging / name).rename(place)
    call_command("migrate", verbosity=0, skip_checks=True)
    Campaign.objects.update(restored_at=time.time())


def _migrations(backup: Unzipper) -> list[format.Migration]:
    foreign = FileError("This is not a backup of a site. A campaign's export is imported instead.")
    if format.MANIFEST not in backup.members:
        raise foreign
    try:
        manifest = msgspec.json.decode(backup.read(format.MANIFEST, 2**20), type=format.Manifest)
    except ValueError:
        raise foreign from None
    if manifest.version > format.VERSION or format.unknown(manifest.migrations):
        raise FileError("This backup was made by a newer Sightline. Upgrade to restore it.")
    if manifest.format != format.FORMAT or not manifest.migrations:
        raise foreign
    return manifest.migrations


def _check_site(*, replace: bool) -> None:
    if is_running():
        raise FileError("The site is running. Stop it, restore, and start it again.")
    applied = format.applied_migrations()
    if format.unknown(applied):
        raise FileError("The site here is a newer Sightline's. Restore into an empty one instead.")
    has_tables = Account._meta.db_table in connection.introspection.table_names()
    if has_tables and Account.objects.exists() and not replace:
        raise FileError("There is already a site here. Add --replace to overwrite it.")


def _replace_tables(backup: Unzipper, migrations: list[format.Migration]) -> None:
    present = [model._meta.db_table for model in format.models_after(format.applied_migrations())]
    cascade = "" if connection.vendor == "sqlite" else " CASCADE"
    with connection.cursor() as cursor:
        for table in (*present, "django_migrations"):
            cursor.execute(f"DROP TABLE IF EXISTS {connection.ops.quote_name(table)}{cascade}")
    executor = MigrationExecutor(connection)
    executor.migrate([m for m in migrations if not _has_successor(executor, m, migrations)])
    models = format.models_after(migrations)
    with connection.cursor() as cursor:
        for model in models:
            _load(model, backup.lines(format.table_member(model), _LONGEST_ROW))
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)
    connection.check_constraints()


def _has_successor(
    executor: MigrationExecutor, migration: format.Migration, applied: list[format.Migration]
) -> bool:
    """Given such a migration as a target, Django would undo those after it."""
    return any(child.key in applied for child in executor.loader.graph.node_map[migration].children)


def _load(model: type[Model], lines: Iterator[bytes]) -> None:
    """In plain SQL, since saving a model would stamp it with today's date."""
    known = {field.attname: field for field in model._meta.concrete_fields}
    fields = [known[name] for name in msgspec.json.decode(next(lines, b""), type=list[str])]
    quote = connection.ops.quote_name
    columns = ", ".join(quote(field.column or "") for field in fields)
    marks = ", ".join(["%s"] * len(fields))
    insert = f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({marks})"

    def values(line: bytes) -> list[Any]:
        row = zip(fields, msgspec.json.decode(line), strict=True)
        return [field.get_db_prep_save(field.to_python(cell), connection) for field, cell in row]

    with connection.cursor() as cursor:
        while page := [values(line) for line in islice(lines, 100)]:
            cursor.executemany(insert, page)
