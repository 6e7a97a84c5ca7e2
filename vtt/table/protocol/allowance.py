"""How fast one seat may send."""

import time

A_SECOND = 50
BURST = 200


class Allowance:
    """A token bucket."""

    __slots__ = ("_a_second", "_burst", "_left", "_since")

    def __init__(self, burst: int = BURST, a_second: int = A_SECOND) -> None:
        self._burst, self._a_second = burst, a_second
        self._left = float(burst)
        self._since = time.monotonic()

    def take(self, amount: int = 1) -> bool:
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._since) * self._a_second)
        self._since = now
        if self._left < amount:
            return False
        self._left -= amount
        return True
