"""Where in a log the GM has reset the fog or taken something back."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from vtt.table import log
from vtt.table.projection.resets import resets_fog


class Stretch(NamedTuple):
    """The entries from `first` up to the undo or redo, `end`, that took them back."""

    first: int
    end: int


@dataclass
class Withdrawals:
    """Threads share it, so it is replaced and never changed."""

    reverts: dict[int, int] = field(default_factory=dict)
    """Each undo or redo that has not itself been taken back, and the entry that it reverted."""
    resets: tuple[tuple[int, str], ...] = ()
    """The `seq` and the scene of each reset of the fog."""

    def brought_up(self, campaign: str, after: int, until: int) -> "Withdrawals":
        """With those of the entries in a range added."""
        found = list(log.withdrawals(campaign, after, until))
        if not found:
            return self
        reverts, resets = dict(self.reverts), list(self.resets)
        for line, reverted in found:
            if reverted:
                reverts.pop(reverted, None)
                reverts[line.seq] = reverted
            resets += [(line.seq, scene) for scene in map(resets_fog, line.happenings) if scene]
        return Withdrawals(reverts, tuple(resets))

    @cached_property
    def undone(self) -> frozenset[int]:
        return frozenset(self.reverts.values())

    @cached_property
    def last_resets(self) -> dict[str, int]:
        """By scene, the last reset that has not been undone."""
        return {scene: seq for seq, scene in self.resets if seq not in self.undone}

    def stretches_around(self, seq: int) -> Iterator[Stretch]:
        """Those that hold `seq`, the last to end first."""
        ends = self._ends
        for end in reversed(
            ends[bisect_right(ends, seq) : bisect_right(ends, seq + self._longest)]
        ):
            if self.reverts[end] <= seq:
                yield Stretch(self.reverts[end], end)

    @cached_property
    def _ends(self) -> list[int]:
        return sorted(self.reverts)

    @cached_property
    def _longest(self) -> int:
        return max((end - first for end, first in self.reverts.items()), default=0)
