"""The Sorcerer, the Warlock and the Wizard, with their subclasses."""

from typing import Any

from rules.state.sheet import Pool
from rules.systems.fifth.characters.features.parts import (
    ANY_RANGE,
    MINUTE,
    SELF,
    Parts,
    always,
    attack_is,
    fixed,
    for_a_slot,
    gives,
    is_under,
    lasting,
    on_self,
    other_damage,
    partly,
    passive,
    upon,
)
from rules.systems.fifth.characters.making import Making
from rules.systems.fifth.characters.texts import METAMAGIC
from rules.systems.fifth.model.feature import Feature, Outcome
from rules.systems.fifth.model.grants import Flag, RollGrant, SenseGrant, SpeedGrant
from rules.systems.fifth.model.needs import Need
from rules.systems.fifth.model.outcomes import Alter, Damage, Heal, Refill, Special
from rules.systems.fifth.model.terms import slot_pool
from rules.systems.fifth.model.using import Aim, Trigger
from rules.systems.fifth.spells.shared import FAMILIARS

POINTS = "Sorcery Points"
ELEMENTS = ("acid", "cold", "fire", "lightning", "poison", "thunder")
_SLOT_COSTS = {1: (2, 2), 2: (3, 3), 3: (5, 5), 4: (6, 7), 5: (7, 9)}
"""By a slot's level, its cost in points and the Sorcerer's level that it needs."""
_SPELL = Need(test="spell")
_ONE_OPTION = Need(test="flag", of="self", names=("metamagic",), unless=True)

fixed(
    "Innate Sorcery",
    on_self(
        "Innate Sorcery",
        lasting(
            "removed",
            Flag(name="spell_dc", amount=1),
            RollGrant(edge="advantage", needs=(_SPELL,)),
            rounds=MINUTE,
        ),
        uses=2,
    ),
)


@gives("Font of Magic")
def _font(making: Making) -> Parts:
    yield Pool(POINTS, making.column(POINTS))
    spent = (Need(test="lacks_some", of="self", names=(POINTS,)),)
    yield from for_a_slot(making, "Font of Magic", POINTS, each_level=True, needs=spent)
    for rank, (cost, level) in _SLOT_COSTS.items():
        if making.level >= level:
            yield on_self(
                f"Create a level {rank} slot",
                Refill(pool=slot_pool(rank), amount="1"),
                pool=POINTS,
                spends=cost,
                needs=(Need(test="lacks_some", of="self", names=(slot_pool(rank),)),),
                text=f"Spends {cost} Sorcery Points to bring back a slot of level {rank}.",
            )


def _option(name: str, **fields: Any) -> Feature:
    """It is taken just before the spell that it changes."""
    held = lasting(
        "source_start", Flag(name="metamagic"), Flag(name=name), ends=("casts",), to="self"
    )
    given = {"cost": "free", "pool": POINTS, "spends": METAMAGIC[name][0], "needs": (_ONE_OPTION,)}
    return on_self(name, held, *fields.pop("outcomes", ()), **(given | fields))


for _name in ("Careful", "Distant", "Extended", "Quickened", "Subtle", "Twinned"):
    fixed(f"{_name} Spell", _option(f"{_name} Spell"))
fixed("Transmuted Spell", _option("Transmuted Spell", choices=ELEMENTS))
fixed(
    "Empowered Spell",
    on_self(
        "Empowered Spell",
        lasting("source_start", Flag(name="Empowered Spell")),
        cost="free",
        pool=POINTS,
        needs=(is_under("Empowered Spell", unless=True),),
    ),
)
fixed(
    "Heightened Spell",
    _option(
        "Heightened Spell",
        aim=Aim(range=300),
        outcomes=(
            lasting(
                "this_turn",
                RollGrant(on="save", edge="disadvantage", needs=(_SPELL, Need(test="source"))),
                name="Heightened against",
            ),
        ),
    ),
)
fixed(
    "Seeking Spell",
    upon("miss", "Seeking Spell", Alter(how="reroll"), aim=SELF, pool=POINTS, needs=(_SPELL,)),
)


@gives("Sorcerous Restoration")
def _restoration(making: Making) -> Parts:
    back = Refill(pool=POINTS, amount=str(making.level // 2))
    yield _on_a_short_rest("Sorcerous Restoration", back, POINTS)


@gives("Arcane Recovery")
def _recovery(making: Making) -> Parts:
    back = Special(hook="recover_slots", amount=(making.level + 1) // 2)
    yield _on_a_short_rest("Arcane Recovery", back, *map(slot_pool, range(1, 6)))


def _on_a_short_rest(name: str, outcome: Outcome, *pools: str) -> Feature:
    spent = (Need(test="lacks_some", of="self", names=pools),)
    return upon("short_rest", name, outcome, cost="passive", aim=SELF, uses=1, needs=spent)


@gives("Magical Cunning")
def _cunning(making: Making) -> Parts:
    slots, pool = making.column("Spell Slots"), slot_pool(making.column("Slot Level"))
    back = Refill(
        pool=pool, amount=str(slots if making.has("Eldritch Master") else (slots + 1) // 2)
    )
    spent = (Need(test="lacks_some", of="self", names=(pool,)),)
    yield on_self("Magical Cunning", back, cost="long", uses=1, needs=spent)


@gives("Dark One’s Blessing")
def _blessing(making: Making) -> Parts:
    name, health = "Dark One’s Blessing", max(making.modifier("cha") + making.level, 1)
    gained = Heal(dice=str(health), temporary=True, to="self")
    yield upon("kill", name, gained, cost="passive", needs=(Need(test="hostile"),))
    yield upon(
        "death",
        f"{name}: Nearby",
        gained,
        cost="passive",
        trigger=Trigger(on="death", whose="enemy"),
        aim=Aim(range=10),
        text=f"You gain {health} Temporary Hit Points when an enemy falls within 10 ft.",
    )


@gives("Dark One’s Own Luck")
def _own_luck(making: Making) -> Parts:
    name, added = "Dark One’s Own Luck", Alter(how="add", dice="1d10")
    yield upon("fails_save", name, added, aim=SELF, uses=max(making.modifier("cha"), 1))
    yield upon("fails_check", f"{name}: Check", added, aim=SELF, pool=name)


_PACT = (attack_is("pact"),)


@gives("Eldritch Smite")
def _smite(making: Making) -> Parts:
    rank, fits = making.column("Slot Level"), Need(test="size_at_most", names=("huge",))
    yield upon(
        "hit",
        "Eldritch Smite",
        Damage(dice=f"{rank + 1}d8", type="force"),
        lasting("removed", conditions=("prone",), needs=(fits,)),
        pool=slot_pool(rank),
        once_a_turn=True,
        needs=_PACT,
    )


fixed(
    "Lifedrinker",
    upon(
        "hit",
        "Lifedrinker",
        Damage(dice="1d6", type="necrotic"),
        cost="passive",
        once_a_turn=True,
        needs=_PACT,
        **partly("Another type of damage, and spending a Hit Die to heal."),
    ),
)
_PACT_DAMAGE = other_damage("Pact weapon", attack_is("pact"), "necrotic", "psychic", "radiant")
fixed("Pact of the Blade", passive("Pact of the Blade"), _PACT_DAMAGE)
always("One with Shadows", Flag(name="One with Shadows"))
always("Eldritch Mind", RollGrant(on="concentration", edge="advantage"))
always("Devil’s Sight", SenseGrant(sense="devils_sight", feet=120))
always("Sculpt Spells", Flag(name="Sculpt Spells"))
fixed(
    "Dragon Wings",
    on_self(
        "Dragon Wings", lasting("rest", SpeedGrant(mode="fly", at_least=60), rounds=600), uses=1
    ),
)


_CHAINED = (
    "Imp",
    "Pseudodragon",
    "Quasit",
    "Skeleton",
    "Sphinx of Wonder",
    "Sprite",
    "Venomous Snake",
)
fixed(
    "Pact of the Chain",
    Feature(
        name="Pact of the Chain",
        magical=True,
        aim=Aim(at="point", range=10),
        choices=(*_CHAINED, *FAMILIARS),
        outcomes=(Special(hook="companion"),),
    ),
    Feature(
        name="Familiar’s attack",
        text="In place of one of your attacks, your familiar makes one with its Reaction.",
        cost="attack",
        aim=ANY_RANGE,
        needs=(Need(test="familiar_reaches"),),
        outcomes=(Special(hook="familiar_attacks"),),
    ),
)
