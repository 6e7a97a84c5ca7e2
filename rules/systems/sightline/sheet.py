"""The sheet: a creature's figures, weapons and powers."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from rules.engine.checks import same_name
from rules.engine.sheets import dice_faults, namesake_faults, power_faults
from rules.grid.board import Terrain
from rules.state.effects import EffectTerms
from rules.state.forms import in_order, shown
from rules.state.powers import (
    TERRAINS,
    BasePower,
    DamageOutcome,
    DamageType,
    EffectOutcome,
    HealOutcome,
    Outcome,
    Save,
    TerrainOutcome,
)
from rules.state.sheet import (
    SENSES,
    Amount,
    BaseSheet,
    Bonus,
    DiceText,
    Feet,
    Few,
    Habit,
    Name,
    Pool,
    Resistance,
    Tactics,
)
from rules.systems.sightline.knacks.model import Knack

ConditionName = Literal[
    "braced",
    "charged",
    "covering",
    "dead",
    "dodging",
    "grappled",
    "grappling",
    "grasping",
    "overwatch",
    "prone",
    "reeling",
    "restrained",
    "stealth",
    "stunned",
    "surprised",
]

_HIDDEN = shown(widget="hidden", fact="none")
_SPLASH = {"kind": ["splash"]}
_RANGES = {"ranged": {"range": (30, 120)}, "splash": {"range": (15, 30)}}
_HABIT = shown(
    group=SENSES, order=85, empty="As usual", labels=in_order("ask", "always", "never"), fact="none"
)


class Weapon(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name
    kind: Annotated[Literal["melee", "ranged", "splash"], shown(sets=_RANGES, fact="{}")] = "melee"
    bonus: Annotated[
        Bonus, shown("To hit", when={"kind": ["melee", "ranged"]}, order=51, fact="{+} to hit")
    ] = 0
    damage: Annotated[DiceText, shown(order=52, empty="1d8+2", start="1d6", fact="{}")] = "1"
    reach: Annotated[
        Feet, shown(unit="ft", order=54, when={"kind": ["melee"]}, fact="reach {}")
    ] = 5
    range: Annotated[
        tuple[Feet, Feet] | None,
        shown(
            unit="ft",
            order=54,
            parts=("Range", "Long range"),
            when={"kind": ["ranged", "splash"]},
            fact="{}",
        ),
    ] = None
    harms: Annotated[
        Name | None,
        shown("Harms only the tag", order=56, empty="anyone", when=_SPLASH, fact="harms only {}"),
    ] = None
    save: Annotated[Save | None, shown(order=57, empty="none", when=_SPLASH)] = None
    count: Annotated[
        Amount | None, shown("How many", order=55, empty="no limit", when=_SPLASH, fact="{} left")
    ] = None
    """How many are left to throw."""
    damage_type: Annotated[DamageType, shown(order=53)] = ""


class Power(BasePower, frozen=True, kw_only=True):
    """Without `refill` or `recharge`, `uses` is how many are left, and play counts it down."""

    kind: Annotated[
        Literal["ability", "voidcall"],
        shown(order=1, labels={"ability": "Ability", "voidcall": "VoidCall"}, fact="{}"),
    ] = "ability"
    master: Annotated[bool, shown("Master Action", order=21)] = False
    damage: Annotated[DiceText | None, shown(empty="none", fact="{}")] = None
    healing: Annotated[DiceText | None, shown(empty="none", fact="heals {}")] = None
    condition: Annotated[
        ConditionName | None,
        shown(empty="None", labels=in_order("prone", "restrained", "stunned"), fact="{}"),
    ] = None
    rounds: Annotated[
        Amount | None,
        shown(
            "For rounds",
            empty="until removed",
            noun="round",
            when={"condition": True},
            fact="for {}",
        ),
    ] = None
    terrain: Annotated[
        Terrain | None,
        shown("Lays", order=32, empty="Nothing", labels=TERRAINS, when={"area": True}),
    ] = None
    holds: Annotated[bool, shown("Takes hold", order=55)] = False
    """Its user grapples those who take its full effect."""

    def all_outcomes(self) -> tuple[Outcome, ...]:
        """The fields from `damage` to `terrain` are short ways to write the commonest."""
        short: list[Outcome] = []
        if self.damage is not None:
            short.append(DamageOutcome(dice=self.damage))
        if self.healing:
            short.append(HealOutcome(dice=self.healing))
        if self.condition:
            short.append(EffectOutcome(effect=EffectTerms(name=self.condition, rounds=self.rounds)))
        if self.terrain:
            short.append(TerrainOutcome(terrain=self.terrain))
        return (*short, *self.outcomes)

    def pool(self) -> Pool | None:
        return super().pool() if self.refill or self.recharge else None


class Sheet(BaseSheet, frozen=True, kw_only=True):
    threat: Annotated[
        Annotated[float, Meta(ge=0, le=1000)] | None,
        shown("Threat", "How many new heroes it is a match for.", order=25, empty="unrated"),
    ] = None
    fights: Annotated[
        str, Meta(max_length=400), shown("How it fights", group=SENSES, order=87, fact="{}")
    ] = ""
    """A line for the GM."""
    tags: Annotated[tuple[Name, ...], Few, shown(group=SENSES, order=84)] = ()
    traits: Annotated[
        tuple[Name, ...],
        Few,
        shown(group=SENSES, order=90, labels={"slips_past_enemies": "Slips past enemies"}),
    ] = ()
    minion: Annotated[
        bool,
        shown("A minion: it dies at 0 Health", group=SENSES, order=89, fact="Dies at 0 Health"),
    ] = False
    max_grapples: Annotated[Amount, shown("Can hold", group=SENSES, order=83, fact="none")] = 1
    ac: Annotated[Bonus, shown("AC", order=20)] = 10
    cmd: Annotated[Bonus, shown("CMD", order=20)] = 10
    modifiers: Annotated[
        dict[Name, Bonus], Few, shown(group="Modifiers", order=60, noun="ability", suggest="checks")
    ] = {}
    resistances: Annotated[
        dict[Name, Resistance],
        Few,
        shown(group="Resistances", order=70, noun="damage type", suggest="damage_types"),
    ] = {}
    """By type of damage."""
    weapons: Annotated[tuple[Weapon, ...], Few, shown(group="Weapons")] = (Weapon("strike"),)
    powers: Annotated[tuple[Power, ...], Few, shown(group="Powers and VoidCalls")] = ()
    knacks: Annotated[tuple[Knack, ...], Few, shown("Traits", group="Traits", noun="trait")] = ()
    reactions: Annotated[Habit | None, shown("Reaction attacks"), _HABIT] = None
    """Unset, a player's creature asks and the GM's always strikes."""
    yields: Annotated[Habit | None, shown("Yield to a Push"), _HABIT] = None
    """Unset, a player's creature asks and the GM's never yields."""
    tactics: Tactics = None
    build: Annotated[dict[str, Any] | None, _HIDDEN] = None
    """The choices from which a hero's figures were worked out."""
    workings: Annotated[
        dict[str, Annotated[str, Meta(max_length=400)]], Meta(max_length=200), _HIDDEN
    ] = {}
    """Where each of those figures comes from, and what each choice does."""

    def named_numbers(self) -> Mapping[str, int]:
        return self.modifiers

    def declared_pools(self) -> Iterable[Pool]:
        return filter(None, (one.pool() for group in (self.powers, self.knacks) for one in group))

    def armour_class(self) -> int:
        return self.ac

    def resistance_to(self, damage_type: str) -> Resistance | None:
        listed = sorted(self.resistances.items())
        return next((how for name, how in listed if same_name(name, damage_type)), None)

    def faults(self) -> Iterable[tuple[str, str]]:
        yield from namesake_faults("weapons", (weapon.name for weapon in self.weapons))
        yield from namesake_faults("powers", (power.name for power in self.powers))
        for index, weapon in enumerate(self.weapons):
            yield from dice_faults(f"weapons[{index}].damage", weapon.damage)
            if weapon.range and weapon.range[0] > weapon.range[1]:
                yield f"weapons[{index}].range", "long range cannot be less than normal range"
        for index, power in enumerate(self.powers):
            yield from dice_faults(f"powers[{index}].damage", power.damage)
            yield from dice_faults(f"powers[{index}].healing", power.healing)
            yield from power_faults(Sheet, f"powers[{index}]", power)
        yield from namesake_faults("knacks", (knack.name for knack in self.knacks))
        for index, knack in enumerate(self.knacks):
            yield from self._knack_faults(f"knacks[{index}]", knack)

    def _knack_faults(self, place: str, knack: Knack) -> Iterable[tuple[str, str]]:
        yield from dice_faults(f"{place}.damage", knack.damage)
        yield from power_faults(Sheet, place, BasePower(name=knack.name, outcomes=knack.outcomes))
        if knack.on is None and (knack.outcomes or knack.holds):
            yield f"{place}.on", "a trait with outcomes needs a trigger"
        if knack.pool() and any(power.name == knack.name for power in self.powers):
            yield f"{place}.name", f'a power is already called "{knack.name}"'

    @classmethod
    def tidied(cls, data: dict[str, Any]) -> dict[str, Any]:
        """Damage and healing may be given as plain numbers."""
        listed = ("weapons", "powers", "knacks")
        groups = (key for key in listed if isinstance(data.get(key), list | tuple))
        return data | {key: [_with_dice_as_text(entry) for entry in data[key]] for key in groups}


def _with_dice_as_text(entry: object) -> object:
    if not isinstance(entry, dict):
        return entry
    numbers = [key for key in ("damage", "healing") if type(entry.get(key)) in (int, float)]
    return entry | {key: str(entry[key]).removesuffix(".0") for key in numbers}
