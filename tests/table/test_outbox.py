"""A socket under a server whose `send` waits for a slow reader, as uvicorn's does."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from vtt.table.live.socket import MOST_OWED, TRY_AGAIN, Socket
from vtt.table.projection.audience import Viewer
from vtt.table.protocol.frames import Participant


def received_after_a_stall(texts):
    async def play():
        writable, ended, received = asyncio.Event(), asyncio.Event(), []

        async def send(message):
            await writable.wait()
            received.append(message.get("text") or message["code"])
            if "code" in message:
                ended.set()

        socket = Socket(Participant(1, "Ann", "player"), Viewer("player", 1), send)
        for text in texts:
            socket.send(text)
        socket.close(1000)
        socket.send("too late")
        assert received == []
        writable.set()
        await asyncio.wait_for(ended.wait(), 60)
        return received

    # A thread of its own, since Playwright may hold an event loop in this one.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, play()).result()


def test_frames_keep_their_order_through_a_stall():
    assert received_after_a_stall(["a", "b", "c"]) == ["a", "b", "c", 1000]


def test_a_reader_that_is_owed_too_much_is_closed_and_its_frames_dropped():
    assert received_after_a_stall(["a", *["x" * (MOST_OWED // 10)] * 20]) == ["a", TRY_AGAIN]


def test_a_socket_that_is_closed_just_past_the_bound_still_gets_its_close():
    assert received_after_a_stall([*"abcdefghij", "x" * MOST_OWED])[-1] == 1000
