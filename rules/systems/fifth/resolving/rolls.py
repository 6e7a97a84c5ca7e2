"""A d20 test: all that bears on it, and the roll."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from rules.dice.expression import roll_expression
from rules.engine.checks import natural, roll_check
from rules.engine.conditions import Blow, Factor
from rules.engine.modifiers import lean_of
from rules.events import Die, Edge, Modifier, Roll
from rules.systems.fifth import situation
from rules.systems.fifth.granted import flags, granted, holds, may_have
from rules.systems.fifth.model.case import NO_FIGURES, Case
from rules.systems.fifth.model.creature import Creature, Play
from rules.systems.fifth.model.grants import RollGrant
from rules.systems.fifth.model.terms import ABILITIES, SKILLS, Ability
from rules.systems.fifth.resolving.chances import mean
from rules.systems.fifth.resolving.formulas import bound
from rules.systems.fifth.resolving.lasting import break_effects

_COUNTS_AS = {
    "attack": ("d20", "attack"),
    "save": ("d20", "save"),
    "check": ("d20", "check"),
    "initiative": ("d20", "check", "initiative"),
    "death_save": ("d20", "save", "death_save"),
    "concentration": ("d20", "save", "concentration"),
    "damage": ("damage",),
    "healing": ("healing",),
}
_SHORT: dict[str, Ability] = {name.lower(): short for short, name in ABILITIES.items()}
_SHORT |= {short: short for short in ABILITIES}


class Bearing(Struct, frozen=True):
    """What grants add to a roll."""

    factors: list[Factor]
    dice: list[tuple[str, str]]
    """Each with the name of what gives it."""
    fails: list[str]
    """What makes it fail without a roll."""
    lucky: bool = False


def ability_in(name: str) -> Ability | None:
    """The ability that a check or a save of this name uses."""
    key = name.lower().replace(" ", "_")
    return _SHORT.get(key) or SKILLS.get(key) or ("dex" if key == "initiative" else None)


def bearing_on(case: Case, kind: str, name: str = "") -> Bearing:
    """From the grants of `case.me`, who rolls, and those of `case.other` against it."""
    kinds = _COUNTS_AS[kind]
    bearing = Bearing([], [], [], "d20" in kinds and "luck" in flags(case))
    for grant, source, owner in _roll_grants(case, kind):
        if grant.on not in kinds or (grant.only and not _lists(grant.only, name)):
            continue
        if grant.edge:
            bearing.factors.append(Edge(grant.edge, source))
        if grant.fails:
            bearing.fails.append(source)
        if "d" in (amount := bound(grant.amount, owner.sheet, NO_FIGURES)):
            bearing.dice.append((source, amount))
        elif amount:
            bearing.factors.append(Modifier(source, int(mean(amount))))
    if "d20" in kinds and case.game:
        bearing.factors.extend(
            situation.roll_factors(case.game, case.me, kind, _SHORT.get(name, name))
        )
    return bearing


def _roll_grants(case: Case, kind: str) -> list[tuple[RollGrant, str, Creature]]:
    game, me, other = case.game, case.me, case.other
    found = []
    if may_have(game, me, RollGrant):
        found += [one for one in granted(case, RollGrant) if not one[0].against]
    if kind == "save" and case.feature and case.feature.save:
        name, own = case.feature.name, case.feature.save.grants
        found += [(one, name, me) for one in own if holds(one.needs, case)]
    if other and may_have(game, other, RollGrant):
        mirrored = replace(case, me=other, other=me)
        found += [one for one in granted(mirrored, RollGrant) if one[0].against]
    return found


def _lists(listed: tuple[str, ...], name: str) -> bool:
    """Whether it has that skill or ability, or the skill's ability."""
    names = name, ability_in(name)
    return any(_SHORT.get(one.lower(), one.lower()) in names for one in listed)


def own_number(creature: Creature, kind: str, name: str) -> list[Factor]:
    """What its sheet adds to a check or a save."""
    key, sheet = name.lower().replace(" ", "_"), creature.sheet
    ability = _SHORT.get(key)
    if ability and "save" in _COUNTS_AS[kind]:
        return [Modifier(f"{ABILITIES[ability]} save", sheet.save_bonus(ability))]
    if key not in sheet.named_numbers():
        return []
    title = ABILITIES[ability] if ability else key.replace("_", " ").title()
    return [Modifier(title, sheet.named_numbers()[key])]


def purpose_of(kind: str) -> str:
    """The engine's name for a roll of this kind."""
    return "save" if "save" in _COUNTS_AS[kind] else kind


def roll_d20(
    play: Play,
    id: str,
    kind: str,
    name: str = "",
    own: Iterable[Factor] = (),
    case: Case | None = None,
) -> Roll:
    """A check or a save, by the `name` of an ability or a skill. It tells nobody."""
    name = name.lower().replace(" ", "_")
    bearing = bearing_on(case or Case(play.game, play[id]), kind, name)
    bearing.factors[:0] = [*own_number(play[id], kind, name), *own]
    roll = throw(play, id, purpose_of(kind), bearing, _SHORT.get(name, name) or None)
    break_effects(play, id, "saves" if purpose_of(kind) == "save" else "checks")
    return roll


def throw(
    play: Play,
    id: str,
    purpose: str,
    bearing: Bearing,
    ability: str | None = None,
    blow: Blow[Any, Any] | None = None,
) -> Roll:
    """The d20, or two; then each die that is added."""
    roll = roll_check(play, id, purpose, bearing.factors, ability=ability, blow=blow)
    if bearing.lucky and natural(roll) == 1:
        roll = rerolled(play, roll)
    for source, dice in bearing.dice:
        roll = with_added(roll, f"{source} ({dice})", roll_expression(dice, play.dice).total)
    return roll


def with_added(roll: Roll, source: str, value: int) -> Roll:
    modifiers = (*roll.modifiers, Modifier(source, value))
    return replace(roll, total=roll.total + value, modifiers=modifiers)


def rerolled(play: Play, roll: Roll) -> Roll:
    """With its kept d20 rolled again."""
    gone = [replace(die, kept=False, mark="rerolled") for die in roll.dice if die.kept]
    gone += (die for die in roll.dice if die.mark == "rerolled")
    live = [die.value for die in roll.dice if not die.kept and die.mark != "rerolled"]
    live.append(play.dice.roll(20))
    best = live.index(max(live) if lean_of(roll.edges) > 0 else min(live))
    dice = (*gone, *(Die(20, value, kept=index == best) for index, value in enumerate(live)))
    return replace(roll, dice=dice, total=roll.total - natural(roll) + live[best])
