"""Where code is found by the name or the kind that data gives. Modules in `hooks` register here."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from rules.events import Roll
from rules.systems.fifth.model.case import Case
from rules.systems.fifth.model.creature import Creature, Play
from rules.systems.fifth.model.doing import Doing, Landed
from rules.systems.fifth.model.needs import Need
from rules.systems.fifth.model.outcomes import Special

Key = TypeVar("Key")
Code = TypeVar("Code")
Harm = list[tuple[Roll, str]]


class Registry(dict[Key, Code], Generic[Key, Code]):
    def __call__(self, key: Key) -> Callable[[Code], Code]:
        """A decorator that files a function under `key`."""

        def file(code: Code) -> Code:
            self[key] = code
            return code

        return file


need: Registry[str, Callable[[Case, Need, Creature], bool]] = Registry()
"""By a requirement's `test`. It is given the creature that the requirement is asked of."""
befalls: Registry[type, Callable[[Play, Landed, Any], None]] = Registry()
"""By kind, what an outcome does to one creature."""
placed: Registry[type, Callable[[Play, Landed, Any], None]] = Registry()
"""By kind, what an outcome does to the board, once for each use and whoever is there."""
special: Registry[str, Callable[[Play, Landed, Special], None]] = Registry()
"""By a `Special` outcome's `hook`."""
before_spell: Registry[str, Callable[[Play, Doing], Doing]] = Registry()
"""Each is called as a spell takes effect, and gives it as it is to go on."""
after_use: Registry[str, Callable[[Play, Landed], None]] = Registry()
"""Each is called once any use has reached its targets."""
after_attack: Registry[str, Callable[[Play, Doing, str, bool, int], None]] = Registry()
"""Each is called after any attack, with its target, whether it hit, and the damage dealt."""

# These are by the name of a `Flag`, and are called for a creature that has it.
rewrites_dice: Registry[str, Callable[[Case, str, str], str]] = Registry()
"""Given `damage` or `healing` and the dice that it is about to roll, gives those to roll."""
rewrites_harm: Registry[str, Callable[[Play, Case, Harm], Harm]] = Registry()
"""Changes the damage that it has just rolled for a feature."""
rewrites_use: Registry[str, Callable[[Creature, Doing], Doing]] = Registry()
"""Changes a feature, or its figures, before its cost and aim are judged. It must be pure."""
