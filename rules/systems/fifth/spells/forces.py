"""The spells that seize, lift and shake, and those that are thrown by hand."""

from rules.systems.fifth.model.feature import Feature, FollowUp, Repeat
from rules.systems.fifth.model.outcomes import End
from rules.systems.fifth.spells.shared import HOVERS, LINES, MINUTES
from rules.systems.fifth.spells.writing import (
    FAR,
    MARK,
    MELEE,
    PRONE,
    ROOTED,
    SEEN,
    SELF,
    Part,
    again,
    area,
    cannot,
    caster_gets,
    chose,
    creatures,
    half,
    harm,
    hook,
    lasting,
    need,
    once,
    point,
    save,
    seen,
    spell,
    whenever,
    zone,
)

_HUGE = need("size_at_most", "huge")
_FLIES = hook("bring_hand", when="always")


def _gesture(name: str, *parts: Part) -> Feature:
    return again(name, "bonus", creatures(feet=FAR), need("near_hand", amount=65), *parts)


_GESTURES = (
    _gesture("Clenched Fist", MELEE, _FLIES, harm("5d8", "force", "2d8")),
    _gesture("Forceful Hand", _HUGE, save("str"), _FLIES, hook("hand_pushes")),
    _gesture("Grasping Hand", _HUGE, save("dex"), _FLIES, hook("hand_grasps")),
    again("Interposing Hand", "bonus", creatures(feet=FAR), hook("hand_shields", amount=60)),
)
_CRUSH = _gesture("Crushing Hand", need("in_hand"), harm("4d6+@mod", "bludgeoning", "2d6"))
ARCANE_HAND = spell(
    creatures(feet=125),
    hook("make_hand"),
    caster_gets(*_GESTURES, _CRUSH),
    caster_gets(
        cannot(*(f"use {one.name}" for one in (*_GESTURES, _CRUSH))),
        name="Has moved the hand",
        until="source_start",
        needs=(need("in_combat", of="self"),),
    ),
    once("first_gesture"),
    choices=tuple(one.name for one in _GESTURES),
)

_GRIP, _SEIZED = "Telekinetic grip", ("the creature", "its weapon")
_BODILY = (*chose(_SEIZED[0]), _HUGE)
_CARRY = again(
    "Move what is held",
    "free",
    point(60, sight=False),
    hook("on_each_held"),
    hook("haul", amount=30, when="miss", needs=chose("to that place")),
    hook("rise", amount=30, when="miss", needs=chose("up")),
    hook("rise", amount=-30, when="miss", needs=chose("down")),
    End(to="self"),
    choices=("to that place", "up", "down"),
)
_SEIZE = (
    save("str"),
    hook("let_others_go", text=_GRIP, when="always"),
    lasting("restrained", HOVERS, name=_GRIP, until="source_end", needs=_BODILY),
    caster_gets(_CARRY, name=_GRIP, until="this_turn", when="hit", needs=_BODILY),
    hook("drop_weapon", amount=30, needs=chose(_SEIZED[1])),
)
TELEKINESIS = spell(
    SEEN,
    *_SEIZE,
    caster_gets(again("Seize by thought", "action", seen(feet=60), *_SEIZE, choices=_SEIZED)),
    choices=_SEIZED,
)

_GROUNDED = need("airborne", unless=True)
_SHAKEN = PRONE, hook("distract")
_FISSURE = again(
    "Open a fissure",
    "free",
    area("wall", 200, FAR, width=10, tether=100),
    _GROUNDED,
    need("from_me", "Inside Earthquake"),
    save("dex"),
    hook("expel", text="wholly", when="miss"),
    hook("falls_in"),
    once("open_fissure", dice="1d10"),
    once("use_up", amount=6),
    choices=LINES,
)
_DIG_OUT = Repeat(at=("action",), check="athletics", save=save("str", dc=20))
_COLLAPSE = again(
    "A structure collapses",
    "free",
    area("sphere", 100, FAR, tether=100),
    half("dex"),
    harm("12d6", "bludgeoning"),
    PRONE,
    lasting(ROOTED, _DIG_OUT, name="Buried", outlasts=True),
    choices=tuple(f"rubble of {feet} ft" for feet in (10, 15, 20, 25, 30, 40, 50, 100)),
)
EARTHQUAKE = spell(
    area("sphere", 100, sight=True),
    _GROUNDED,
    save("dex"),
    *_SHAKEN,
    zone("earth", _GROUNDED, save("dex"), *_SHAKEN, difficult=True, within=(MARK,)),
    caster_gets(whenever("Aftershock", "turn_end", SELF, hook("pulse")), _COLLAPSE),
    caster_gets(_FISSURE, name="Earthquake: fissures", until="this_turn"),
    once("count_fissures", dice="1d6", text="Earthquake: fissures", amount=6),
)

_UPWARD = lasting(ROOTED, HOVERS, name="Falling upward"), hook("fall_upward", amount=100)
_UNSETTLED = need("from_me", "Falling upward", unless=True)
_FALL = (
    FollowUp(needs=(need("beside_a_wall"),), save=save("dex"), outcomes=_UPWARD),
    FollowUp(needs=(need("beside_a_wall", unless=True),), outcomes=_UPWARD),
)
REVERSE_GRAVITY = spell(
    area("cylinder", 50),
    zone("magic", _UNSETTLED, *_FALL, at=("appears", "enters")),
    choices=("open sky", *(f"ceiling at {feet} ft" for feet in range(10, 101, 10))),
)

_BLAST = again("Set off the bead", "free", SELF, hook("distract"))
_GATHER = whenever("The bead swells", "turn_end", SELF, hook("swell", text="steps"))
_THROW_BEAD = again(
    "Throw the bead",
    "action",
    point(40, sight=False),
    need("beside_the_bead", of="self"),
    save("dex", ignores_cover=True),
    hook("throw_bead", amount=40, when="miss"),
    hook("burst_bead"),
)
DELAYED_BLAST_FIREBALL = spell(
    area("sphere", 20),
    caster_gets(_BLAST, _GATHER, afterwards=(hook("pulse"),)),
    zone("fire", half("dex"), harm("12d6", "fire", "1d6"), light=5, within=(lasting(_THROW_BEAD),)),
)

_FROST = half("con"), harm("10d6", "cold", "1d6"), hook("freeze_water", amount=15, when="always")
_SHATTERS = End(to="self", when="always")
_GLOBE = (
    again("Throw the globe", "action", area("sphere", 60, 40), *_FROST, _SHATTERS),
    again("Hand over the globe", "free", creatures(feet=5), hook("pass_globe")),
    again("Set down the globe", "free", SELF, hook("pass_globe")),
    whenever("The globe strains", "turn_start", SELF, hook("strain_globe", amount=MINUTES)),
)
FREEZING_SPHERE = spell(
    area("sphere", 60),
    need("choice", "fire it"),
    *_FROST,
    caster_gets(*_GLOBE, name="Frigid globe", until="rest", needs=chose("keep it")),
    choices=("fire it", "keep it"),
)
