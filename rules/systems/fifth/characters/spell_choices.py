"""Choosing spells, and those that a class always has prepared."""

from collections.abc import Callable, Collection
from functools import cache

from rules.engine.builder import BuildOption
from rules.systems.fifth.characters.making import Making
from rules.systems.fifth.characters.tables import spell_slots
from rules.systems.fifth.srd.source import Record, records

_FAVOURITES = (
    """
Eldritch Blast, Sorcerous Burst, Vicious Mockery, Sacred Flame, Fire Bolt, Produce Flame,
Ray of Frost, Guidance, Starry Wisp, Shocking Grasp, Light, Spare the Dying, Mage Hand,
Healing Word, Magic Missile, Hex, Bless, Cure Wounds, Guiding Bolt, Shield, Hellish Rebuke,
Thunderwave, Mage Armor, Entangle, Faerie Fire, Burning Hands, Shield of Faith, Sleep,
Spiritual Weapon, Misty Step, Scorching Ray, Hold Person, Moonbeam, Shatter, Web, Spike Growth,
Fireball, Spirit Guardians, Counterspell, Call Lightning, Hypnotic Pattern, Haste, Dispel Magic,
Ice Storm, Banishment, Greater Invisibility, Cone of Cold, Flame Strike, Hold Monster,
Mass Cure Wounds, Chain Lightning, Heal, Circle of Death, Finger of Death, Fire Storm, Sunburst,
Power Word Stun, Meteor Swarm, Mass Heal, Power Word Kill,
Command, Divine Favor, Searing Smite, Ensnaring Strike, Heroism, Goodberry, Fog Cloud, Bane,
Lesser Restoration, Shining Smite, Barkskin, Magic Weapon, Pass without Trace
""".replace("\n", " ")
    .strip()
    .split(", ")
)
"""The defaults, the better first within each level."""

_ALWAYS = {
    "Cleric": {
        3: "Aid, Bless, Cure Wounds, Lesser Restoration",
        5: "Mass Healing Word, Revivify",
        7: "Aura of Life, Death Ward",
        9: "Greater Restoration, Mass Cure Wounds",
    },
    "Paladin": {
        3: "Protection from Evil and Good, Shield of Faith",
        5: "Aid, Zone of Truth",
        9: "Beacon of Hope, Dispel Magic",
        13: "Freedom of Movement, Guardian of Faith",
        17: "Commune, Flame Strike",
    },
    "Sorcerer": {
        3: "Alter Self, Chromatic Orb, Command, Dragon’s Breath",
        5: "Fear, Fly",
        7: "Arcane Eye, Charm Monster",
        9: "Legend Lore, Summon Dragon",
    },
    "Warlock": {
        3: "Burning Hands, Command, Scorching Ray, Suggestion",
        5: "Fireball, Stinking Cloud",
        7: "Fire Shield, Wall of Fire",
        9: "Geas, Insect Plague",
    },
    "Arid": {3: "Blur, Burning Hands, Fire Bolt", 5: "Fireball", 7: "Blight", 9: "Wall of Stone"},
    "Polar": {
        3: "Fog Cloud, Hold Person, Ray of Frost",
        5: "Sleet Storm",
        7: "Ice Storm",
        9: "Cone of Cold",
    },
    "Temperate": {
        3: "Misty Step, Shocking Grasp, Sleep",
        5: "Lightning Bolt",
        7: "Freedom of Movement",
        9: "Tree Stride",
    },
    "Tropical": {
        3: "Acid Splash, Ray of Sickness, Web",
        5: "Stinking Cloud",
        7: "Polymorph",
        9: "Insect Plague",
    },
}
"""The subclass's spells, by class or by a Druid's land, and then by level."""
_FREE = {
    "Paladin’s Smite": ("Divine Smite", 1),
    "Faithful Steed": ("Find Steed", 1),
    "Druidic": ("Speak with Animals", 0),
    "Contact Patron": ("Contact Other Plane", 1),
    "Dragon Companion": ("Summon Dragon", 1),
}


def casting_ability(class_name: str) -> str | None:
    casting = records("classes")[class_name]["spellcasting"]
    return str(casting["ability"][:3].lower()) if casting else None


@cache
def spell_option(name: str) -> BuildOption:
    spell = records("spells")[name]
    hint = " · ".join((spell["school"], spell["casting_time"].split(",")[0], spell["range"]))
    return BuildOption(
        name, hint, group=f"Level {spell['level']}" if spell["level"] else "Cantrips"
    )


def choose_spells(
    making: Making,
    id: str,
    title: str,
    ability: str,
    lists: Collection[str],
    levels: Collection[int],
    *,
    count: int = 1,
    level: int = 1,
    free: int | None = 0,
    fits: Callable[[Record], bool] = bool,
) -> None:
    """Asks for spells of those `levels` on any of the class `lists`, or with none on any list."""
    if making.level < level:
        return
    ranks = {
        name: spell["level"]
        for name, spell in records("spells").items()
        if spell["level"] in levels
        and (free != 0 or name not in making.spells)
        and (not lists or any(each in lists for each in spell["classes"]))
        and fits(spell)
    }
    # The best of each level comes before the second best of any.
    liked = [name for name in _FAVOURITES if name in ranks]
    place = {
        name: [ranks[one] for one in liked[:n]].count(ranks[name]) for n, name in enumerate(liked)
    }
    step, making.step = making.step, "spells"
    chosen = making.ask(
        id,
        title,
        map(spell_option, sorted(ranks, key=ranks.__getitem__)),
        count=count,
        level=level,
        prefer=sorted(liked, key=place.__getitem__),
        changeable=id == "spells",
    )
    making.step = step
    for name in chosen:
        making.learn(name, title, ability, free)


def learn_granted_spells(making: Making, ability: str) -> None:
    """Those that its class gives without a choice."""
    subclass = records("classes")[making.class_name]["subclass"]
    for level, names in _ALWAYS.get(making.picked("land") or making.class_name, {}).items():
        for name in names.split(", ") if level <= making.level else ():
            making.learn(name, subclass, ability)
    for feature, (name, free) in _FREE.items():
        if making.has(feature):
            making.learn(name, feature, ability, free)
    if making.has("Favored Enemy"):
        making.learn("Hunter’s Mark", "Favored Enemy", ability, making.column("Favored Enemy"))
    for name in ("Power Word Heal", "Power Word Kill") if making.has("Words of Creation") else ():
        making.learn(name, "Words of Creation", ability)


def choose_class_spells(making: Making, ability: str) -> None:
    name = making.class_name
    highest = max(spell_slots(name, making.level))
    cantrips = making.column("Cantrips") + (making.has("Thaumaturge") or making.has("Magician"))
    choose_spells(making, "cantrips", "Cantrips", ability, [name], [0], count=cantrips)
    others = ["Cleric", "Druid", "Wizard"]
    lists = [name, *others] if making.has("Magical Secrets") else [name]
    count, levels = making.column("Prepared Spells"), range(1, highest + 1)
    choose_spells(making, "spells", "Prepared spells", ability, lists, levels, count=count)
    if name == "Bard":
        title, levels = "Magical Discoveries", range(highest + 1)
        choose_spells(making, "discoveries", title, ability, others, levels, count=2, level=6)
    for rank in (6, 7, 8, 9) if name == "Warlock" else ():
        id, title = f"arcanum_{rank}", f"Mystic Arcanum of level {rank}"
        choose_spells(making, id, title, ability, [name], [rank], level=2 * rank - 1, free=1)
    if name == "Wizard":
        for rank in (1, 2):
            id, title = f"mastery_{rank}", f"Spell Mastery of level {rank}"
            choose_spells(
                making, id, title, ability, [name], [rank], level=18, free=None, fits=_takes_action
            )
        title = "Signature Spells"
        choose_spells(making, "signature", title, ability, [name], [3], count=2, level=20, free=1)


def _takes_action(spell: Record) -> bool:
    return bool(spell["casting_time"].startswith("Action"))
