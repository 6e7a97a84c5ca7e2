"""Fights among creatures whose features are written here, so that a test shows all its numbers."""

import rules
from rules.engine.pools import left_in
from rules.events import Checked
from tests.rules.fights import Fight

SWORD = {"name": "sword", "bonus": 5, "damage": "1d8+3", "type": "slashing"}
BOW = {"name": "bow", "kind": "ranged", "bonus": 5, "damage": "1d6", "range": [20, 60]}
SELF = {"at": "self"}


def damage(dice, type="fire", **more):
    return {"do": "damage", "dice": dice, "type": type, **more}


def effect(*conditions, **more):
    return {"do": "effect", "conditions": conditions, **more}


def alter(how, dice="", **more):
    return {"do": "alter", "how": how, "dice": dice, **more}


def feature(name, *outcomes, **more):
    return {"name": name, "aim": {"range": 60}, "outcomes": outcomes, **more}


def spell(name, *outcomes, level=1, **more):
    return feature(name, *outcomes, spell={"level": level}, **more)


def on(moment, name, *outcomes, cost="reaction", whose="own", **more):
    return feature(name, *outcomes, cost=cost, trigger={"on": moment, "whose": whose}, **more)


def trait(name, *grants):
    return {"name": name, "cost": "passive", "grants": grants}


def having(*features, **sheet):
    """40 Hit Points, AC 12, a sword and a bow; spells at +5 and DC 13, with 3 to add."""
    casting = {"ability": "int", "slots": [2, 2, 1]}
    usual = {"health": 40, "ac": 12, "abilities": {"int": 16}, "casting": casting}
    return usual | {"weapons": [SWORD, BOW], "features": features} | sheet


def fight(drawing, order="", **given):
    sheets = {letter: having() for letter in drawing if letter.isupper()}
    return Fight(drawing, order, system="fifth", **(sheets | given))


def slots(creature):
    return [left_in(creature, f"Level {level} slots") for level in (1, 2, 3)]


def effects(creature):
    return sorted(one.name for one in creature.effects)


def by_the_gm(played, what, target, amount, dice=()):
    """Damage or healing. Gives the totals and the DCs of the saves that follow."""
    command = {"type": f"gm_{what}", "targets": [target], "dice": str(amount)}
    played.game, events = rules.apply(played.game, command, rules.ScriptedDice(dice))
    saves = (one.event for one in events if isinstance(one.event, Checked))
    return [(one.actor, one.purpose, one.roll.total, one.against) for one in saves]
