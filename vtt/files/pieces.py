"""A large upload that comes as several requests, since a tunnel cuts off a long one."""

import hashlib
import shutil
from pathlib import Path

from vtt.files.scratch import lasting
from vtt.site.errors import ApiError

_UNFINISHED = 4
"""How many uploads one sender may have under way. Another pushes out the oldest."""


def add_piece(sender: str, upload: str, piece: Path, offset: int, size: int) -> Path:
    """Writes `piece` at `offset`, and gives the whole file. Answers 202 while that is short.

    A piece may be sent twice. `sender` keeps different people's uploads apart.
    """
    folder = lasting(_digest(sender))
    whole = folder / _digest(upload)
    if offset == 0:
        others = sorted(folder.iterdir(), key=lambda each: -each.stat().st_mtime)
        for old in others[_UNFINISHED - 1 :]:
            old.unlink(missing_ok=True)
        whole.touch()
    if not whole.exists() or offset > whole.stat().st_size:
        raise ApiError(409, "piece_missing", "Part of the file did not arrive. Send it again.")
    end = offset + piece.stat().st_size
    if end > size:
        raise ApiError(400, "bad_request", "The pieces are longer than their `size` says.")
    with piece.open("rb") as source, whole.open("r+b") as target:
        target.seek(offset)
        shutil.copyfileobj(source, target)
        target.truncate()
    if end < size:
        raise ApiError(202, "more_to_come", f"Send the piece that starts at {end}.")
    return whole


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:32]
