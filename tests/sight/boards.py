"""Boards and games for the tests of sight."""

from itertools import pairwise

import msgspec
from msgspec.structs import replace

from rules import ScriptedDice, apply
from rules.grid import make_board
from rules.grid.board import Light, Wall
from rules.grid.layout import Layout
from rules.refusal import Refusal
from rules.sight import explored, in_sight, known, observe
from rules.sight.fog.masks import window
from rules.state.fog import CELLS
from rules.state.game import Game
from rules.systems.sightline.options import Options
from rules.systems.sightline.sheet import Sheet
from rules.systems.sightline.state import Creature

STEPS = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]


def walls_through(*points, kind="wall"):
    return [Wall(start, end, kind) for start, end in pairwise(points)]


def door(start, end, state="closed", *, name="door", secret=False):
    return Wall(start, end, "door", name, state, secret)


def creature(name, side, at, *, hidden=False, conditions=(), owner=None, **sheet):
    return Creature(
        id=name,
        side=side,
        at=at,
        sheet=Sheet(name=name, **sheet),
        health=10,
        hidden=hidden,
        owner=owner,
        conditions=frozenset(conditions),
    )


def hero(at, **more):
    return creature("hero", "party", at, **more)


def orc(at, **more):
    return creature("orc", "foes", at, **more)


def live(board, *creatures, **options):
    by_id = {one.id: one for one in creatures}
    return observe(Game(options=Options(**options), board=board, creatures=by_id, memories={}))


def changed(game, name, **changes):
    creatures = {**game.creatures, name: replace(game.creatures[name], **changes)}
    return observe(replace(game, creatures=creatures), game)


def on_board(game, board):
    return observe(replace(game, board=board), game)


def tangle(random, size=12, count=16, dark=False):
    """Walls of every kind, many of which touch, overlap, cross or run through squares' centres."""
    grain = random.choice((2, 2, 4, 1000))
    reach = random.choice((2, 4, size))

    def place(low, high):
        return random.randint(round(low * grain), round(high * grain)) / grain

    points, walls = [(place(0, size), place(0, size))], []
    for number in range(count):
        x, y = random.choice(points) if random.random() < 0.6 else (place(0, size), place(-1, size))
        dx, dy = place(-reach, reach), place(-reach, reach)
        dx, dy = random.choice(((dx, dy), (dx, 0), (0, dy), (dx, dx)))
        points += [(x, y), (x + dx, y + dy)]
        kind = random.choice(("wall", "wall", "wall", "door", "door", "window", "curtain"))
        state = random.choice(("open", "open", "closed", "locked"))
        walls.append(Wall(*points[-2:], kind, f"w{number}", state, random.random() < 0.2))
    letters = "." * 30 + "~os" + "#" * random.choice((0, 1, 4))
    rows = ["".join(random.choices(letters, k=size)) for _ in range(size)]
    lights = [Light((place(0, size), place(0, size)), random.choice((10, 25))) for _ in range(2)]
    return make_board(rows, walls, lights, dark)


def any_square(random, board):
    return random.randrange(board.width), random.randrange(board.height)


def two_rooms(state="closed", *, secret=False, dark=False, more=(), lights=()):
    """A west and an east room, 6 × 6 each, with a door between them in row 2."""
    walls = [
        *walls_through((6, 2), (6, 0), (0, 0), (0, 6), (6, 6), (6, 3)),
        *walls_through((6, 0), (12, 0), (12, 6), (6, 6)),
        door((6, 2), (6, 3), state, secret=secret),
    ]
    return make_board((14, 8), [*walls, *more], lights, dark)


def played(game, type, **fields):
    result = apply(game, {"type": type, **fields}, ScriptedDice([]))
    assert not isinstance(result, Refusal), result
    return result.game


def picture(game, side="party"):
    """The fog cells that the side may be shown, by row and column."""
    return window(explored(game, side), 0, 0, game.board.width * CELLS, game.board.height * CELLS)


def segments(game, side="party"):
    return {(wall.kind, wall.start, wall.end) for wall in known(game, side).board.walls.values()}


def all_known(game, side="party"):
    seen = known(game, side)
    return seen.board, seen.creatures, explored(game, side), in_sight(game, side)


def reloaded(game):
    """The same game with no cache, and its dicts in another order."""
    twin = msgspec.json.decode(msgspec.json.encode(game, order="sorted"), type=Game)
    return replace(twin, board=uncached(twin.board))


def uncached(board):
    """An equal board that will not be handed the layout of another."""
    copy = replace(board)
    copy.__dict__["layout"] = Layout(copy)
    return copy
