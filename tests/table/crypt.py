"""A second scene, and ways to act and look in a scene that is not the one shown."""

from tests.support.clients import ok
from tests.support.sockets import new_id

CRYPT = {
    "name": "Crypt",
    "map": [7, 4],
    "creatures": [{"id": "ghoul", "name": "Ghoul", "side": "foes", "at": [6, 3], "health": 9}],
}
HALL, BELOW = [12, 5], [7, 4]


def within(seat, scene, kind, /, **keys):
    order = {"id": new_id(), "command": {"type": kind, **keys}, "scene": scene}
    result = ok(seat.post("commands/", json=order))
    assert result["ok"], result
    return result["seq"]


def size(seat, **query):
    return seat.view(**query)["scene"]["size"]
