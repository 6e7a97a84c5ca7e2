"""Open a picture in any form that people save, as plain upright sRGB."""

import io
import zlib
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import numpy as np
from PIL import Image, ImageCms, ImageOps, PngImagePlugin

from vtt.files.errors import FileError, LimitError
from vtt.files.kinds import advice, head_of, is_picture

MAX_SIDE = 25_000
FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "AVIF")
MAX_METADATA = 64 * 2**20
_DAMAGED = "The picture is damaged or cut short. Save or download it again."
_JPEG_START, _JPEG_END = b"\xff\xd8", b"\xff\xd9"
# With each restart marker, in case the file was cut just where one was due.
_JPEG_NOISE = b"".join(bytes([*range(1, 255), 0xFF, 0xD0 + restart]) for restart in range(8))

# MAX_SIDE takes the place of Pillow's own limit, which ordinary battle maps exceed.
Image.MAX_IMAGE_PIXELS = None
# Editors keep their history in a PNG, often more than the 1 MB that Pillow allows.
PngImagePlugin.MAX_TEXT_CHUNK = PngImagePlugin.MAX_TEXT_MEMORY = MAX_METADATA


def open_picture(path: Path) -> Image.Image:
    """Decode the first frame, upright but still in its own mode: see `to_srgb`."""
    head = head_of(path)
    if not is_picture(head):
        raise FileError(advice(head) or "This is not a PNG, JPEG, WebP, GIF or AVIF picture.")
    try:
        try:
            picture = _decode(path)
        except OSError:
            if not head.startswith(_JPEG_START):
                raise
            picture = _decode_unfinished_jpeg(path)
    except (FileError, MemoryError):
        raise
    except Exception as error:  # Pillow's decoders raise nearly every built-in kind.
        if "MAX_TEXT_" in str(error):
            raise LimitError(
                f"The picture's metadata is over the limit of {MAX_METADATA // 2**20} MB. "
                "Save it again without."
            ) from error
        raise FileError(_DAMAGED) from error
    with suppress(Exception):  # Damaged metadata is no reason to refuse sound pixels.
        ImageOps.exif_transpose(picture, in_place=True)
    return picture


def _decode(source: Path | io.BytesIO) -> Image.Image:
    with Image.open(source, formats=FORMATS) as picture:
        if max(picture.size) > MAX_SIDE:
            raise LimitError(
                f"The picture is {picture.width:,} by {picture.height:,} pixels; "
                f"the limit is {MAX_SIDE:,} a side."
            )
        picture.load()
        return picture


def _decode_unfinished_jpeg(path: Path) -> Image.Image:
    """A JPEG that lacks its closing marker, provided that it lacks nothing else.

    Given the marker, the decoder fills missing pixels with grey and says nothing. So it is also
    given noise before the marker, which changes the picture only if pixels were missing.
    """
    data = path.read_bytes().removesuffix(b"\xff")
    with_noise = _checksum(_decode(io.BytesIO(data + _JPEG_NOISE + _JPEG_END)))
    picture = _decode(io.BytesIO(data + _JPEG_END))
    if _checksum(picture) != with_noise:
        raise FileError(_DAMAGED)
    return picture


def _checksum(picture: Image.Image) -> list[int]:
    """Of strips, since the bytes of a whole picture would double the memory that is needed."""
    strips = ((0, top, picture.width, top + 256) for top in range(0, picture.height, 256))
    return [zlib.crc32(picture.crop(strip).tobytes()) for strip in strips]


def to_srgb(picture: Image.Image) -> Image.Image:
    """RGB, or RGBA where it has transparency, with no metadata. Works on a crop as on the whole."""
    profile = picture.info.get("icc_profile")
    if picture.mode.startswith("I"):
        picture = Image.fromarray((np.asarray(picture) >> 8).astype(np.uint8))
    if picture.has_transparency_data:
        picture = picture.convert("RGBA")
    elif picture.mode != "CMYK":
        picture = picture.convert("RGB")
    if isinstance(profile, bytes) and (transform := _transform(profile, picture.mode)):
        picture = transform.apply(picture)
    if picture.mode == "CMYK":
        picture = picture.convert("RGB")
    picture.info = {}
    return picture


def opaque(picture: Image.Image) -> Image.Image:
    """As `to_srgb`, laid on black."""
    picture = to_srgb(picture)
    if picture.mode == "RGB":
        return picture
    ground = Image.new("RGB", picture.size)
    ground.paste(picture, mask=picture)
    return ground


def shrink(picture: Image.Image, side: int) -> Image.Image:
    """Fit within a square, as sRGB, without making a second copy of a huge picture."""
    if max(picture.size) > 4 * side:
        picture = picture.resize(_within(picture.size, 4 * side), Image.Resampling.NEAREST)
    return to_srgb(picture).resize(_within(picture.size, side), Image.Resampling.LANCZOS)


def as_webp(picture: Image.Image, *, lossless: bool = False) -> bytes:
    out = io.BytesIO()
    # For lossless WebP, quality is effort.
    picture.save(out, "WEBP", lossless=lossless, quality=0 if lossless else 88, method=0)
    return out.getvalue()


def _within(size: tuple[int, int], side: int) -> tuple[int, int]:
    scale = min(1, side / max(size))
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


@lru_cache(maxsize=2)
def _transform(profile: bytes, mode: str) -> ImageCms.ImageCmsTransform | None:
    try:
        return ImageCms.buildTransform(
            ImageCms.ImageCmsProfile(io.BytesIO(profile)),
            ImageCms.createProfile("sRGB"),
            mode,
            "RGB" if mode == "CMYK" else mode,
        )
    except (OSError, ImageCms.PyCMSError):
        return None
