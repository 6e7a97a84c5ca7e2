"""The answers to the engine's hooks for turns, movement, conditions, dying and rests."""

from types import ModuleType

from rules.engine.system import System

PARTS: tuple[ModuleType, ...] = ()
"""Modules of steps and conditions, besides those that `system.py` finds by itself."""


class Basics(System):
    pass
