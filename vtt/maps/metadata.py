"""Rids a map's own file of what a camera or an editor wrote into it, since archives carry it."""

import zlib
from pathlib import Path
from typing import Any

from PIL import Image, JpegImagePlugin

_TELLING = {"exif", "xmp", "comment", "photoshop", "extension"}
_CLOSE_COPY: dict[str, dict[str, Any]] = {
    "PNG": {"compress_type": zlib.Z_RLE},
    "WEBP": {"quality": 95, "method": 0},
    "AVIF": {"quality": 90, "speed": 10},
}


def has_metadata(picture: Image.Image) -> bool:
    return any(map(picture.info.get, _TELLING)) or bool(getattr(picture, "text", None))


def save_without_metadata(picture: Image.Image, target: Path) -> None:
    """In the format that it came in, with its colour profile and transparency and nothing else."""
    kind = picture.format or "PNG"
    options = _CLOSE_COPY.get(kind, {})
    if isinstance(picture, JpegImagePlugin.JpegImageFile):  # A phone's MPO is one too.
        kind = "JPEG"
        sampling = JpegImagePlugin.get_sampling(picture)
        options = {"qtables": picture.quantization, "subsampling": max(sampling, 0)}
    kept = {
        key: picture.info[key] for key in ("icc_profile", "transparency") if key in picture.info
    }
    picture.info = {}
    picture.save(target, kind, **options, **kept)
