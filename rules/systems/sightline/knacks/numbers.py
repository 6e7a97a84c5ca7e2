"""TRAIT-2: what knacks add to attacks, damage, AC and contests, and which rules they lift."""

from collections.abc import Iterator

from rules.engine.conditions import Factor, can
from rules.engine.pools import left_in, set_pool
from rules.events import Edge, Modifier
from rules.sight import sees
from rules.state.footprint import distance
from rules.systems.sightline.knacks.circumstances import Case, holds
from rules.systems.sightline.knacks.model import Grant, Knack
from rules.systems.sightline.state import Creature, Play

RULE = "TRAIT-2"


def has_uses(owner: Creature, knack: Knack) -> bool:
    """The uses of one that gives a second reaction limit that alone."""
    is_limited = knack.pool() is not None and "extra_reaction" not in knack.grants
    return not is_limited or left_in(owner, knack.name) > 0


def applies(case: Case, knack: Knack) -> bool:
    return has_uses(case.owner, knack) and all(holds(case, one) for one in knack.when)


def use(play: Play, id: str, knack: Knack) -> None:
    """Outside combat too, or one that refuses to fall could never be felled there."""
    if knack.pool() and "extra_reaction" not in knack.grants and knack in play[id].sheet.knacks:
        set_pool(play, id, knack.name, left_in(play[id], knack.name) - 1)


def in_force(case: Case) -> Iterator[Knack]:
    """Its own knacks whose circumstances hold, and those of allies' auras. One of each name."""
    game, owner = case.game, case.owner
    found = {one.name: one for one in owner.sheet.knacks if applies(case, one)}
    for ally in game.creatures.values():
        for knack in ally.sheet.knacks if ally.side == owner.side else ():
            if (
                knack.aura
                and knack.name not in found
                and distance(game.grid, ally, owner) <= knack.aura
                and can(ally, "act")
                and not ally.hidden
                and has_uses(ally, knack)
                and all(holds(case, one) for one in knack.when)
                and sees(game, owner, ally)
            ):
                found[knack.name] = knack
    return (found[name] for name in sorted(found))


def attack_factors(case: Case) -> Iterator[Factor]:
    for knack in in_force(case):
        if knack.attack:
            yield Modifier(knack.name, knack.attack, RULE)
        if knack.advantage:
            yield Edge("advantage", knack.name, RULE)


def defences(case: Case) -> list[Modifier]:
    return [Modifier(one.name, one.defence, RULE) for one in in_force(case) if one.defence]


def contest_bonuses(case: Case) -> list[Modifier]:
    return [Modifier(one.name, one.contest, RULE) for one in in_force(case) if one.contest]


def granting(creature: Creature, grant: Grant) -> Knack | None:
    """A knack of its own that lifts this rule, and has uses left."""
    knacks = creature.sheet.knacks
    found = (one for one in knacks if grant in one.grants)
    return next((one for one in found if not one.pool() or left_in(creature, one.name)), None)


def regain_reaction(play: Play, id: str) -> bool:
    """It has just reacted. Says whether a knack has given it another reaction."""
    if knack := granting(play[id], "extra_reaction"):
        set_pool(play, id, knack.name, left_in(play[id], knack.name) - 1)
        play.change(id, has_reaction=True)
    return knack is not None
