import zlib
from itertools import product

import numpy as np
import pytest
from PIL import Image

from rules.state.fog import CELLS, CHUNK
from tests.content.files import noise, opened, saved
from vtt.maps import tiles
from vtt.maps.placement import Placement
from vtt.maps.pyramid import Pyramid, level_size, top_level

SIZE, BOARD = (601, 270), (14, 6)
PLACED = Placement(id="", width=SIZE[0], height=SIZE[1], square=(41.3, 43.7), offset=(9.5, -4.2))
ADDRESSES = [
    (level, x, y)
    for level in range(top_level(*SIZE) + 1)
    for x, y in product(*(range(-(-side // 256)) for side in level_size(*SIZE, level)))
]


def as_mask(cells):
    side = CELLS * CHUNK
    padded = np.zeros((side, 2 * side), bool)
    padded[: cells.shape[0], : cells.shape[1]] = cells
    halves = np.packbits(padded[:, :side]), np.packbits(padded[:, side:])
    return {f"{column},0": zlib.compress(half.tobytes()) for column, half in enumerate(halves)}


def hidden_pixels(cells):
    """By brute force: a pixel is hidden if any of its corners lies in an unexplored cell."""
    hidden = np.zeros(SIZE[::-1], bool)
    border = np.pad(cells, 9)
    for corner in product((0.001, 0.999), repeat=2):
        x, y = (
            np.floor((np.arange(side) + part - offset) / square * CELLS).astype(int) + 9
            for side, part, offset, square in zip(
                SIZE, corner, PLACED.offset, PLACED.square, strict=True
            )
        )
        hidden |= ~border[np.ix_(y, x)]
    return hidden


def cut(folder, picture):
    folder.mkdir()
    pyramid = Pyramid(folder)
    pyramid.source.write_bytes(saved(picture, compress_level=0))
    pyramid.prepare()
    return pyramid


def served(pyramid, mask):
    return [tiles.render(pyramid, a, tiles.shown_pixels(PLACED, BOARD, mask, a)) for a in ADDRESSES]


@pytest.mark.parametrize("seed", range(3))
def test_pictures_that_differ_only_where_unexplored_give_the_same_bytes(tmp_path, seed):
    patches = np.random.default_rng(seed).random((10, 23)) < 0.6
    cells = patches.repeat(5, 0).repeat(5, 1)[: BOARD[1] * CELLS, : BOARD[0] * CELLS]
    hidden, mask = hidden_pixels(cells), as_mask(cells)
    one = noise(SIZE)
    other = Image.composite(noise(SIZE, 1), one, Image.fromarray(hidden))
    first, second = cut(tmp_path / "a", one), cut(tmp_path / "b", other)

    assert served(first, mask) == served(second, mask)
    assert all(map(bytes.__ne__, served(first, None), served(second, None)))
    assert (tiles.shown_pixels(PLACED, BOARD, mask, (0, 0, 0)) == ~hidden[:256, :256]).all()


def test_each_level_is_the_picture_halved(tmp_path):
    picture = noise(SIZE)
    pyramid = cut(tmp_path / "a", picture)
    assert pyramid.tile(0, 2, 1).tobytes() == picture.crop((512, 256, 601, 270)).tobytes()
    assert pyramid.tile(2, 0, 0).tobytes() == picture.reduce(2).reduce(2).tobytes()
    for address in ((3, 0, 0), (0, 3, 0), (1, 0, 1), (10**30, 0, 0), (0, 10**30, 0)):
        assert tiles.shown_pixels(PLACED, BOARD, {}, address) is None


def test_a_tile_is_made_again_only_when_it_shows_more(tmp_path):
    pyramid = cut(tmp_path / "a", Image.new("RGB", SIZE, "white"))
    cells = np.zeros((BOARD[1] * CELLS, BOARD[0] * CELLS), bool)
    cells[:20, :20] = True
    before = served(pyramid, as_mask(cells))
    cells[:20, 100:] = True
    after = served(pyramid, as_mask(cells))

    remade = [a for a, old, new in zip(ADDRESSES, before, after, strict=True) if old is not new]
    assert remade == [(0, 2, 0), (1, 1, 0), (2, 0, 0)]
    corner = opened(after[0])
    assert (corner.getpixel((50, 50)), corner.getpixel((200, 200))) == ((255,) * 3, (0,) * 3)


def test_the_cache_is_bounded(tmp_path):
    cache = tiles.render.cache
    for number in range(40):
        cache[number] = bytes(2**20)
    assert sum(map(len, cache.values())) <= tiles.CACHE_BYTES
    cache.clear()
