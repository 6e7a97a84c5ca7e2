"""A creature comes onto the board already hurt, or with conditions."""

from collections.abc import Iterable

from rules.combat.afflictions import afflict
from rules.combat.health import set_health
from rules.engine.play import Play


def take_on_state(
    play: Play, id: str, health: int | None, conditions: Iterable[str], death_turns: int | None
) -> None:
    """None of this happens here and now, so none of it is told."""
    witnessed, play.witnessed = play.witnessed, False
    for name in sorted(conditions):
        afflict(play, id, name)
    if health is not None and play[id].health:
        set_health(play, id, health)
    if "grasping" in play[id].conditions:
        play.change(id, spared=False, death_turns=death_turns or play[id].death_turns)
    play.witnessed = witnessed


def lasting_conditions(conditions: Iterable[str]) -> set[str]:
    """Those that still make sense without the hold or the trigger that they came with."""
    had = set(conditions)
    held = {"grappled", "restrained"} if "grappled" in had else set()
    return had - held - {"grappling", "overwatch"}
