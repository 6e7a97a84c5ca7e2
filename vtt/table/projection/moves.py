"""Steps as an audience saw them: only those made in view, joined into moves."""

from collections.abc import Iterable

from msgspec.structs import replace

from rules.host import IN_FEET, Scale, Stepped
from vtt.table.projection.shapes import EventView
from vtt.table.projection.witness import Witness

_TEXTS = {
    "walk": "{who} moves{far}.",
    "fly": "{who} flies{far}.",
    "swim": "{who} swims{far}.",
    "charge": "{who} rushes{far}.",
    "pushed": "{who} is pushed back.",
    "dragged": "{who} is dragged along.",
    "pivot": "{who} pivots.",
    "back": "{who} falls back to a free place.",
    "teleport": "{who} teleports.",
    "jump": "{who} jumps{far}.",
    "placed": "{who} is set down.",
}


def step_line(event: Stepped, seen: Witness) -> EventView | None:
    mover, seen_before = seen.stamp.actor, seen.is_among(seen.stamp.start_seen_by)
    if mover is None or (seen.actor is None and not seen_before):
        return None
    if seen.actor is None:
        last_seen = seen.figure(replace(mover, at=event.start))
        text = f"{seen.name(mover)} passes out of sight."
        return EventView(type="vanish", text=text, actor=last_seen)
    if not seen_before:
        text = f"{seen.who} comes into view."
        return seen.line("move", text, kind=event.how, path=(event.end,), target=None)
    text = _text(event.how, seen.who, event.feet, event.scale)
    path = (event.start, event.end)
    far = {"amount": event.feet, "scale": event.scale}
    return seen.line("move", text, kind=event.how, path=path, target=None, **far)


def join_moves(lines: Iterable[EventView]) -> list[EventView]:
    joined: list[EventView] = []
    for line in lines:
        if joined and (longer := _continued(joined[-1], line)):
            joined[-1] = longer
        else:
            joined.append(line)
    return joined


def _continued(move: EventView, step: EventView) -> EventView | None:
    if not (move.type == step.type == "move" and move.actor and step.actor and step.kind):
        return None
    if (move.actor.id, move.kind, move.path[-1:]) != (step.actor.id, step.kind, step.path[:-1]):
        return None
    feet = (move.amount or 0) + (step.amount or 0)
    text = _text(step.kind, step.actor.name, feet, step.scale)
    return replace(step, text=text, path=move.path + step.path[1:], amount=feet)


def _text(how: str, who: str, feet: int, scale: Scale | None) -> str:
    return _TEXTS[how].format(who=who, far=f" {(scale or IN_FEET).words(feet)}" if feet else "")
