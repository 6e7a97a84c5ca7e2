"""The Cleric of Life and the Paladin of Devotion."""

from rules.state.sheet import Pool
from rules.systems.fifth.characters.features.parts import (
    ANOTHER,
    MINUTE,
    OWN_TURN,
    Parts,
    always,
    attack_is,
    gives,
    lasting,
    on_self,
    one_back,
    other_damage,
    passive,
    upon,
)
from rules.systems.fifth.characters.making import Making
from rules.systems.fifth.characters.tables import at
from rules.systems.fifth.model.feature import Feature
from rules.systems.fifth.model.grants import DamageGrant, Flag, ImmunityGrant, RollGrant
from rules.systems.fifth.model.needs import Need
from rules.systems.fifth.model.outcomes import Damage, End, Heal, Special
from rules.systems.fifth.model.using import Aim, Save
from rules.systems.fifth.spells.shared import RUNS_AWAY

CHANNEL = "Channel Divinity"
_SENSE = Special(hook="sense_unearthly", amount=60)
_SENSE_AGAIN = on_self("Sense again", _SENSE, cost="free", text="Says what you sense now.")
_HANDS = "Lay On Hands pool"


@gives(CHANNEL)
def _channel(making: Making) -> Parts:
    yield Pool(CHANNEL, making.column(CHANNEL))
    yield passive(CHANNEL)
    yield one_back(CHANNEL)
    if making.class_name == "Paladin":
        yield on_self(
            "Divine Sense",
            lasting("rest", rounds=10 * MINUTE, ends=("incapacitated",), features=(_SENSE_AGAIN,)),
            _SENSE,
            pool=CHANNEL,
            text="For 10 minutes you sense Celestials, Fiends and Undead within 60 ft.",
        )
        return
    spark = f"{at({2: 1, 7: 2, 13: 3, 18: 4}, making.level)}d8 + @wis"
    near, dc = Aim(range=30, sight=True), making.save_dc("wis")
    yield Feature(
        name="Divine Spark",
        text="Deals Radiant or Necrotic damage to a creature, or half if it saves.",
        pool=CHANNEL,
        magical=True,
        aim=near,
        needs=(ANOTHER,),
        choices=("radiant", "necrotic"),
        save=Save(ability="con", dc=dc, half=True),
        outcomes=(Damage(dice=spark, type="chosen"),),
    )
    yield Feature(
        name="Divine Spark: Heal",
        text="Heals another creature.",
        pool=CHANNEL,
        magical=True,
        aim=near,
        needs=(ANOTHER,),
        outcomes=(Heal(dice=spark),),
    )
    sear = Damage(dice=f"{max(making.modifier('wis'), 1)}d8", type="radiant")
    turned = lasting(
        "removed",
        conditions=("frightened", "incapacitated"),
        rounds=MINUTE,
        ends=("damaged", "source_incapacitated"),
        features=(RUNS_AWAY,),
    )
    yield Feature(
        name="Turn Undead",
        text="Undead within 30 ft that fail their save flee from you for a minute, or until hurt.",
        pool=CHANNEL,
        magical=True,
        aim=Aim(at="emanation", range=0, size=30, affects="enemies"),
        needs=(Need(test="type", names=("undead",)),),
        save=Save(ability="wis", dc=dc),
        outcomes=(sear, turned) if making.has("Sear Undead") else (turned,),
    )


@gives("Preserve Life")
def _preserve_life(making: Making) -> Parts:
    yield Feature(
        name="Preserve Life",
        pool=CHANNEL,
        magical=True,
        aim=Aim(range=30, count=12),
        needs=(Need(test="bloodied"),),
        outcomes=(Special(hook="preserve_life", amount=5 * making.level, to="self"),),
    )


always("Disciple of Life", Flag(name="Disciple of Life"))


@gives("Divine Strike")
@gives("Primal Strike")
def _strike(making: Making) -> Parts:
    is_cleric = making.class_name == "Cleric"
    improved = making.has("Improved Blessed Strikes") or making.has("Improved Elemental Fury")
    yield upon(
        "hit",
        "Divine Strike" if is_cleric else "Primal Strike",
        Damage(dice=f"{1 + improved}d8", type="chosen"),
        once_a_turn=True,
        choices=("radiant", "necrotic") if is_cleric else ("cold", "fire", "lightning", "thunder"),
        needs=(attack_is("weapon"), OWN_TURN),
    )


@gives("Lay On Hands")
def _lay_on_hands(making: Making) -> Parts:
    yield Pool(_HANDS, 5 * making.level)
    healing = (Heal(dice="@amount"),)
    yield Feature(name="Lay On Hands", cost="bonus", pool=_HANDS, spends=0, outcomes=healing)
    yield Feature(
        name="Lay On Hands: Cure Poison",
        text="Spends 5 from the pool to end Poisoned.",
        cost="bonus",
        pool=_HANDS,
        spends=5,
        needs=(Need(test="condition", names=("poisoned",)),),
        outcomes=(End(names=("poisoned",)),),
    )


@gives("Sacred Weapon")
def _sacred_weapon(making: Making) -> Parts:
    guided = RollGrant(
        amount=str(max(making.modifier("cha"), 1)), needs=(attack_is("melee weapon"),)
    )
    yield on_self(
        "Sacred Weapon",
        lasting(
            "rest",
            guided,
            rounds=10 * MINUTE,
            features=(other_damage("Sacred Weapon", attack_is("melee weapon"), "radiant"),),
            afterwards=(End(names=("Sacred Weapon’s damage",)),),
        ),
        Special(hook="glow", amount=40),
        cost="free",
        pool=CHANNEL,
    )


def _aura(making: Making) -> int:
    return 30 if making.has("Aura Expansion") else 10


@gives("Aura of Protection")
def _protection(making: Making) -> Parts:
    bonus = str(max(making.modifier("cha"), 1))
    yield passive("Aura of Protection", RollGrant(on="save", amount=bonus, aura=_aura(making)))


@gives("Aura of Courage")
def _courage(making: Making) -> Parts:
    yield passive("Aura of Courage", ImmunityGrant(conditions=("frightened",), aura=_aura(making)))


@gives("Aura of Devotion")
def _devotion(making: Making) -> Parts:
    yield passive("Aura of Devotion", ImmunityGrant(conditions=("charmed",), aura=_aura(making)))


always(
    "Radiant Strikes",
    DamageGrant(dice="1d8", type="radiant", needs=(attack_is("melee weapon", "unarmed"),)),
)
