"""A fight in which A casts spells. Its DC is 13, its attack bonus +5, and its modifier +3."""

import rules
from tests.rules.fights import SIDES, Fight, reloaded

SWORD = {"name": "sword", "kind": "melee", "bonus": 5, "damage": "1d8+3", "type": "slashing"}
BODY = {"health": 100, "ac": 12, "weapons": [SWORD], "reactions": "never"}
CASTING = {"ability": "int", "slots": [4] * 9}


class Fixed:
    """Dice that always show the same face."""

    def __init__(self, face):
        self.face = face

    def roll(self, sides):
        return min(self.face, sides)


class Casting(Fight):
    def __init__(self, drawing, *spells, **given):
        for id in set(drawing) & SIDES.keys():
            own = given.get(id, {})
            casts = (
                {"abilities": {"int": 16}, "casting": CASTING}
                if id == "A" or "spells" in own
                else {}
            )
            given[id] = BODY | casts | ({"spells": list(spells)} if id == "A" else {}) | own
        super().__init__(drawing, system="fifth", **given)

    def cast(self, spell, *targets, dice=(), by="A", **keys):
        aim = {"targets": list(targets)} if targets else {}
        return self.do(by, "cast", dice, spell=spell, **aim, **keys)

    def use(self, feature, *targets, dice=(), by="A", **keys):
        aim = {"targets": list(targets)} if targets else {}
        return self.do(by, "use", dice, feature=feature, **aim, **keys)

    def swing(self, actor, target, *dice):
        return self.do(actor, "attack", dice, target=target)

    def end_turn(self, *dice):
        return self.do(self.turn, "end_turn", dice)

    def always(self, face, type, **keys):
        """Plays a command with dice that always show that face."""
        outcome = rules.apply(self.game, {"type": type, **keys}, Fixed(face))
        assert isinstance(outcome, rules.Applied), outcome
        self.game, self.events = reloaded(outcome.game), outcome.events

    def lost(self, id):
        return 100 - self[id].health

    def effects(self, id):
        return sorted({one.name for one in self[id].effects} - self[id].conditions)

    def zone(self):
        (only,) = self.game.zones.values()
        return only
