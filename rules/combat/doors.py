"""A door swinging, and which sides see it do so."""

from rules.engine.play import Play
from rules.events import Swung, Witnessed
from rules.sight import side_sees_door
from rules.state.game import Game


def witness_swing(
    play: Play, before: Game, id: str, actor: str | None = None, rule: str | None = None
) -> Witnessed:
    """It is seen by each side that saw the door before it swung, or sees it now."""
    door = play.game.board.walls[id]
    at = (door.start[0] + door.end[0]) / 2, (door.start[1] + door.end[1]) / 2
    seen_by = tuple(
        side
        for side in play.sides()
        if side_sees_door(before, side, id) or side_sees_door(play.game, side, id)
    )
    swung = Swung(actor=actor, door=id, at=at, open=door.state == "open", rule=rule)
    return play.witness(swung, door_seen_by=seen_by)
