"""A feature as the deeds that it allows: one for each level of slot that makes a difference."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from rules.engine.pools import pools_of
from rules.grid.grid import CELL_FEET
from rules.refusal import RefusedError
from rules.state.footprint import TOUCH
from rules.systems.fifth.actions.attack import MakeAttack
from rules.systems.fifth.actions.cast import Cast
from rules.systems.fifth.actions.use import UseFeature
from rules.systems.fifth.granted import Held, feature_named
from rules.systems.fifth.model.creature import Creature
from rules.systems.fifth.model.doing import Doing
from rules.systems.fifth.model.feature import Feature, Lasting, Zone
from rules.systems.fifth.model.outcomes import Special, Use
from rules.systems.fifth.resolving import paying
from rules.systems.fifth.resolving.aiming import is_pointed, most_targets, size_of
from rules.systems.fifth.resolving.attacks import farthest
from rules.systems.fifth.resolving.command import FeatureCommand
from rules.systems.fifth.resolving.preparing import prepare
from rules.systems.fifth.tactics.yields import Reckoning, Yield
from rules.tactics.deeds import SCARCITY, Aim, Deed

_LAID_ON = 20
"""The most that is spent at once from a pool of healing."""


class Terms(NamedTuple):
    """A deed's `detail`: what must be so for it to be offered."""

    doing: Doing
    spends: tuple[tuple[str, int], ...]
    limits: tuple[str, ...]
    follows_attack: bool
    """It gives more to do, which is of use only within reach of an enemy."""
    only_temporary: bool


def is_chosen(feature: Feature) -> bool:
    return feature.cost not in ("passive", "long") and not feature.trigger


def deeds_of(creature: Creature, held: Held) -> list[Deed]:
    """None for a feature that does nothing that tactics can weigh."""
    feature = held.feature
    if feature.judged == "not" or feature.cost == "reaction" or feature.aim.at == "wall":
        return []
    amount = 0
    if feature.pool and not feature.spends and (pool := pools_of(creature).get(feature.pool)):
        amount = min(max(pool.most // 2, 1), _LAID_ON)
    deeds: list[Deed] = []
    levels: list[int | None] = [*paying.slot_levels(creature, feature, left=False)]
    for level in levels or [None]:
        try:
            ways = [
                list(
                    _deeds(
                        creature, prepare(creature, held, level=level, choice=one, amount=amount)
                    )
                )
                for one in feature.choices[:8] or ("",)
            ]
        except RefusedError:  # Its dice cannot be rolled for this creature.
            return []
        deeds += max(ways, key=lambda some: sum(x.damage + x.hinders + x.helps for x in some))
    return deeds


def _command(doing: Doing) -> FeatureCommand:
    feature, figures, id = doing.feature, doing.figures, doing.user
    command: FeatureCommand = UseFeature(actor=id, feature=feature.name)
    if feature.spell:
        level = figures.slot if paying.takes_a_slot(feature) else None
        command = Cast(actor=id, spell=feature.name, level=level)
    elif feature.attack:
        command = MakeAttack(actor=id, weapon=feature.name)
    return replace(command, choice=figures.choice if feature.choices else "", amount=figures.amount)


def _carried_out(creature: Creature, doing: Doing) -> Doing:
    """For one that only uses another feature, that other."""
    use = next((one for one in doing.feature.outcomes if isinstance(one, Use)), None)
    other = use and feature_named(creature, use.feature)
    return prepare(creature, other) if other else doing


def _deeds(creature: Creature, doing: Doing) -> Iterator[Deed]:
    used = _carried_out(creature, doing)
    total = Reckoning(creature.sheet, used.feature, used.figures).total
    spends = paying.spends_of(doing)
    limits = tuple(paying.limits_of(doing, spends))
    if doing.feature.cost == "free" and not (spends or limits or _ends_by_itself(doing.feature)):
        return
    harms = bool(total.damage or total.share < 0)
    if (aim := _aim_of(doing.feature, total, harms=harms)) is None:
        return
    feature, most = used.feature, most_targets(used) or 1
    attack, area = feature.attack, feature.aim
    zone = next((one for one in feature.outcomes if isinstance(one, Zone)), None)
    save = feature.save or (zone and zone.save)
    affects = zone.affects if zone and area.affects == "everyone" else area.affects
    pools, darts = pools_of(creature), most if area.repeats else 1
    refills = [
        ("combat" if pool.recharge else pool.refill) for name in spends if (pool := pools.get(name))
    ]
    if any(isinstance(one, Special) and one.hook == "consume" for one in feature.outcomes):
        refills.append("never")
    is_benign = not (harms or total.healing or total.share or total.own_share or total.later)
    deed = Deed(
        name=doing.feature.name,
        command=_command(doing),
        aim=aim,
        actions=int(doing.feature.cost in ("action", "attack")),
        scarcity=max((max(SCARCITY[one], 0.01) for one in refills), default=0),
        feet=farthest(feature) if area.at == "creatures" else area.range,
        near=area.range if area.long_range > area.range else None,
        ranged=attack.kind != "melee" if attack else area.range > 2 * TOUCH,
        size=size_of(used),
        shape=f"{area.at} {area.width}",
        affects=affects if affects in ("allies", "enemies") else "everyone",
        count=1 if area.repeats or area.at != "creatures" else most,
        bonus=(used.figures.bonus if attack.bonus is None else attack.bonus) if attack else None,
        dc=(save.dc or used.figures.dc) if save and harms and not attack else None,
        half=bool(save and save.half),
        damage=total.damage * darts,
        healing=0 if harms else total.healing,
        hinders=max(-total.share, 0) + (total.own_share if aim == "enemy" else 0),
        helps=0 if harms else total.share + total.own_share + total.more + 0.03 * total.temporary,
        gives=frozenset(total.gives),
        summons=total.later,
        teleports=total.teleports and aim == "square",
        is_choosy=any(need.of == "target" for need in doing.feature.needs),
        why=f"attacks {{whom}}, with {feature.name}" if attack and not feature.spell else "",
        detail=Terms(
            doing, tuple(spends.items()), limits, bool(total.more), is_benign and not total.more
        ),
    )
    if attack and attack.kind == "either":
        yield replace(deed, feet=attack.reach, near=None, ranged=False)
    if (
        deed.damage
        or deed.healing
        or deed.hinders
        or deed.helps > 0
        or deed.summons
        or deed.teleports
    ):
        yield deed


def _ends_by_itself(feature: Feature) -> bool:
    """Whether using it leaves a mark on its user, so that it is not used again and again."""
    marks = (one for one in feature.outcomes if isinstance(one, Lasting) and not one.needs)
    return feature.aim.at == "self" and any(marks) and len(feature.outcomes) == 1


def _aim_of(feature: Feature, total: Yield, *, harms: bool) -> Aim | None:
    aim = feature.aim
    match aim.at:
        case "creatures":
            return "enemy" if harms or (total.own_share > 0 and aim.range > CELL_FEET) else "friend"
        case "self":
            return None if harms else "self"
        case "point":
            return "square" if total.teleports or total.later else None
        case "emanation":
            return "around"
    return "spray" if is_pointed(aim) else "burst"
