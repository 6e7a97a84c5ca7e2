"""The things that a feature does. Those that hold further features are in `feature.py`."""

from typing import Annotated, Any, Literal

from msgspec import Meta

from rules.state.forms import shown
from rules.state.sheet import Amount, Bonus, Feet, Label, Name
from rules.systems.fifth.model.needs import Needs
from rules.systems.fifth.model.terms import Conditions, Count, DamageType, Formula, Names, Record

_WHEN = {"hit": "On a hit or a failed save", "miss": "On a miss or a save", "always": "Always"}
Dice = Annotated[Formula, shown(start="1d6", fact="{}")]
PerStep = Annotated[Formula, shown("More for each level", empty="nothing", fact="+{} a level")]


class BaseOutcome(Record, frozen=True, kw_only=True, tag_field="do"):
    when: Annotated[
        Literal["hit", "miss", "always"], shown(order=80, labels=_WHEN, fact="none")
    ] = "hit"
    """With neither an attack nor a save, every target counts as hit."""
    to: Annotated[Literal["target", "self"], shown("Befalls", order=81, fact="none")] = "target"
    """`self` befalls the user once, if `when` and `needs` hold for any target."""
    needs: Needs = ()


class Damage(BaseOutcome, frozen=True, kw_only=True, tag="damage"):
    """In a feature that a `hit` triggers, it joins the damage of that hit."""

    dice: Dice
    type: DamageType = ""
    """Empty, where it joins a hit, for that of the attack."""
    per_step: PerStep = ""
    bursts: Annotated[bool, shown("A highest face adds a die", fact="none")] = False
    """As many in all as the casting modifier."""


class Heal(BaseOutcome, frozen=True, kw_only=True, tag="heal"):
    dice: Dice
    """It may also read `@dealt`, the damage that the feature has dealt."""
    per_step: PerStep = ""
    temporary: Annotated[bool, shown("Temporary Hit Points", fact="temporary")] = False
    revives: Annotated[bool, shown("Brings back the dead", fact="revives")] = False


class Drain(BaseOutcome, frozen=True, kw_only=True, tag="drain"):
    """Lowers the Hit Point maximum until a Long Rest."""

    dice: Annotated[Formula, shown(empty="the damage dealt", fact="{}")] = ""
    type: DamageType = ""
    """With no dice: only the damage of this type counts."""


class Kill(BaseOutcome, frozen=True, kw_only=True, tag="kill"):
    outright: Annotated[bool, shown("It dies, and does not just drop to 0")] = True


class Grapple(BaseOutcome, frozen=True, kw_only=True, tag="grapple"):
    escape_dc: Annotated[Bonus | None, shown("Escape DC", fact="escape DC {}")] = None
    conditions: Conditions = ()
    """Those that last as long as the grapple."""


class Push(BaseOutcome, frozen=True, kw_only=True, tag="push"):
    feet: Annotated[Feet, shown("Distance", unit="ft", fact="{}")] = 5
    pull: Annotated[bool, shown("Towards the user", fact="pulled")] = False


class Teleport(BaseOutcome, frozen=True, kw_only=True, tag="teleport"):
    """The user goes to the point that is aimed at."""


class Summon(BaseOutcome, frozen=True, kw_only=True, tag="summon"):
    sheet: Annotated[dict[str, Any], shown(widget="sheet", order=90, start={"name": ""})]
    count: Annotated[int, Meta(ge=1, le=8), shown("How many", fact="{}")] = 1


class End(BaseOutcome, frozen=True, kw_only=True, tag="end"):
    names: Conditions = ()
    """Conditions, or the features that gave effects. Empty for the effect that holds this."""
    spells_up_to: Annotated[Count, shown("And spells up to level", fact="spells to level {}")] = 0
    """Raised by one for each step."""


class Refill(BaseOutcome, frozen=True, kw_only=True, tag="refill"):
    pool: Annotated[Name, shown(fact="{}")]
    amount: Annotated[Formula, shown(empty="all", fact="{}")] = ""


class Extra(BaseOutcome, frozen=True, kw_only=True, tag="extra"):
    """More to do at once: on its own turn, or as part of a legendary action or a reaction."""

    actions: Annotated[Count, shown(noun="action", fact="{}")] = 0
    attacks: Annotated[Count, shown(noun="attack", fact="{}")] = 0
    using: Annotated[Names, shown("Attacks with", empty="any weapon", fact="{}")] = ()
    speed_percent: Annotated[Amount, shown("Movement, of its Speed", unit="%", fact="{}")] = 0


class Use(BaseOutcome, frozen=True, kw_only=True, tag="use"):
    """Uses another feature of the sheet on the same targets, at no further cost."""

    feature: Annotated[Name, shown(fact="{}")]


class Alter(BaseOutcome, frozen=True, kw_only=True, tag="alter"):
    """Changes the roll, the damage or the spell that triggered its feature."""

    how: Annotated[
        Literal["add", "subtract", "halve", "reroll", "succeed", "cancel", "disadvantage"],
        shown(fact="{}"),
    ]
    """Parry subtracts from a hit. `cancel` stops a spell, turns a hit or prevents damage. On
    `dropping`, it leaves the creature 1 Hit Point."""
    dice: Annotated[Formula, shown(when={"how": ["add", "subtract", "reroll"]}, fact="{}")] = ""


class Special(BaseOutcome, frozen=True, kw_only=True, tag="special"):
    """What data cannot say, carried out by the code that is registered under `hook`."""

    hook: Annotated[Name, shown(fact="{}")]
    dice: Formula = ""
    amount: Bonus = 0
    text: Label = ""
