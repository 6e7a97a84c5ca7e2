"""How many bytes guests may add to a campaign. Each process counts."""

import threading
from typing import Literal, NamedTuple

from cachetools import LRUCache, cached

from rules import Refusal
from vtt.site.limits import KB, MB
from vtt.table.protocol.allowance import Allowance
from vtt.table.protocol.frames import Participant

Stored = Literal["words", "moves", "pictures"]
"""Each is counted apart, so that too much of one does not stop the others."""
ROW_BYTES = 150
"""What the database adds to any row."""


class Limit(NamedTuple):
    """Each pair is the bytes at once, and those that come back each second."""

    what: str
    each: tuple[int, int]
    together: tuple[int, int] | None = None


LIMITS: dict[Stored, Limit] = {
    "words": Limit("4 MB for a player", (4 * MB, 300)),
    "moves": Limit("64 MB of a player’s moves", (64 * MB, 6000)),
    "pictures": Limit(
        "50 MB of a player’s pictures, and 250 MB of all players’",
        (50 * MB, 1500),
        (250 * MB, 6000),
    ),
}
SPECTATORS = Limit(
    "100 KB for a spectator, and 2 MB for all spectators", (100 * KB, 30), (2 * MB, 1000)
)


def charge(campaign: str, participant: Participant, size: int, kind: Stored) -> Refusal | None:
    """Counts `size` bytes against the seat, or refuses them if they are more than it has left."""
    if participant.role == "gm":
        return None
    limit = LIMITS[kind] if participant.role == "player" else SPECTATORS
    size += ROW_BYTES
    if _allowance(campaign, participant.seat, limit.what, limit.each).take(size) and (
        not limit.together or _allowance(campaign, None, limit.what, limit.together).take(size)
    ):
        return None
    message = f"That is more than the table stores so quickly: {limit.what}. Wait a few minutes."
    return Refusal("rate_limited", message)


# Apart from the ledger, which is let go after a few idle seconds.
@cached(LRUCache(20_000), lock=threading.Lock())
def _allowance(campaign: str, seat: int | None, what: str, rate: tuple[int, int]) -> Allowance:
    return Allowance(*rate)
