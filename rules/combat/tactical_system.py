"""The hooks that every system with holds, hiding and readied responses answers alike."""

from collections.abc import Iterable, Mapping
from typing import Any

from rules.combat.holds import break_stretched_holds, drag_along, free, let_go
from rules.combat.watch_text import describe_watch
from rules.combat.watching import awaits_call, watched_squares
from rules.engine.attempt import AnyAttempt
from rules.engine.play import AnyPlay
from rules.engine.system import System
from rules.events import Stepped
from rules.grid.board import Square
from rules.state.game import Game


class TacticalSystem(System):
    """Its `creature` is a subclass of `TacticalCreature`."""

    always_used: tuple[str, ...] = (*System.always_used, "attack", "stand", "escape", "release")
    check_words: Mapping[str, tuple[str, str]] = {
        "escape": ("breaks free", "fails to break free"),
        "search": ("looks around", "looks around"),
        "stealth": ("slips out of notice", "fails to hide"),
    }
    plain_results: Mapping[str, tuple[str, bool]] = {
        "dodge": ("dodging", True),
        "drop_prone": ("prone", True),
        "stand": ("prone", False),
    }

    def lasting(self, conditions: Iterable[str]) -> set[str]:
        had = set(conditions)
        held = {"grappled", "restrained"} if "grappled" in had else set()
        return had - held - {"grappling"}

    def leaving(self, play: AnyPlay, id: str) -> None:
        let_go(play, id)
        free(play, id)

    def can_drag(self, options: Any, grappler: Any, held: Any) -> bool:
        return True

    def drag(self, play: AnyPlay, mover: Any) -> list[Stepped]:
        dragged = (id for id in mover.holding if self.can_drag(play.game.options, mover, play[id]))
        return drag_along(play, mover, dragged)

    def moved(self, play: AnyPlay, id: str) -> None:
        break_stretched_holds(play, id)

    def describe_watch(self, game: Game[Any, Any], creature: Any) -> tuple[str, bool] | None:
        text = describe_watch(game, creature)
        return None if text is None else (text, awaits_call(creature))

    def zone(self, attempt: AnyAttempt, trigger: dict[str, Any] | None) -> tuple[Square, ...]:
        return watched_squares(attempt, trigger)
