"""Daphne as `vtt serve` runs it: with a bound on all that a client can make it hold."""

import daphne.server  # noqa: F401 (it must choose Twisted's reactor before anything else does)
