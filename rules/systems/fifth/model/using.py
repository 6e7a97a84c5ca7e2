"""How a feature is used: its cost, its trigger, its aim, its roll, and how long it lasts."""

from typing import Annotated, Literal, get_args

from rules.state.effects import Rounds
from rules.state.forms import in_order, shown
from rules.state.sheet import Bonus, Feet, Few, Label
from rules.systems.fifth.model.grants import AFFECTS, Affects, RollGrant
from rules.systems.fifth.model.terms import Ability, AbilityField, Count, Level, Names, Record

Cost = Literal["action", "attack", "bonus", "reaction", "legendary", "free", "passive", "long"]
"""`attack` is one attack of the Attack action. `passive` is never chosen: with a trigger it happens
by itself. `long` takes minutes, so cannot be done in a combat."""

Moment = Literal[
    "turn_start", "turn_end", "initiative", "casting", "attacked", "hit", "miss", "is_hit",
    "is_missed", "fails_save", "source_turn_start", "taking_damage", "damaged", "dealt_damage",
    "dropping", "kill", "death",
    "source_turn_end", "fails_check", "short_rest", "deflected", "falling", "passes_check",
]  # fmt: skip
"""`attacked` comes before the roll; `hit`, `miss` and `is_hit` after it, while it can be altered.
`taking_damage` is before rolled damage lands, and `dropping` as it would leave 0 Hit Points.
`source_turn_start` is for an effect's feature: the turn of whoever gave it begins."""

Shape = Literal["sphere", "cylinder", "cube", "cone", "line", "emanation", "wall"]
"""A wall is centred on its cell, and runs across its user's line to that cell; or along it, if
the user's choice begins with "lengthwise"."""
SHAPES: tuple[Shape, ...] = get_args(Shape)
_AREA = {"at": list(SHAPES)}
_PICKED = {"at": ["creatures"]}


class Trigger(Record, frozen=True, kw_only=True):
    """A triggered feature that is aimed at `creatures` befalls the other party: the attacker, the
    one that was hit, or the one that `whose` names. It may also be aimed at `self` or an
    `emanation`."""

    on: Annotated[Moment, shown("When", labels=in_order(*get_args(Moment)), fact="on {}")]
    whose: Annotated[Literal["own", "ally", "side", "enemy", "other"], shown(fact="none")] = "own"
    """Whose moment it is: `side` is its own or an ally's. Another's must be within its range."""


class Aim(Record, frozen=True, kw_only=True):
    at: Annotated[
        Literal["self", "creatures", "point"] | Shape,
        shown("Aimed at", labels=in_order("self", "creatures", "point", *SHAPES), fact="{}"),
    ] = "creatures"
    range: Annotated[Feet, shown(unit="ft", fact="{}")] = 5
    """A cube with a range of 0 starts beside its user, as cones and lines always do."""
    long_range: Annotated[Feet, shown(unit="ft", when=_PICKED, fact="long {}")] = 0
    size: Annotated[Feet, shown(unit="ft", when=_AREA, fact="of {}")] = 0
    """A radius, a cube's side, or a length."""
    width: Annotated[Feet, shown(unit="ft", when={"at": ["line", "wall"]}, fact="none")] = 5
    ring: Annotated[
        Feet, shown("A ring's radius", unit="ft", when={"at": ["wall"]}, fact="none")
    ] = 0
    """The wall's, if its user's choice begins with "ring"."""
    tether: Annotated[Feet, shown("Near its zone", unit="ft", when=_AREA, fact="none")] = 0
    """For a feature that a spell gives: its point must be so near to that spell's zone."""
    size_per_step: Annotated[Feet, shown("Larger each level", unit="ft", when=_AREA)] = 0
    count: Annotated[Count, shown("How many", empty="1, or all in an area", fact="{}")] = 0
    """The most creatures. With 0 it is one, or all who are in an area."""
    per_step: Annotated[Count, shown("More for each level", fact="+{} a level")] = 0
    spread: Annotated[Feet, shown("Each near the first", unit="ft", when=_PICKED, fact="none")] = 0
    repeats: Annotated[bool, shown("Darts or rays", when=_PICKED, fact="none")] = False
    """One creature may be picked several times."""
    affects: Annotated[Affects, shown(labels=AFFECTS, when=_AREA, fact="{}")] = "everyone"
    anywhere: Annotated[bool, shown("Even behind walls", when={"at": ["point"]}, fact="none")] = (
        False
    )
    sight: Annotated[bool, shown("Its target must be seen", fact="none")] = False


class Attack(Record, frozen=True, kw_only=True):
    kind: Annotated[Literal["melee", "ranged", "either"], shown(fact="{}")] = "melee"
    """`either` is melee within `reach`, and beyond it ranged, as far as the feature's aim."""
    bonus: Annotated[Bonus | None, shown("To hit", empty="as a spell", fact="{+} to hit")] = None
    reach: Annotated[Feet, shown(unit="ft", when={"kind": ["melee", "either"]})] = 5
    ability: Annotated[Ability | None, shown(empty="None", fact="none")] = None
    properties: Annotated[Names, shown(fact="{}")] = ()
    """In lower case, such as `light`, `finesse` or `unarmed`."""
    mastery: Annotated[Label, shown(empty="none", fact="{}")] = ""
    """In lower case, and only if its wielder can use it."""
    half: Annotated[bool, shown("Half damage on a miss", fact="half on a miss")] = False


class Save(Record, frozen=True, kw_only=True):
    ability: Annotated[AbilityField, shown(start="dex")]
    dc: Annotated[Bonus | None, shown("DC", empty="as a spell", fact="DC {}")] = None
    half: Annotated[bool, shown("Half on a save", fact="for half")] = False
    ignores_cover: Annotated[bool, shown(fact="none")] = False
    unwilling: Annotated[bool, shown("Allies make no save", fact="none")] = False
    grants: Annotated[
        tuple[RollGrant, ...], Few, shown("Changes to it", noun="change to the save", fact="none")
    ] = ()
    """Whoever makes the save has these for it."""


class Spell(Record, frozen=True, kw_only=True):
    level: Annotated[Level, shown(fact="level {}")] = 0
    school: Annotated[Label, shown(fact="{}")] = ""
    ritual: Annotated[bool, shown(fact="Ritual")] = False
    wordless: Annotated[bool, shown("Needs no words", fact="none")] = False
    slotless: Annotated[bool, shown("Needs no slot", fact="none")] = False
    cast_at: Annotated[Level, shown("Cast at level", when={"slotless": [True]}, fact="none")] = 0
    modifier: Annotated[Bonus | None, shown("Casting modifier", empty="the sheet's")] = None


Until = Literal[
    "removed", "source_start", "source_end", "target_start", "target_end", "this_turn", "rest",
    "long_rest", "released",
]  # fmt: skip
"""The four after the first are the start or end of that creature's next turn. `released` is when
the source no longer has it Grappled."""
Break = Literal[
    "damaged", "attacks", "attacked", "saves", "checks", "casts", "deals_damage", "helped",
    "incapacitated", "source_incapacitated", "no_temporary", "healed", "targeted",
]  # fmt: skip
"""What the bearer does or suffers that ends an effect. `helped`: somebody spends an action.
`targeted`: a spell is cast on it."""


class Duration(Record, frozen=True, kw_only=True):
    until: Annotated[Until, shown(labels=in_order(*get_args(Until)), fact="{}")] = "removed"
    rounds: Annotated[Rounds | None, shown(empty="no limit", noun="round", fact="for {}")] = None
    ends: Annotated[tuple[Break, ...], Few, shown("Ends early", fact="{}")] = ()
    outlasts: Annotated[bool, shown("Outlasts Concentration", fact="none")] = False
