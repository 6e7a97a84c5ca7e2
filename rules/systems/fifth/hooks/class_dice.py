"""Features that change damage dice once they are rolled, in the order in which they do."""

from msgspec.structs import replace

from rules.events import Die, Roll
from rules.systems.fifth.model.case import Case
from rules.systems.fifth.model.creature import Play
from rules.systems.fifth.registry import Harm, rewrites_harm
from rules.systems.fifth.resolving.lasting import end_effects
from rules.systems.fifth.resolving.paying import is_noted, note
from rules.systems.fifth.resolving.rolls import with_added


def _properties(case: Case) -> tuple[str, ...] | None:
    """Those of the weapon that is being used, if one is."""
    feature = case.feature
    if not (feature and feature.attack and feature.kind == "weapon"):
        return None
    return None if "unarmed" in feature.attack.properties else feature.attack.properties


def _swapped(roll: Roll, places: list[int], new: list[Die]) -> Roll:
    """With new dice in place of those at these places."""
    change = sum(die.value for die in new) - sum(roll.dice[place].value for place in places)
    old = (
        replace(die, kept=False, mark="rerolled") if place in places else die
        for place, die in enumerate(roll.dice)
    )
    return replace(roll, dice=(*old, *new), total=roll.total + change)


def _again(play: Play, roll: Roll, places: list[int]) -> list[Die]:
    return [Die(roll.dice[place].sides, play.dice.roll(roll.dice[place].sides)) for place in places]


@rewrites_harm("savage_attacker")
def _(play: Play, case: Case, harm: Harm) -> Harm:
    """On its first hit with a weapon in each turn."""
    (roll, kind), once = harm[0], f"once:{case.me.id}:Savage Attacker"
    if _properties(case) is None or not roll.dice or is_noted(play.game, once):
        return harm
    note(play, once)
    places = [place for place, die in enumerate(roll.dice) if die.kept]
    new = _again(play, roll, places)
    second = _swapped(roll, places, new)
    first = replace(roll, dice=(*roll.dice, *(replace(die, kept=False) for die in new)))
    return [(second if second.total > roll.total else first, kind), *harm[1:]]


@rewrites_harm("great_weapon_fighting")
def _(play: Play, case: Case, harm: Harm) -> Harm:
    if case.ranged or "two-handed" not in (_properties(case) or ()):
        return harm
    more = [sum(max(3 - die.value, 0) for die in roll.dice if die.kept) for roll, _ in harm]
    return [
        (with_added(roll, "Great Weapon Fighting", added) if added else roll, kind)
        for (roll, kind), added in zip(harm, more, strict=True)
    ]


@rewrites_harm("Empowered Spell")
def _(play: Play, case: Case, harm: Harm) -> Harm:
    """Rerolls the lowest dice, and none that is above its average."""
    if not case.figures.spell:
        return harm
    roll, kind = harm[0]
    low = [place for place, die in enumerate(roll.dice) if die.kept and 2 * die.value <= die.sides]
    low.sort(key=lambda place: roll.dice[place].value)
    places = low[: max(case.me.sheet.modifier("cha"), 1)]
    end_effects(play, case.me.id, lambda one: one.origin == "Empowered Spell")
    return [(_swapped(roll, places, _again(play, roll, places)), kind), *harm[1:]]
