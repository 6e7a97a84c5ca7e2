"""A feature: an attack, a spell, a monster's action, a trait, or the use of an item."""

from typing import Annotated, Literal

from msgspec import Meta

from rules.grid.board import Colour
from rules.state.effects import Rounds
from rules.state.forms import in_order, shown
from rules.state.sheet import Amount, Feet, Few, Label, Name, Pool
from rules.state.sheet import Refill as Refilled
from rules.systems.fifth.model import outcomes as plain
from rules.systems.fifth.model.grants import AFFECTS, Affects, Grants
from rules.systems.fifth.model.needs import Needs
from rules.systems.fifth.model.terms import Conditions, Count, Formula, Level, Record, Text
from rules.systems.fifth.model.using import Aim, Attack, Cost, Duration, Save, Spell, Trigger

MOST_CHOICES = 400
_OUTCOMES = in_order(
    "damage", "heal", "effect", "follow_up", "grapple", "push", "teleport", "summon", "zone", "end",
    "drain", "kill", "refill", "extra", "use", "alter", "special",
)  # fmt: skip
_LISTED = shown("Outcomes", order=80, labels=_OUTCOMES, noun="outcome")


class Repeat(Record, frozen=True, kw_only=True):
    """A save that ends an effect."""

    save: Save | None = None
    """None for the save that was failed."""
    at: Annotated[
        tuple[Literal["turn_end", "turn_start", "damage", "action", "neighbour"], ...],
        Few,
        shown(fact="{}"),
    ] = ("turn_end",)
    """`action`: the bearer may spend its action on it. `neighbour`: so may one beside it."""
    check: Annotated[Label, shown("A check instead", suggest="checks", fact="{}")] = ""
    failure: Annotated[tuple["Outcome", ...], Few, _LISTED] = ()
    worsens: Annotated[bool, shown("A failure replaces the effect")] = False


class Lasting(plain.BaseOutcome, frozen=True, kw_only=True, tag="effect"):
    """Conditions, grants and features that a creature has for a while."""

    name: Annotated[Label, shown(empty="the feature's", fact="{}")] = ""
    conditions: Conditions = ()
    duration: Annotated[Duration | None, shown(empty="As the feature")] = None
    repeat: Annotated[Repeat | None, shown("Repeats its save", empty="Never")] = None
    afterwards: Annotated[tuple["Outcome", ...], Few, _LISTED, shown("When it ends")] = ()
    grants: Grants = ()
    features: Annotated[tuple["Feature", ...], Few, shown(order=86, noun="feature")] = ()
    """The bearer has these meanwhile, with the DC, attack bonus and steps of whoever gave them."""


class FollowUp(plain.BaseOutcome, frozen=True, kw_only=True, tag="follow_up"):
    """A rider with a save of its own."""

    save: Save | None = None
    burst: Annotated[Feet, shown("And all within", unit="ft", fact="within {}")] = 0
    outcomes: Annotated[tuple["Outcome", ...], Few, _LISTED] = ()


ZoneMoment = Literal["appears", "reaches", "enters", "step", "turn_start", "turn_end"]
"""`reaches`: the zone moves onto the creature. `step`: each cell that it moves into."""

_SEALS = {
    "no": "Is free",
    "in": "In takes a Charisma save",
    "out": "Out takes a Charisma save",
    "shut": "In is impossible",
}


class Zone(plain.BaseOutcome, frozen=True, kw_only=True, tag="zone"):
    """The feature's area stays for its duration. An emanation moves with its user."""

    colour: Annotated[Colour, shown(fact="none")] = "#b79cff"
    radius: Annotated[Feet, shown("Around a point", unit="ft", fact="within {}")] = 0
    """Round a wall, or where there is no area. With a target, it is beside that."""
    beyond: Annotated[Feet, shown("Behind a wall, for", unit="ft", fact="none")] = 0
    """It is not the area itself, but the ground on a wall's far side, or round any other."""
    stays: Annotated[bool, shown("An emanation that stays put", fact="none")] = False
    obscures: Annotated[Literal["no", "lightly", "heavily", "darkness"], shown(fact="none")] = "no"
    difficult: Annotated[bool, shown("Difficult ground")] = False
    toll: Annotated[Feet, shown("Each step costs besides", unit="ft", fact="none")] = 0
    blows: Annotated[bool, shown("Only against its wind", when={"toll": True}, fact="none")] = False
    stops: Annotated[
        Literal["nothing", "some", "missiles", "everything"],
        shown(labels=in_order("nothing", "some", "missiles", "everything"), fact="none"),
    ] = "nothing"
    """`some` is a three-quarters cover. `everything` is a solid wall, and Total Cover."""
    bars: Annotated[Needs, shown("Keeps out", noun="requirement")] = ()
    """If there are any, a creature for which they hold cannot come in."""
    seal: Annotated[
        Literal["no", "in", "out", "shut"], shown("Teleporting", labels=_SEALS, fact="none")
    ] = "no"
    """A save is asked of those whom it `bars` or, with none, who get its first effect `within`."""
    secret: Annotated[bool, shown("Only its maker's side sees it", fact="none")] = False
    burns: Annotated[Formula, shown("In fire, it burns for", empty="no", fact="none")] = ""
    light: Annotated[Feet, shown("Sheds light", unit="ft", fact="Light {}")] = 0
    affects: Annotated[Affects, shown(labels=AFFECTS, fact="{}")] = "everyone"
    catches: Needs = ()
    at: Annotated[tuple[ZoneMoment, ...], Few, shown("Acts when", fact="{}")] = ()
    """Its `outcomes` befall a creature at most once a turn, but for `step`."""
    save: Save | None = None
    outcomes: Annotated[tuple["Outcome", ...], Few, _LISTED] = ()
    within: Annotated[tuple[Lasting, ...], Few, shown("While inside", noun="effect")] = ()


Outcome = (
    plain.Damage
    | plain.Heal
    | plain.Drain
    | plain.Kill
    | plain.Grapple
    | plain.Push
    | plain.Teleport
    | plain.Summon
    | plain.End
    | plain.Refill
    | plain.Extra
    | plain.Use
    | plain.Alter
    | plain.Special
    | Lasting
    | FollowUp
    | Zone
)
_JUDGED = {"full": "In full", "partly": "In part", "not": "By the GM"}


class Longer(Record, frozen=True, kw_only=True):
    """How a spell lasts when it is cast with a slot of this level or more."""

    level: Annotated[Level, shown("From level", fact="from level {}")] = 9
    rounds: Annotated[Rounds | None, shown(empty="no limit", noun="round", fact="for {}")] = None
    concentration: Annotated[bool, shown(fact="Concentration")] = True


class Feature(Record, frozen=True, kw_only=True, dict=True):
    """Its *steps* are the levels by which a slot exceeds its spell's, or for a cantrip how many
    of levels 5, 11 and 17 its caster has reached."""

    name: Annotated[Name, shown(order=0)]
    kind: Annotated[
        Literal["action", "weapon", "spell", "trait", "class", "item"], shown(order=1, fact="none")
    ] = "action"
    """Where it is listed. The rules go by its other fields."""
    text: Annotated[Text, shown(order=2, fact="none")] = ""
    judged: Annotated[
        Literal["full", "partly", "not"], shown(order=96, labels=_JUDGED, fact="none")
    ] = "full"
    left_to_gm: Annotated[
        Text, shown("Left to the GM", order=97, when={"judged": ["partly", "not"]}, fact="none")
    ] = ""

    cost: Annotated[Cost, shown("Takes", order=10, fact="{}")] = "action"
    trigger: Annotated[Trigger | None, shown(order=11, empty="None")] = None
    uses: Annotated[Amount | None, shown(order=12, empty="no limit", noun="use", fact="{}")] = None
    refill: Annotated[
        Refilled, shown("Uses come back", order=13, when={"uses": True}, fact="none")
    ] = "long_rest"
    recharge: Annotated[
        Annotated[int, Meta(ge=1, le=6)] | None,
        shown("Recharge on a d6", order=14, empty="never", fact="recharges on {}+"),
    ] = None
    pool: Annotated[Label, shown("Spends from", order=15, empty="nothing", fact="{}")] = ""
    """A pool of the sheet's, or another feature's uses."""
    spends: Annotated[Count, shown("How many", order=16, fact="none")] = 1
    """From `pool`. With 0 the user picks the `amount`, which formulas read as `@amount`."""
    once_a_turn: Annotated[bool, shown(order=17, fact="once a turn")] = False
    spell: Annotated[Spell | None, shown(order=20, empty="Not a spell")] = None
    magical: Annotated[bool, shown(order=21, fact="none")] = False

    aim: Annotated[Aim, shown(order=30)] = Aim()
    needs: Needs = ()
    """Of each target, and of the user. A creature in an area that fails them is passed over."""
    choices: Annotated[
        tuple[Name, ...],
        Meta(max_length=MOST_CHOICES),
        shown("The user picks one of", order=31, fact="none"),
    ] = ()
    attack: Annotated[Attack | None, shown(order=40, empty="No roll")] = None
    save: Annotated[Save | None, shown(order=41, empty="None")] = None
    """With an attack as well, only those that are hit make it."""
    concentration: Annotated[bool, shown(order=50, fact="Concentration")] = False
    rounds: Annotated[
        Rounds | None, shown("Rounds", order=51, empty="no limit", noun="round", fact="for {}")
    ] = None
    """For its concentration, zones, summons, and effects that have no duration of their own."""
    longer: Annotated[
        tuple[Longer, ...],
        Few,
        shown("With a higher slot", order=52, when={"spell": True}, noun="duration", fact="none"),
    ] = ()
    outcomes: Annotated[tuple[Outcome, ...], Few, _LISTED] = ()
    grants: Grants = ()
    """Its owner has these always."""

    def own_pool(self) -> Pool | None:
        """The pool, named for it, that counts its uses if they are limited."""
        if self.uses is None and self.recharge is None:
            return None
        refill = "short_rest" if self.uses is None else self.refill
        return Pool(self.name, 1 if self.uses is None else self.uses, refill, self.recharge)
