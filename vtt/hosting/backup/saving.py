"""Save a site while it runs."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec
from django.conf import settings
from django.db import connection
from django.db.models import Model

from vtt.files.errors import FileError
from vtt.files.zips import Member, chunks_of, stream_zip
from vtt.hosting.backup import format
from vtt.maps import storage
from vtt.sounds.storage import sounds


def save_site(target: Path) -> None:
    """The file appears only once it is whole, and only its owner may read it."""
    with tempfile.TemporaryDirectory(prefix=".backup-", dir=target.parent) as folder:
        unfinished = Path(folder, "backup")
        unfinished.touch(0o600)
        with unfinished.open("wb") as out:
            out.writelines(stream_zip(_members()))
            out.flush()
            os.fsync(out.fileno())
        unfinished.replace(target)


def _members() -> Iterator[Member]:
    with _one_instant():
        migrations = format.applied_migrations()
        if format.unknown(migrations):
            raise FileError("This site belongs to a newer Sightline. Back it up with that one.")
        manifest = format.Manifest(
            format=format.FORMAT, version=format.VERSION, migrations=migrations
        )
        yield Member(format.MANIFEST, [msgspec.json.encode(manifest)])
        for model in format.models_after(migrations):
            yield Member(format.table_member(model), _rows(model))
    yield Member(format.SECRET_KEY, [settings.SECRET_KEY.encode()])
    # A file is stored before anything refers to it and never changes, so none can be missed.
    for path in (*storage.every_original(), *sounds("*")):
        yield Member(path.relative_to(settings.DATA_DIR).as_posix(), chunks_of(path), packed=False)


@contextmanager
def _one_instant() -> Iterator[None]:
    """Not `atomic`, which on SQLite takes the write lock and would stop every table."""
    level = "" if connection.vendor == "sqlite" else " ISOLATION LEVEL REPEATABLE READ READ ONLY"
    with connection.cursor() as cursor:
        cursor.execute(f"BEGIN{level}")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


def _rows(model: type[Model]) -> Iterator[bytes]:
    columns = [field.attname for field in model._meta.concrete_fields]
    yield msgspec.json.encode(columns) + b"\n"
    for row in model._base_manager.order_by("pk").values_list(*columns).iterator(100):
        yield msgspec.json.encode(row) + b"\n"
