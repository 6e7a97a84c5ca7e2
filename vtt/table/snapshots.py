"""A table as it is stored whole, with its scenes apart so that an unchanged one is stored once."""

import hashlib
import threading
import zlib
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

import msgspec
from cachetools import LRUCache
from msgspec.structs import replace

from vtt.table.state import Scene, Table
from vtt.table.upgrades import read_scene, read_table

_REMEMBERED_BYTES = 4_000_000
"""Of the JSON of earlier versions of scenes, which a replay comes back to."""

Fetch = Callable[[list[str]], Iterable[tuple[str, bytes, int]]]
"""Gives the digest, stored state and format of each scene asked for."""


class Packed(NamedTuple):
    """The fields of one `Snapshot`, and of each `StoredScene` that it is the first to need."""

    snapshot: dict[str, Any]
    scenes: list[dict[str, Any]]


class Snapshots:
    """Packs and unpacks one campaign's snapshots, and remembers the scenes that it has met."""

    def __init__(self) -> None:
        self._latest: dict[str, tuple[Scene, str]] = {}
        """By id, each scene of the newest snapshot that is known to be stored, with its digest."""
        self._latest_seq = -1
        self._earlier: LRUCache[str, tuple[Scene, int]] = LRUCache(
            _REMEMBERED_BYTES, getsizeof=lambda each: each[1]
        )
        self._lock = threading.Lock()

    def pack(self, seq: int, table: Table, store: Callable[[Packed], object]) -> None:
        """Has `store` keep the table. Its scenes count as stored once that has returned."""
        digests, new = {}, []
        for key, scene in table.scenes.items():
            before, digest = self._latest.get(key, (None, ""))
            if scene is not before:
                text = msgspec.json.encode(scene)
                digest = hashlib.blake2s(text, digest_size=12).hexdigest()
                new.append({"digest": digest, "state": zlib.compress(text, 1)})
            digests[key] = digest
        state = zlib.compress(msgspec.json.encode(replace(table, scenes={})), 1)
        listed = zlib.compress(msgspec.json.encode(digests), 1) if digests else None
        store(Packed({"seq": seq, "state": state, "scenes": listed}, new))
        self._note(seq, table, digests)

    def unpack(
        self, seq: int, state: bytes, listed: bytes | None, format: int, fetch: Fetch
    ) -> Table:
        """With nothing `listed`, the scenes are in `state`, if there are any."""
        table = read_table(zlib.decompress(state), format)
        if listed is None:
            return table
        digests = msgspec.json.decode(zlib.decompress(listed), type=dict[str, str])
        found = {digest: scene for scene, digest in self._latest.values()}
        with self._lock:
            earlier = (each for each in digests.values() if each in self._earlier)
            found |= {each: self._earlier[each][0] for each in earlier}
        missing = [each for each in digests.values() if each not in found]
        for digest, stored, its_format in fetch(missing) if missing else ():
            text = zlib.decompress(stored)
            found[digest] = read_scene(text, its_format)
            if len(text) < _REMEMBERED_BYTES:
                with self._lock:
                    self._earlier[digest] = found[digest], len(text)
        table = replace(table, scenes={key: found[each] for key, each in digests.items()})
        self._note(seq, table, digests)
        return table

    def _note(self, seq: int, table: Table, digests: dict[str, str]) -> None:
        with self._lock:
            if seq >= self._latest_seq:
                self._latest_seq = seq
                self._latest = {key: (table.scenes[key], each) for key, each in digests.items()}
