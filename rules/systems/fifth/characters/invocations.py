"""A Warlock's invocations: what each needs, and what each asks in its turn."""

from rules.building.asking import named
from rules.engine.builder import BuildOption
from rules.systems.fifth.characters.feats import choose_feat
from rules.systems.fifth.characters.making import Making
from rules.systems.fifth.characters.spell_choices import choose_spells
from rules.systems.fifth.characters.texts import OWN_WORDS
from rules.systems.fifth.srd.source import records

_BLADE, _TOME, _CHAIN = "Pact of the Blade", "Pact of the Tome", "Pact of the Chain"
AT_WILL = {
    "Armor of Shadows": (1, "Mage Armor"),
    _CHAIN: (1, "Find Familiar"),
    "Fiendish Vigor": (2, "False Life"),
    "Mask of Many Faces": (2, "Disguise Self"),
    "Misty Visions": (2, "Silent Image"),
    "Otherworldly Leap": (2, "Jump"),
    "Ascendant Step": (5, "Levitate"),
    "Master of Myriad Forms": (5, "Alter Self"),
    "One with Shadows": (5, "Invisibility"),
    "Whispers of the Grave": (7, "Speak with Dead"),
    "Visions of Distant Realms": (9, "Arcane Eye"),
}
"""Those that give a spell at will, with the level that each needs."""
_NEEDS = {
    "Agonizing Blast": (2, ""),
    "Eldritch Mind": (1, ""),
    "Repelling Blast": (2, ""),
    "Devil’s Sight": (2, ""),
    **{name: (level, "") for name, (level, _) in AT_WILL.items()},
    _BLADE: (1, ""),
    _TOME: (1, ""),
    "Eldritch Spear": (2, ""),
    "Lessons of the First Ones": (2, ""),
    "Gaze of Two Minds": (5, ""),
    "Gift of the Depths": (5, ""),
    "Eldritch Smite": (5, _BLADE),
    "Thirsting Blade": (5, _BLADE),
    "Investment of the Chain Master": (5, _CHAIN),
    "Gift of the Protectors": (9, _TOME),
    "Lifedrinker": (9, _BLADE),
    "Devouring Blade": (12, "Thirsting Blade"),
    "Witch Sight": (15, ""),
}
"""The level and the other invocation that each needs. The defaults come first."""
FOR_A_CANTRIP = {
    "Agonizing Blast": "agonizing",
    "Repelling Blast": "repelling",
    "Eldritch Spear": "spear",
}
"""Each with the id of its question."""
_ATTACKS = ("Eldritch Blast", "Chill Touch", "Poison Spray", "True Strike")
_REPEATED = dict.fromkeys((*FOR_A_CANTRIP, "Lessons of the First Ones"), 3)


def _words(name: str) -> str:
    return f"You cast {AT_WILL[name][1]} without a slot." if name in AT_WILL else OWN_WORDS[name]


def choose_invocations(making: Making) -> None:
    given, allowed = making.given.get("invocations", ()), []
    for name, (level, other) in _NEEDS.items():
        if level <= making.level and (not other or (other in allowed and named(other, given))):
            allowed.append(name)
    options = [BuildOption(name, _words(name)) for name in allowed]
    count = making.column("Eldritch Invocations")
    chosen = making.ask("invocations", "Eldritch Invocations", options, count=count, most=_REPEATED)
    for name in chosen:
        making.gain(name, "Eldritch Invocations", _words(name))
        if name in AT_WILL:
            making.learn(AT_WILL[name][1], name, "cha", None)
    for number in range(chosen.count("Lessons of the First Ones")):
        choose_feat(making, f"lesson_{number + 1}", "Lessons of the First Ones")
    if making.has("Gift of the Depths"):
        making.learn("Water Breathing", "Gift of the Depths", "cha", 1)
    if making.has(_BLADE):
        melee = [name for name, each in records("weapons").items() if each["kind"] == "Melee"]
        making.ask("pact_weapon", "Pact weapon", melee, prefer=["Longsword"], changeable=True)


def choose_for_invocations(making: Making) -> None:
    """The choices that follow from its spells."""
    making.step = "spells"
    if making.has(_TOME):
        choose_spells(making, "tome_cantrips", f"Cantrips from {_TOME}", "cha", (), [0], count=3)
        choose_spells(
            making,
            "tome_rituals",
            f"Rituals from {_TOME}",
            "cha",
            (),
            [1],
            count=2,
            fits=lambda spell: "Ritual" in spell["casting_time"],
        )
    cantrips = [name for name in _ATTACKS if name in making.spells]
    for name, id in FOR_A_CANTRIP.items():
        count = making.chosen["invocations"].count(name)
        making.ask(id, f"Cantrip for {name}", cantrips, count=count)
