"""Plays an evening in a world. What the party does depends only on the seed and on its own view."""

from random import Random

from tests.secrets.world import HEROES, SEEN, VAULT, YARD

LURKING_GROUND = [(7, y) for y in range(7)]


def play(table, world, rounds, *, rolls):
    """Without `rolls`, nothing is done whose dice the party would see."""
    chance = Random(world.seed)
    for hero in HEROES:
        table.gm({"type": "assign", "target": hero, "seat": table.seat})
    table.gm({"type": "edit_notes", "put": {"first": {"at": [1, 1], "text": world.text()}}})
    for _ in range(2):
        _act(table, world, chance, chance.choice(HEROES), rolls)
    lurkers = [lurker["id"] for lurker in world.lurkers]
    table.gm({"type": "start_combat", "order": ["ana", *lurkers, "orc", "bo"]})
    for number in range(rounds):
        for actor in ("ana", *lurkers, "orc", "bo"):
            if actor == "orc":
                table.gm(world.overwatch(), may_fail=True)
            if actor in SEEN:
                _act(table, world, chance, actor, rolls)
            table.gm({"type": "end_turn", "actor": actor})
        # Taking back something unseen must be as quiet as doing it.
        table.gm({"type": "edit_notes", "put": {f"n{number}": {"at": [0, 0], "text": "x"}}})
        table.gm({"type": "undo"})
    table.gm({"type": "end_combat"})


def _act(table, world, chance, actor, rolls):
    for command in world.secret_commands():
        table.gm(command, may_fail=True)
    if actor in HEROES:
        _pry(table, world, chance, actor)
    send = table.player if actor in HEROES else lambda command: table.gm(command, may_fail=True)
    places = table.places()
    if actor in places:
        send({"type": "move", "actor": actor, "path": _path(places[actor], chance.choice(YARD))})
    target = "orc" if actor in HEROES else chance.choice(HEROES)
    choices = [{"type": "door", "door": "gate"}, {"type": "drop_prone"}, {"type": "stand"}]
    if rolls:
        choices = [
            {"type": "attack", "target": target},
            {"type": "attack", "target": target, "weapon": "bow"},
            {"type": "attack", "target": target, "weapon": "bow"},
            {"type": "grapple", "target": target},
            {"type": "search"},
            {"type": "hide"},
            *choices,
        ]
    send({**chance.choice(choices), "actor": actor})
    if chance.random() < 0.3:
        table.gm({"type": "gm_door", "door": "gate", "state": chance.choice(("open", "locked"))})


def _pry(table, world, chance, actor):
    """Asks and tries what would tell an unseen thing from one that is not there."""
    at, spot = table.places()[actor], chance.choice(LURKING_GROUND)
    lurker = chance.random() < 0.5
    unseen = world.lurkers[lurker]["id"]
    table.ask({"type": "turn", "actor": actor})
    table.ask({"type": "turn", "actor": unseen})
    table.ask({"type": "zone", "actor": "orc"})
    table.ask({"type": "zone", "actor": actor, "trigger": {"on": "moves_in_sight"}})
    for command in (
        {"type": "move", "path": _path(at, spot)},
        {"type": "charge", "waypoints": [spot], "actions": 2},
        {"type": "throw", "square": spot, "corner": "nw"},
        {"type": "attack", "target": "orc", "weapon": "bow"},
        {"type": "hide"},
    ):
        table.ask({"type": "command", "actor": actor, "command": {**command, "actor": actor}})
    for command in (
        {"type": "attack", "target": unseen, "weapon": "bow"},
        {"type": "charge", "target": unseen, "waypoints": [spot]},
        {"type": "throw", "square": chance.choice(VAULT), "corner": "nw"},
        {"type": "door", "door": chance.choice(("secret", "inner", "new")), "open": True},
        {"type": "move", "path": _path(at, (12, at[1]))},
        {"type": "dodge", "actor": unseen},
        {
            "type": "overwatch",
            "trigger": {"on": "charges", "who": unseen},
            "response": {"type": "dodge"},
        },
    ):
        table.player({"actor": actor, **command})
    table.player({"type": "claim", "target": unseen})


def _path(start, end):
    (x, y), path = start, []
    while (x, y) != tuple(end):
        x, y = x + (end[0] > x) - (end[0] < x), y + (end[1] > y) - (end[1] < y)
        path.append([x, y])
    return path
