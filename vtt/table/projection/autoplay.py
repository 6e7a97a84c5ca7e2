"""What a viewer is told of the creatures that the table plays."""

from rules.host import plays_itself
from vtt.table.projection.audience import Audience
from vtt.table.projection.shapes import AutoplayView
from vtt.table.state import Scene, Table


def autoplay_view(table: Table, scene: Scene | None, audience: Audience) -> AutoplayView | None:
    """A side learns only of its own. A pause would tell it of an undo that it did not see."""
    if not plays_itself(table.rules):
        return None
    autoplay, gm = table.autoplay, audience.gm
    plays_any = autoplay.no_gm or autoplay.sides or autoplay.creatures
    creatures = scene.game.creatures.values() if scene and plays_any else ()
    told = (one for one in creatures if gm or (one.side == audience.side and not one.hidden))
    in_charge = gm or autoplay.no_gm
    return AutoplayView(
        creatures=tuple(sorted(one.id for one in told if autoplay.plays(one))),
        sides=autoplay.sides if gm else (),
        no_gm=autoplay.no_gm,
        pace=autoplay.pace if in_charge else None,
        paused=in_charge and autoplay.paused,
    )
