"""What must be true for an outcome, a grant or a feature to apply."""

from typing import Annotated, Literal

from rules.state.forms import shown
from rules.state.sheet import Amount, Few, Name
from rules.systems.fifth.model.terms import Names, Record

TESTS = {
    # Of the creature that `of` names.
    "size_at_most": "Is no larger than (a size)",
    "type": "Is of a type or has a tag",
    "condition": "Has a condition or an effect",
    "from_me": "Has a condition or an effect from its user",
    "bloodied": "Is Bloodied",
    "hurt": "Has lost Hit Points",
    "health_at_most": "Has at most (amount) Hit Points",
    "flag": "Has a named trait",
    # Of the two creatures.
    "within": "Is within (amount) feet",
    "ally_beside": "Has an ally of the user beside it",
    "seen": "Can be seen by the other",
    "hostile": "Is an enemy",
    "source": "Gave this effect",
    "charged": "The user has just moved (amount) feet straight at it",
    "own_turn": "It is its turn",
    # Of the roll, and the feature that is being used.
    "advantage": "The roll has Advantage",
    "disadvantage": "The roll has Disadvantage",
    "critical": "It is a Critical Hit",
    "failed_by": "The save failed by (amount) or more",
    "attack": "It is an attack: melee, ranged, weapon, spell, unarmed, an ability or a property",
    "feature": "The feature is one of these",
    "spell": "It is a spell",
    "magical": "It is magical",
    "inflicts": "It would give one of these conditions",
    "damage_type": "The damage is of one of these types",
    "choice": "The user chose one of these",
    "any": "Any of these holds",
}


class Need(Record, frozen=True, kw_only=True):
    test: Annotated[Name, shown("Only if", labels=TESTS, start="bloodied", fact="{}")]
    """One of `TESTS`, or another that code has registered."""
    of: Annotated[Literal["target", "self"], shown("Asked of", fact="none")] = "target"
    """`self` owns the feature or the grant. `target` is the other creature, even an attacker."""
    names: Annotated[Names, shown("Any of", fact="{}")] = ()
    amount: Annotated[Amount, shown(fact="{}")] = 0
    unless: Annotated[bool, shown("The opposite", fact="not")] = False
    either: Annotated[tuple["Need", ...], Few, shown(when={"test": ["any"]})] = ()


Needs = Annotated[tuple[Need, ...], Few, shown("Requirements", order=95, noun="requirement")]
"""All must hold."""
