"""Brings what an earlier format stored up to date. Each function takes and gives plain JSON."""

from typing import Any


def effects_from_timers(timers: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Format 1 timed conditions with `timers`. Since format 2 they are effects."""
    return [{"name": t["condition"], "source": t["user"], "round": t["round"]} for t in timers]


def upgrade_creature(stored: dict[str, Any]) -> dict[str, Any]:
    """A creature of any format, in the present one."""
    if "timers" not in stored:
        return stored
    rest = {key: value for key, value in stored.items() if key != "timers"}
    return rest | {"effects": effects_from_timers(stored["timers"])}
