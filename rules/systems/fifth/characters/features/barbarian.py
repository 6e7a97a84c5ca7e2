"""The Barbarian and the Berserker."""

from rules.systems.fifth.characters.armour import in_heavy_armour
from rules.systems.fifth.characters.features.parts import (
    MINUTE,
    OWN_TURN,
    PHYSICAL,
    SELF,
    Parts,
    always,
    attack_is,
    fixed,
    gives,
    is_under,
    lasting,
    on_self,
    one_back,
    upon,
)
from rules.systems.fifth.characters.making import Making
from rules.systems.fifth.model.feature import Feature, Outcome
from rules.systems.fifth.model.grants import (
    ForbidGrant,
    Grant,
    ImmunityGrant,
    ResistanceGrant,
    RollGrant,
)
from rules.systems.fifth.model.needs import Need
from rules.systems.fifth.model.outcomes import Damage, End, Extra, Special

_STRONG = (attack_is("str"),)
_PRIMAL = {
    "acrobatics": "dex",
    "stealth": "dex",
    "perception": "wis",
    "survival": "wis",
    "intimidation": "cha",
}


@gives("Rage")
def _rage(making: Making) -> Parts:
    grants: list[Grant] = [
        ResistanceGrant(types=PHYSICAL),
        RollGrant(on="damage", amount=str(making.column("Rage Damage")), needs=_STRONG),
        RollGrant(on="check", only=("str",), edge="advantage"),
        RollGrant(on="save", only=("str",), edge="advantage"),
        ForbidGrant(what=("cast", "concentrate")),
    ]
    for skill, ability in _PRIMAL.items() if making.has("Primal Knowledge") else ():
        more = making.modifier("str") - making.modifier(ability)
        if more >= 0:
            grants.append(RollGrant(on="check", only=(skill,), amount=str(more), edge="advantage"))
    others: list[Outcome] = []
    if making.has("Mindless Rage"):
        grants.append(ImmunityGrant(conditions=("charmed", "frightened")))
        others.append(End(names=("charmed", "frightened")))
    if making.has("Instinctive Pounce"):
        others.append(Extra(speed_percent=50))
    upkeep = () if making.has("Persistent Rage") else _upkeep()
    rage = lasting("rest", *grants, rounds=10 * MINUTE, ends=("incapacitated",), features=upkeep)
    free = Need(test="flag", of="self", names=("armoured",), unless=True)
    yield on_self(
        "Rage",
        rage,
        *others,
        Special(hook="keep_raging"),
        uses=making.column("Rages"),
        needs=(is_under("Rage", unless=True), *([free] if in_heavy_armour(making) else [])),
    )
    yield one_back("Rage")


def _upkeep() -> tuple[Feature, ...]:
    keep, text = Special(hook="keep_raging", to="self"), "Keeps the Rage going for another round."
    return (
        on_self("Extend Rage", keep, text=text),
        upon("turn_end", "Rage fades", Special(hook="rage_fades"), cost="passive", aim=SELF),
    )


@gives("Frenzy")
def _frenzy(making: Making) -> Parts:
    yield upon(
        "hit",
        "Frenzy",
        Damage(dice=f"{making.column('Rage Damage')}d6"),
        cost="passive",
        once_a_turn=True,
        needs=(*_STRONG, OWN_TURN, is_under("Rage"), is_under("Reckless Attack")),
    )


fixed(
    "Reckless Attack",
    on_self(
        "Reckless Attack",
        lasting(
            "source_start",
            RollGrant(edge="advantage", needs=_STRONG),
            RollGrant(edge="advantage", against=True),
        ),
        cost="free",
        needs=(Need(test="yet_to_attack", of="self"), is_under("Reckless Attack", unless=True)),
    ),
)
always(
    "Danger Sense",
    RollGrant(
        on="save", only=("dex",), edge="advantage", needs=(is_under("incapacitated", unless=True),)
    ),
)
always("Feral Instinct", RollGrant(on="initiative", edge="advantage"))
