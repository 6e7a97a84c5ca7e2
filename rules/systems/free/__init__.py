"""The free table: a board, fog, sheets and dice for any game, which the players judge."""

from rules.systems.free.system import SYSTEM

__all__ = ["SYSTEM"]
