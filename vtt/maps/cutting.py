"""Has a large picture cut into tiles in the background."""

import logging
import threading
import time

from vtt.files import worker
from vtt.maps.pyramid import Pyramid

RETRY_SECONDS = 5

logger = logging.getLogger(__name__)
_cutting: dict[Pyramid, threading.Thread] = {}


def ensure_cut(pyramid: Pyramid) -> bool:
    """Whether the tiles are ready. If not, see that they are on the way, after a crash too."""
    if pyramid.is_cut:
        return True
    if not pyramid.source.exists():
        return False
    thread = threading.Thread(target=_cut, args=(pyramid,), daemon=True)
    if _cutting.setdefault(pyramid, thread) is thread:
        thread.start()
    return False


def _cut(pyramid: Pyramid) -> None:
    try:
        worker.run_in_background(pyramid.cut)
    except Exception:
        logger.exception("Could not cut the picture in %s", pyramid.folder)
    time.sleep(0 if pyramid.is_cut else RETRY_SECONDS)
    del _cutting[pyramid]
