"""Slow jobs leave threads for quick ones."""

import asyncio
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

from tests.support.processes import PATIENCE
from vtt.table.live import workers


def test_a_quick_job_is_done_while_every_place_was_taken_by_a_slow_one():
    released, usual = threading.Event(), sys.getswitchinterval()

    async def play():
        slow = [workers.for_room(released.wait, PATIENCE) for _ in range(workers.AT_ONCE + 1)]
        return await asyncio.gather(*slow, workers.for_room(released.set))

    with ThreadPoolExecutor(1) as apart:  # Playwright may have a loop running on this thread.
        *woken, _ = apart.submit(asyncio.run, play()).result()
    assert all(woken)
    assert abs(sys.getswitchinterval() - usual) < 1e-5
