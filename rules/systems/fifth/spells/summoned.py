"""The creatures whose figures depend on the casting that summons them."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from rules.combat.powers import SUMMONED
from rules.state.sheet import Size
from rules.systems.fifth.model.creature import Figures
from rules.systems.fifth.model.feature import Feature, Outcome
from rules.systems.fifth.model.outcomes import End, Teleport
from rules.systems.fifth.model.sheet import Attacks, Routine, Sheet
from rules.systems.fifth.model.terms import ABILITIES, Ability
from rules.systems.fifth.model.using import Aim, Attack
from rules.systems.fifth.monsters import monster_sheet
from rules.systems.fifth.spells.shared import ELEMENTS
from rules.systems.fifth.spells.writing import (
    ROOTED,
    SELF,
    area,
    half,
    harm,
    heal,
    lasting,
    point,
    save,
    seen,
    spell,
    whenever,
)
from rules.systems.fifth.statblocks.icons import icon_for


def _strike(name: str, figures: Figures, reach: int, *outcomes: Outcome) -> Feature:
    attack = Attack(bonus=figures.bonus, reach=reach)
    return Feature(name=name, cost="attack", attack=attack, aim=Aim(range=reach), outcomes=outcomes)


def _scores(*scores: int) -> dict[Ability, int]:
    return dict(zip(ABILITIES, scores, strict=True))


def _steed(figures: Figures) -> Sheet:
    level, kind = figures.slot, figures.choice.lower()
    once: dict[str, Any] = {"cost": "bonus", "uses": 1}
    fear = save("wis", dc=figures.dc), lasting("frightened", until="source_end")
    type, gift = {
        "celestial": ("radiant", spell(Aim(), heal(f"2d8+{level}"), name="Healing Touch", **once)),
        "fey": ("psychic", spell(point(60, sight=False), Teleport(), name="Fey Step", **once)),
        "fiend": ("necrotic", spell(seen(feet=60), *fear, name="Fell Glare", **once)),
    }[kind]
    return Sheet(
        name="Otherworldly Steed",
        portrait=icon_for("Warhorse", "beast"),
        type=kind,
        size="large",
        ac=10 + level,
        max_health=5 + 10 * level,
        speed=60,
        fly_speed=60 * (level >= 4),
        abilities=_scores(18, 12, 14, 6, 12, 8),
        features=(_strike("Otherworldly Slam", figures, 5, harm(f"1d8+{level}", type)), gift),
    )


def _insect(figures: Figures) -> Sheet:
    level, kind = figures.slot, figures.choice.lower()
    sting = harm(f"1d6+{3 + level}", "piercing"), harm("1d4", "poison")
    web = harm(f"1d10+{3 + level}", "bludgeoning"), lasting(ROOTED, until="source_start")
    spew = save("con", dc=figures.dc), lasting("poisoned", until="source_start")
    bolt = Attack(kind="ranged", bonus=figures.bonus)
    own = {
        "spider": [spell(Aim(range=60), bolt, *web, name="Web Bolt", cost="attack")],
        "centipede": [spell(seen(feet=10), *spew, name="Venomous Spew", cost="bonus")],
    }
    return Sheet(
        name=f"Giant {kind.title()}",
        portrait=icon_for(f"Giant {kind.title()}", "beast"),
        type="beast",
        size="large",
        ac=11 + level,
        max_health=10 * level - 10,
        speed=40,
        climb_speed=40,
        fly_speed=40 * (kind == "wasp"),
        darkvision=60,
        abilities=_scores(17, 13, 15, 4, 14, 3),
        attacks=level // 2,
        features=(_strike("Poison Jab", figures, 10, *sting), *own.get(kind, ())),
    )


def _dragon(figures: Figures) -> Sheet:
    level, blast = figures.slot, harm("2d6", figures.choice.lower())
    breath = spell(area("cone", 30, 0), half("dex", dc=figures.dc), blast, name="Breath Weapon")
    routine = Attacks(count=level // 2, using=("Rend",)), Attacks(using=(breath.name,))
    return Sheet(
        name="Draconic Spirit",
        portrait=icon_for("Draconic Spirit", "dragon"),
        type="dragon",
        size="large",
        ac=14 + level,
        max_health=10 * level,
        speed=30,
        fly_speed=60,
        swim_speed=30,
        darkvision=60,
        blindsight=30,
        abilities=_scores(19, 14, 17, 10, 14, 14),
        resistances=dict.fromkeys((*ELEMENTS, "poison"), "resistant"),
        immunities=("charmed", "frightened", "poisoned"),
        multiattack=(Routine(parts=routine),),
        features=(_strike("Rend", figures, 10, harm(f"1d6+{4 + level}", "piercing")), breath),
    )


_OBJECTS: dict[str, tuple[Size, int, int, int]] = {
    "medium": ("medium", 10, 1, 4),
    "large": ("large", 20, 2, 6),
    "huge": ("huge", 40, 2, 12),
}
"""Its size, its Hit Points, and the number and the sides of its dice."""


def _object(figures: Figures) -> Sheet:
    size, health, dice, sides = _OBJECTS[figures.choice.lower()]
    slam = f"{dice + figures.steps}d{sides}{3 + figures.mod * (size != 'medium'):+}"
    return Sheet(
        name="Animated Object",
        portrait=icon_for("Animated Object", "construct"),
        type="construct",
        size=size,
        ac=15,
        max_health=health,
        speed=30,
        blindsight=30,
        abilities=_scores(16, 10, 10, 3, 3, 1),
        resistances={"poison": "immune", "psychic": "immune"},
        immunities=("charmed", "exhaustion", "frightened", "paralyzed", "poisoned"),
        features=(_strike("Slam", figures, 5, harm(slam, "force")),),
    )


def _phantom(figures: Figures) -> Sheet | None:
    horse = monster_sheet("Riding Horse")
    fades = whenever("Fades when hurt", "damaged", SELF, End(names=(SUMMONED,)))
    return horse and replace(
        horse, name="Phantom Steed", speed=100, features=(*horse.features, fades)
    )


_MADE: dict[str, Callable[[Figures], Sheet | None]] = {
    "steed": _steed,
    "insect": _insect,
    "dragon": _dragon,
    "object": _object,
    "phantom": _phantom,
}


def summoned_sheet(name: str, figures: Figures) -> Sheet | None:
    """One of these, or else the monster of that name."""
    return _MADE[name](figures) if name in _MADE else monster_sheet(name)
