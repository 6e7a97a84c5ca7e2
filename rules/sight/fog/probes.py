"""Reads whether each of many fog cells near one chunk is set, in one array operation."""

from itertools import compress

import numpy as np

from rules.grid.index import Flags, Ints
from rules.sight.fog.masks import SIDE, Bitmap, Cells, Chunk, around, to_bitmap


class Probes:
    def __init__(self, chunk: Chunk, cells: Ints, blocked: Flags) -> None:
        """The last axis of `cells` is x and y. One that is `blocked` always reads as unset."""
        beside, local = np.divmod(cells - (np.array(chunk) - 1) * SIDE, SIDE)
        which = beside[..., 1] * 3 + beside[..., 0]
        used = np.bincount(which.ravel(), minlength=9) > 0
        self._chunks = list(compress(around(chunk), used.tolist()))
        places = ((used.cumsum() - 1)[which] * SIDE + local[..., 1]) * SIDE + local[..., 0]
        self._bytes: Ints = places >> 3
        self._bits: Bitmap = np.where(blocked, 0, 0x80 >> (places & 7)).astype(np.uint8)

    def read(self, seen: Cells) -> Bitmap:
        """Other than 0 for each cell that is set."""
        bitmap = to_bitmap(*[seen.get(chunk, 0) for chunk in self._chunks])
        return bitmap.take(self._bytes) & self._bits
