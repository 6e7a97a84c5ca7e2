"""How fast one seat may send."""

import time

from rules.refusal import Refusal

A_SECOND = 50
BURST = 200
RATE_LIMITED = Refusal(
    "rate_limited",
    f"Slow down: a seat may send {A_SECOND} commands a second, in bursts of {BURST}.",
)


class Allowance:
    """A token bucket."""

    __slots__ = ("_left", "_since")

    def __init__(self) -> None:
        self._left = float(BURST)
        self._since = time.monotonic()

    def take(self) -> bool:
        now = time.monotonic()
        self._left = min(BURST, self._left + (now - self._since) * A_SECOND)
        self._since = now
        if self._left < 1:
            return False
        self._left -= 1
        return True
