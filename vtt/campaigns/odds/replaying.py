"""One of a run's fights, as the GM would have been sent it. It needs no Django, and no log."""

from itertools import islice

from msgspec.structs import replace

from rules import Game
from rules.host import replay_fight
from vtt.campaigns.odds.shapes import ImaginedFight
from vtt.table.changes import diff_as_sent
from vtt.table.happenings import Played
from vtt.table.history.shapes import TimelineMark
from vtt.table.projection.audience import Audience, Viewer
from vtt.table.projection.events import tell
from vtt.table.projection.shapes import View
from vtt.table.projection.view import Projector
from vtt.table.protocol.frames import UpdateFrame, as_sent
from vtt.table.state import Scene, Table

MOST_COMMANDS = 3000
_MARKED = ("round", "turn")


def imagined_fight(scene: Scene, seq: int, seed: int, number: int) -> bytes:
    """The JSON of an `ImaginedFight`, from the scene as it was at `seq`."""
    audience, system = Audience(None, gm=True, scene=scene.id), scene.game.system
    projector = Projector(audience)

    def view_of(game: Game) -> View:
        scenes = {scene.id: replace(scene, game=game)}
        table = Table(system=system, options=game.options, scenes=scenes, shown=scene.id)
        return projector.view(table)

    steps = (applied for _, applied in replay_fight(scene.game, seed, number))
    opening = before = view_of(next(steps).game)
    updates = []
    for count, (game, events) in enumerate(islice(steps, MOST_COMMANDS), 1):
        played = Played(
            scene=scene.id, shown=True, open_statistics=False, events=events, system=system
        )
        after, lines = view_of(game), tell([played], Viewer("gm"), audience)
        updates.append(UpdateFrame(seq=count, patch=diff_as_sent(before, after), events=lines))
        before = after
    marks = [TimelineMark(0, "combat", "The start.", 1, scene.id)] + [
        TimelineMark(update.seq, line.type, line.text, 1, scene.id)
        for update in updates
        for line in update.events
        if line.type in _MARKED
    ]
    more = next(steps, None) is not None
    return as_sent(ImaginedFight(seq, opening, tuple(updates), tuple(marks), more))
