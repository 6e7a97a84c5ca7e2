"""A character A beside a plain foe X, for the tests of classes."""

from rules.engine.pools import left_in
from tests.rules.fights import Fight

CLUB = {"name": "club", "kind": "melee", "bonus": 0, "damage": "10", "type": "bludgeoning"}
PLAIN = {"health": 100, "ac": 10, "weapons": [CLUB], "reactions": "never"}
SCORES = dict.fromkeys(("str", "dex", "con", "int", "wis", "cha"), 16)


class Bout(Fight):
    """Every score of A is 16. Whoever else is drawn has 100 Hit Points, AC 10 and a club."""

    def __init__(self, class_name, level, *gear, drawing="AX", combat=True, order="", **keys):
        others = {id: PLAIN | keys.pop(id, {}) for id in "BCXYZ" if id in drawing}
        hero = {"class": class_name, "level": level, "abilities": SCORES, "gear": list(gear)}
        hero |= {"reactions": "always"} | keys
        super().__init__(drawing, order, system="fifth", combat=combat, A=hero, **others)

    def use(self, feature, dice=(), **keys):
        return self.do("A", "use", dice, feature=feature, **keys)

    def cannot_use(self, feature, **keys):
        return self.refused("A", "use", feature=feature, **keys)

    def strike(self, weapon, dice, target="X"):
        """Gives the damage dealt."""
        return self._dealt(target, "A", "attack", dice, target=target, weapon=weapon)

    def cast(self, spell, dice=(), **keys):
        """Gives the damage dealt to X."""
        return self._dealt("X", "A", "cast", dice, spell=spell, **keys)

    def suffer(self, dice, target="A"):
        """X gets its turn and swings its club. Gives the damage dealt."""
        while self.turn != "X":
            self.end_turns()
        return self._dealt(target, "X", "attack", dice, target=target, weapon="club")

    def _dealt(self, victim, actor, type, dice, **keys):
        before = self[victim].health
        self.do(actor, type, dice, **keys)
        return before - self[victim].health

    def pool(self, name):
        return left_in(self["A"], name)

    def effects(self, id="A"):
        return sorted({effect.name for effect in self[id].effects})

    def rest(self, kind):
        self.gm("gm_rest", rest=kind)

    def roll(self, kind, ability, dice, dc=None):
        """A answers the GM's call. Gives its last total."""
        return self.gm("gm_call", dice, targets=["A"], ability=ability, kind=kind, dc=dc)[-1][2]
