"""One monster of our own, the Bog Warden, as each program would save it."""

import json

BITE = (
    "Melee Weapon Attack: +5 to hit, reach 10 ft., one target. Hit: 10 (2d6 + 3) piercing damage."
)
SPIT = (
    "The warden spits mud in a 15-foot cone. Each creature in that area must make a DC 12 "
    "Dexterity saving throw, taking 7 (2d6) acid damage on a failed save, or half as much damage "
    "on a successful one."
)
LORE = "The warden knows the name of each target that has drowned here."
PROVISO = "bludgeoning, piercing, and slashing from nonmagical attacks"
SCORES = {"str": 16, "dex": 12, "con": 14, "int": 7, "wis": 11, "cha": 6}
NAMES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
LONG_SCORES = dict(zip(NAMES, SCORES.values(), strict=True))

OLDER = f"""Bog Warden
Large plant, unaligned
Armor Class 14 (natural armor)
Hit Points 45 (6d10 + 12)
Speed 20 ft., climb 10 ft.
STR DEX CON INT WIS CHA
16 (+3) 12 (+1) 14 (+2) 7 (−2) 11 (+0) 6 (−2)
Saving Throws Con +4
Skills Stealth +3
Damage Resistances cold; {PROVISO}
Senses darkvision 60 ft., passive Perception 10
Challenge 2 (450 XP)
Old Names. {LORE}
Actions
Bite. {BITE}
Spit (Recharge 5–6). {SPIT}
"""
NEWER = f"""Bog Warden
Large Plant, Unaligned
AC 14 Initiative +1 (11)
HP 45 (6d10 + 12)
Speed 20 ft., Climb 10 ft.
Str 16 +3 +3 Dex 12 +1 +1 Con 14 +2 +4
Int 7 −2 −2 Wis 11 +0 +0 Cha 6 −2 −2
Skills Stealth +3
Resistances Cold; {PROVISO}
Senses Darkvision 60 ft.; Passive Perception 10
CR 2 (XP 450; PB +2)
Traits
Old Names. {LORE}
Actions
Bite. Melee Attack Roll: +5, reach 10 ft. Hit: 10 (2d6 + 3) Pierc-
ing damage.
Spit (Recharge 5–6). Dexterity Saving Throw: DC 12, each creature in a 15-foot Cone.
Failure: 7 (2d6) Acid damage. Success: Half damage.
"""
SPREADSHEET = (
    "Name,Size,Type,AC,HP,Speed,STR,DEX,CON,INT,WIS,CHA,CR,Saves,Skills,Senses,"
    "Damage Resistances,Actions\n"
    'Bog Warden,Large,plant,14 (bark),45,"20ft, Climb 10ft",16,12,14,7,11,6,2,Con +4,Stealth +3,'
    f'darkvision 60 ft.,"cold; {PROVISO}","Bite. {BITE}\nSpit (Recharge 5-6). {SPIT}"\n'
)

_SHARED = {"name": "Bog Warden", "size": "Large", "type": "plant", "hit_points": 45}
DATABASE = _SHARED | LONG_SCORES | {
    "armor_class": [
        {"type": "natural", "value": 12},
        {"type": "armor", "value": 14},
        {"type": "spell", "value": 16},
    ],
    "speed": {"walk": "20 ft.", "climb": "10 ft."},
    "proficiencies": [
        {"value": 4, "proficiency": {"name": "Saving Throw: CON"}},
        {"value": 3, "proficiency": {"name": "Skill: Stealth"}},
    ],
    "damage_resistances": ["cold", PROVISO],
    "senses": {"darkvision": "60 ft.", "passive_perception": 10},
    "challenge_rating": 2,
    "actions": [
        {"name": "Bite", "desc": BITE, "attack_bonus": 0},
        {
            "name": "Spit",
            "desc": SPIT,
            "usage": {"type": "recharge on roll", "dice": "1d6", "min_value": 5},
            "dc": {"success_type": "none"},
        },
    ],
}  # fmt: skip
OPEN5E_1 = _SHARED | LONG_SCORES | {
    "armor_class": 14,
    "speed": {"walk": 20, "climb": 10},
    "constitution_save": 4,
    "wisdom_save": None,
    "skills": {"stealth": 3},
    "damage_resistances": f"cold; {PROVISO}",
    "senses": "darkvision 60 ft., passive Perception 10",
    "challenge_rating": "2",
    "reactions": None,
    "actions": [{"name": "Bite", "desc": BITE}, {"name": "Spit (Recharge 5-6)", "desc": SPIT}],
}  # fmt: skip
OPEN5E_2 = _SHARED | {
    "size": {"key": "large", "name": "Large"},
    "type": {"key": "plant", "name": "Plant"},
    "armor_class": 14,
    "ability_scores": LONG_SCORES,
    "speed": {"walk": 20.0, "climb": 10.0, "unit": "feet"},
    "saving_throws": {"constitution": 4},
    "skill_bonuses": {"stealth": 3},
    "resistances_and_immunities": {
        "damage_resistances": [{"name": "Cold"}, {"name": "Piercing"}],
        "damage_resistances_display": f"cold; {PROVISO}",
    },
    "darkvision_range": 60.0,
    "challenge_rating": 2.0,
    "actions": [
        {"name": "Spit", "desc": SPIT, "usage_limits": {"type": "RECHARGE_ON_ROLL", "param": 5}},
        {"name": "Bite", "desc": BITE, "action_type": "ACTION"},
    ],
}
IMPROVED = {
    "Name": "Bog Warden",
    "Type": "Large plant, unaligned",
    "HP": {"Value": 45, "Notes": "(6d10+12)"},
    "AC": {"Value": 14, "Notes": ""},
    "Speed": ["20 ft.", "climb 10 ft."],
    "Abilities": {key.title(): score for key, score in SCORES.items()},
    "DamageResistances": [
        "cold",
        "bludgeoning",
        "piercing",
        "and slashing from nonmagical attacks",
    ],
    "Saves": [{"Name": "Con", "Modifier": 4}],
    "Skills": [{"Name": "Stealth", "Modifier": 3}],
    "Senses": ["darkvision 60 ft."],
    "Challenge": "2",
    "Actions": [
        {"Name": "Bite", "Content": BITE, "Usage": ""},
        {"Name": "Spit", "Content": SPIT, "Usage": "Recharge 5-6"},
    ],
}


def item(name, type, text="", /, **system):
    return {"name": name, "type": type, "system": {"description": {"value": text}, **system}}


def actor(*items, senses=None):
    abilities = {
        key: {"value": one, "proficient": int(key == "con")} for key, one in SCORES.items()
    }
    resisted = {"value": ["cold", "bludgeoning", "piercing", "slashing"], "bypasses": ["mgc"]}
    hide = item("Bark", "equipment", equipped=True, type={"value": "medium"}, armor={"value": 13})
    return {
        "name": "Bog Warden",
        "type": "npc",
        "img": "tokens/warden.webp",
        "items": [hide, *items],
        "system": {
            "abilities": abilities,
            "attributes": {
                "ac": {"calc": "default", "flat": None},
                "hp": {"value": 3, "max": 45},
                "movement": {"walk": 20, "climb": 10, "fly": None},
                "senses": senses or {"darkvision": 60, "units": "ft"},
            },
            "details": {"type": {"value": "plant"}, "cr": 2},
            "traits": {"size": "lg", "dr": resisted},
            "skills": {"ste": {"value": 1}},
        },
    }


_ACTION = {"activation": {"type": "action"}}
FOUNDRY_3 = actor(
    item(
        "Bite", "weapon", actionType="mwak", ability="str", range={"value": 10},
        damage={"parts": [["2d6 + @mod", "piercing"]]}, **_ACTION,
    ),
    item(
        "Spit", "feat", f'<section class="secret"><p>{SPIT}</p></section><p>Mud flies!</p>',
        actionType="save", recharge={"value": 5}, **_ACTION,
    ),
)  # fmt: skip
_WITH_ACTIVITIES = (
    item(
        "Bite", "weapon", "<p>[[/attack extended]]. [[/damage average extended]].</p>",
        range={"reach": 10},
        damage={"base": {"number": 2, "denomination": 6, "types": ["piercing"]}},
        activities={"a": {"type": "attack", "damage": {"includeBase": True}, **_ACTION}},
    ),
    item(
        "Spit", "feat",
        "<p><em>Dexterity Saving Throw:</em> DC [[lookup @save.dc.value activity=s]], each "
        "creature in a [[lookup @target.template.size activity=s]]-foot &amp;Reference[Cone].</p>"
        "<p>Failure: [[/damage average]] damage.</p><p>Success: Half damage.</p>",
        uses={"max": "1", "recovery": [{"period": "recharge", "formula": "5"}]},
        activities={"s": {
            "type": "save", **_ACTION, "target": {"template": {"size": "15"}},
            "save": {"ability": ["dex"], "dc": {"calculation": "con"}},
            "damage": {"parts": [{"number": 2, "denomination": 6, "types": ["acid"]}]},
        }},
    ),
)  # fmt: skip

FILES = {
    "2014 text": OLDER,
    "2024 text": NEWER,
    "spreadsheet": SPREADSHEET,
} | {
    name: json.dumps(data, indent=1)
    for name, data in {
        "5e-database": [DATABASE],
        "Open5e 1": {"count": 1, "next": None, "results": [OPEN5E_1]},
        "Open5e 2": OPEN5E_2,
        "Improved Initiative": [IMPROVED],
        "Improved Initiative backup": {"Creatures.x1": IMPROVED, "Spells.y": {"Name": "Mud"}},
        "older backup": {"ImprovedInitiative.Creatures.x1": json.dumps(IMPROVED)},
        "Foundry 3": FOUNDRY_3,
        "Foundry 4": actor(*_WITH_ACTIVITIES),
        "Foundry 5": actor(*_WITH_ACTIVITIES, senses={"ranges": {"darkvision": 60}}),
    }.items()
}


def hero(class_name="Cleric"):
    """A Dwarf of level 3, who rolled 8 and took the average for her later Hit Points."""
    rolls = [{"type": "HitPoints", "value": {"1": "max", "2": 8, "3": "avg"}}]
    scores = SCORES | {"wis": 17}
    return {
        "name": "Brannoc",
        "type": "character",
        "system": {
            "abilities": {key: {"value": score} for key, score in scores.items()},
            "attributes": {"ac": {"calc": "default"}, "hp": {"value": 20, "max": None}},
            "details": {"biography": {"value": "<p>Fears &lt;eels&gt;.</p>"}},
            "skills": {"med": {"value": 1}, "ste": {"value": 1}},
            "currency": {"gp": 12, "sp": 0},
        },
        "items": [
            item(class_name, "class", levels=3, hitDice="d8", advancement=rolls),
            item("Hill Dwarf", "race"),
            item("Eel Sense", "feat", "<p>She knows where the eels are.</p>"),
            item(
                "Chain Mail", "equipment", equipped=True,
                type={"value": "heavy"}, armor={"value": 16},
            ),
            item(
                "Grandmother", "weapon", magicalBonus=1, type={"baseItem": "mace"},
                actionType="mwak", damage={"parts": [["1d6 + @mod", "bludgeoning"]]},
            ),
            item("Candle", "loot", quantity=4),
            item("Bless", "spell", level=1, preparation={"mode": "prepared", "prepared": True}),
            item("Bane", "spell", level=1, preparation={"mode": "prepared", "prepared": False}),
            item("Sacred Flame", "spell", level=0),
        ],
    }  # fmt: skip
