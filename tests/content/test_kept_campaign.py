"""A whole campaign that release 1.0.0 stored still reads, replays, undoes and plays on as it did.

`record_campaign.py` says what the files hold. A later release may add keys to any answer.
"""

import json
import lzma
import re
import zipfile
from itertools import groupby

import jsonpatch
import msgspec
import pytest

import rules
from tests.content.campaign import tile
from tests.content.files import opened, send, unzipped
from tests.content.keep import KEPT
from tests.content.recorded import assert_holds
from tests.support.clients import Seat, ok
from tests.support.server import Server

FOLDER = KEPT / "1.0.0-campaign"
ABOUT = json.loads((FOLDER / "seats.json").read_bytes())
MARKS = ABOUT["marks"]
LAST = MARKS["last"]
GUESTS = ("ana", "bob", "sam")
LOOKS = {"gm": ("gm", {}), "foes": ("gm", {"side": "foes"})} | {name: (name, {}) for name in GUESTS}
"""For each recorded viewer, the seat that asks and what it asks to see."""

# With `recorded.REWORDED`, all that is no longer given as it was recorded, on purpose.
WITHDRAWN_UNTIL = dict.fromkeys(GUESTS, 19)
"""By viewer, the `seq` of the first view that is still served. Its lines follow that entry.

Release 1.0.0 did not note when a guest sat down, so their past begins just before the log first
names one of them. That takes in the fog reset and the undone showing, which end at 15.
"""


def unpacked(name):
    return json.loads(lzma.decompress((FOLDER / name).read_bytes()))


@pytest.fixture(scope="module")
def answers():
    return unpacked("answers.json.xz")


def seats_by_token(server):
    return {
        name: Seat(server.url, seat["token"], ABOUT["campaign"], seat["number"])
        for name, seat in ABOUT["seats"].items()
    }


def seats_by_import(server):
    account = server.account()
    gm = account.gm_of(ok(send(account, "imports/", (FOLDER / "export.zip").read_bytes())))
    seats = {"gm": gm}
    for name in GUESTS:
        number = ABOUT["seats"][name]["number"]
        seats[name] = seat = Seat(server.url, None, gm.campaign_id, number)
        seat.submit(ok(gm.post(f"seats/{number}/link/"))["url"])
        seat.headers.update(seat.csrf)
    return seats


@pytest.fixture(scope="module", params=["database", "backup", "archive"])
def seats(request, tmp_path_factory):
    """The campaign's seats by name. One test plays on in it, so it stays the last to use this."""
    data = tmp_path_factory.mktemp("site")
    if request.param == "database":
        with zipfile.ZipFile(FOLDER / "data.zip") as files:
            files.extractall(data)
    server = Server(data, env={"DATABASE_URL": ""} if request.param == "database" else None)
    if request.param == "backup":
        server.vtt("restore", FOLDER / "backup.zip").check_returncode()
    with server:
        yield seats_by_import(server) if request.param == "archive" else seats_by_token(server)
        assert "Traceback" not in server.log, server.log


def with_a_server(test):
    return pytest.mark.slow(pytest.mark.server(test))


def replayed(seat, first, **looking):
    """The view at each `seq` from `first` on, and the log's entries, by way of `replay/`."""
    replay = ok(seat.get("replay/", params={"after": first, "limit": 500, **looking}))
    assert not replay["more"]
    updates = {update["seq"]: update for update in replay["updates"]}
    views = {first: replay["view"]}
    for seq in range(first + 1, LAST + 1):
        patch = updates[seq]["patch"] if seq in updates else ()
        views[seq] = jsonpatch.apply_patch(views[seq - 1], patch) if patch else views[seq - 1]
    lines = [{"seq": seq, "events": it["events"]} for seq, it in updates.items() if it["events"]]
    return views, lines


def test_the_recording_holds_every_kind_of_thing_that_1_0_0_stored():
    log = unzipped((FOLDER / "export.zip").read_bytes())["log.jsonl"].decode()
    entries = [json.loads(line) for line in log.splitlines()]
    happenings = [happening for entry in entries for happening in entry["events"]]
    events = [seen["event"] for happening in happenings for seen in happening.get("events", ())]

    def kinds(things):
        return " ".join(sorted({thing["type"] for thing in things}))

    assert kinds(happenings) == "announced played rolled said shared"
    assert kinds(events) == (
        "affected began burst checked damaged declared ended halted healed overruled reacted "
        "scattered stepped swung"
    )
    assert kinds(entry["command"]["command"] for entry in entries) == (
        "add_creature add_scene align_grid answer assign attack batch brace charge chat claim "
        "delete_scene dodge door draw drop_prone duplicate_scene edit_creature edit_lights "
        "edit_notes edit_sheet edit_walls end_combat end_turn erase escape give_turn gm_actions "
        "gm_alert gm_condition gm_door gm_health gm_place gm_trigger grapple hide move overwatch "
        "paint_fog paint_terrain pivot place power publish push put_handout redo release "
        "remove_creature remove_handout rename_scene reset_fog resize_board restore_scene roll "
        "search set_dark set_fog set_habits set_initiative set_options set_order set_owner "
        "set_picture set_spectating set_table show_scene skip_turn stabilize stand start_combat "
        "switch_portals take_cover throw undo"
    )
    # The twelfth step, `tumble`, runs as soon as it is pushed, and so was never stored.
    assert " ".join(sorted(set(re.findall(r'"step":"(\w+)"', log)))) == (
        "aftermath charging impale reposition resolve riposte shoved stagger strike travel watching"
    )
    prompts = {case["game"]["prompt"]["kind"] for case in unpacked("games.json.xz")}
    assert prompts == {"brace", "charge_target", "opportunity", "overwatch_move", "yield"}


def test_the_recording_holds_a_snapshot_taken_at_a_prompt(answers):
    backup = unzipped((FOLDER / "backup.zip").read_bytes())
    (table,) = (rows for name, rows in backup.items() if name.endswith("snapshot.jsonl"))
    columns, *rows = map(json.loads, table.splitlines())
    assert MARKS["snapshot"] in [row[columns.index("seq")] for row in rows]
    assert answers["gm"]["views"][MARKS["snapshot"]]["prompt"]["kind"] == "overwatch_move"


def public_part(game):
    """What the library documents of a game, as plain data."""
    combat, keys = game["combat"], ("at", "side", "health", "conditions", "death_turns")
    creatures = {
        id: {key: sorted(one[key]) if key == "conditions" else one[key] for key in keys}
        for id, one in game["creatures"].items()
    }
    turn = [combat[key] for key in ("order", "round", "turn", "actions")]
    return {"creatures": creatures, "turn": turn, "prompt": game["prompt"]}


def test_a_game_stored_at_a_prompt_goes_on_as_it_did():
    for number, case in enumerate(unpacked("games.json.xz")):
        game = msgspec.json.decode(json.dumps(case["game"]), type=rules.Game)
        dice = rules.ScriptedDice(case["dice"])
        after, events = json.loads(msgspec.json.encode(rules.apply(game, case["answer"], dice)))
        assert_holds(public_part(case["after"]), public_part(after), f"game {number}")
        assert_holds(case["events"], events, f"game {number}/events")
        assert not dice.left


@with_a_server
@pytest.mark.parametrize("viewer", LOOKS)
def test_every_view_and_line_is_given_again(seats, answers, viewer):
    name, looking = LOOKS[viewer]
    seat, recorded, first = seats[name], answers[viewer], WITHDRAWN_UNTIL.get(viewer, 0)
    views, lines = replayed(seat, first, **looking)
    for seq, view in views.items():
        assert_holds(recorded["views"][seq], view, f"replay at {seq}")
    # Each of these loads the table afresh, so past the snapshot's neighbours they are a sample.
    for seq in {*range(0, LAST, 7), MARKS["undone_showing"], 99, 100, 101, LAST}:
        assert seat.view(seq=seq, **looking) == views[max(seq, first)], seq

    log = ok(seat.get("log/", params={"after": 0, "limit": 500, **looking}))["entries"]
    wanted = [entry for entry in recorded["log"] if entry["seq"] > first]
    assert [entry["seq"] for entry in log] == [entry["seq"] for entry in wanted]
    for old, new in zip(wanted, log, strict=True):
        assert_holds(old, new, f"log at {old['seq']}")
    assert lines == log
    for route in ("timeline", "handouts"):
        assert_holds(recorded[route], ok(seat.get(f"{route}/", params=looking)), route)


@with_a_server
def test_the_published_fight_the_bestiary_and_the_pictures_are_given_again(seats, answers):
    asking = {"side": "*", "after": MARKS["published"][0], "limit": 500}
    given, recorded = ok(seats["ana"].get("replay/", params=asking)), answers["published"]
    old, new = recorded["view"], given["view"]
    for was, now in zip(recorded["updates"], given["updates"], strict=True):
        old, new = (jsonpatch.apply_patch(v, u["patch"]) for v, u in ((old, was), (new, now)))
        assert_holds([old, was["events"]], [new, now["events"]], f"published at {was['seq']}")
    assert_holds(answers["bestiary"], ok(seats["gm"].get("bestiary/")), "bestiary")
    assert opened(tile(seats["ana"])).getbbox()
    portrait = new["creatures"]["ana"]["portrait"].removeprefix("upload:")
    assert opened(seats["bob"].get(f"uploads/{portrait}/").content).size == (8, 8)


def board(view):
    """What of the GM's view an undo brings back: not who may see what, nor what a clock sets."""
    play = ("options", "round", "turn", "order", "actions", "feet", "prompt", "creatures")
    ground = ("scene", "walls", "terrain", "lights", "fog", "marks")
    private = ("scenes", "shown", "notes", "party_explored", "covered")
    return {key: view[key] for key in play + ground} | {key: view["gm"][key] for key in private}


def changes(boards):
    return [each for each, _ in groupby(boards)]


def boards_until_refused(gm, command):
    with gm.connect() as socket:
        boards = [board(socket.view)]
        while (result := socket.command(command))["ok"] or result["code"] == "rate_limited":
            boards.append(board(socket.view))
    assert result["code"] == f"nothing_to_{command}", result
    return changes(boards)


@with_a_server
def test_undo_goes_back_to_the_start_and_redo_to_the_prompt_which_is_answered(seats, answers):
    gm, views = seats["gm"], answers["gm"]["views"]
    stops = changes(board(views[seq]) for seq in (LAST, *MARKS["undo_stops"]))
    assert stops[-1] == board(views[0])
    for command, wanted in (("undo", stops), ("redo", stops[::-1])):
        for number, pair in enumerate(zip(wanted, boards_until_refused(gm, command), strict=True)):
            assert_holds(*pair, f"{command} {number}")

    seats["bob"].do("answer", actor="bran", accept=True, path=[[2, 2]])
    view = gm.view()
    assert view["prompt"] is None
    assert [view["creatures"][id]["at"] for id in ("bran", "orc")] == [[2, 2], [3, 1]]
    blow = ok(gm.get("log/", params={"limit": 1}))["entries"][0]["events"]
    assert [line["kind"] for line in blow if line["type"] == "check"] == ["attack"]
