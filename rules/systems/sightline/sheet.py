"""The sheet: a creature's figures, weapons and powers."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Literal

from msgspec import Struct

from rules.engine.checks import same_name
from rules.engine.sheets import dice_faults, namesake_faults, power_faults
from rules.grid.board import Terrain
from rules.state.effects import EffectTerms
from rules.state.powers import (
    BasePower,
    DamageOutcome,
    EffectOutcome,
    HealOutcome,
    Outcome,
    Save,
    TerrainOutcome,
)
from rules.state.sheet import (
    Amount,
    BaseSheet,
    Bonus,
    DiceText,
    Feet,
    Few,
    Habit,
    Label,
    Name,
    Pool,
    Resistance,
)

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


class Weapon(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name
    kind: Literal["melee", "ranged", "splash"] = "melee"
    bonus: Bonus = 0
    damage: DiceText = "1"
    reach: Feet = 5
    range: tuple[Feet, Feet] | None = None
    harms: Name | None = None
    save: Save | None = None
    count: Amount | None = None
    """How many are left to throw."""
    damage_type: Label = ""


class Power(BasePower, frozen=True, kw_only=True):
    """Without `refill` or `recharge`, `uses` is how many are left, and play counts it down."""

    kind: Literal["ability", "voidcall"] = "ability"
    master: bool = False
    damage: DiceText | None = None
    healing: DiceText | None = None
    condition: ConditionName | None = None
    rounds: Amount | None = None
    terrain: Terrain | None = None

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
    tags: Annotated[tuple[Name, ...], Few] = ()
    traits: Annotated[tuple[Name, ...], Few] = ()
    minion: bool = False
    max_grapples: Amount = 1
    ac: Bonus = 10
    cmd: Bonus = 10
    modifiers: Annotated[dict[Name, Bonus], Few] = {}
    resistances: Annotated[dict[Name, Resistance], Few] = {}
    """By type of damage."""
    weapons: Annotated[tuple[Weapon, ...], Few] = (Weapon("strike"),)
    powers: Annotated[tuple[Power, ...], Few] = ()
    reactions: Habit | None = None
    """Unset, a player's creature asks and the GM's always strikes."""
    yields: Habit | None = None
    """Unset, a player's creature asks and the GM's never yields."""

    def named_numbers(self) -> Mapping[str, int]:
        return self.modifiers

    def declared_pools(self) -> Iterable[Pool]:
        return filter(None, (power.pool() for power in self.powers))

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

    @classmethod
    def tidied(cls, data: dict[str, Any]) -> dict[str, Any]:
        """Damage and healing may be given as plain numbers."""
        groups = (key for key in ("weapons", "powers") if isinstance(data.get(key), list | tuple))
        return data | {key: [_with_dice_as_text(entry) for entry in data[key]] for key in groups}


def _with_dice_as_text(entry: object) -> object:
    if not isinstance(entry, dict):
        return entry
    numbers = [key for key in ("damage", "healing") if type(entry.get(key)) in (int, float)]
    return entry | {key: str(entry[key]).removesuffix(".0") for key in numbers}
