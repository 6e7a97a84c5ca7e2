"""Portraits and handouts: small pictures that are served whole, so always encoded afresh."""

from pathlib import Path

from vtt.files.errors import FileError

PORTRAIT_SIDE = 512
HANDOUT_SIDE = 2048
STILL_SIDE = 2560

Crop = tuple[int, int, int, int]
"""Left, top, width and height, in pixels of the upright picture."""


def make_upload(path: Path, crop: Crop | None, side: int) -> tuple[bytes, tuple[int, int]]:
    """The WebP file and its size."""
    from vtt.maps.pictures import as_webp, open_picture, shrink  # Only the worker needs Pillow.

    picture = open_picture(path)
    if crop:
        x, y, width, height = crop
        box = max(0, x), max(0, y), min(picture.width, x + width), min(picture.height, y + height)
        if box[0] >= box[2] or box[1] >= box[3]:
            raise FileError(
                f"The crop lies outside the picture of {picture.width} by {picture.height} pixels."
            )
        picture = picture.crop(box)
    picture = shrink(picture, side)
    return as_webp(picture), picture.size
