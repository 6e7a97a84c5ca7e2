"""Daphne as `vtt serve` runs it: with a bound on all that a client can make it hold.

Some of it reads private attributes of Daphne and Twisted. `tests/site/test_bounds.py` exercises
each override, and docs/performance.md says what each saves.
"""

import daphne.server  # noqa: F401 (it must choose Twisted's reactor before anything else does)
