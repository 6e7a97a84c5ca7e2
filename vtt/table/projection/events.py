"""Turns what happened into the lines that one viewer is told."""

from collections.abc import Iterable

from msgspec.structs import replace

from vtt.table.happenings import NO_SCENE, Announced, AnyHappening, Played, Rolled, Said, Shared
from vtt.table.projection.audience import SPECTATOR, Audience, Viewer
from vtt.table.projection.narration import narrate
from vtt.table.projection.resets import since_resets
from vtt.table.projection.rolls import whole_roll
from vtt.table.projection.shapes import EventView
from vtt.table.projection.speech import chat_line


def tell(
    happenings: Iterable[AnyHappening], viewer: Viewer, audience: Audience
) -> tuple[EventView, ...]:
    """The board's events go by `audience`; talk goes by who the viewer is."""
    lines: list[EventView] = []
    for happening in happenings if audience.side is None else since_resets(tuple(happenings)):
        if isinstance(happening, Played):
            lines += _played(happening, audience)
        elif line := _talk(happening, viewer, audience):
            lines.append(line)
    return tuple(lines)


def deeds_told(happenings: Iterable[AnyHappening], audience: Audience) -> tuple[EventView, ...]:
    """The lines without talk, which is never taken back."""
    deeds = (each for each in happenings if isinstance(each, Played | Announced))
    return tell(deeds, SPECTATOR, audience)


def is_personal(happenings: Iterable[AnyHappening]) -> bool:
    """Whether two viewers of one audience may be told different things."""
    return not all(isinstance(each, Played | Announced) and not each.but_for for each in happenings)


def is_aside(happenings: Iterable[AnyHappening]) -> bool:
    """Whether it is spectators' own chat, which their delay does not hold back."""
    return any(isinstance(each, Said) and each.aside for each in happenings)


def _was_there(happening: Played | Announced, audience: Audience) -> bool:
    if audience.scene and happening.scene:
        return audience.scene == happening.scene
    return happening.shown != (audience.seat in happening.but_for)


def _played(played: Played, audience: Audience) -> list[EventView]:
    if played.scene != NO_SCENE and _was_there(played, audience):
        return narrate(played, audience)
    if not (audience.gm or played.scene == NO_SCENE):
        return []
    return [
        replace(line, actor=None, target=None, path=(), squares=())
        for line in narrate(played, audience)
    ]


def _talk(
    happening: Said | Rolled | Shared | Announced, viewer: Viewer, audience: Audience
) -> EventView | None:
    gm = viewer.role == "gm"
    match happening:
        case Said(aside=True) if viewer.role != "player":
            return chat_line(happening, "spectators", audience)
        case Said(aside=False, to=hearers) if not hearers:
            return chat_line(happening, "table", audience)
        case Said(aside=False) if viewer.seat == happening.seat or viewer.seat in happening.to:
            return chat_line(happening, "whisper", audience)
        case Rolled(seat=roller, to=hearers) if (
            gm or not happening.secret or viewer.seat in (roller, *hearers)
        ):
            return _roll(happening)
        case Shared() if gm or viewer.seat in happening.seats:
            return EventView(type="handout", text=f"The GM shares “{happening.title}”.")
        case Announced() if _reaches(happening, audience):
            return EventView(
                type="gm",
                text=happening.told_to(audience.side, gm=audience.gm),
                reverts=happening.reverted_for(audience.side, gm=audience.gm),
            )
    return None


def _reaches(announced: Announced, audience: Audience) -> bool:
    """Whoever is shown everything hears what any side does, but not what is for the GM alone."""
    if audience.gm:
        return announced.for_gm
    sides, side = announced.sides, audience.side
    for_side = sides is None or (bool(sides) if side is None else side in sides)
    return for_side and _was_there(announced, audience)


def _roll(rolled: Rolled) -> EventView:
    roll, how = rolled.roll, " in secret" if rolled.secret else ""
    if rolled.to:
        how += f" for {', '.join(sorted(rolled.to.values()))}"
    return EventView(
        type="roll",
        text=f"{rolled.name} rolls {roll.expression}{how}: {roll.total}.",
        kind="secret" if rolled.secret else "open",
        roll=whole_roll(roll),
        speaker=rolled.name,
    )
