"""What bears on an attack roll, and its odds."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from rules.engine.conditions import Blow, can
from rules.engine.modifiers import collect, defences_of, lean_of, split, total_of
from rules.engine.previews import AttackOffer
from rules.events import Edge, Modifier
from rules.state.footprint import distance
from rules.systems.fifth import situation
from rules.systems.fifth.cover import cover_of
from rules.systems.fifth.granted import Held, features_of, flag, granted
from rules.systems.fifth.model.case import NO_FIGURES, Case
from rules.systems.fifth.model.creature import Creature, Game
from rules.systems.fifth.model.doing import Doing
from rules.systems.fifth.model.feature import Feature
from rules.systems.fifth.model.grants import ArmourGrant, CriticalGrant
from rules.systems.fifth.resolving.chances import chance_to_reach, mean
from rules.systems.fifth.resolving.formulas import bound
from rules.systems.fifth.resolving.harm import case_of
from rules.systems.fifth.resolving.rolls import Bearing, bearing_on

LONG_RANGE = Edge("disadvantage", "long range", "ATTACK-2")


class Swing(Struct, frozen=True):
    case: Case
    blow: Blow[Any, Any]
    bearing: Bearing
    critical: int
    """The least face that is a Critical Hit."""


def melee_attacks(creature: Creature) -> list[Held]:
    """Those that it can make as an Opportunity Attack, which need spend nothing."""
    return [
        held
        for held in features_of(creature)
        if (one := held.feature).attack
        and one.attack.kind != "ranged"
        and one.cost in ("attack", "action")
        and not (_is_magic(one) and one.cost == "action")
        and not (one.spell or one.trigger or one.pool or one.own_pool())
        and not (creature.effects and not can(creature, f"use {one.name}"))
    ]


def _is_magic(feature: Feature) -> bool:
    """It is a spell, or something that a spell lets its bearer do."""
    return feature.spell is not None or feature.kind == "spell"


def farthest(feature: Feature) -> int:
    """In feet, for one that is aimed at creatures."""
    attack, aim = feature.attack, feature.aim
    if attack and attack.kind == "melee":
        return max(attack.reach, aim.range) if _is_magic(feature) else attack.reach
    return max(aim.range, aim.long_range, attack.reach if attack and attack.kind == "either" else 0)


def swing(game: Game, doing: Doing, target: Creature, asker: str | None = None) -> Swing:
    feature, user = doing.feature, game.creatures[doing.user]
    attack = feature.attack
    assert attack
    away = distance(game.grid, user, target) if attack.kind != "melee" else 0
    case = case_of(game, doing, target)
    case.ranged = attack.kind == "ranged" or away > attack.reach
    case.asker = asker
    bearing = bearing_on(case, "attack", attack.ability or "")
    own = Modifier(feature.name, doing.figures.bonus if attack.bonus is None else attack.bonus)
    bearing.factors[:0] = [own, *doing.modifiers, *doing.edges]
    if case.ranged and feature.aim.long_range and away > feature.aim.range:
        bearing.factors.append(LONG_RANGE)
    bearing.factors.extend(situation.attack_factors(game, user, target, case.ranged, asker))
    critical = 20
    for grant, _, _ in granted(case, CriticalGrant):
        critical = min(critical, grant.on)
    return Swing(case, Blow(game.options, user, target, case.ranged), bearing, critical)


def armour_parts(case: Case) -> list[Modifier]:
    """The AC of `case.me`, and then what its grants add."""
    sheet, grants = case.me.sheet, granted(case, ArmourGrant)
    parts = [Modifier("AC", sheet.ac)]
    for grant, name, _ in grants:
        if grant.at_least:
            floor = int(mean(bound(grant.at_least, sheet, NO_FIGURES)))
            if "@dex" in grant.at_least:
                shield = flag(case.me, "shield")
                floor = 0 if flag(case.me, "armoured") else floor + (shield.amount if shield else 0)
            parts[0] = Modifier(name, floor) if floor > parts[0].value else parts[0]
        if grant.bonus:
            parts.append(Modifier(name, grant.bonus))
    return parts


def defence_against(game: Game, doing: Doing, target: Creature, *, ranged: bool) -> list[Modifier]:
    """All that makes up the number that the attack must reach, the target's AC first."""
    user = game.creatures[doing.user]
    parts = armour_parts(Case(game, target, user, doing.feature, doing.figures, ranged=ranged))
    if cover := cover_of(game, user, target):
        parts.append(cover)
    return [*parts, *defences_of(game.options, target)]


def chance_to_hit(swung: Swing, against: int) -> tuple[float, float]:
    """The chance of a hit, and that of a Critical Hit by the die, which is part of it."""
    bearing = swung.bearing
    modifiers, edges = split(collect(swung.case.me, "attack", bearing.factors, blow=swung.blow))
    lean, dice = lean_of(edges), tuple(dice for _, dice in bearing.dice)
    needed = against - total_of(modifiers)
    return (
        chance_to_reach(needed, lean, dice, swung.critical, bearing.lucky),
        chance_to_reach(swung.critical, lean, (), 0, bearing.lucky),
    )


def offer(game: Game, doing: Doing, target: Creature, open_statistics: bool) -> AttackOffer:
    """Without `open_statistics`, nothing in it depends on an enemy's sheet."""
    user = game.creatures[doing.user]
    is_open = open_statistics or target.side == user.side
    swung = swing(game, doing, target, None if open_statistics else user.side)
    modifiers, edges = split(collect(user, "attack", swung.bearing.factors, blow=swung.blow))
    if is_open:
        parts = defence_against(game, doing, target, ranged=swung.case.ranged)
        defences, chance = tuple(parts[1:]), chance_to_hit(swung, total_of(parts))[0]
    else:
        plain = defences_of(game.options, replace(target, effects=()) if target.effects else target)
        cover = cover_of(game, user, target)
        defences, chance = (cover, *plain) if cover else plain, None
    return AttackOffer(
        target=target.id,
        weapon=doing.feature.name,
        modifiers=modifiers,
        dice=tuple(f"{name} +{dice}".replace("+-", "-") for name, dice in swung.bearing.dice),
        edges=edges,
        defences=defences,
        chance=chance,
    )
