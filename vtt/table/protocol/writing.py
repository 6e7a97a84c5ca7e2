"""How many bytes guests may add to a campaign, besides their moves. Each process counts."""

import threading

from cachetools import LRUCache, cached

from rules import Refusal
from vtt.site.limits import KB, MB
from vtt.table.protocol.allowance import Allowance
from vtt.table.protocol.frames import Participant

LIMITS = {"player": (4 * MB, 300), "spectator": (100 * KB, 30), "all spectators": (2 * MB, 1000)}
"""The bytes at once, and those that come back each second."""
ROW_BYTES = 150
"""What the database adds to any row."""

WROTE_TOO_MUCH = Refusal(
    "rate_limited",
    "That is more than the table stores so quickly: 4 MB for a player, 100 KB for a spectator, "
    "and 2 MB for all spectators. Wait a few minutes.",
)


def may_write(campaign: str, participant: Participant, size: int) -> bool:
    """Counts `size` bytes against the seat, unless they are more than it has left."""
    if participant.role == "gm":
        return True
    size += ROW_BYTES
    return _allowance(campaign, participant.role, participant.seat).take(size) and (
        participant.role == "player" or _allowance(campaign, "all spectators", 0).take(size)
    )


# Apart from the ledger, which is let go after a few idle seconds.
@cached(LRUCache(20_000), lock=threading.Lock())
def _allowance(campaign: str, kind: str, seat: int) -> Allowance:
    return Allowance(*LIMITS[kind])
