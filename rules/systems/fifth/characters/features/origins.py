"""The traits of species, and feats."""

from msgspec.structs import replace

from rules.systems.fifth.characters.features.parts import (
    MINUTE,
    NOT_HUGE,
    PRONE,
    SELF,
    Parts,
    always,
    fixed,
    gives,
    is_under,
    lasting,
    on_self,
    partly,
    upon,
)
from rules.systems.fifth.characters.figures import speed_of
from rules.systems.fifth.characters.making import Making
from rules.systems.fifth.characters.origins import DRAGONS
from rules.systems.fifth.characters.tables import CANTRIP_DICE, at
from rules.systems.fifth.model.feature import Feature
from rules.systems.fifth.model.grants import Flag, RollGrant, SenseGrant, SpeedGrant
from rules.systems.fifth.model.needs import Need
from rules.systems.fifth.model.outcomes import Alter, Damage, Heal, Special, Teleport
from rules.systems.fifth.model.using import Aim, Save


def _against(condition: str) -> RollGrant:
    return RollGrant(
        on="save", edge="advantage", needs=(Need(test="inflicts", names=(condition,)),)
    )


always("Dwarven Resilience", _against("poisoned"))
always("Fey Ancestry", _against("charmed"))
always("Brave", _against("frightened"))
always("Gnomish Cunning", RollGrant(on="save", only=("int", "wis", "cha"), edge="advantage"))
always("Luck", Flag(name="luck"))
always("Halfling Nimbleness", Flag(name="nimble"))
always(
    "Powerful Build",
    RollGrant(
        on="check",
        only=("athletics", "acrobatics"),
        edge="advantage",
        needs=(is_under("grappled"),),
    ),
)
always("Alert", **partly("Swapping Initiative with an ally."))
always("Great Weapon Fighting", Flag(name="great_weapon_fighting"))
always("Two-Weapon Fighting", Flag(name="two_weapon_fighting"))
always("Savage Attacker", Flag(name="savage_attacker"))
always(
    "Grappler",
    RollGrant(edge="advantage", needs=(Need(test="from_me", names=("grappled",)),)),
    Flag(name="drags_freely"),
    **partly("Grappling and dealing damage with one Unarmed Strike."),
)
fixed(
    "Relentless Endurance",
    upon(
        "dropping",
        "Relentless Endurance",
        Alter(how="cancel"),
        aim=SELF,
        uses=1,
    ),
)
fixed(
    "Resourceful",
    upon(
        "fails_save",
        "Heroic Inspiration",
        Alter(how="reroll"),
        aim=SELF,
        uses=1,
        **partly("Rerolling other dice than a failed d20."),
    ),
    upon(
        "miss",
        "Heroic Inspiration: Attack",
        Alter(how="reroll"),
        aim=SELF,
        pool="Heroic Inspiration",
    ),
    upon(
        "fails_check",
        "Heroic Inspiration: Check",
        Alter(how="reroll"),
        aim=SELF,
        pool="Heroic Inspiration",
    ),
)
fixed(
    "Large Form",
    on_self(
        "Large Form",
        lasting(
            "rest",
            RollGrant(on="check", only=("str",), edge="advantage"),
            SpeedGrant(feet=10),
            rounds=10 * MINUTE,
        ),
        Special(hook="take_shape", text="Large Form"),
        uses=1,
    ),
)


@gives("Draconic Flight")
def _flight(making: Making) -> Parts:
    wings = SpeedGrant(mode="fly", at_least=speed_of(making))
    flying = lasting("rest", wings, rounds=10 * MINUTE, ends=("incapacitated",))
    yield on_self("Draconic Flight", flying, uses=1)


@gives("Breath Weapon")
def _breath(making: Making) -> Parts:
    kind = DRAGONS.get(making.picked("lineage"), "fire")
    cone = Feature(
        name="Breath Weapon",
        cost="attack",
        uses=making.proficiency,
        aim=Aim(at="cone", range=0, size=15),
        save=Save(ability="dex", dc=making.save_dc("con"), half=True),
        outcomes=(Damage(dice=f"{at(CANTRIP_DICE, making.level)}d10", type=kind),),
    )
    yield cone
    line = Aim(at="line", range=0, size=30)
    yield replace(cone, name="Breath Weapon: Line", uses=None, pool=cone.name, aim=line)


@gives("Adrenaline Rush")
def _rush(making: Making) -> Parts:
    outcomes = Special(hook="take", text="dash"), Heal(dice="@prof", temporary=True)
    yield on_self("Adrenaline Rush", *outcomes, uses=making.proficiency, refill="short_rest")


def _by_proficiency(feature: Feature) -> None:
    """It has as many uses a day as the Proficiency Bonus."""
    gives(feature.name)(lambda making: [replace(feature, uses=making.proficiency)])


for _trait in (
    on_self(
        "Stonecunning",
        lasting("rest", SenseGrant(sense="tremorsense"), rounds=10 * MINUTE),
        **partly("Whether you are on stone."),
    ),
    on_self("Cloud’s Jaunt", Teleport(), aim=Aim(at="point", range=30, sight=True)),
    upon("hit", "Fire’s Burn", Damage(dice="1d10", type="fire")),
    upon(
        "hit",
        "Frost’s Chill",
        Damage(dice="1d6", type="cold"),
        lasting("source_start", SpeedGrant(feet=-10)),
    ),
    upon("hit", "Hill’s Tumble", PRONE, needs=(NOT_HUGE,)),
    upon(
        "taking_damage",
        "Stone’s Endurance",
        Alter(how="subtract", dice="1d12 + @con"),
        cost="reaction",
        aim=SELF,
    ),
    upon(
        "damaged",
        "Storm’s Thunder",
        Damage(dice="1d8", type="thunder"),
        cost="reaction",
        aim=Aim(range=60),
    ),
):
    _by_proficiency(_trait)
