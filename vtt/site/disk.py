"""Whether the disk has room."""

import errno
import shutil
import tempfile

from django.conf import settings

from vtt.site.limits import KB, MB

FULL = "The server’s disk is full."
RESERVE = 16 * MB
"""Left for the log, so that an upload cannot stop play."""


def means_full(error: BaseException) -> bool:
    if isinstance(error, OSError):
        return error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
    return getattr(error.__cause__ or error, "sqlite_errorname", "") == "SQLITE_FULL"


def has_room_for(upload: int) -> bool:
    """An upload waits among the temporary files, and then goes into the data folder."""
    folders = tempfile.gettempdir(), settings.DATA_DIR
    return all(shutil.disk_usage(folder).free >= upload + RESERVE for folder in folders)


def is_full() -> bool:
    """It tries a write too, since a user's quota does not show in the free space."""
    try:
        with tempfile.TemporaryFile(dir=settings.DATA_DIR) as probe:
            probe.write(bytes(4 * KB))
    except OSError:
        return True
    return shutil.disk_usage(settings.DATA_DIR).free < RESERVE
