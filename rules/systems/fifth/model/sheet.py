"""The sheet: final figures, and copies of its features."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Annotated, Any

from msgspec import Meta

from rules.state.forms import in_order, shown
from rules.state.sheet import (
    SENSES,
    BaseSheet,
    Bonus,
    Feet,
    Few,
    Habit,
    Label,
    MostHealth,
    Name,
    Pool,
    Refill,
    Resistance,
    Tactics,
)
from rules.systems.fifth.model.faults import feature_faults, records_in
from rules.systems.fifth.model.feature import Feature
from rules.systems.fifth.model.kit import Kit, kit_of
from rules.systems.fifth.model.needs import Need
from rules.systems.fifth.model.terms import (
    ABILITIES,
    ABILITY_LABELS,
    SKILLS,
    Ability,
    AbilityField,
    Conditions,
    Count,
    Names,
    Record,
    Text,
    modifier_of,
    proficiency_at,
    slot_pool,
)

HIT_POINTS = "Hit Points"
LEGENDARY = "Legendary actions"
"""The pool that they are paid from."""
HIT_DICE = "Hit Dice"
"""The pool that a Short Rest spends from."""
MOST_FEATURES = 500

Score = Annotated[int, Meta(ge=1, le=30)]
_Sense = Annotated[Feet, shown(unit="ft", group=SENSES, order=80)]
_ABOUT, _SCORES, _DEFENCES, _TURN = "What it is", "Abilities", "Defences", "On its turn"


class Casting(Record, frozen=True, kw_only=True):
    ability: AbilityField = "int"
    slots: Annotated[tuple[Count, ...], Meta(max_length=9), shown("Slots, from level 1")] = ()
    refill: Annotated[Refill, shown("Slots come back", fact="none")] = "long_rest"
    dc: Annotated[Bonus | None, shown("Save DC", empty="worked out", fact="DC {}")] = None
    bonus: Annotated[Bonus | None, shown("To hit", empty="worked out", fact="{+} to hit")] = None


class Attacks(Record, frozen=True, kw_only=True):
    count: Annotated[Count, shown("How many", fact="{}")] = 1
    using: Annotated[Names, shown("Of any of", empty="any attack", fact="{}")] = ()
    """Features by name, which need not be attacks."""


class Routine(Record, frozen=True, kw_only=True):
    """One way to take a Multiattack: all of its parts, in any order."""

    parts: Annotated[tuple[Attacks, ...], Few, shown(noun="part")] = ()


class Sheet(BaseSheet, frozen=True, kw_only=True, dict=True):
    max_health: Annotated[MostHealth, shown(HIT_POINTS, order=10, fact="none")] = 10
    character: Annotated[
        bool, shown("A character: it falls at 0 Hit Points", group=_ABOUT, fact="none")
    ] = False
    level: Annotated[int, Meta(ge=1, le=30), shown(group=_ABOUT, fact="none")] = 1
    """For a monster, the level at which its cantrips are cast."""
    type: Annotated[Label, shown(group=_ABOUT, fact="{}")] = "humanoid"
    """In lower case."""
    tags: Annotated[Names, shown(group=_ABOUT, fact="{}")] = ()
    alignment: Annotated[Label, shown(group=_ABOUT, fact="none")] = ""
    languages: Annotated[Text, shown(group=_ABOUT, fact="none")] = ""
    challenge: Annotated[Label, shown(group=_ABOUT, empty="none", fact="Challenge {}")] = ""
    xp: Annotated[int, Meta(ge=0, le=10_000_000), shown("XP", group=_ABOUT, fact="none")] = 0
    """What defeating it is worth."""

    ac: Annotated[Bonus, shown("AC", order=20, fact="figure")] = 10
    hit_dice: Annotated[Label, shown("Hit Dice", order=21, empty="none", fact="none")] = ""
    """Such as `5d10`, or for a monster `8d10 + 24`."""
    climb_speed: Annotated[Feet, shown("Climbing", unit="ft", order=30)] = 0
    burrow_speed: Annotated[Feet, shown("Burrowing", unit="ft", order=30)] = 0
    hovers: Annotated[bool, shown(order=31, fact="Hovers")] = False
    blindsight: _Sense = 0
    tremorsense: _Sense = 0
    truesight: _Sense = 0

    abilities: Annotated[
        dict[Ability, Score], shown("Scores", group=_SCORES, order=60, labels=ABILITY_LABELS)
    ] = {}
    """One that is left out is 10."""
    saves: Annotated[
        dict[Ability, Bonus], shown(group=_SCORES, order=61, labels=ABILITY_LABELS)
    ] = {}
    """The whole bonus, where it is not just the ability's modifier. So too for `skills`."""
    skills: Annotated[
        dict[Name, Bonus], Few, shown(group=_SCORES, order=62, noun="skill", suggest="checks")
    ] = {}
    initiative: Annotated[Bonus | None, shown(group=_SCORES, order=63, empty="Dexterity")] = None
    proficiency: Annotated[Bonus | None, shown(group=_SCORES, order=64, empty="by level")] = None

    resistances: Annotated[
        dict[Name, Resistance],
        Few,
        shown(group=_DEFENCES, order=70, noun="damage type", suggest="damage_types"),
    ] = {}
    immunities: Annotated[Conditions, shown("Immune to", group=_DEFENCES, order=71)] = ()

    attacks: Annotated[Count, shown("Attacks in an action", group=_TURN, order=72)] = 1
    multiattack: Annotated[
        tuple[Routine, ...], Few, shown(group=_TURN, order=73, noun="routine")
    ] = ()
    legendary: Annotated[Count, shown("Legendary actions", group=_TURN, order=74)] = 0
    casting: Annotated[Casting | None, shown(group=_TURN, order=75, empty="None")] = None
    counters: Annotated[tuple[Pool, ...], Few, shown(group=_TURN, order=76, noun="counter")] = ()
    """Pools that several features share, or that are only counted."""
    features: Annotated[
        tuple[Feature, ...],
        Meta(max_length=MOST_FEATURES),
        shown(group="Attacks, spells and traits", order=77, noun="feature"),
    ] = ()

    reactions: Annotated[
        Habit | None,
        shown(
            group=SENSES,
            order=85,
            empty="As usual",
            labels=in_order("ask", "always", "never"),
            fact="none",
        ),
    ] = None
    """Unset, a player's creature asks and the GM's always reacts."""
    habits: Annotated[
        dict[Name, Habit], Few, shown(group=SENSES, order=86, noun="feature", fact="none")
    ] = {}
    """By a triggered feature's name, in place of `reactions`."""
    tactics: Tactics = None
    build: Annotated[dict[str, Any] | None, shown(widget="hidden", fact="none")] = None
    """The choices from which a character's figures were worked out."""
    true_form: Annotated[dict[str, Any] | None, shown(widget="hidden", fact="none")] = None
    """The creature's own sheet, while a spell has given it this one."""
    workings: Annotated[
        dict[str, Text], Meta(max_length=2 * MOST_FEATURES), shown(widget="hidden", fact="none")
    ] = {}
    """Where each of those figures comes from, by its place, such as `ac` or `saves.dex`."""

    @cached_property
    def kit(self) -> Kit:
        return kit_of(self.features)

    @cached_property
    def charges(self) -> bool:
        """Whether any of its features asks how it has just moved."""
        records = (one for feature in self.features for _, one in records_in("", feature))
        return any(isinstance(one, Need) and one.test == "charged" for one in records)

    @cached_property
    def pools(self) -> tuple[Pool, ...]:
        return tuple(self._pools())

    def modifier(self, ability: Ability) -> int:
        return modifier_of(self.abilities.get(ability, 10))

    def save_bonus(self, ability: Ability) -> int:
        return self.saves.get(ability, self.modifier(ability))

    def hit_die(self) -> tuple[int, int]:
        """How many Hit Dice it has, and their sides. Unless the sheet says, a d8 for each level."""
        found = re.match(r"\s*(\d{1,3})d([1-9]\d?)\b", self.hit_dice)
        return (int(found[1]), int(found[2])) if found else (self.level, 8)

    def proficiency_bonus(self) -> int:
        return proficiency_at(self.level) if self.proficiency is None else self.proficiency

    @cached_property
    def _numbers(self) -> dict[str, int]:
        short = {str(one): self.modifier(one) for one in ABILITIES}
        long = {name.lower(): short[one] for one, name in ABILITIES.items()}
        skills = {name: short[ability] for name, ability in SKILLS.items()}
        own = {name.lower().replace(" ", "_"): value for name, value in self.skills.items()}
        initiative = short["dex"] if self.initiative is None else self.initiative
        others = {"initiative": initiative, "prof": self.proficiency_bonus(), "level": self.level}
        return short | long | skills | own | others

    def named_numbers(self) -> Mapping[str, int]:
        return self._numbers

    def declared_pools(self) -> Iterable[Pool]:
        return self.pools

    def _pools(self) -> Iterator[Pool]:
        if casting := self.casting:
            for level, most in enumerate(casting.slots, 1):
                if most:
                    yield Pool(slot_pool(level), most, casting.refill)
        if self.legendary:
            yield Pool(LEGENDARY, self.legendary, "turn")
        if self.character and all(pool.name != HIT_DICE for pool in self.counters):
            yield Pool(HIT_DICE, self.hit_die()[0])
        yield from self.counters
        yield from filter(None, (feature.own_pool() for feature in self.features))

    def armour_class(self) -> int:
        return self.ac

    def resistance_to(self, damage_type: str) -> Resistance | None:
        return self.resistances.get(damage_type)

    def faults(self) -> Iterable[tuple[str, str]]:
        return feature_faults(type(self), self.features, {pool.name for pool in self.pools})
