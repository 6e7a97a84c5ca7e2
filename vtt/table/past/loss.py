"""Whether one table shows a side anything that another does not."""

from collections.abc import Sequence

from rules.host import Mask, cells_of, outside
from vtt.table.happenings import AnyHappening
from vtt.table.projection.audience import SPECTATOR, Audience
from vtt.table.projection.events import tell
from vtt.table.projection.shapes import View, in_earshot
from vtt.table.projection.stage import pins_in_view, things_staged
from vtt.table.projection.view import project
from vtt.table.state import Table


def shows_more(
    one: Table, other: Table, side: str | None, happenings: Sequence[AnyHappening] = ()
) -> bool:
    """`happenings` are those that led to `one`. Where things stand and how they fare is no secret.

    Only what the side was sent is compared, so that the answer tells it nothing new.
    """
    scene, others = one.scene(), other.scene()
    if scene is None:
        return one.exhibit not in (None, other.exhibit)
    if others is None or (scene.id, scene.picture) != (others.id, others.picture):
        return True
    audience = Audience(side)
    view, rest = project(one, audience), project(other, audience)
    lines = tell(happenings, SPECTATOR, audience._replace(scene=scene.id))
    glimpsed = {figure.id for line in lines for figure in (line.actor, line.target) if figure}
    return (
        not glimpsed <= rest.creatures.keys()
        or not _things(view) <= _things(rest)
        or not set(pins_in_view(scene, side, to_pages=True))
        <= set(pins_in_view(others, side, to_pages=True))
        or _reaches_beyond(_explored(view), _explored(rest))
    )


def _things(view: View) -> set[tuple[object, ...]]:
    creatures = view.creatures.items()
    return {
        *(("creature", key, each.name, each.portrait) for key, each in creatures),
        *(("sheet", key) for key, each in creatures if each.sheet),
        *(("door", wall.id) for wall in view.walls if wall.kind == "door"),
        *(("thing", key, each.name, each.look) for key, each in view.things.items()),
        *(("sound", sound) for sound in in_earshot(view)),
        *things_staged(view.stage),
        *(("mark", mark.drawing) for mark in view.marks.values()),
    }


def _explored(view: View) -> Mask | None:
    return view.fog.explored if view.fog else {}


def _reaches_beyond(one: Mask | None, other: Mask | None) -> bool:
    return other is not None and (one is None or bool(outside(cells_of(one), other)))
