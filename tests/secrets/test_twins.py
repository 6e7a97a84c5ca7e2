"""Two games that differ only in what a viewer may not know send that viewer the same bytes."""

import copy

import pytest
from msgspec.structs import replace

import rules
from rules.grid.board import Wall
from tests.secrets.evening import play
from tests.secrets.tables import Projected, Served
from tests.secrets.twins import Checked, assert_same
from tests.secrets.world import KINDS, World
from vtt.maps import tiles
from vtt.table.projection import creatures, view


def heard(world, folder, rounds):
    table = Projected(world, folder)
    play(table, world, rounds, rolls=True)
    return table.finish()


@pytest.mark.parametrize(
    "seed", [0, 3, 4, *(pytest.param(n, marks=pytest.mark.slow) for n in range(5, 12))]
)
def test_twins_are_projected_alike(seed, tmp_path):
    twins = [heard(World(seed, kinds), tmp_path / str(len(kinds)), 2) for kinds in ((), KINDS)]
    assert_same(*twins)


@pytest.mark.parametrize("seed", [0, pytest.param(1, marks=pytest.mark.slow)])
def test_twins_are_served_alike_over_sockets_and_http(seed, server):
    account, twins, truths = server.account(), [], []
    for kinds in ((), KINDS):
        world = World(seed, kinds)
        with Served(world, account) as table:
            play(table, world, 1, rolls=False)
            twins.append(table.finish())
            truths.append((table.master.view()["walls"], table.master.get("tiles/1/0/0/").content))
    assert_same(*twins)
    assert all(ours != theirs for ours, theirs in zip(*truths, strict=True))
    answered = {line[0] for line in twins[0] if isinstance(line, tuple) and line[1] == 200}
    assert {"summary/", "replay/?after=0&limit=500", "tiles/1/0/0/"} < answered


def _leak_through_known(monkeypatch, change):
    known = rules.known
    monkeypatch.setattr(rules, "known", lambda game, side: change(game, known(game, side)))


def _leak_board(monkeypatch, part):
    def change(game, known):
        return replace(known, board=replace(known.board, **{part: getattr(game.board, part)}))

    _leak_through_known(monkeypatch, change)


def _leak_field(monkeypatch, name, value):
    honest = creatures._view
    monkeypatch.setattr(
        creatures, "_view", lambda one, telling: replace(honest(one, telling), **{name: value(one)})
    )


def _leak_secret_doors(monkeypatch):
    """Drawn as wall, but as a segment of its own."""

    def change(game, known):
        secret = (wall for wall in game.board.walls.values() if wall.secret)
        more = {wall.id: Wall(wall.start, wall.end) for wall in secret}
        return replace(known, board=replace(known.board, walls=known.board.walls | more))

    _leak_through_known(monkeypatch, change)


def _leak_pixels(monkeypatch):
    """The mask slips by a quarter of a square."""
    window = tiles.window
    monkeypatch.setattr(tiles, "window", lambda mask, x, y, r, b: window(mask, x - 2, y, r - 2, b))


def _leak_notes(monkeypatch):
    honest = view._scene_view
    monkeypatch.setattr(view, "_scene_view", lambda scene, key: honest(scene, str(scene.notes)))


LEAKS = {
    "creatures": lambda patch: _leak_through_known(
        patch, lambda game, known: replace(known, creatures=game.creatures)
    ),
    "statistics": lambda patch: _leak_field(patch, "health", lambda one: one.health),
    "triggers": lambda patch: _leak_field(patch, "watch", lambda one: repr(one.watch)),
    "walls": lambda patch: _leak_board(patch, "walls"),
    "doors": _leak_secret_doors,
    "terrain": lambda patch: _leak_board(patch, "terrain"),
    "pixels": _leak_pixels,
    "notes": _leak_notes,
}


@pytest.mark.parametrize("kind", KINDS)
def test_a_planted_leak_is_caught(kind, tmp_path, monkeypatch):
    LEAKS[kind](monkeypatch)
    monkeypatch.setattr(Projected, "ask", lambda self, query: None)
    twins = [heard(World(0, kinds), tmp_path / str(len(kinds)), 1) for kinds in ((), [kind])]
    assert twins[0] != twins[1]


def test_a_preview_that_goes_round_unseen_walls_is_caught(tmp_path, monkeypatch):
    ask = rules.ask
    monkeypatch.setattr(rules, "ask", lambda game, query, **_: ask(game, query, whole_map=True))
    twins = []
    for kinds in ((), ["walls"]):
        table = Projected(World(0, kinds), tmp_path / str(len(kinds)))
        table.gm({"type": "assign", "target": "ana", "seat": table.seat})
        table.gm({"type": "gm_door", "door": "gate", "state": "open"})
        table.gm({"type": "gm_place", "target": "ana", "at": [0, 8]})
        table.ask({"type": "turn", "actor": "ana"})
        twins.append(table.heard)
    assert twins[0][:-1] == twins[1][:-1]
    assert twins[0][-1] != twins[1][-1]


@pytest.mark.parametrize("seed", range(2))
def test_an_old_view_plus_its_updates_is_a_fresh_view(seed, tmp_path):
    world = World(seed, KINDS)
    table = Checked(world, tmp_path / "picture")
    play(table, world, 1, rolls=True)
    start = copy.deepcopy(table.views[table.curious[0]])
    changes = [
        {"type": "gm_door", "door": "secret", "state": "open"},
        {"type": "gm_place", "target": "ana", "at": [13, 11]},
        {"type": "paint_fog", "reveal": False, "area": {"shape": "room", "at": [1, 1]}},
        {"type": "set_fog", "mode": "hand"},
        {"type": "paint_fog", "reveal": True, "area": {"shape": "all"}},
        {"type": "set_dark", "dark": seed == 0},
        {"type": "edit_creature", "target": "bo", "hidden": True},
        {"type": "resize_board", "width": 14, "height": 12},
        {"type": "set_fog", "mode": "none"},
        {"type": "reset_fog"},
    ]
    for command in changes:
        table.gm(command)
    for _ in changes:
        table.gm({"type": "undo"})
    assert table.views[table.curious[0]] == start
