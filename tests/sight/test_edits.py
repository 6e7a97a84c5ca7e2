"""What is carried over an edit of the walls is just what would be found from scratch."""

import gc
from random import Random
from weakref import ref

import pytest
from msgspec.structs import replace

from rules import keeping
from rules.grid import make_board, occluders, with_door
from rules.grid.board import Light, Wall
from rules.grid.building import tidy_wall
from rules.grid.geometry import spot
from rules.grid.layout import layout_of
from rules.grid.lines import apparent_vista, vista_from
from rules.keeping import Keep, bytes_kept
from rules.sight import observe
from rules.sight.fog.raster import cells_in_view
from rules.sight.fog.survey import survey_of
from rules.sight.light import Glow, lamp_glow
from tests.sight.boards import (
    all_known,
    any_square,
    creature,
    door,
    hero,
    live,
    on_board,
    reloaded,
    tangle,
    two_rooms,
    uncached,
)

SIZE = 26
SEEDS = [*range(4), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(4, 12))]


def edited(random, board):
    """With a door swung, or a wall removed, added, or made into something else."""
    roll, name = random.random(), random.choice(sorted(board.walls))
    if roll < 0.3 and (doors := list(layout_of(board).doors)):
        name = random.choice(doors)
        return with_door(board, name, "closed" if board.walls[name].state == "open" else "open")
    if roll < 0.5:
        return replace(board, walls={key: one for key, one in board.walls.items() if key != name})
    if roll < 0.65:
        wall = replace(board.walls[name], kind=random.choice(("wall", "door", "window")))
    else:
        x, y = (random.randrange(2 * SIZE) / 2 for _ in "xy")
        end = x + random.choice((-1, 0.5, 1, 3)), y + random.choice((-1, 0, 0.3, 1))
        wall = Wall((x, y), end, random.choice(("wall", "door")), f"new{roll}")
    return replace(board, walls=board.walls | {wall.id: tidy_wall(wall)})


def any_board(random, seed):
    board = tangle(random, SIZE, random.choice((12, 40)), dark=seed % 2 == 0)
    return replace(board, grid=("squares", "squares", "hex-rows", "hex-columns")[seed // 2 % 4])


@pytest.mark.parametrize("seed", SEEDS)
def test_each_view_after_an_edit_is_the_one_found_from_scratch(seed, monkeypatch):
    monkeypatch.setattr(occluders, "WIDE", 8)
    random = Random(seed)
    board = any_board(random, seed)
    eyes = [layout_of(board).grid.middle(any_square(random, board)) for _ in range(4)]

    def views(board):
        vistas = [vista_from(board, eye) for eye in eyes]
        glows = [lamp_glow(board, Light((x / 1000, y / 1000), 20)) for x, y in eyes]
        return (
            [(vista.squares, cells_in_view(vista)) for vista in vistas],
            [(glow.squares, glow.cells) for glow in glows],
        )

    for _ in range(10):
        assert views(board) == views(uncached(board))
        # As at a table, the board from before the edit is still held.
        _before, board = board, edited(random, board)
        layout_of(board)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_side_learns_from_an_edit_what_it_would_in_a_reloaded_game(seed):
    random = Random(seed)
    board = any_board(random, seed)
    crowd = [
        creature(f"c{n}", "party", any_square(random, board), torch=15 * (n % 2), darkvision=20)
        for n in range(3)
    ]
    game = live(board, *crowd)
    for _ in range(5):
        change = replace(game, board=edited(random, game.board))
        game, twin = observe(change, game), observe(reloaded(change))
        assert game.memories == twin.memories
        assert all_known(game) == all_known(twin)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_lamp_lights_what_it_would_if_it_looked_to_the_edge_of_the_board(seed):
    random = Random(seed)
    board = any_board(random, seed)
    for feet in (3, 10, 22):
        lamp = Light((random.randrange(4 * SIZE) / 4, random.randrange(4 * SIZE) / 4), feet)
        far = Glow(apparent_vista(board, spot(lamp.at), lamp=100_000), feet, None)
        near = lamp_glow(board, lamp)
        assert (near.squares, near.cells) == (far.squares, far.cells)


def test_an_edit_out_of_sight_leaves_a_vista_and_a_far_survey_as_they_are():
    board = make_board((30, 30), two_rooms().walls.values())
    vista, survey = vista_from(board, (2500, 2500)), survey_of(layout_of(board), (0, 0))
    after = replace(board, walls=board.walls | {"far": door((20, 21), (21, 21), name="far")})
    assert vista_from(after, (2500, 2500)) is vista
    assert survey_of(layout_of(after), (0, 0)) is survey


def test_nothing_holds_a_layout_from_before_many_edits_nor_the_last_once_its_game_has_gone():
    random = Random(1)
    gc.collect()
    kept = bytes_kept()
    game = live(tangle(random, SIZE, dark=True), hero((3, 3), torch=20))
    layouts = []
    for number in range(6):
        wall = Wall((1, 1), (2, 2 + number), id="wall")
        game = on_board(game, replace(game.board, walls=game.board.walls | {"wall": wall}))
        all_known(game)
        layouts.append(ref(layout_of(game.board)))
    gc.collect()
    assert [layout() is not None for layout in layouts] == [False] * 5 + [True]
    del game
    gc.collect()
    assert layouts[-1]() is None
    assert bytes_kept() <= kept


def test_past_the_limit_in_bytes_the_least_lately_used_of_any_cache_is_lost(monkeypatch):
    monkeypatch.setattr(keeping, "MOST_BYTES", 25_000)
    one, other = Keep(), Keep()
    one.put("a", 1, 10_000)
    other.put("b", 2, 10_000)
    one.get("a")
    one.put("c", 3, 10_000)
    assert (one.get("a"), other.get("b"), one.get("c")) == (1, None, 3)
    assert 20_000 <= bytes_kept() <= 25_000
