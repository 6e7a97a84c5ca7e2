"""The dice of a feature's damage and healing, with all that its user adds."""

from collections.abc import Mapping

from msgspec.structs import replace

from rules.caching import cached_on_argument
from rules.dice.expression import roll_expression
from rules.engine.health import roll_damage
from rules.events import Die, Modifier, Roll
from rules.systems.fifth import registry
from rules.systems.fifth.granted import flag, flags, granted, holds
from rules.systems.fifth.model.case import NO_FIGURES, Case
from rules.systems.fifth.model.creature import Creature, Game, Play
from rules.systems.fifth.model.doing import Doing
from rules.systems.fifth.model.feature import Feature
from rules.systems.fifth.model.grants import DamageGrant, Flag
from rules.systems.fifth.model.outcomes import BaseOutcome, Damage, Heal
from rules.systems.fifth.model.terms import CHOSEN
from rules.systems.fifth.resolving.formulas import bound, scaled
from rules.systems.fifth.resolving.rolls import bearing_on, with_added

Part = tuple[str, str]
"""Dice, and a type of damage."""


def case_of(game: Game, doing: Doing, target: Creature | None) -> Case:
    source = doing.holder[1] if doing.holder else doing.user
    return Case(game, game.creatures[doing.user], target, doing.feature, doing.figures, source)


def applies(outcome: BaseOutcome, case: Case, *, hit: bool) -> bool:
    return outcome.when != ("miss" if hit else "hit") and holds(outcome.needs, case)


def part_of(case: Case, outcome: Damage) -> Part:
    figures = case.figures
    dice = bound(scaled(outcome.dice, outcome.per_step, figures.steps), case.me.sheet, figures)
    return dice, (figures.choice if outcome.type == CHOSEN else outcome.type).lower()


def parts_of(case: Case, *, hit: bool) -> list[Part]:
    """The damage that `case.feature` deals to its target, as it is written."""
    assert case.feature
    return [
        part_of(case, one)
        for one in case.feature.outcomes
        if isinstance(one, Damage) and one.to == "target" and applies(one, case, hit=hit)
    ]


def granted_parts(case: Case) -> list[Part]:
    """What grants add to a hit."""
    found = granted(case, DamageGrant)
    return [(bound(one.dice, owner.sheet, NO_FIGURES), one.type) for one, _, owner in found]


def roll_harm(
    play: Play, case: Case, parts: list[Part], *, boosted: bool = True
) -> list[tuple[Roll, str]]:
    """A part with no type takes that of the first. `boosted`: with the user's bonuses."""
    if not parts:
        return []
    has = flags(case)
    typed = [(_rewritten(case, has, "damage", dice), kind or parts[0][1]) for dice, kind in parts]
    harm = list(roll_damage(play, case.me.id if boosted else None, typed, critical=case.critical))
    if boosted:
        harm[0] = _burst(play, case, harm[0][0]), harm[0][1]
        for name, rewrite in registry.rewrites_harm.items() if has else ():
            harm = rewrite(play, case, harm) if name in has else harm
        asked = replace(case, damage_types=tuple([kind for _, kind in typed]))
        harm[0] = _with_bonuses(play, asked, "damage", harm[0][0]), harm[0][1]
    return harm


def _burst(play: Play, case: Case, roll: Roll) -> Roll:
    """With another die for each highest face, if the feature's damage `bursts`."""
    if not (case.feature and _bursts(case.feature)):
        return roll
    dice = list(roll.dice)
    for die in dice:
        if die.value == die.sides and len(dice) - len(roll.dice) < case.figures.mod:
            dice.append(Die(die.sides, play.dice.roll(die.sides)))
    more = sum(die.value for die in dice[len(roll.dice) :])
    return replace(roll, dice=tuple(dice), total=roll.total + more)


@cached_on_argument
def _bursts(feature: Feature) -> bool:
    return any(type(one) is Damage and one.bursts for one in feature.outcomes)


class _Highest:
    """Dice that show their highest faces."""

    def roll(self, sides: int) -> int:
        return sides


def roll_cure(play: Play, case: Case, outcome: Heal, dealt: int) -> Roll:
    dice = scaled(outcome.dice, outcome.per_step, case.figures.steps)
    dice = bound(dice, case.me.sheet, case.figures, dealt)
    if outcome.temporary:
        return roll_expression(dice, play.dice)
    is_greatest = case.other and flag(case.other, "full_healing")
    dice = _rewritten(case, flags(case), "healing", dice)
    roll = roll_expression(dice, _Highest() if is_greatest else play.dice)
    return _with_bonuses(play, case, "healing", roll)


def _rewritten(case: Case, has: Mapping[str, Flag], kind: str, dice: str) -> str:
    for name in sorted(has.keys() & registry.rewrites_dice.keys()) if has else ():
        dice = registry.rewrites_dice[name](case, kind, dice)
    return dice


def _with_bonuses(play: Play, case: Case, kind: str, roll: Roll) -> Roll:
    bearing = bearing_on(case, kind)
    for factor in bearing.factors:
        if isinstance(factor, Modifier):
            roll = with_added(roll, factor.source, factor.value)
    for source, dice in bearing.dice:
        added = roll_expression(dice, play.dice, critical=case.critical and dice[0] != "-")
        roll = with_added(roll, f"{source} ({dice})", added.total)
    return roll
