"""Where a campaign's pictures are kept. Their ids are random, so tell nothing and never clash."""

import os
import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings

from vtt.files.errors import FileError
from vtt.files.scratch import staging
from vtt.maps.pyramid import Pyramid

ID = re.compile(r"[0-9a-f]{24}")


def campaign_folder(campaign: str) -> Path:
    return Path(settings.DATA_DIR, "campaigns", campaign)


def pyramid_of(campaign: str, picture: str) -> Pyramid:
    return Pyramid(campaign_folder(campaign) / "pictures" / _checked(picture))


def pyramids(campaign: str) -> Iterator[Pyramid]:
    """Those of scenes deleted or undone too, since the log can bring them back."""
    for source in sorted(campaign_folder(campaign).glob("pictures/*/source")):
        yield Pyramid(source.parent)


def every_original() -> Iterator[Path]:
    """The files of every campaign that cannot be made again."""
    for folder in sorted(campaign_folder("").glob("*")):
        yield from (pyramid.source for pyramid in pyramids(folder.name))
        yield from uploads(folder.name)


@contextmanager
def new_pyramid() -> Iterator[Pyramid]:
    """An empty folder that belongs to no campaign until it is passed to `keep_pyramid`."""
    with staging() as folder:
        pyramid = Pyramid(folder / _new_id())
        pyramid.folder.mkdir()
        yield pyramid


def keep_pyramid(campaign: str, staged: Pyramid) -> Pyramid:
    """In one move, so that an export or a backup never meets half a picture."""
    kept = pyramid_of(campaign, staged.folder.name)
    kept.folder.parent.mkdir(parents=True, exist_ok=True)
    staged.folder.rename(kept.folder)
    return kept


def uploads(campaign: str) -> list[Path]:
    return sorted(campaign_folder(campaign).glob("uploads/*.webp"))


def upload_path(campaign: str, upload: str) -> Path:
    return campaign_folder(campaign) / "uploads" / f"{_checked(upload)}.webp"


def keep_upload(campaign: str, webp: bytes) -> str:
    path = upload_path(campaign, _new_id())
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.with_suffix(".cache").open("wb") as file:
        file.write(webp)
        file.flush()
        os.fsync(file.fileno())
    return Path(file.name).replace(path).stem


def _new_id() -> str:
    return secrets.token_hex(12)


def _checked(name: str) -> str:
    if not ID.fullmatch(name):
        raise FileError("This is not the id of a picture.")
    return name
