"""Every feature that a character has gained, as parts of its sheet."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.systems.fifth.characters.features import (  # noqa: F401  Each adds to `GIVERS`.
    arcane,
    barbarian,
    bard,
    divine,
    druid,
    fighter,
    monk,
    origins,
    ranger,
    rogue,
)
from rules.systems.fifth.characters.features.parts import GIVERS, Part, on_self, partly, passive
from rules.systems.fifth.characters.invocations import AT_WILL, FOR_A_CANTRIP
from rules.systems.fifth.characters.making import Making
from rules.systems.fifth.model.feature import Feature
from rules.systems.fifth.model.using import Cost

_WORKED_IN = {
    *AT_WILL,
    *FOR_A_CANTRIP,
    *"""
    Additional Fighting Style, Archery, Aura Expansion, Beast Spells, Blessed Strikes,
    Blessed Warrior, Body and Mind, Bonus Proficiencies, Boon of Truesight,
    Circle of the Land Spells, Damage Resistance, Darkvision, Defense, Defensive Tactics,
    Deflect Energy, Deft Explorer, Devouring Blade, Divine Order, Draconic Ancestry,
    Draconic Resilience, Draconic Spells, Druidic, Druidic Warrior, Dwarven Toughness,
    Eldritch Invocations, Eldritch Master, Elemental Fury, Elven Lineage,
    Expertise, Extra Attack, Faithful Steed, Fast Movement, Favored Enemy, Feral Senses,
    Fiend Spells, Fiendish Legacy, Fiendish Resilience, Fighting Style, Giant Ancestry,
    Gift of the Depths, Gnomish Lineage, Hunter’s Prey, Instinctive Pounce, Jack of All Trades,
    Keen Senses, Lessons of the First Ones, Life Domain Spells, Magical Discoveries,
    Magical Secrets, Magician, Memorize Spell, Metamagic, Mindless Rage, Mystic Arcanum,
    Nature’s Ward, Oath of Devotion Spells, Otherworldly Presence, Pact Magic, Pact of the Tome,
    Paladin’s Smite, Potent Cantrip, Potent Spellcasting, Primal Champion, Primal Knowledge,
    Primal Order, Protector, Roving, Scholar, Sear Undead, Skilled, Skillful, Slippery Mind,
    Spell Mastery, Spellcasting, Tactical Shift, Thaumaturge, Thirsting Blade,
    Three Extra Attacks, Two Extra Attacks, Unarmored Defense, Unarmored Movement, Versatile,
    Warden, Weapon Mastery, Witch Sight, Trance
    """.replace("\n    ", " ")
    .strip()
    .split(", "),
}
"""Features whose whole effect is in the sheet's figures, its spells or another feature."""
_PARTLY = {
    "Elemental Affinity": "Adding Charisma to one of a spell's darts or rays.",
    "Empowered Evocation": "Adding Intelligence to one of a spell's darts or rays.",
    "Heightened Focus": "Taking another creature along with Step of the Wind.",
    "Persistent Rage": "Getting your Rages back on rolling Initiative.",
    "Improved Blessed Strikes": "Temporary Hit Points from a cantrip.",
    "Improved Elemental Fury": "The longer range of cantrips.",
    "Signature Spells": "Getting them back on a Short Rest.",
    "Contact Patron": "Passing the spell's save.",
    "Words of Creation": "The second target.",
    "Dragon Companion": "Casting it without Concentration.",
}
_COUNTED: dict[str, tuple[Cost, int, str]] = {
    "Abjure Foes": ("action", 1, "Channel Divinity"),
    "Boon of Fate": ("free", 1, "short_rest"),
    "Divine Intervention": ("action", 1, "long_rest"),
    "Gift of the Protectors": ("free", 1, "long_rest"),
    "Holy Nimbus": ("bonus", 1, "long_rest"),
    "Hurl Through Hell": ("free", 1, "long_rest"),
    "Intimidating Presence": ("bonus", 1, "long_rest"),
    "Natural Recovery": ("free", 2, "long_rest"),
    "Nature’s Sanctuary": ("action", 1, "Wild Shape"),
    "Overchannel": ("free", 1, "long_rest"),
    "Peerless Skill": ("free", 1, "Bardic Inspiration"),
    "Quivering Palm": ("free", 4, "Focus Points"),
    "Stroke of Luck": ("free", 1, "short_rest"),
    "Superior Defense": ("free", 3, "Focus Points"),
}
"""Those that the GM judges, with their cost: so many uses until a rest, or so much of a pool."""


def class_parts(making: Making) -> Iterator[Part]:
    for name, (source, text) in making.gained.items():
        for part in GIVERS[name](making) if name in GIVERS else [_unwritten(name)]:
            if isinstance(part, Feature):
                making.sources[part.name] = source
                yield replace(part, kind="class", text=part.text or text)
            else:
                yield part


def _unwritten(name: str) -> Feature:
    if name in _PARTLY:
        return passive(name, **partly(_PARTLY[name]))
    if name in _WORKED_IN or name.startswith("Magic Initiate"):
        return passive(name)
    if name not in _COUNTED:
        return passive(name, judged="not")
    cost, count, limit = _COUNTED[name]
    paid = (
        {"uses": count, "refill": limit} if "_rest" in limit else {"pool": limit, "spends": count}
    )
    return on_self(name, cost=cost, judged="not", **paid)
