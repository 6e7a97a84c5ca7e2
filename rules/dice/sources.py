"""Where results come from. The rules have no randomness of their own."""

from collections import deque
from collections.abc import Iterable
from random import Random
from typing import Protocol


class Dice(Protocol):
    def roll(self, sides: int) -> int:
        """A number from 1 to `sides`."""


class RandomDice:
    def __init__(self, random: Random) -> None:
        self._random = random

    def roll(self, sides: int) -> int:
        return self._random.randint(1, sides)


class ScriptError(Exception):
    """Scripted results ran out, or held one that the die or the deck cannot give."""


class ScriptedDice:
    """Gives the natural results of dice and cards from a list."""

    def __init__(self, results: Iterable[int]) -> None:
        self.left = deque(results)

    def roll(self, sides: int) -> int:
        result = self.take(f"a d{sides}")
        if not 1 <= result <= sides:
            raise ScriptError(f"The dice give {result} for a d{sides}.")
        return result

    def take(self, wanted: str) -> int:
        if not self.left:
            raise ScriptError(f"The dice ran out where {wanted} was needed.")
        return self.left.popleft()
