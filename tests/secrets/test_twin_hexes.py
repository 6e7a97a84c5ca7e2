"""Twin games on hexes, which differ in all that lies outside a walled room."""

import io
from itertools import pairwise
from random import Random

import pytest
from PIL import Image

from rules.grid.grids import grid_of
from tests.secrets.twins import Checked, assert_same, project_each
from tests.secrets.world import PIXELS, SIZE, World

HEXES = ("hex-rows", "hex-columns")
CELLS = [(x, y) for y in range(SIZE[1]) for x in range(SIZE[0])]
ROOM = [(x, y) for x, y in CELLS if x < 8 and y < 8]
"""It lies against the map's edges, and its walls wind along the edges of the fog's first chunk."""


def _drawn_in(corner):
    return [(part - 30 * (part > 7400)) / 1000 for part in corner]


class Walled(World):
    def __init__(self, grid, other=False, gap=False):
        super().__init__(0, ("notes",) if other else ())
        self.grid, self.other, self.gap = grid_of(grid), other, gap

    def walls(self):
        """Just inside the sides between the room's hexes and the rest."""
        sides = set()
        for cell in ((x, y) for x in range(-1, 8) for y in range(-1, 8)):
            corners = self.grid.corners(cell)
            sides ^= {tuple(sorted(ends)) for ends in pairwise([*corners, corners[0]])}
        return [
            {"from": _drawn_in(start), "to": _drawn_in(end)}
            for start, end in sorted(sides)
            if not (self.gap and 3000 < start[1] < 5000)
        ]

    def scenario(self):
        random, rows = Random(self.other), [["."] * SIZE[0] for _ in range(SIZE[1])]
        for x, y in sorted(set(CELLS) - set(ROOM)):
            rows[y][x] = (
                "#" if self.other and max(x, y) == 8 and min(x, y) < 6 else random.choice(".~w")
            )
        rows[3][3], rows[7][0] = "#", "~"
        return {
            "system": "free",
            "grid": self.grid.kind,
            "map": ["".join(row) for row in rows],
            "walls": self.walls(),
            "lights": [{"at": [15, 3 + self.other], "feet": 10}],
            "creatures": [
                {"id": "ana", "side": "party", "at": [0, 0], "torch": 20},
                {"id": "ogre", "side": "foes", "at": [4, 4], "size": "large"},
                {"id": "lurker", "side": "foes", "at": [11, 2 + self.other], "size": "huge"},
            ],
        }

    def picture(self):
        """Noise, which differs from half a hex past the walls' furthest corners."""
        size, room = (SIZE[0] * PIXELS, SIZE[1] * PIXELS), (round(8.75 * PIXELS),) * 2
        picture = Image.frombytes("L", size, Random(self.other).randbytes(size[0] * size[1]))
        picture.paste(Image.frombytes("L", room, Random(2).randbytes(room[0] * room[1])))
        file = io.BytesIO()
        picture.save(file, "PNG")
        return file.getvalue()


def play(table, world):
    table.gm({"type": "assign", "target": "ana", "seat": table.seat})
    for number, to in enumerate(([7, 0], [7, 3], [7, 7], [12, 5], [0, 7], [2, 6], [6, 7])):
        table.ask({"type": "turn", "actor": "ana"})
        table.player({"type": "move", "actor": "ana", "to": to})
        table.gm({"type": "gm_place", "target": "lurker", "at": [12 + world.other, number + 1]})
        table.gm({"type": "set_dark", "dark": number % 2 == 0})
    table.gm({"type": "set_grid", "lines": False})
    table.gm({"type": "undo"})
    return table.finish()


def twins(grid, folder, gap=False):
    return project_each(play, folder, Walled(grid, False, gap), Walled(grid, True, gap))


@pytest.mark.parametrize("grid", HEXES)
def test_twins_are_projected_alike(grid, tmp_path):
    one, other = twins(grid, tmp_path)
    assert_same(one, other)
    assert all(words in one[-4] for words in ('"at":[6,7]', '"3,3":"#"', '"0,7":"~"'))


def test_a_gap_in_the_wall_tells_them_apart(tmp_path):
    one, other = twins("hex-rows", tmp_path, gap=True)
    assert one[-4] != other[-4]
    assert one[-1] != other[-1]


def test_an_old_view_plus_its_updates_is_a_fresh_view(tmp_path):
    world = Walled("hex-columns")
    table = Checked(world, tmp_path / "picture")
    play(table, world)
    assert table.places()["ana"] == [6, 7]
