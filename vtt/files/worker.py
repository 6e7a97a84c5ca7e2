"""Run heavy work in a process of its own at low priority, so that no table waits for it.

The call and its outcome cross the pipes as pickles: both ends are this program.
"""

import errno
import logging
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, ParamSpec, TypeVar, cast

from vtt.files.errors import FileError, LimitError
from vtt.site import disk

SECONDS = 300
NICENESS = 10
LIGHT_BYTES = 64 * 1024
"""Text of this size is read sooner than a process can be started."""
_NO_MEMORY = "The server ran out of memory reading this. Save it at a smaller size."

P = ParamSpec("P")
T = TypeVar("T")

logger = logging.getLogger(__name__)
# Each process may hold a whole picture, so only a few run at a time.
_awaited = threading.Semaphore(2)
_background = threading.Semaphore(1)


def run(function: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    """Call a function that needs no Django, and return or raise what it does."""
    with _awaited:
        return _spawn(partial(function, *args, **kwargs))


def run_in_background(call: Callable[[], object]) -> None:
    """The same for work that no request waits for, which has a queue of its own."""
    with _background:
        _spawn(call)


def launching(module: str) -> dict[str, Any]:
    """`Popen`'s arguments for one of our modules. Except on Windows, it must `nice` itself."""
    paths = [str(Path(__file__).parents[2]), os.environ.get("PYTHONPATH", "")]
    return {
        "args": [sys.executable, "-P", "-m", module],
        "creationflags": getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
        "env": os.environ
        | {"PYTHONPATH": os.pathsep.join(filter(None, paths)), "OPENBLAS_NUM_THREADS": "1"},
    }


def _spawn(call: Callable[[], T]) -> T:
    try:
        done = subprocess.run(
            **launching(__name__), input=pickle.dumps(call), capture_output=True, timeout=SECONDS
        )
    except subprocess.TimeoutExpired:
        raise LimitError(f"This took more than the limit of {SECONDS} seconds to read.") from None
    # Python ends with 1 on an exception. Anything else is a signal, or a crash on Windows.
    if done.returncode not in (0, 1):
        logger.warning("A worker was ended with status %d", done.returncode)
        raise FileError("The server could not finish reading this: it is damaged or too large.")
    if done.returncode:
        raise RuntimeError(done.stderr.decode(errors="replace"))
    outcome = pickle.loads(done.stdout)
    if isinstance(outcome, Exception):
        raise outcome
    return cast(T, outcome)


def _work() -> None:
    call = pickle.load(sys.stdin.buffer)
    if sys.platform != "win32":
        os.nice(NICENESS)
    try:
        outcome = call()
    except FileError as error:
        outcome = error
    except MemoryError:
        outcome = LimitError(_NO_MEMORY)
    except Exception as error:
        if not disk.means_full(error):
            raise
        outcome = OSError(errno.ENOSPC, disk.FULL)
    pickle.dump(outcome, sys.stdout.buffer)


if __name__ == "__main__":
    _work()
