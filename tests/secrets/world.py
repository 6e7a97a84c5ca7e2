"""A scene with a part that the party can know, and secrets that can be varied one kind at a time.

The party is in the yard, at the top left. Its door leads into a passage that bends east to the
vault, which nobody of the party ever looks into. The yard's slanted wall may have a secret door.
"""

import io
from random import Random

from PIL import Image

KINDS = ("creatures", "statistics", "triggers", "walls", "doors", "terrain", "pixels", "notes")
SIZE = (20, 13)
PIXELS = 16
"""To a square, so that the picture has two levels of tiles."""
YARD = [(x, y) for x in range(6) for y in range(7)]
"""Where the seen creatures walk. The hidden ones stand just east of it, in plain view."""
VAULT = [(x, y) for x in range(12, 20) for y in range(10)]
HEROES = ("ana", "bo")
SEEN = (*HEROES, "orc")
# A hall with a door to a store, and beyond the store a vault that nobody sees into.
THREE_ROOMS = [
    {"from": [6, 0], "to": [6, 2]},
    {"from": [6, 2], "to": [6, 3], "kind": "door", "id": "oak"},
    {"from": [6, 3], "to": [6, SIZE[1]]},
    {"from": [12, 0], "to": [12, SIZE[1]]},
]


class World:
    """`seed` makes what the party knows. Each of the `varied` kinds of secret is made otherwise."""

    def __init__(self, seed, varied=()):
        self.seed = seed
        self.chance = {kind: Random(f"{seed} {kind} {kind in varied}") for kind in KINDS}
        self.varied = varied
        self.lurkers = [self._lurker(number) for number in range(2 + ("creatures" in varied))]

    def scenario(self):
        shared = Random(self.seed)
        places = iter(shared.sample(YARD, 3))
        rows = [[shared.choice("........~os") for _ in range(SIZE[0])] for _ in range(SIZE[1])]
        for x, y in VAULT:
            rows[y][x] = self.chance["terrain"].choice("....~ows")
        creatures = [
            *(_hero(name, next(places), shared) for name in HEROES),
            self._orc(next(places)),
            *self.lurkers,
        ]
        walls = self._walls()
        self.chance["creatures"].shuffle(creatures)
        self.chance["walls"].shuffle(walls)
        lamp = {"at": self.chance["walls"].choice(VAULT), "feet": 10}
        return {
            "name": self.text(),
            "map": ["".join(row) for row in rows],
            "walls": walls,
            "lights": [lamp, {"at": [4.2, 3.3], "feet": 35}],
            "dark": self.seed % 3 == 1,
            "creatures": creatures,
        }

    def _orc(self, at):
        """Its numbers differ, but never by enough to change the outcome of a roll."""
        number = self.chance["statistics"].randint
        return {
            "id": "orc",
            "side": "foes",
            "at": at,
            "name": f"Chief {number(0, 999)}",
            "alias": "Orc",
            "health": number(900, 2000),
            "ac": number(1, 9),
            "cmd": number(1, 9),
            "torch": 10,
            "darkvision": number(100, 200),
            "modifiers": {"strength": number(-60, -40), "perception": number(-60, -40)},
            "weapons": [{"name": "axe", "bonus": number(30, 50), "damage": "2"}],
        }

    def _lurker(self, number):
        chance = self.chance["creatures"]
        hidden = number == 0
        return {
            "id": f"lurker{chance.randrange(10**6)}",
            "name": f"Ghoul {chance.randrange(1000)}",
            "side": chance.choice(("foes", "ghosts")),
            "at": (7, chance.randrange(7)) if hidden else chance.choice(VAULT[number::3]),
            "hidden": hidden,
            "torch": chance.choice((0, 10)),
        }

    def _walls(self):
        chance = self.chance["walls"]
        walls = [
            {"from": [0, 9], "to": [1, 9], "kind": "door", "id": "gate"},
            {"from": [1, 9], "to": [10, 9]},
            {"from": [0, 10], "to": [chance.randint(6, 11), 10]},
            {"from": [3, 7], "to": [3, 8.4], "kind": "curtain"},
            {"from": [15, 2], "to": [15, 3], "kind": "door", "id": "inner"},
        ]
        for _ in range(chance.randint(3, 9)):
            x, y = chance.uniform(11, 19), chance.uniform(0, 11)
            kind = chance.choice(("wall", "door", "window"))
            walls.append({"from": [x, y], "to": [x + chance.random(), y + 1.5], "kind": kind})
        if "doors" not in self.varied:
            return [*walls, {"from": [9, 0], "to": [10, 9]}]
        top = self.chance["doors"].uniform(1, 7)
        one, other = ([9 + y / 9, y] for y in (top, top + 1))
        return [
            *walls,
            {"from": [9, 0], "to": one},
            {"from": one, "to": other, "kind": "door", "id": "secret", "secret": True},
            {"from": other, "to": [10, 9]},
            *({"from": post, "to": [11, post[1]]} for post in (one, other)),
        ]

    def picture(self):
        """Noise, which differs from a quarter of a square past the yard's east wall."""
        size = (SIZE[0] * PIXELS, SIZE[1] * PIXELS)
        picture = Image.frombytes("L", size, Random(self.seed).randbytes(size[0] * size[1]))
        for y in range(size[1]):
            x = round(9.35 * PIXELS + y / 9)
            noise = self.chance["pixels"].randbytes(size[0] - x)
            picture.paste(Image.frombytes("L", (size[0] - x, 1), noise), (x, y))
        file = io.BytesIO()
        picture.save(file, "PNG", compress_level=0)
        return file.getvalue()

    def text(self):
        return f"The key is in room {self.chance['notes'].randrange(10**6)}"

    def overwatch(self):
        """For the orc: one that nobody in the yard will set off."""
        chance = self.chance["triggers"]
        trigger = chance.choice(
            (
                {"on": "called", "text": f"at bell {chance.randrange(10**6)}"},
                {"on": "enters_area", "squares": chance.sample(VAULT, 3)},
            )
        )
        response = {"type": chance.choice(("attack", "dodge"))}
        return {"type": "overwatch", "actor": "orc", "trigger": trigger, "response": response}

    def secret_commands(self):
        """What the GM does out of the party's sight, between two things that it does see."""
        creatures, walls, terrain = (
            self.chance[kind] for kind in ("creatures", "walls", "terrain")
        )
        lurker, (x, y) = creatures.choice(self.lurkers), walls.choice(VAULT)
        place = (7, creatures.randrange(7)) if lurker["hidden"] else creatures.choice(VAULT)
        by_kind = {
            "creatures": [
                {"type": "gm_place", "target": lurker["id"], "at": place},
                {"type": "gm_health", "target": lurker["id"], "health": creatures.randint(1, 9)},
                {"type": "gm_condition", "target": lurker["id"], "condition": "prone", "on": True},
                {"type": "edit_creature", "target": lurker["id"], "side": "ghosts"},
            ],
            "walls": [
                {"type": "gm_door", "door": "inner", "state": walls.choice(("open", "locked"))},
                {"type": "edit_walls", "put": [{"id": "new", "from": [x, y], "to": [x + 1, y]}]},
                {"type": "edit_lights", "put": {"new": {"at": [x, y], "feet": 15}}},
            ],
            "terrain": [
                {"type": "paint_terrain", "squares": [terrain.choice(VAULT)], "terrain": letter}
                for letter in "#s"
            ],
            "notes": [
                {"type": "edit_notes", "put": {"pin": {"at": [2, 2], "text": self.text()}}},
                {"type": "roll", "dice": "d100", "secret": True},
                {"type": "chat", "text": self.text(), "to": [1]},
                {"type": "put_handout", "id": "h", "handout": {"title": self.text()}},
            ],
        }
        return [
            self.chance[kind].choice(commands)
            for kind, commands in by_kind.items()
            if self.chance[kind].random() < 0.25
        ]


def _hero(name, at, chance):
    return {
        "id": name,
        "side": "party",
        "at": at,
        "health": 200,
        "speed": 100,
        "torch": chance.choice((0, 15)),
        "reactions": "never",
        "yields": "never",
        "weapons": [
            {"name": "sword", "bonus": 10, "damage": "1d6"},
            {"name": "bow", "kind": "ranged", "bonus": 10, "range": [80, 320], "damage": "1d4"},
            {"name": "acid", "kind": "splash", "damage": "1d4"},
        ],
    }
