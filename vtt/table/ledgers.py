"""The ledgers that this process holds. One that no room uses is let go when it has lain idle."""

import threading
import time
from weakref import WeakValueDictionary

from vtt.table.ledger import Ledger

IDLE_SECONDS = 30
_MOST_IDLE = 64

_lock = threading.Lock()
_alive: WeakValueDictionary[str, Ledger] = WeakValueDictionary()
_lately_used: dict[str, tuple[Ledger, float]] = {}


def ledger_for(campaign: str) -> Ledger:
    with _lock:
        ledger = _alive.get(campaign) or Ledger(campaign)
        _alive[campaign] = ledger
        _lately_used.pop(campaign, None)
        _lately_used[campaign] = (ledger, time.monotonic())
    let_go_of_idle()
    return ledger


def let_go_of_idle() -> None:
    with _lock:
        stale = time.monotonic() - IDLE_SECONDS
        while _lately_used:
            campaign, (_, used) = next(iter(_lately_used.items()))
            if used > stale and len(_lately_used) <= _MOST_IDLE:
                break
            del _lately_used[campaign]


def forget(campaign: str) -> None:
    with _lock:
        _alive.pop(campaign, None)
        _lately_used.pop(campaign, None)
