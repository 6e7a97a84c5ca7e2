"""A check as an audience saw it: its own side's numbers, and of an enemy's only the dice."""

from rules.events import Checked, Figure, Roll
from vtt.table.projection.rolls import faces_only, whole_roll
from vtt.table.projection.shapes import EventView, RollView
from vtt.table.projection.witness import Witness

_OUTCOMES = {
    "attack": ("hits {whom}", "misses {whom}"),
    "throw": ("throws true", "throws wide"),
    "save": ("makes the save", "fails the save"),
    "grapple": ("gets hold of {whom}", "fails to get hold of {whom}"),
    "escape": ("breaks free", "fails to break free"),
    "push": ("overpowers {whom}", "fails to shift {whom}"),
    "stealth": ("slips out of notice", "fails to hide"),
    "search": ("looks around", "looks around"),
    "first_aid": ("stabilizes {whom}", "fails to stabilize {whom}"),
    "charge_terrain": ("stays up on the rough ground", "stumbles on the rough ground"),
    "charge_turn": ("makes the turn", "fails to make the turn"),
    "charge_stop": ("charges on through the blow", "is stopped by the blow"),
    "initiative": ("rolls initiative", "rolls initiative"),
}
_FELT_BY_THE_TARGET = ("attack", "grapple", "push")


def check_line(event: Checked, seen: Witness) -> EventView | None:
    won, lost = _OUTCOMES.get(event.purpose, ("passes a check", "fails a check"))
    text = f"{seen.who} {(lost if event.success is False else won).format(whom=seen.whom)}"
    if event.critical and event.success:
        text += ", critically"
    outcome = {"kind": event.purpose, "success": event.success, "critical": event.critical}
    if seen.actor is None:
        felt = event.purpose in _FELT_BY_THE_TARGET and seen.is_friend(seen.target)
        return seen.line("check", f"{text}.", **outcome) if felt else None
    if event.purpose == "stealth" and not seen.is_friend(seen.actor):
        return None
    roll = _roll(event.roll, seen.actor, seen)
    against = event.against if _knows_target_number(event, seen) else None
    if roll.total is not None:
        text += f": {roll.total}" if against is None else f": {roll.total} against {against}"
    return seen.line(
        "check",
        f"{text}.",
        roll=roll,
        opposed=event.opposed and seen.target and _roll(event.opposed, seen.target, seen),
        against=against,
        against_parts=() if against is None else event.against_parts,
        **outcome,
    )


def _roll(roll: Roll, roller: Figure, seen: Witness) -> RollView:
    return whole_roll(roll) if seen.knows_numbers(roller) else faces_only(roll)


def _knows_target_number(event: Checked, seen: Witness) -> bool:
    if seen.side is None or event.against_from == "gm":
        return seen.side is None
    return seen.knows_numbers(seen.target if event.against_from == "target" else seen.actor)
