"""Words the rules' events for one audience, from their stamps alone, and drops what it missed."""

from functools import singledispatch
from itertools import pairwise

from msgspec.structs import replace

from rules.host import System, events, system_named
from vtt.table.happenings import Played
from vtt.table.projection.audience import Audience
from vtt.table.projection.checks import check_line
from vtt.table.projection.moves import join_moves, step_line
from vtt.table.projection.rolls import whole_roll
from vtt.table.projection.shapes import EventView, RollView
from vtt.table.projection.witness import Witness


def narrate(played: Played, audience: Audience) -> list[EventView]:
    lines = (_line(stamp.event, Witness(stamp, audience, played)) for stamp in played.events)
    told = join_moves(line for line in lines if line is not None)
    system = system_named(played.system)
    news = (line for last, line in pairwise(told) if not _goes_without_saying(system, last, line))
    return [*told[:1], *news]


def _goes_without_saying(system: System, last: EventView, line: EventView) -> bool:
    """Nobody needs "is Dodging" straight after "dodges"."""
    return (
        (last.type, line.type) == ("action", "condition")
        and system.plain_results.get(last.kind or "") == (line.kind, line.success)
        and last.actor == line.target
    )


@singledispatch
def _line(event: events.Event, seen: Witness) -> EventView | None:
    raise TypeError(f"Nobody has decided who may hear of {type(event).__name__}.")


_line.register(events.Stepped, step_line)
_line.register(events.Checked, check_line)


@_line.register
def _declared(event: events.Declared, seen: Witness) -> EventView | None:
    if seen.actor is None or (event.private and not seen.knows_numbers(seen.actor)):
        return None
    text = f"{seen.who} {event.verb}"
    if event.action == "overwatch":
        return seen.line("action", f"{text}.", kind=event.action, target=None)
    if event.target is not None:
        text += f" {seen.whom}"
    if event.using is not None:
        text += f" ({event.using})"
    concerns = event.concerns if seen.gm else ()
    look = {"ranged": event.ranged, "damage_type": event.damage_type or None}
    return seen.line("action", f"{text}.", kind=event.action, concerns=concerns, **look)


@_line.register
def _reacted(event: events.Reacted, seen: Witness) -> EventView | None:
    if seen.actor is None:
        return None
    usual = "{who} interrupts {whom}!", "{who} reacts!"
    words = seen.system.reaction_words.get(event.kind, usual)[event.target is None]
    text = words.format(who=seen.who, whom=seen.whom)
    return seen.line("reaction", text, kind=event.kind)


@_line.register
def _hurt_or_healed(event: events.Damaged | events.Healed, seen: Witness) -> EventView | None:
    if seen.target is None:
        return None
    counted = seen.knows_numbers(seen.target) or seen.knows_numbers(seen.actor)
    roller = seen.actor if event.actor else seen.target
    roll = whole_roll(event.roll) if event.roll and seen.knows_numbers(roller) else None
    if isinstance(event, events.Damaged):
        kind, what = "damage", f"takes {_harm(event)}" if counted else "is hit"
    else:
        unit = seen.system.health_name
        gain = f"{event.amount} {unit.removesuffix('s') if event.amount == 1 else unit}"
        kind, what = "healing", f"regains {gain}" if counted else "is healed"
    amount = event.amount if counted else None
    parts = event.parts if counted and isinstance(event, events.Damaged) else ()
    most = max(parts, key=lambda part: part.amount).damage_type if parts else ""
    text = f"{seen.whom} {what}."
    half = (
        "half" if roll and counted and isinstance(event, events.Damaged) and event.halved else None
    )
    return seen.line(kind, text, amount=amount, roll=roll, damage_type=most or None, kind=half)


def _harm(event: events.Damaged) -> str:
    """Such as "7 damage", or "3 fire (resistant) and 4 cold damage"."""
    parts = [
        " ".join(filter(None, (str(p.amount), p.damage_type, p.resistance and f"({p.resistance})")))
        for p in event.parts
    ]
    return f"{' and '.join(parts) or event.amount} damage"


@_line.register
def _affected(event: events.Affected, seen: Witness) -> EventView | None:
    condition = seen.system.condition(event.condition)
    is_open = condition.visible and not event.secret
    if seen.target is None or not (seen.is_friend(seen.target) or is_open):
        return None
    name = event.condition[:1].upper() + event.condition[1:].replace("_", " ")
    gained, lost = condition.words or (f"is {name}", f"is no longer {name}")
    text = f"{seen.whom} {gained if event.on else lost}{', in secret' if event.secret else ''}."
    return seen.line("condition", text, kind=event.condition, success=event.on, actor=None)


@_line.register
def _halted(event: events.Halted, seen: Witness) -> EventView | None:
    # That a creature meant to do more is known only to its own side.
    if not seen.is_friend(seen.actor):
        return None
    return seen.line("halt", f"{seen.who} stops. {event.reason}", target=None)


@_line.register
def _swung(event: events.Swung, seen: Witness) -> EventView | None:
    if not seen.is_among(seen.stamp.door_seen_by):
        return None
    verb = "opens" if event.open else "closes"
    text = f"{seen.who} {verb} a door." if seen.actor else f"A door {verb}."
    square = (int(event.at[0]), int(event.at[1]))
    rule = event.rule if seen.actor else None
    kind = "open" if event.open else "close"
    return seen.line("door", text, squares=(square,), kind=kind, rule=rule)


@_line.register
def _scattered(event: events.Scattered, seen: Witness) -> EventView | None:
    if seen.actor is None:
        return None
    text = f"The throw goes wide to the {event.direction}, into the {event.zone} zone."
    roll = RollView(dice=event.distance_roll.dice + event.direction_roll.dice)
    return seen.line("scatter", text, kind=event.zone, roll=roll)


@_line.register
def _burst(event: events.Burst, seen: Witness) -> EventView | None:
    squares = event.squares if seen.side is None else seen.stamp.squares_seen_by.get(seen.side)
    if not squares:
        return None
    what = event.using[:1].upper() + event.using[1:] if seen.actor else "Something"
    line = seen.line("burst", f"{what} bursts over the area.", squares=tuple(sorted(squares)))
    if seen.actor is None:
        return replace(line, rule=None)
    return replace(line, shape=event.shape or None, damage_type=event.damage_type or None)


@_line.register
def _faded(event: events.Faded, seen: Witness) -> EventView | None:
    is_known = seen.is_among(tuple(seen.stamp.squares_seen_by))
    return seen.line("gm", f"{event.name} fades away.", kind="zone") if is_known else None


@_line.register
def _began(event: events.Began, seen: Witness) -> EventView | None:
    if event.what == "turn":
        line = seen.line("turn", f"{seen.who}’s turn.", amount=event.round)
        return line if seen.actor else None
    text = "Combat begins." if event.what == "combat" else f"Round {event.round}."
    return seen.line(event.what, text, amount=event.round, actor=None)


@_line.register
def _ended(event: events.Ended, seen: Witness) -> EventView:
    return seen.line("combat_end", "Combat ends.")


@_line.register
def _overruled(event: events.Overruled, seen: Witness) -> EventView | None:
    if (event.secret and not seen.gm) or (event.target is not None and seen.target is None):
        return None
    detail = event.detail if seen.side is None or seen.knows_numbers(seen.target) else ""
    words = ("The GM", event.what, seen.whom if seen.target else "", detail)
    return seen.line("gm", " ".join(filter(None, words)) + ".")


@_line.register
def _sprung(event: events.Sprung, seen: Witness) -> EventView | None:
    is_open = event.what in ("sets off", "enters")
    if seen.actor is None or (event.secret and not seen.gm):
        return None
    if not (is_open or seen.is_friend(seen.actor)):
        return None
    where = f" in “{event.name}”" if seen.gm else ""
    deed = {"waits": f"waits{where} for the GM’s word", "goes on": "waits no longer"}
    text = f"{seen.who} {deed.get(event.what, f'{event.what} “{event.name}”')}"
    if event.what == "sets off":
        return seen.line("reaction", f"{text}!", kind="region")
    return seen.line("gm", f"{text}.", kind="region")


@_line.register
def _recited(event: events.Recited, seen: Witness) -> EventView | None:
    return seen.line("gm", event.text, kind="recital", actor=None) if seen.actor else None


@_line.register
def _led(event: events.Led, seen: Witness) -> None:
    """The journey has lines of its own."""
