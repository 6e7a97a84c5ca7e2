from itertools import product

import pytest

from rules.grid.lines import blocks_sight
from tests.content.campaign import tile
from tests.content.dungeons import door, dungeon, room, two_halls, walked
from tests.content.files import opened, read, send
from tests.support.clients import ok
from vtt.files.errors import FileError, LimitError
from vtt.maps.dungeon.building import build
from vtt.maps.dungeon.layout import Layout
from vtt.maps.dungeon.painting import paint
from vtt.maps.dungeon.shapes import Dungeon
from vtt.maps.lenient import leniently

WEST = {(1, 2), *product((2, 3, 4), (1, 2, 3))}
EAST = {(5, 2), *product((6, 7, 8), (1, 2, 3))}


def laid(content):
    return Layout(leniently(content, Dungeon))


def doors(board):
    found = (wall for wall in board.walls.values() if wall.kind == "door")
    return sorted((wall.start, wall.end, wall.state, wall.secret) for wall in found)


@pytest.mark.parametrize("kind", range(10))
def test_every_type_of_door_leads_to_all_of_the_floor_and_no_further(kind):
    board = build(laid(two_halls(kind)))
    state = {1: "closed", 4: "locked", 5: "locked", 6: "closed", 7: "locked"}.get(kind)
    assert doors(board) == ([((5, 2), (5, 3), state, kind == 6)] if state else [])
    assert walked(board, (1, 2)) == WEST | EAST
    assert walked(board, (1, 2), secret=False) == (WEST if kind == 6 else WEST | EAST)


@pytest.mark.parametrize(("side", "squares"), [(3, 9), (5, 21), (7, 37), (21, 349)])
def test_a_round_room_is_round_and_open_at_its_door(side, squares):
    content = dungeon([room(1, -(side // 2), side, side, rotunda=True)], [door(0, 0, 3)])
    board = build(laid(content))
    assert len(walked(board, (1, 1 + side // 2))) == squares + 1
    assert blocks_sight(board, (2 + side / 2, 1 + side / 2), (2.1, 1.1))


def test_a_round_room_entered_by_its_corner_keeps_its_corners():
    imported = read(dungeon([room(1, 0, 5, 5, rotunda=True)], [door(0, 0, 3)]))
    assert len(walked(imported.game.board, (1, 1))) == 26
    assert imported.warnings == ("Gave corners to 1 round room that a circle would not fit.",)


def test_a_secret_door_is_flush_with_every_wall_that_explorers_can_come_to():
    backwards = two_halls(6) | {"doors": [door(-4, 0, 3), door(0, 0, 6, (-1, 0))]}
    assert [each[0] for each in doors(build(laid(backwards)))] == [(5, 2)]
    loop = two_halls(6)
    loop["rects"] += [room(-3, 2, 1, 2), room(-2, 3, 5, 1), room(3, 2, 1, 2)]
    assert [each[0] for each in doors(build(laid(loop)))] == [(5, 2), (6, 2)]


@pytest.mark.slow
@pytest.mark.parametrize("rotunda", [False, True])
def test_the_wall_is_painted_the_same_with_a_secret_door_as_without(rotunda):
    rooms = [room(-3, -1, 3, 3, rotunda=rotunda), room(1, -1, 3, 3)]
    secret, plain = (paint(laid(dungeon(rooms, way))) for way in ([door(0, 0, 6)], []))
    hall_and_wall = 0, 0, round(4.25 * 64), secret.height
    assert secret.crop(hall_and_wall).tobytes() == plain.crop(hall_and_wall).tobytes()
    assert secret.tobytes() != plain.tobytes()


def test_doorways_side_by_side_are_no_way_round_each_other():
    content = two_halls(6)
    content["doors"].append(door(0, 1, 8))
    content["rects"][1] = room(1, -1, 3, 2)
    assert walked(build(laid(content)), (1, 2), secret=False) == WEST | {(5, 3)}


def test_columns_block_sight_but_close_off_no_square_and_water_lies_on_the_floor():
    places = [{"x": -2, "y": 0}, {"x": 2.5, "y": 0.4}]
    board = build(laid(two_halls(0, columns=places, water=[{"x": 1, "y": 1}, {"x": 0, "y": 1}])))
    assert blocks_sight(board, (2.5, 1.5), (3.5, 2.5))
    assert walked(board, (1, 2)) == WEST | EAST
    assert board.terrain[2:4] == (".......o..", "......w...")


@pytest.mark.parametrize(
    ("change", "error", "said"),
    [
        ({"rects": [room(0, 0, 10**9, 3)]}, LimitError, "the limit is 300 by 300"),
        ({"rects": [room(0, 0, 290, 290)] * 9000}, LimitError, "90,000 squares of floor"),
        ({"rects": []}, FileError, "rects"),
        ({"rects": [{"x": 0, "y": 0, "w": 3}]}, FileError, r'line \d+, rects\[0\]: "h" is missing'),
        ({"doors": [door(0, 0, 10)]}, FileError, r"doors\[0\].type.*at most 9"),
        ({"doors": [door(0, 0, 1, (1, 1))]}, FileError, r"doors\[0\].dir: must point north"),
    ],
)
def test_a_damaged_or_vast_dungeon_is_refused_with_the_cause(change, error, said):
    with pytest.raises(error, match=said):
        read(two_halls(1) | change)


@pytest.mark.slow
def test_a_dungeon_becomes_a_scene_whose_notes_and_secrets_are_the_gms(gm):
    notes = [{"text": "A <b>cursed</b> urn.", "ref": "1", "pos": {"x": 2.5, "y": 0.5}}]
    made = ok(send(gm, "scenes/", two_halls(6, notes=notes, story="Herons nest here.")))
    assert (made["name"], made["size"], made["warnings"]) == ("Tomb of the Heron", [10, 5], [])
    assert made["summary"].items() >= {"kind": "dungeon", "doors": 1, "notes": 3}.items()
    gm.do("show_scene", scene=made["id"])
    assert "1. A <b>cursed</b> urn." in gm.get("view/").text
    assert min(opened(tile(gm)).getpixel((3 * 64 + 16, 2 * 64 + 16))) > 80

    gm.do("add_creature", id="ana", sheet={"name": "Ana"}, side="party", at=[3, 2])
    player = gm.invite("Ana")
    assert {wall["kind"] for wall in player.view()["walls"]} == {"wall"}
    assert not any(word in player.get("view/").text for word in ("cursed", "Herons"))
