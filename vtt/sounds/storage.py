"""Where a campaign's sounds are kept, each as it was sent, named by its id and its kind."""

import os
import re
import secrets
import shutil
import time
from collections.abc import Container
from pathlib import Path

from vtt.files.errors import LimitError
from vtt.files.scratch import staging
from vtt.maps.storage import ID, campaign_folder
from vtt.site.limits import MB
from vtt.sounds.reading import MEDIA

SOUND_BYTES = 100 * MB
CAMPAIGN_BYTES = 2048 * MB
FILE_NAME = re.compile(rf"{ID.pattern}\.({'|'.join(MEDIA)})")
_ARRIVING_SECONDS = 60
"""A file this new may be another request's, on its way into the library."""


def sounds(campaign: str) -> list[Path]:
    """With `*` for the campaign, those of the whole site."""
    return sorted(campaign_folder("").glob(f"{campaign}/sounds/*"))


def find_sound(campaign: str, sound: str) -> Path | None:
    paths = (campaign_folder(campaign) / "sounds" / f"{sound}.{kind}" for kind in MEDIA)
    return next(filter(Path.exists, paths), None) if ID.fullmatch(sound) else None


def make_room(campaign: str, size: int, in_library: Container[str]) -> None:
    """Clears away deleted sounds if `size` more bytes would not fit. Raises `LimitError`."""

    def fits() -> bool:
        return size + sum(path.stat().st_size for path in sounds(campaign)) <= CAMPAIGN_BYTES

    if fits():
        return
    for path in sounds(campaign):
        if path.stem not in in_library and path.stat().st_mtime < time.time() - _ARRIVING_SECONDS:
            path.unlink(missing_ok=True)
    if not fits():
        limit = f"{CAMPAIGN_BYTES // (1024 * MB)} GB"
        raise LimitError(f"A campaign may hold at most {limit} of sounds. Delete some first.")


def keep_sound(campaign: str, source: Path, kind: str) -> Path:
    """It arrives in one move, so that an export or a backup never meets half a sound."""
    path = campaign_folder(campaign) / "sounds" / f"{secrets.token_hex(12)}.{kind}"
    path.parent.mkdir(parents=True, exist_ok=True)
    with staging() as folder:
        with source.open("rb") as sent, (folder / path.name).open("wb") as copy:
            shutil.copyfileobj(sent, copy)
            copy.flush()
            os.fsync(copy.fileno())
        return (folder / path.name).replace(path)
