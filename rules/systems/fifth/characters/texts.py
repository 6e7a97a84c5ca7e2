"""The source's text of features and feats, mended, and our own words where it has none."""

import re

from rules.systems.fifth.srd.source import records

_STRAY = re.compile(
    r"\s*(System Reference Document 5\.2\.1 \d+|(General|Epic Boon|Fighting Style) Feats$)"
)
_RUN_IN = " Two-Weapon Fighting Fighting Style Feat (Prerequisite: Fighting Style Feature) "
"""The source has this feat at the end of the one before it."""

METAMAGIC = {
    "Careful Spell": (1, "Allies in the spell, up to your Charisma modifier, save and take none."),
    "Distant Spell": (1, "Doubles the spell's range. Touch becomes 30 ft."),
    "Empowered Spell": (1, "Rerolls low damage dice, up to your Charisma modifier."),
    "Extended Spell": (1, "Doubles how long it lasts, with Advantage to keep Concentration."),
    "Heightened Spell": (2, "One target saves against it with Disadvantage."),
    "Quickened Spell": (2, "A spell that takes an action takes a Bonus Action."),
    "Seeking Spell": (1, "Rerolls the d20 of a spell attack that misses."),
    "Subtle Spell": (1, "No words or gestures give the spell away, so it cannot be countered."),
    "Transmuted Spell": (1, "Swaps Acid, Cold, Fire, Lightning, Poison or Thunder for another."),
    "Twinned Spell": (1, "One more target, for a spell that a higher slot would give one."),
}
"""Each with its cost in Sorcery Points."""
OWN_WORDS = {
    **{name: words for name, (_, words) in METAMAGIC.items()},
    "Protector": "Martial weapons and Heavy armour.",
    "Thaumaturge": "One more cantrip, and Wisdom added to Arcana and Religion.",
    "Magician": "One more cantrip, and Wisdom added to Arcana and Nature.",
    "Warden": "Martial weapons and Medium armour.",
    "Blessed Warrior": "Two Cleric cantrips, cast with Charisma.",
    "Druidic Warrior": "Two Druid cantrips, cast with Wisdom.",
    "Divine Strike": "Once a turn, a weapon hit deals 1d8 more Radiant damage; 2d8 from level 14.",
    "Primal Strike": "Once a turn, a hit deals 1d8 more elemental damage; 2d8 from level 15.",
    "Potent Spellcasting": "Wisdom is added to the damage of your cantrips.",
    "Colossus Slayer": "Once a turn, a weapon hit on a wounded creature deals 1d8 more.",
    "Horde Breaker": "Once a turn, one more attack, on a creature beside your first target.",
    "Escape the Horde": "Opportunity attacks on you have Disadvantage.",
    "Multiattack Defense": "Whoever hits you has Disadvantage on its other attacks that turn.",
    "Draconic Flight": "A Bonus Action gives you wings for 10 minutes, as fast as you walk.",
    "Cloud’s Jaunt": "A Bonus Action teleports you up to 30 ft.",
    "Fire’s Burn": "A hit deals 1d10 more Fire damage.",
    "Frost’s Chill": "A hit deals 1d6 more Cold damage, and slows the target by 10 ft for a round.",
    "Hill’s Tumble": "A hit knocks a Large or smaller target Prone.",
    "Stone’s Endurance": "A Reaction takes 1d12 + Constitution off damage to you.",
    "Storm’s Thunder": "A Reaction deals 1d8 Thunder damage to whoever hurts you within 60 ft.",
    "Agonizing Blast": "Charisma is added to the damage of one cantrip.",
    "Devil’s Sight": "You see 120 ft through any darkness, even a spell's.",
    "Devouring Blade": "Three attacks with your pact weapon.",
    "Eldritch Mind": "Advantage on saves to keep Concentration.",
    "Eldritch Smite": "A hit with your pact weapon can spend a slot for Force damage and Prone.",
    "Eldritch Spear": "One cantrip reaches 30 ft farther for each of your levels.",
    "Gaze of Two Minds": "A Bonus Action lets you use a willing creature's senses.",
    "Gift of the Depths": "You swim and breathe water, and cast Water Breathing once a day.",
    "Gift of the Protectors": "Once a day, somebody named in your book drops to 1 and not to 0.",
    "Investment of the Chain Master": "Your familiar flies or swims, and attacks at your word.",
    "Lessons of the First Ones": "You gain an Origin feat.",
    "Lifedrinker": "Once a turn, your pact weapon deals 1d6 more, and a Hit Die can heal you.",
    "Pact of the Blade": "One melee weapon uses your Charisma, and you are proficient with it.",
    "Pact of the Tome": "Three cantrips and two level 1 rituals, from any list.",
    "Repelling Blast": "A hit with one cantrip pushes a Large or smaller target 10 ft.",
    "Thirsting Blade": "Two attacks with your pact weapon.",
    "Witch Sight": "Truesight for 30 ft.",
}


def mended(text: str) -> str:
    """Without soft hyphens, page footers and the next heading."""
    return _STRAY.sub("", re.sub("\xad ?", "", text)).strip()


def feat_text(name: str) -> str:
    if name in ("Great Weapon Fighting", "Two-Weapon Fighting"):
        both = records("feats")["Great Weapon Fighting"]["description"].split(_RUN_IN)
        return mended(both[name == "Two-Weapon Fighting"])
    return mended(records("feats")[name]["description"])
