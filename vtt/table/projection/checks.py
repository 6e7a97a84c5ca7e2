"""A check as an audience saw it: its own side's numbers, and of an enemy's only the dice."""

from rules.host import Checked, Figure, Roll
from vtt.table.projection.rolls import faces_only, whole_roll
from vtt.table.projection.shapes import EventView, RollView
from vtt.table.projection.witness import Witness

_OUTCOMES = {
    "attack": ("hits {whom}", "misses {whom}"),
    "save": ("makes the save", "fails the save"),
    "initiative": ("rolls initiative", "rolls initiative"),
}
_FELT_BY_THE_TARGET = ("attack", "grapple", "push")


def check_line(event: Checked, seen: Witness) -> EventView | None:
    if (event.secret and not seen.gm) or (
        event.purpose == "recharge" and not seen.is_friend(seen.actor)
    ):
        return None
    text = f"{seen.who} {_deed(event, seen)}{' in secret' if event.secret else ''}"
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


def _deed(event: Checked, seen: Witness) -> str:
    if event.purpose == "recharge":
        return f"{'regains' if event.success else 'does not regain'} {event.ability}"
    if event.ability:
        verb = {None: "rolls", True: "passes", False: "fails"}[event.success]
        name = event.ability.replace("_", " ")
        return f"{verb} the {name[:1].upper()}{name[1:]} {event.purpose}"
    usual = _OUTCOMES.get(event.purpose, ("passes a check", "fails a check"))
    won, lost = seen.system.check_words.get(event.purpose, usual)
    return (lost if event.success is False else won).format(whom=seen.whom)


def _roll(roll: Roll, roller: Figure, seen: Witness) -> RollView:
    return whole_roll(roll) if seen.knows_numbers(roller) else faces_only(roll)


def _knows_target_number(event: Checked, seen: Witness) -> bool:
    if seen.side is None or event.against_from == "gm":
        return seen.side is None
    return seen.knows_numbers(seen.target if event.against_from == "target" else seen.actor)
