"""Files that look odd to a strict reader, and other programs' files."""

import io
import json
import random

import pytest
from PIL import Image, PngImagePlugin

from rules.reading.text import CODE_PAGES, decode_text
from vtt.files.errors import FileError, LimitError
from vtt.maps import pictures
from vtt.maps.pyramid import Pyramid
from vtt.maps.reading import read_map

NOISE = Image.frombytes("RGB", (96, 64), random.Random(1).randbytes(96 * 64 * 3))


def saved(kind, **options):
    out = io.BytesIO()
    NOISE.save(out, kind, **options)
    return out.getvalue()


@pytest.fixture
def file(tmp_path):
    def write(data):
        (tmp_path / "file").write_bytes(data)
        return tmp_path / "file"

    return write


def with_history(size):
    info = PngImagePlugin.PngInfo()
    info.add_itxt("XML:com.adobe.xmp", "x" * size, zip=True)
    return saved("PNG", pnginfo=info)


def test_a_png_with_megabytes_of_metadata_opens_and_is_kept_without_it(file, tmp_path):
    pyramid = Pyramid(tmp_path)
    read_map(file(with_history(3 * 2**20)), "map.png", pyramid)
    with Image.open(pyramid.source) as kept:
        assert (kept.tobytes(), kept.text) == (NOISE.tobytes(), {})


def test_the_limit_on_metadata_is_stated(file):
    with pytest.raises(LimitError, match="metadata is over the limit of 64 MB"):
        pictures.open_picture(file(with_history(pictures.MAX_METADATA + 9)))


@pytest.mark.parametrize("options", [{}, {"progressive": True}, {"restart_marker_rows": 1}])
def test_a_jpeg_may_lack_its_closing_marker_but_no_pixels(file, options):
    whole = saved("JPEG", **options)
    pixels = pictures.open_picture(file(whole)).tobytes()
    for missing in 1, 2:
        assert pictures.open_picture(file(whole[:-missing])).tobytes() == pixels
    for end in -40, len(whole) // 2, whole.find(b"\xff\xd1") % 2000:
        with pytest.raises(FileError, match="cut short"):
            pictures.open_picture(file(whole[:end]))


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (
            {"header": {"creation_build": "1.1"}, "world": {"width": 9, "levels": {}}},
            "Dungeondraft's own file.*Universal VTT",
        ),
        ({"name": "Imp", "type": "npc", "system": {}, "items": []}, "Foundry VTT actor"),
    ],
)
def test_another_programs_file_is_named_for_what_it_is(file, tmp_path, content, said):
    with pytest.raises(FileError, match=said):
        read_map(file(json.dumps(content).encode()), "map", Pyramid(tmp_path))


@pytest.mark.parametrize(
    ("names", "code_page"),
    [
        ("Gräfin Höhlenbär", "cp1252"),
        ("Chimère Goblin", "cp1252"),
        ("Bjørn Ulv Trold", "cp1252"),
        ("Żółw Niedźwiedź Wąż", "cp1250"),
        ("Příšera Čarodějnice", "cp1250"),
        ("Гоблин Огр", "cp1251"),
        ("ゴブリン オーガ", "cp932"),
    ],
)
def test_a_spreadsheets_code_page_is_found(names, code_page):
    text = "name,hp\r\n" + "".join(f"{name},7\r\n" for name in names.split())
    assert decode_text(text.encode(code_page), CODE_PAGES) == (text, code_page)
    assert decode_text(text.encode(), CODE_PAGES) == (text, None)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16-le", "utf-32"])
def test_one_accent_at_the_end_of_a_long_file_counts(encoding):
    text = "Rat,1\n" * 50_000 + "Chimère,9\n"
    assert decode_text(text.encode(encoding)).text == text
