"""Recorded `kept/1.0.0-campaign/`, which `test_kept_campaign.py` opens.

It was run once, with release 1.0.0 (commit 4c77066) as the server and the library. It must never be
run again over those files: their worth is that no later code has touched them. It is kept to say
what they hold, and is not kept in step with the modules that it imports.

| file | holds |
| --- | --- |
| `data.zip`, `backup.zip`, `export.zip` | the data folder, the site's backup and the archive |
| `seats.json` | the campaign's id, each seat's number and token, and the `seq` of each landmark |
| `answers.json.xz` | for each viewer: the view at every `seq`, the log, timeline and handouts |
| `games.json.xz` | each `rules.Game` that stopped at a prompt, its answer, dice and outcome |
"""

import json
import lzma
import tempfile
from importlib.metadata import version
from pathlib import Path

import msgspec

import rules
from tests.content.files import noise, portal, saved, send, unzipped, uvtt, xy, zipped
from tests.support.clients import ok
from tests.support.server import Server
from vtt.table.changes import apply_patch
from vtt.table.state import Table

TARGET = Path(__file__).with_name("kept") / "1.0.0-campaign"
OPTIONS = {"death_turns": 4, "cover_bonus": 3, "charge_turn_dcs": [4, 14, 19, 29]}
SKILLED = {"strength": 40, "acrobatics": 40, "stealth": 40, "first_aid": 40, "dexterity": 2}
BURN = {"ability": "dexterity", "dc": 12, "half": True}
ANA = {
    "name": "Ana 🗡",
    "max_health": 200,
    "ac": 14,
    "torch": 20,
    "tags": ["human"],
    "modifiers": SKILLED | {"initiative": 3, "sling": 40},
    "weapons": [
        {"name": "axe", "bonus": 20, "damage": "1d8+2 slashing"},
        {"name": "fire", "kind": "splash", "damage": "1d6", "save": BURN, "count": 3},
    ],
    "powers": [
        {"name": "Daze", "uses": 3, "condition": "stunned", "rounds": 2, "range": 60},
        {"name": "Mend", "uses": 2, "healing": "2d4+1", "range": 60},
    ],
}
BRAN = {
    "name": "Бран",
    "max_health": 150,
    "fly_speed": 30,
    "swim_speed": 20,
    "darkvision": 30,
    "traits": ["slips_past_enemies"],
    "modifiers": {"sling": -40, "perception": 3},
    "weapons": [
        {"name": "spear", "bonus": 20, "damage": "2d6kh1"},
        {"name": "bow", "kind": "ranged", "bonus": 4, "damage": "1d6!", "range": [20, 120]},
        {"name": "holy water", "kind": "splash", "damage": "2d4", "harms": "undead"},
    ],
    "powers": [
        {
            "name": "Cinders",
            "kind": "voidcall",
            "master": True,
            "uses": 1,
            "area": {"shape": "cone", "feet": 15},
            "save": BURN,
            "damage": "2d6[fire]",
            "terrain": "s",
        },
        {"name": "Bolt", "bonus": 5, "damage": "(1d4+1)*2", "range": 60},
    ],
}
ORC = {
    "name": "Grukk",
    "alias": "Orc",
    "max_health": 300,
    "reactions": "ask",
    "weapons": [{"name": "club", "bonus": 20, "damage": "1d4"}],
}
WOLF = {"name": "Wolf", "max_health": 120, "modifiers": {"strength": -40, "dexterity": 15}}
HALL = {
    "name": "The hall",
    "map": [".o..........#.._", *["." * 16] * 7, ".....~~.......ww", "..............ww"],
    "smoke": [[0, 9], [1, 9]],
    "walls": [
        {"from": [13, 0], "to": [13, 1]},
        {"from": [13, 1], "to": [13, 2], "kind": "door", "id": "closet"},
        {"from": [13, 2], "to": [13, 4]},
        {"from": [13, 4], "to": [16, 4], "kind": "door", "id": "panel", "secret": True},
    ],
    "creatures": [
        {"id": "orc", "side": "foes", "at": [8, 3], "health": 300, **ORC},
        {"id": "wolf", "side": "foes", "at": [8, 5], "health": 110, **WOLF},
        {"id": "lurker", "side": "foes", "at": [15, 3], "name": "Lurker", "tags": ["undead"]},
    ],
}


class Evening:
    """Plays the campaign, and notes the `seq` of each landmark in `marks`."""

    def __init__(self, server):
        self.gm = gm = server.account("keeper").campaign("The Long Night", **OPTIONS)
        self.ana, self.bob = gm.invite("Ana"), gm.invite("Bob")
        self.sam = gm.invite("Sam", "spectator")
        self.marks = {}

    @property
    def seq(self):
        return ok(self.gm.get("view/"))["seq"]

    def scene(self, content, filename):
        return ok(send(self.gm, "scenes/", content, filename))["id"]

    def act(self, actor, kind, **keys):
        seat = {"ana": self.ana, "bran": self.bob, "wolf": self.bob}.get(actor, self.gm)
        seat.do(kind, actor=actor, **keys)

    def turn(self, actor, **places):
        """Hands over the turn, with Actions to spare, and stands creatures where wanted."""
        more = [{"type": "give_turn", "target": actor}, {"type": "gm_actions", "actions": 9}]
        placing = [{"type": "gm_place", "target": id, "at": at} for id, at in places.items()]
        self.gm.do("batch", commands=placing + more)

    def next_round(self):
        began = self.gm.view()["round"]
        while self.gm.view()["round"] == began:
            self.gm.do("skip_turn")

    def answer(self, kind, accept=True, **keys):
        prompt = self.gm.view()["prompt"]
        assert prompt["kind"] == kind, prompt
        self.act(prompt["actor"], "answer", accept=accept, **keys)

    def watch(self, actor, response="move", **trigger):
        self.act(actor, "overwatch", trigger=trigger, response={"type": response})

    def play(self):
        self.slips_of_the_gm()
        self.marks["last_withdrawn"] = self.seq
        self.the_yard()
        self.prompts()
        self.the_hall()
        self.actions()
        self.last_fight()
        self.marks["last"] = self.seq

    def slips_of_the_gm(self):
        """The only stretch with a fog reset or an undone showing, in scenes not shown again."""
        gm = self.gm
        vault = self.scene(saved(noise((48, 32))), "vault [6x4].png")
        study = self.scene({"name": "The study", "map": [3, 3], "creatures": []}, "study.json")
        gm.do("show_scene", scene=vault)
        gm.do("place", id="scout", sheet={"name": "Scout"}, side="party", at=[0, 1])
        gm.do("place", id="lich", sheet={"name": "Lich"}, side="foes", at=[5, 1])
        gm.do("edit_walls", put=[{"id": "between", "from": [3, 0], "to": [3, 4]}])
        self.marks["fog_reset"] = gm.do("reset_fog")["seq"]
        gm.do("align_grid", square=[7.5, 7.5], offset=[1, 1])
        self.marks["undone_showing"] = gm.do("show_scene", scene=study)["seq"]
        gm.do("undo")
        gm.do("duplicate_scene", scene=vault, id="second-vault")
        gm.do("rename_scene", scene="second-vault", name="Another vault")
        gm.do("delete_scene", scene="second-vault")
        gm.do("restore_scene", scene="second-vault")
        gm.do("delete_scene", scene=study)

    def the_yard(self):
        gm, ana, bob = self.gm, self.ana, self.bob
        light = {"position": xy(2, 2), "range": 3, "color": "ffffcc88"}
        doors = [portal((6, 2), (6, 3)), portal((6, 5), (6, 6), closed=False)]
        walls = [(6, 0), (6, 2)], [(6, 3), (6, 5)], [(6, 6), (6, 8)]
        plan = uvtt(*walls, picture=saved(noise((40, 32), 1)), portals=doors, lights=[light])
        gm.do("show_scene", scene=self.scene(plan, "yard.dd2vtt"))
        picture = ok(send(gm, "uploads/", saved(noise((8, 8)))))["id"]
        sheet = ANA | {"portrait": f"upload:{picture}"}
        ok(gm.post("bestiary/", json={"side": "party", "sheet": sheet}))
        ok(gm.post("bestiary/", json={"side": "foes", "sheet": ORC}))
        gm.do("place", id="ana", sheet=sheet, side="party", at=[1, 1])
        gm.do("place", id="bran", sheet=BRAN, side="party", at=[1, 3])
        gm.do("assign", target="ana", seat=ana.number)
        bob.do("claim", target="bran")
        gm.do("set_table", players_edit_sheets=True, turn_seconds=90)
        bob.do("edit_sheet", actor="bran", sheet=BRAN | {"ac": 12})
        ana.do("set_habits", actor="ana", reactions="ask", yields="ask")
        gm.do("set_dark", dark=True)
        gm.do("edit_lights", put={"brazier": {"at": [8.5, 2.5], "feet": 10, "colour": "#ff8800"}})
        gm.do("switch_portals", to="door")
        gm.do("resize_board", width=11, height=8)
        gm.do("paint_terrain", squares=[[3, 3], [3, 4]], terrain="~")
        ana.do("move", actor="ana", path=[[2, 1], [3, 2], [4, 2], [5, 2]])
        gm.do("paint_fog", reveal=True, area={"shape": "room", "at": [8, 4]})
        brush = {"shape": "brush", "points": [[9, 6], [10, 7]], "radius": 1}
        gm.do("paint_fog", reveal=True, area=brush)
        gm.do("set_fog", mode="hand")
        gm.do("edit_notes", put={"well": {"at": [4, 4], "text": "The key is down the well."}})
        gm.do("draw", id="sign", drawing={"shape": "label", "points": [[2, 6]], "text": "Gate"})
        ana.do("draw", id="way", drawing={"shape": "freehand", "points": [[1, 1], [4, 2.5]]})
        bob.do("draw", id="blast", drawing={"shape": "cone", "points": [[1, 3], [4, 3]]})
        bob.do("erase", ids=[f"{bob.number}-blast"])
        letter = {"title": "The letter", "markdown": "Come *alone*.", "picture": picture}
        gm.do("put_handout", id="letter", handout=letter | {"seats": [ana.number]})
        gm.do("put_handout", id="draft", handout={"title": "A draft"})
        gm.do("remove_handout", id="draft")
        ana.do("chat", text="Who goes first? <b>Not me</b>")
        ana.do("chat", text="I take the ruby.", to=[gm.number])
        gm.do("chat", text="You hear wolves.", to=[bob.number])
        self.sam.do("chat", text="Good luck, all!")
        bob.do("roll", dice="4d6k3+1 strength")
        ana.do("roll", dice="d%", secret=True)
        gm.do("roll", dice="2d20kl1", secret=True)

        hall = self.scene(HALL, "hall.json")
        ok(send(gm, f"scenes/{hall}/picture/", saved(noise((48, 30), 2))))
        privately = {"type": "gm_door", "door": "panel", "state": "locked"}
        order = {"id": "in-private", "scene": hall, "command": privately}
        assert ok(gm.post("commands/", json=order))["ok"]
        gm.do("show_scene", scene=hall, bring=["ana", "bran"], at=[2, 3])
        gm.do("assign", target="wolf", seat=bob.number)

    def prompts(self):
        """A fight with every kind of prompt, and every step that can wait under one."""
        gm, act, turn, answer = self.gm, self.act, self.turn, self.answer
        gm.do("gm_place", target="bran", at=[2, 5])
        first = gm.do("start_combat", order=["ana", "bran", "orc", "wolf"])["seq"]
        act("ana", "charge", waypoints=[[5, 3]], actions=2)
        answer("charge_target", target="orc", waypoints=[[7, 3]])
        act("ana", "end_turn")
        act("bran", "brace")
        act("bran", "end_turn")
        act("orc", "push", target="ana")
        answer("yield")
        act("orc", "end_turn")
        act("wolf", "charge", target="bran", waypoints=[[3, 5]], actions=2)
        answer("brace")
        act("wolf", "end_turn")

        gm.do("gm_place", target="ana", at=[2, 3])
        act("ana", "charge", target="orc", waypoints=[[8, 2]], actions=2)
        answer("opportunity")
        self.watch_attacks()

        self.next_round()
        turn("ana", ana=[2, 3], bran=[2, 4], orc=[9, 3], wolf=[10, 7])
        act("ana", "power", power="Daze", target="wolf")
        self.ambush()
        assert self.seq < 100, self.seq
        while self.seq < 99:
            self.ana.do("roll", dice="1d20+3")
        act("orc", "charge", target="ana", waypoints=[[3, 3]], actions=2)
        self.marks["snapshot"] = self.seq
        answer("overwatch_move", path=[[1, 3]])
        gm.do("undo")
        gm.do("undo")
        gm.do("redo")
        answer("overwatch_move", path=[[1, 2], [0, 2]])
        self.marks["published"] = [first, gm.do("end_combat")["seq"]]
        gm.do("publish", first=first, last=self.seq)

    def watch_attacks(self):
        self.turn("ana", ana=[7, 3])
        self.watch("ana", on="attacks", target="me")
        self.turn("bran")
        self.watch("bran", on="attacks", target="me", who="wolf")
        self.turn("wolf")
        self.act("wolf", "grapple", target="bran")
        self.answer("overwatch_move", accept=False)
        self.turn("orc")
        self.act("orc", "attack", target="ana")
        self.answer("overwatch_move", accept=False)

    def ambush(self):
        self.watch("ana", on="moves_within", feet=15, who="orc")
        self.turn("bran")
        trigger = {"on": "moves_within", "feet": 15, "who": "orc"}
        self.act("bran", "overwatch", trigger=trigger, response={"type": "attack", "weapon": "bow"})
        self.turn("orc")

    def the_hall(self):
        gm = self.gm
        gm.do("set_spectating", side=None, delay=30, chat=False)
        gm.do("set_spectating", side="party", delay=0, chat=True)
        gm.do("set_table", paused=True)
        gm.do("set_table", paused=False, open_statistics=True, turn_seconds=None)
        ogre = {"name": "Ogre", "size": "huge", "max_health": 80, "portrait": "icon:ogre"}
        gm.do("add_creature", id="ogre", sheet=ogre, side="foes", at=[9, 5], health=60)
        gm.do("place", id="rat", sheet={"name": "Rat", "minion": True}, side="foes", at=[0, 3])
        gm.do("place", id="monk", sheet={"name": "Monk"}, side="neutral", at=[1, 1], hidden=True)
        gm.do("edit_creature", target="monk", hidden=False)
        gm.do("set_owner", target="monk", owner=None)

    def actions(self):
        """A fight with rolled initiative, and each action and order that the first left out."""
        gm, act, turn = self.gm, self.act, self.turn
        gm.do("start_combat", initiative={"ana": 50}, surprised=["ogre", "lurker"])
        gm.do("set_initiative", target="bran", value=45)
        gm.do("set_order", order=["ana", "bran", "orc", "wolf", "ogre", "lurker"])
        gm.do("gm_alert", target="ogre")
        turn("ana", ana=[0, 2], bran=[13, 8], orc=[4, 2], wolf=[0, 1])
        act("ana", "attack", target="rat")
        gm.do("gm_health", target="rat", health=0)
        act("ana", "throw", target="orc", weapon="fire")
        act("ana", "grapple", target="wolf")
        act("ana", "move", path=[[1, 3]])
        act("ana", "release", target="wolf")
        gm.do("gm_place", target="ana", at=[1, 2])
        gm.do("gm_health", target="monk", health=0)
        act("ana", "stabilize", target="monk")
        act("ana", "power", power="Mend", target="monk")
        act("ana", "drop_prone")
        act("ana", "stand")
        act("ana", "dodge")
        gm.do("give_turn", target="bran")
        gm.do("gm_actions", actions=9)
        act("bran", "move", path=[[13, 7], [14, 7]], mode="fly")
        gm.do("gm_place", target="bran", at=[14, 8])
        act("bran", "move", path=[[15, 9]], mode="swim")
        gm.do("gm_place", target="bran", at=[12, 1])
        act("bran", "door", door="closet")
        act("bran", "search")
        act("bran", "throw", square=[9, 3], weapon="holy water")
        act("bran", "power", power="Cinders", square=[15, 2])
        bolt = {"type": "power", "power": "Bolt"}
        act("bran", "overwatch", trigger={"on": "called", "text": "a howl"}, response=bolt)
        gm.do("gm_trigger", target="bran", subject="orc")
        turn("ogre")
        act("ogre", "pivot")
        turn("wolf", wolf=[2, 0])
        act("wolf", "take_cover")
        gm.do("gm_condition", target="wolf", condition="grappled", on=True)
        act("wolf", "escape")
        gm.do("remove_creature", target="rat")
        turn("orc", orc=[2, 8])
        charge = {"type": "charge", "actor": "orc", "waypoints": [[7, 8], [7, 5]], "actions": 2}
        order = {"id": "forced", "force": True, "command": charge | {"target": "ana"}}
        assert ok(gm.post("commands/", json=order))["ok"]
        gm.do("end_combat")

    def last_fight(self):
        """Under other options, and left at a prompt with all that lasts still on the board."""
        gm, act, turn = self.gm, self.act, self.turn
        cards = {"randomiser": "cards", "deck": [1, 13], "manoeuvres": "cmd"}
        gm.do("set_options", options=OPTIONS | cards | {"disabled": ["pivot"]})
        gm.do("gm_condition", target="orc", condition="prone", on=False)
        gm.do("start_combat", order=["ana", "bran", "orc", "wolf", "ogre"])
        turn("ana", ana=[2, 3], bran=[2, 4], orc=[3, 2], wolf=[3, 3])
        act("ana", "attack", target="orc")
        act("ana", "attack", target="orc")
        gm.do("set_options", options=OPTIONS | {"diagonals": "alternating", "disabled": ["pivot"]})
        gm.do("gm_health", target="monk", health=0)
        act("ana", "power", power="Daze", target="ogre")
        self.watch("ana", on="moves_in_sight", who="orc")
        turn("orc", orc=[10, 3])
        act("orc", "move", path=[[9, 3], [8, 3]])
        self.answer("overwatch_move", accept=False)
        turn("lurker", lurker=[15, 3])
        gm.do("gm_door", door="closet", state="closed")
        act("lurker", "hide")
        self.next_round()
        turn("ana")
        act("ana", "grapple", target="wolf")
        act("ana", "overwatch", trigger={"on": "opens_door"}, response={"type": "dodge"})
        turn("bran", bran=[2, 1], orc=[9, 1])
        self.watch("bran", on="moves_within", feet=15, who="orc")
        turn("orc")
        act("orc", "charge", target="bran", waypoints=[[3, 1]], actions=2)
        assert gm.view()["prompt"] == {"actor": "bran", "kind": "overwatch_move", "subject": None}


def answers_to(seat, last, **looking):
    log = ok(seat.get("log/", params={"after": 0, "limit": 500, **looking}))
    assert not log["more"]
    return {
        "views": [seat.view(seq=seq, **looking) for seq in range(last + 1)],
        "log": log["entries"],
        "timeline": ok(seat.get("timeline/", params=looking)),
        "handouts": ok(seat.get("handouts/", params=looking)),
    }


def history(archive):
    """Each command of the log with its dice and the table before it, and then the last table."""
    table = msgspec.json.decode(archive["start.json"], type=Table)
    for entry in map(json.loads, archive["log.jsonl"].splitlines()):
        yield entry["command"]["command"], entry["dice"], table
        table = apply_patch(table, entry["change"])
    yield {}, [], table


def stopped_games(archive):
    for command, results, table in history(archive):
        if command.get("type") == "answer":
            game, dice = table.scene().game, rules.ScriptedDice(results)
            after, told = rules.apply(game, command, dice)
            assert not dice.left
            yield {"game": game, "answer": command, "dice": results, "after": after, "events": told}


def undo_stops(archive):
    """The `seq` whose view each undo brings back, from the last entry to the first."""
    tables = [table for *_, table in history(archive)]
    stops = [len(tables) - 1]
    while seq := tables[stops[-1]].undo:
        stops.append(seq - 1)
    return stops[1:]


def packed(value):
    return lzma.compress(msgspec.json.encode(value), preset=9 | lzma.PRESET_EXTREME)


def record(server):
    evening = Evening(server)
    evening.play()
    gm, marks = evening.gm, evening.marks
    seats = {"gm": gm, "ana": evening.ana, "bob": evening.bob, "sam": evening.sam}
    answers = {name: answers_to(seat, marks["last"]) for name, seat in seats.items()}
    answers["foes"] = answers_to(gm, marks["last"], side="foes")
    published = {"side": "*", "after": marks["published"][0], "limit": 500}
    answers["published"] = ok(evening.ana.get("replay/", params=published))
    answers["bestiary"] = ok(gm.get("bestiary/"))
    export = gm.get("export/").content
    about = {
        "campaign": gm.campaign_id,
        "seats": {name: {"number": one.number, "token": one.token} for name, one in seats.items()},
        "marks": marks | {"undo_stops": undo_stops(unzipped(export))},
    }
    return {
        "export.zip": export,
        "seats.json": msgspec.json.format(msgspec.json.encode(about), indent=0) + b"\n",
        "answers.json.xz": packed(answers),
        "games.json.xz": packed(list(stopped_games(unzipped(export)))),
    }


def main():
    if TARGET.exists() or version("sightline") != "1.0.0":
        raise SystemExit("This recording is release 1.0.0's, and is never made again.")
    with tempfile.TemporaryDirectory() as folder:
        with Server(Path(folder, "site")) as server:
            made = record(server)
            server.vtt("backup", Path(folder, "backup.zip")).check_returncode()
            server.stop()
        made["backup.zip"] = Path(folder, "backup.zip").read_bytes()
        files = [*server.data.glob("sightline.sqlite3*"), *server.data.glob("campaigns/**/*")]
        site = {str(f.relative_to(server.data)): f.read_bytes() for f in files if f.is_file()}
        made["data.zip"] = zipped(site)
    TARGET.mkdir()
    for name, content in made.items():
        (TARGET / name).write_bytes(content)


if __name__ == "__main__":
    main()
