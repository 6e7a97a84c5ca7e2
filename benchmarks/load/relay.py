"""The floor: a bare `websockets` relay that commits one row, then sends to everybody."""

import asyncio
import sqlite3
import sys

from websockets.asyncio.server import ServerConnection, broadcast, serve

UPDATE_BYTES = 600


async def main(port: int, path: str) -> None:
    database = sqlite3.connect(path, isolation_level=None)
    database.executescript(
        "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL;"
        "CREATE TABLE entry (seq INTEGER PRIMARY KEY, command TEXT)"
    )
    viewers: set[ServerConnection] = set()

    async def relay(viewer: ServerConnection) -> None:
        viewers.add(viewer)
        try:
            async for command in viewer:
                database.execute("INSERT INTO entry (command) VALUES (?)", [command])
                broadcast(viewers, '{"type":"update"}'.ljust(UPDATE_BYTES))
        except Exception:
            viewers.discard(viewer)

    async with serve(relay, "127.0.0.1", port, compression=None, ping_interval=None) as server:
        await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]), sys.argv[2]))
