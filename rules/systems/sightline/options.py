"""A campaign's options and fixed numbers."""

from collections.abc import Iterable
from operator import gt
from typing import Annotated, Any, Literal, Unpack, cast

from msgspec import Meta

from rules.grid.grids import grid_of
from rules.grid.square_grid import SquareGrid
from rules.state.forms import Drawing, shown
from rules.state.options import BaseOptions

Number = Annotated[int, Meta(ge=0, le=100)]
Positive = Annotated[int, Meta(ge=1, le=10)]
Steps = Annotated[int, Meta(ge=5, le=100, multiple_of=5)]
Range = Annotated[int, Meta(ge=0, le=5000)]
Face = Annotated[int, Meta(ge=0, le=20)]

DIRECTIONS = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")
_COLUMNS = ("near miss", "wide miss", "wild miss")
_GROUPS = {
    "GRID": "Grid and moving",
    "MOVE": "Grid and moving",
    "SIZE": "Grid and moving",
    "HEIGHT": "Height",
    "TURN": "Turns and rolls",
    "ROLL": "Turns and rolls",
    "CHARGE": "Charging",
    "SPLASH": "Splash weapons",
    "DYING": "Grasping for Life",
}


def _about(rule: str, title: str, hint: str, /, *names: str, **drawing: Unpack[Drawing]) -> Meta:
    """What the settings form says of an option. `names` are those of a row's numbers."""
    drawing["rule"], drawing["group"] = rule, _GROUPS.get(rule.split("-")[0], "Fighting")
    if names:
        drawing["parts"] = names
    return shown(title, hint, **drawing)


PRESETS: dict[str, dict[str, Any]] = {
    "standard": {},
    "charger": {
        "manoeuvres": "cmd",
        "opportunity_attacks": "always",
        "diagonals": "alternating",
        "footprints": "square",
    },
    "void": {"randomiser": "cards", "pass_larger_enemies": False, "opportunity_attacks": "none"},
}


class Options(BaseOptions, frozen=True, kw_only=True):
    preset: Annotated[
        Literal["standard", "charger", "void"],
        Meta(title="Preset", description="The game that the other options start from."),
    ] = "standard"
    disabled: Annotated[
        tuple[Annotated[str, Meta(max_length=40)], ...],
        Meta(max_length=100),
        _about(
            "TURN-2",
            "Actions not used",
            "Nobody may take these in this campaign.",
            widget="actions",
        ),
    ] = ()
    actions_per_turn: Annotated[
        Positive, _about("TURN-2", "Actions a turn", "How many Actions each turn has.")
    ] = 2
    randomiser: Annotated[
        Literal["d20", "cards"],
        _about(
            "ROLL-4",
            "Checks use",
            "Roll a d20 for each check, or flip a card.",
            labels={"d20": "A d20", "cards": "Cards"},
        ),
    ] = "d20"
    deck: Annotated[
        tuple[Number, ...],
        Meta(min_length=2, max_length=500),
        _about("ROLL-4", "Deck", "The value of every card in the deck.", widget="deck"),
    ] = tuple(range(1, 14)) * 4
    manoeuvres: Annotated[
        Literal["contest", "cmd"],
        _about(
            "ROLL-3",
            "Grapple and Push",
            "Both roll, or one rolls against the other's CMD.",
            labels={"contest": "Contest", "cmd": "Against CMD"},
        ),
    ] = "contest"

    diagonals: Annotated[
        Literal["equal", "alternating"],
        _about("GRID-2", "Diagonals", "Each is 5 ft, or every second one is 10 ft."),
    ] = "equal"
    footprints: Annotated[
        Literal["listed", "square"],
        _about("SIZE-1", "Footprints", "Huge and Colossal are 2×4 and 4×8, or 3×3 and 6×6."),
    ] = "listed"
    difficult_cost: Annotated[
        Positive, _about("MOVE-3", "Difficult terrain", "What the cost of a step is multiplied by.")
    ] = 2
    pass_larger_enemies: Annotated[
        bool, _about("MOVE-5", "Pass larger enemies", "Creatures can slip under far larger ones.")
    ] = True
    pass_size_gap: Annotated[
        Positive, _about("MOVE-5", "Sizes larger to pass", "How much larger that enemy must be.")
    ] = 2
    opportunity_attacks: Annotated[
        Literal["charge_target", "none", "always"],
        _about(
            "MOVE-6",
            "Opportunity attacks",
            "Made by a charge's target, by nobody, or by all.",
            labels={"charge_target": "A charge’s target", "none": "None", "always": "Always"},
        ),
    ] = "charge_target"
    grappling_speed_divisor: Annotated[
        Positive, _about("MOVE-7", "Speed while grappling", "What speed is divided by.")
    ] = 2
    prone_speed_divisor: Annotated[
        Positive, _about("MOVE-7", "Speed while Prone", "What speed is divided by.")
    ] = 4
    door_reach: Annotated[
        float,
        Meta(ge=0.5, le=10),
        _about("MOVE-9", "Reach to a door", "In squares, from the centre of one's own."),
    ] = 1.5
    pivot_feet: Annotated[
        Number, _about("SIZE-1", "Cost of a pivot", "Feet that an oblong creature pays to turn.")
    ] = 5

    height: Annotated[
        bool, _about("HEIGHT-1", "Height", "Ledges, pits, altitude, jumping and falling count.")
    ] = False
    climb_cost: Annotated[
        Positive, _about("HEIGHT-2", "Climbing", "Feet of movement for each foot climbed.")
    ] = 2
    jump_feet: Annotated[
        Steps, _about("HEIGHT-4", "Longest jump", "In feet, to where it lands.")
    ] = 15
    chasm_feet: Annotated[
        Steps, _about("HEIGHT-1", "Depth of a chasm", "In feet, where no height is painted.")
    ] = 30
    cover_bonus: Annotated[Number, _about("ATTACK-3", "Cover", "Added to AC.")] = 2
    take_cover_bonus: Annotated[
        Number, _about("ATTACK-3", "Cover after Take Cover", "Added to AC instead.")
    ] = 4
    prone_ranged_penalty: Annotated[
        Number, _about("PRONE-1", "Shooting at the Prone", "Taken off a ranged attack.")
    ] = 1
    grapple_bonus: Annotated[
        Number, _about("GRAPPLE-2", "Grappler's bonus", "Added to attacks on the one held.")
    ] = 1
    escape_dc: Annotated[
        Number, _about("GRAPPLE-3", "Breaking free", "The DC where nobody holds the creature.")
    ] = 10
    drag_size_gap: Annotated[
        Positive, _about("GRAPPLE-5", "Too large to drag", "A target this many sizes larger.")
    ] = 2
    push_feet: Annotated[Steps, _about("PUSH-1", "Length of a Push", "In feet.")] = 5
    passive_perception: Annotated[
        Number, _about("HIDE-2", "Passive Perception", "What Perception is added to, with a d20.")
    ] = 10
    passive_perception_cards: Annotated[
        Number, _about("ROLL-4", "Passive Perception with cards", "What Perception is added to.")
    ] = 7
    wasted_overwatch: Annotated[
        bool,
        _about("WATCH-7", "Overwatch can be wasted", "It ends if its response cannot be made."),
    ] = False
    combat_advantage: Annotated[
        Literal["advantage", "bonus"],
        _about("SURPRISE-2", "Combat Advantage", "Attacks on the unaware: Advantage, or a bonus."),
    ] = "advantage"
    combat_advantage_bonus: Annotated[
        Number, _about("SURPRISE-2", "Combat Advantage bonus", "Added to hit, where it is a bonus.")
    ] = 2
    reeling_actions: Annotated[
        Positive, _about("SURPRISE-4", "Actions while Reeling", "In the round of becoming aware.")
    ] = 1

    charge_penalty: Annotated[
        Number, _about("CHARGE-2", "Charger's penalty", "Taken off AC and CMD until its next turn.")
    ] = 2
    charge_min_feet: Annotated[Steps, _about("CHARGE-3", "Shortest charge", "In feet.")] = 10
    charge_terrain_dc: Annotated[
        Number, _about("CHARGE-4", "Difficult terrain DC", "For the first difficult square.")
    ] = 5
    charge_terrain_step: Annotated[
        Number, _about("CHARGE-4", "Each further difficult square", "Added to that DC.")
    ] = 1
    charge_straight_feet: Annotated[
        Steps,
        _about("CHARGE-5", "Run before turning", "Feet that a charge must first go straight."),
    ] = 10
    charge_turn_dcs: Annotated[
        tuple[Number, Number, Number, Number],
        _about("CHARGE-5", "Turning DCs", "By angle.", "45°", "90°", "135°", "180°"),
    ] = (5, 15, 20, 30)
    charge_turn_step: Annotated[
        Number, _about("CHARGE-5", "Each earlier turn", "Added to the DC of a turn.")
    ] = 5
    charge_fall_margin: Annotated[
        Number, _about("CHARGE-5", "Falling in a turn", "Failing by this much also falls Prone.")
    ] = 5
    charge_stop_dc: Annotated[
        Number, _about("CHARGE-8", "DC to run on when hit", "After the target's attack hits.")
    ] = 15

    splash_range: Annotated[
        tuple[Range, Range],
        _about("SPLASH-1", "Throwing range", "In feet, unless the weapon says.", "normal", "long"),
    ] = (15, 30)
    splash_ac: Annotated[
        Number, _about("SPLASH-2", "AC of a square", "What a throw must reach.")
    ] = 15
    splash_feet: Annotated[Steps, _about("SPLASH-2", "Burst radius", "In feet.")] = 5
    scatter_totals: Annotated[
        tuple[Number, Number],
        _about(
            "SPLASH-3",
            "Scatter columns",
            "The lowest total of each column.",
            *_COLUMNS[:2],
            widget="scatter",
        ),
    ] = (10, 5)
    scatter_yellow: Annotated[
        tuple[Face, Face, Face],
        _about(
            "SPLASH-3",
            "Yellow zone",
            "The highest d20 that lands in it.",
            *_COLUMNS,
            widget="hidden",
        ),
    ] = (14, 8, 3)
    scatter_orange: Annotated[
        tuple[Face, Face, Face],
        _about(
            "SPLASH-3",
            "Orange zone",
            "The highest d20 that lands in it; above is red.",
            *_COLUMNS,
            widget="hidden",
        ),
    ] = (19, 16, 10)
    scatter_feet: Annotated[
        tuple[Steps, Steps, Steps],
        _about(
            "SPLASH-3",
            "Scatter distances",
            "Feet off, by zone.",
            "yellow",
            "orange",
            "red",
            widget="hidden",
        ),
    ] = (5, 10, 15)
    scatter_directions: Annotated[
        tuple[Number, Number, Number, Number, Number, Number, Number, Number],
        _about("SPLASH-4", "Scatter directions", "The highest d100 for each.", *DIRECTIONS),
    ] = (13, 25, 38, 50, 63, 75, 88, 100)

    death_turns: Annotated[
        Number, _about("DYING-1", "Turns to live", "What a creature has left when it falls.")
    ] = 3
    stabilize_dc: Annotated[
        Number, _about("DYING-3", "Stabilize DC", "What First Aid must reach.")
    ] = 8
    stabilize_health: Annotated[
        int, Meta(ge=1, le=100), _about("DYING-3", "Health when stabilized", "After a success.")
    ] = 1

    @property
    def grid(self) -> SquareGrid:
        """These rules are played on squares alone."""
        return cast(SquareGrid, grid_of("squares", self.diagonals, self.footprints))

    @property
    def passive_base(self) -> int:
        cards = self.randomiser == "cards"
        return self.passive_perception_cards if cards else self.passive_perception

    def faults(self) -> Iterable[tuple[str, str]]:
        if len(set(self.deck)) < 2:
            yield "deck", "needs cards of at least two values"
        if self.splash_range[0] > self.splash_range[1]:
            yield "splash_range", "must rise"
        if self.scatter_totals[0] <= self.scatter_totals[1]:
            yield "scatter_totals", "must fall"
        if any(map(gt, self.scatter_yellow, self.scatter_orange)):
            yield "scatter_orange", "cannot be below the yellow zone"
        directions = list(self.scatter_directions)
        if directions != sorted(directions) or directions[-1] != 100:
            yield "scatter_directions", "must rise, and end at 100"

    def warnings(self) -> list[str]:
        """ROLL-4: each fixed number that the highest card cannot reach."""
        if self.randomiser != "cards":
            return []
        highest = max(self.deck)
        turns = zip((45, 90, 135, 180), self.charge_turn_dcs, strict=True)
        numbers = [
            ("Charging over difficult terrain is DC", self.charge_terrain_dc),
            *((f"Turning {angle}° in a charge is DC", dc) for angle, dc in turns),
            ("Charging on after being hit is DC", self.charge_stop_dc),
            ("Breaking free where nobody holds on is DC", self.escape_dc),
            ("Passive Perception starts from", self.passive_base),
            ("A throw is made against AC", self.splash_ac),
            ("Stabilize is DC", self.stabilize_dc),
        ]
        return [
            f"{what} {number}, but the highest card is {highest}: "
            f"it takes +{number - highest} or more."
            for what, number in numbers
            if number > highest
        ]
