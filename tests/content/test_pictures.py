import struct
import zlib

import numpy as np
import pytest
from PIL import Image, ImageCms, PngImagePlugin

from tests.content.files import opened, plain, read, saved
from vtt.files.errors import FileError, LimitError
from vtt.maps.grid import propose_grid
from vtt.maps.pyramid import Pyramid
from vtt.maps.uploads import make_upload

RED = 200, 40, 40


@pytest.fixture
def first_tile(tmp_path):
    def cut(data):
        pyramid = Pyramid(tmp_path)
        pyramid.source.write_bytes(data)
        pyramid.prepare()
        return pyramid.tile(0, 0, 0)

    return cut


def see_through():
    picture = Image.new("P", (8, 8), 1)
    picture.putpalette([0, 0, 0, *RED])
    return saved(picture, "GIF", transparency=1)


SAVED = {
    **{kind: (plain((8, 8), RED, kind), RED) for kind in ("PNG", "JPEG", "WEBP", "GIF", "AVIF")},
    "cmyk": (saved(Image.new("RGB", (8, 8), RED).convert("CMYK"), "JPEG"), RED),
    "16-bit": (saved(Image.fromarray(np.full((8, 8), 0x8000, np.uint16))), (128, 128, 128)),
    "1-bit": (saved(Image.new("1", (8, 8), 1)), (255, 255, 255)),
    "half clear": (saved(Image.new("RGBA", (8, 8), (*RED, 128))), (100, 20, 20)),
    "clear": (see_through(), (0, 0, 0)),
    "broken profile": (saved(Image.new("RGB", (8, 8), RED), icc_profile=b"junk"), RED),
}


@pytest.mark.parametrize(("data", "colour"), SAVED.values(), ids=SAVED)
def test_every_form_comes_out_in_its_true_colour(first_tile, data, colour):
    assert first_tile(data).getpixel((4, 4)) == pytest.approx(colour, abs=4)


def turned_photo():
    picture = Image.new("RGB", (64, 32), "black")
    picture.paste(RED, (0, 0, 32, 32))
    exif = Image.Exif()
    exif[0x0112], exif[0x010E] = 6, "the villain's lair"
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return saved(picture, "JPEG", exif=exif, icc_profile=profile)


def test_a_photo_is_turned_upright(first_tile):
    tile = first_tile(turned_photo())
    assert tile.size == (32, 64)
    assert tile.getpixel((16, 8)) == pytest.approx(RED, abs=4)


def telling():
    exif = Image.Exif()
    exif[0x010E] = "the villain's lair"
    exif.get_ifd(0x8825)[18] = "lair's datum"  # Where a camera puts the place.
    return exif


def png_text():
    text = PngImagePlugin.PngInfo()
    text.add_text("Source", "lair")
    return text


TAGGED = {
    **{f"{kind} exif": (kind, {"exif": telling()}) for kind in ("JPEG", "PNG", "WEBP", "AVIF")},
    **{f"{kind} xmp": (kind, {"xmp": b"<x>lair</x>"}) for kind in ("JPEG", "WEBP", "AVIF")},
    **{f"{kind} comment": (kind, {"comment": b"lair"}) for kind in ("JPEG", "GIF")},
    "PNG text": ("PNG", {"pnginfo": png_text()}),
    "a phone's": (
        "MPO",
        {"exif": telling(), "save_all": True, "append_images": [Image.new("RGB", (4, 4))]},
    ),
}


@pytest.mark.parametrize(("kind", "tags"), TAGGED.values(), ids=TAGGED)
def test_a_maps_own_file_is_kept_without_its_metadata(first_tile, tmp_path, kind, tags):
    tagged = saved(Image.new("RGB", (8, 8), RED), kind, **tags)
    assert first_tile(tagged).getpixel((4, 4)) == pytest.approx(RED, abs=4)
    kept = Pyramid(tmp_path).source.read_bytes()
    assert (b"lair" in tagged, b"lair" in kept) == (True, False)
    first_tile(kept)
    assert Pyramid(tmp_path).source.read_bytes() == kept


@pytest.mark.parametrize("form", ["cmyk", "16-bit", "1-bit", "half clear", "clear"])
def test_losing_its_metadata_changes_no_forms_colour(first_tile, form):
    data, colour = SAVED[form]
    picture = opened(data)
    tagged = saved(picture, picture.format, exif=telling(), comment=b"lair")
    assert first_tile(tagged).getpixel((4, 4)) == pytest.approx(colour, abs=4)


def test_a_portrait_is_cropped_upright_and_loses_its_metadata(tmp_path):
    (tmp_path / "photo").write_bytes(turned_photo() + b"<script>")
    webp, size = make_upload(tmp_path / "photo", (4, 4, 20, 20), 10)
    assert size == (10, 10)
    assert opened(webp).getpixel((5, 5)) == pytest.approx(RED, abs=6)
    assert not any(trace in webp for trace in (b"lair", b"script", b"ICCP", b"EXIF"))
    with pytest.raises(FileError, match="outside the picture of 32 by 64"):
        make_upload(tmp_path / "photo", (40, 0, 10, 10), 10)


@pytest.mark.parametrize(
    ("pixels", "name", "size", "square", "guessed"),
    [
        ((1000, 667), "crypt [30x20].jpg", (30, 20), 33.33, False),
        ((2100, 1400), "crypt_30x20.png", (30, 20), 70, False),
        ((2100, 1400), "Crypt 20 X 30.JPG", (30, 20), 70, False),
        ((2100, 1400), "crypt 140ppi.jpg", (15, 10), 140, False),
        ((1920, 1080), "crypt_1920x1080.png", (28, 16), 70, True),
        ((2560, 1280), "crypt.png", (20, 10), 128, True),
        ((25_000, 30), "strip.png", (80, 1), 313, True),
    ],
)
def test_the_name_proposes_the_grid(pixels, name, size, square, guessed):
    grid = propose_grid(pixels, name)
    assert (grid.size, grid.guessed) == (size, guessed)
    assert grid.square[0] == pytest.approx(square, abs=0.01)


def test_the_content_tells_the_kind_whatever_the_name():
    assert read(plain((140, 70)), "map.dd2vtt").kind == "picture"


@pytest.mark.parametrize(
    ("data", "advice"),
    [
        (b'<?xml version="1.0"?>\n<svg onload="alert(1)"/>', "SVG.*Save it as PNG"),
        (b"%PDF-1.7", "PDF. Save the page"),
        (b"\0\0\0\x18ftypmp42", "video. Save one frame"),
        (b"\x1aE\xdf\xa3webm", "video"),
        (b"\0\0\0\x18ftypheic", "HEIC"),
        (plain((8, 8), kind="TIFF"), "Save it as PNG"),
        (plain((300, 300), kind="JPEG")[:900], "damaged or cut short"),
        (b"just words", "none of them"),
    ],
    ids=range(8),
)
def test_other_files_are_told_what_to_save_instead(data, advice):
    with pytest.raises(FileError, match=advice):
        read(data)


def test_a_picture_over_the_limit_is_refused_on_its_header_alone():
    small = plain((8, 8))
    header = b"IHDR" + struct.pack(">II", 25_001, 90_000) + small[24:29]
    with pytest.raises(LimitError, match="25,000 a side"):
        read(small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:])
