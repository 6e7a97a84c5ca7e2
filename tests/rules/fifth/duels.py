"""A monster, X, that has the first turn against a plain character, A."""

from tests.rules.fights import SIDES, Fight

HIT = 19
_GIVEN = ("options", "walls", "dark", "order")


def duel(monster, drawing="XA", **more):
    """`monster` is a name, or a sheet's data. Other keywords are A's, unless `Fight` takes them."""
    given = {key: more.pop(key) for key in list(more) if key in (*SIDES, *_GIVEN)}
    own = {"monster": monster} if isinstance(monster, str) else monster
    if " " not in drawing:
        drawing = f"{drawing}. {'.' * (len(drawing) + 1)}"
    hero = {"character": True, "health": 100, **more}
    given |= {"X": own | given.get("X", {}), "A": hero}
    return Fight(drawing, **{"order": "X", **given}, system="fifth")


def lost(fight, id="A"):
    return fight[id].sheet.max_health - fight[id].health
