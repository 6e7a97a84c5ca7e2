"""A fight drawn as text. A, B and C are the party; X, Y and Z are foes; N is neutral."""

import msgspec

import rules
from rules.events import Checked
from rules.state.game import Game

SIDES = dict.fromkeys("ABCD", "party") | dict.fromkeys("WXYZ", "foes") | {"N": "neutral"}
BOW = {"name": "bow", "kind": "ranged", "damage": "1", "range": [30, 60]}
PIKE = {"name": "pike", "reach": 10}
MAUL = {"name": "maul", "damage": "20"}
ACID = {"name": "acid", "kind": "splash", "damage": "3"}


def wall(x1, y1, x2, y2, kind="wall", **more):
    return {"from": [x1, y1], "to": [x2, y2], "kind": kind, **more}


def door(x1, y1, x2, y2, **more):
    return wall(x1, y1, x2, y2, "door", id="door", **more)


def row(first, last, y=0):
    """The squares from one column to another."""
    step = 1 if last >= first else -1
    return [[x, y] for x in range(first, last + step, step)]


def reloaded(game):
    return msgspec.json.decode(msgspec.json.encode(game), type=Game)


class Fight:
    """A capital keyword adds to that creature's sheet. Every command goes through storage."""

    def __init__(self, drawing, order="", live=False, **given):
        rows = drawing.split()
        sheets = {id: given.pop(id) for id in list(given) if id in SIDES}
        places = {
            letter: [x, y]
            for y, line in enumerate(rows)
            for x, letter in enumerate(line)
            if letter in SIDES
        }
        ids = sorted(places | sheets, key=lambda id: (order + id).index(id) * 1000 + ord(id))
        creatures = [
            {"id": id, "side": SIDES[id], "at": places.get(id), **sheets.get(id, {})} for id in ids
        ]
        ground = ["".join("." if letter in SIDES else letter for letter in line) for line in rows]
        scenario = rules.load_scenario({"map": ground, "creatures": creatures, **given})
        self.game, self.events = rules.new_game(scenario, live=live), ()
        if live and scenario.combat:
            self.gm("start_combat", order=ids)

    def __getitem__(self, id):
        return self.game.creatures[id]

    def has(self, id):
        return sorted(self[id].conditions)

    @property
    def turn(self):
        return self.game.combat.turn

    @property
    def left(self):
        return self.game.combat.actions, rules.feet_left(self.game)

    @property
    def prompt(self):
        return self.game.prompt and (self.game.prompt.actor, self.game.prompt.kind)

    def gm(self, type, dice=(), force=False, **keys):
        """Gives the checks that were made. The command must use up exactly `dice`."""
        script = rules.ScriptedDice(dice)
        outcome = rules.apply(self.game, {"type": type, **keys}, script, force=force)
        assert isinstance(outcome, rules.Applied), outcome
        assert not script.left, f"unused dice: {list(script.left)}"
        self.game, self.events = reloaded(outcome.game), outcome.events
        checks = (seen.event for seen in self.told(Checked))
        return [(one.actor, one.purpose, one.roll.total, one.against) for one in checks]

    def do(self, actor, type, dice=(), **keys):
        return self.gm(type, dice, actor=actor, **keys)

    def refusal(self, actor, type, force=False, **keys):
        command = {"type": type, **keys} | ({"actor": actor} if actor else {})
        outcome = rules.apply(self.game, command, rules.ScriptedDice(()), force=force)
        assert isinstance(outcome, rules.Refusal), "it was accepted"
        return outcome

    def refused(self, actor, type, **keys):
        return self.refusal(actor, type, **keys).code

    def end_turns(self, count=1):
        for _ in range(count):
            self.do(self.turn, "end_turn")

    def give(self, target, condition, on=True):
        self.gm("gm_condition", target=target, condition=condition, on=on)

    def watch(self, actor, on, response="attack", **trigger):
        """Sets an Overwatch, and ends the turn."""
        response = {"type": response} if isinstance(response, str) else response
        self.do(actor, "overwatch", trigger={"on": on, **trigger}, response=response)
        self.end_turns()

    def told(self, kind):
        return [seen for seen in self.events if isinstance(seen.event, kind)]

    def ask(self, actor, open_statistics=False, **keys):
        query = {"type": "turn", "actor": actor, **keys}
        return rules.ask(self.game, query, open_statistics=open_statistics)

    def preview(self, actor, type, open_statistics=False, **keys):
        query = {"type": "command", "actor": actor, "command": {"type": type, **keys}}
        return rules.ask(self.game, query, open_statistics=open_statistics)
