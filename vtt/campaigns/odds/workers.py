"""Worker processes at low priority, which report as they go and can be ended at any time.

Calls and reports cross the pipes as pickles: both ends are this program. A worker ends as soon as
its input closes, so it cannot outlive the server, however that ends.
"""

import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import IO, Any, Self, cast

from vtt.files.worker import NICENESS, launching

MOST_WORKERS = 4
Call = Callable[[], Iterable[Any]]


class WorkerError(Exception):
    """A worker has died. If it raised an error, it has written that to the server's log."""


class Workers:
    """One for each core, up to `MOST_WORKERS`. Use it in a `with`."""

    def __init__(self) -> None:
        self.count = min(os.cpu_count() or 1, MOST_WORKERS)
        self._processes: list[subprocess.Popen[bytes]] = []
        self._reports: SimpleQueue[Any] = SimpleQueue()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        for process in self._processes:
            process.kill()
            process.wait()
            with suppress(OSError):
                cast(IO[bytes], process.stdin).close()

    def begin(self, calls: Sequence[Call]) -> None:
        """Gives each call, which needs no Django, to a worker of its own."""
        while len(self._processes) < len(calls):
            pipe = subprocess.PIPE
            process = subprocess.Popen(**launching(__name__), stdin=pipe, stdout=pipe)
            self._processes.append(process)
            threading.Thread(target=self._listen, args=[process.stdout], daemon=True).start()
        for process, call in zip(self._processes, calls, strict=False):
            line = cast(IO[bytes], process.stdin)
            pickle.dump(pickle.dumps(call), line)
            line.flush()

    def report(self, patience: float) -> Any:
        """The next thing that any call has yielded, or None if none comes in so many seconds."""
        try:
            report = self._reports.get(timeout=patience)
        except Empty:
            return None
        if isinstance(report, WorkerError):
            raise report
        return report

    def _listen(self, line: IO[bytes]) -> None:
        with line, suppress(EOFError, pickle.UnpicklingError):
            while True:
                self._reports.put(pickle.load(line))
        self._reports.put(WorkerError("A worker ended before its fights were played."))


def _take_calls(calls: SimpleQueue[bytes]) -> None:
    # Python cannot end cleanly while a thread waits on `sys.stdin` itself.
    try:
        with open(sys.stdin.fileno(), "rb", closefd=False) as line:
            while True:
                calls.put(pickle.load(line))
    finally:
        os._exit(0)


def _work() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # A terminal's Ctrl+C is for the server.
    if sys.platform != "win32":
        os.nice(NICENESS)
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    calls: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_take_calls, args=[calls], daemon=True).start()
    while True:
        for report in pickle.loads(calls.get())():
            pickle.dump(report, sys.stdout.buffer)
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    _work()
