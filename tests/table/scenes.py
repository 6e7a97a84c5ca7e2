"""Small encounters for the table's tests."""

from types import SimpleNamespace

BOW = {"name": "bow", "kind": "ranged", "bonus": 50, "damage": "2", "range": [100, 200]}


def two_rooms(**changes):
    """Ana and Bo west of a wall with one shut door, and an ogre east of it."""
    return {
        "map": [12, 5],
        "walls": [
            {"from": [6, 0], "to": [6, 2], "kind": "wall"},
            {"from": [6, 2], "to": [6, 3], "kind": "door", "id": "gate"},
            {"from": [6, 3], "to": [6, 5], "kind": "wall"},
        ],
        "creatures": [
            {"id": "ana", "name": "Ana", "side": "party", "at": [5, 2], "health": 30},
            {"id": "bo", "name": "Bo", "side": "party", "at": [1, 1], "health": 30},
            {
                "id": "ogre",
                "name": "Grukk",
                "alias": "Ogre",
                "side": "foes",
                "at": [9, 2],
                "health": 77,
                "weapons": [BOW],
            },
        ],
        **changes,
    }


def seat_everyone(gm, scenario=None):
    scene = gm.show(scenario or two_rooms())
    ana, bo, fan = gm.invite("Ann"), gm.invite("Bob"), gm.invite("Fan", "spectator")
    gm.do("assign", target="ana", seat=ana.number)
    gm.do("assign", target="bo", seat=bo.number)
    return SimpleNamespace(gm=gm, ana=ana, bo=bo, fan=fan, scene=scene)


def lines(seat, **query):
    """Every event in a seat's log, oldest first."""
    found, after, more = [], 0, True
    while more:
        answer = seat.get("log/", params={"after": after, "limit": 500, **query})
        assert answer.status_code == 200, answer.text
        page = answer.json()
        found += [event for entry in page["entries"] for event in entry["events"]]
        more, after = page["more"], page["entries"][-1]["seq"] if page["entries"] else after
    return found


def texts(seat, **query):
    return [event["text"] for event in lines(seat, **query)]


def seq_of(seat):
    return seat.get("view/").json()["seq"]


def characters(seat):
    return seat.get("characters/").json()["characters"]


def character(seat):
    (only,) = characters(seat)
    return only
