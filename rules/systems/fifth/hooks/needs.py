"""The tests that requirements name."""

from collections.abc import Iterator

from rules.engine.conditions import can
from rules.sight import sees
from rules.state.footprint import RANK, TOUCH, distance
from rules.state.sides import hostile
from rules.systems.fifth.granted import holds, plain_flags
from rules.systems.fifth.model.case import Case
from rules.systems.fifth.model.creature import Creature
from rules.systems.fifth.model.feature import FollowUp, Lasting, Outcome
from rules.systems.fifth.model.needs import Need
from rules.systems.fifth.model.outcomes import Grapple
from rules.systems.fifth.registry import need


def _is_named(asked: Need, *names: str | None) -> bool:
    had = {one.casefold() for one in names if one}
    return any(one.casefold() in had for one in asked.names)


@need("size_at_most")
def _(case: Case, asked: Need, one: Creature) -> bool:
    return any(RANK[one.sheet.size] <= RANK.get(size.lower(), -1) for size in asked.names)


@need("type")
def _(case: Case, asked: Need, one: Creature) -> bool:
    return _is_named(asked, one.sheet.type, *one.sheet.tags)


@need("condition")
def _(case: Case, asked: Need, one: Creature) -> bool:
    effects = (name for effect in one.effects for name in (effect.name, effect.origin))
    return _is_named(asked, *one.conditions, *effects)


@need("from_me")
def _(case: Case, asked: Need, one: Creature) -> bool:
    """Asked of the user, it is about what the other creature gave it."""
    giver = case.other.id if asked.of == "self" and case.other else case.me.id
    effects = (e for e in one.effects if e.source == giver and not e.concentration)
    held = "grappled" if one.hold and one.hold.grappler == giver else None
    return _is_named(asked, held, *(name for e in effects for name in (e.name, e.origin)))


@need("bloodied")
def _(case: Case, asked: Need, one: Creature) -> bool:
    return one.health * 2 <= one.max_health


@need("hurt")
def _(case: Case, asked: Need, one: Creature) -> bool:
    return one.health < one.max_health


@need("health_at_most")
def _(case: Case, asked: Need, one: Creature) -> bool:
    return one.health <= asked.amount


@need("flag")
def _(case: Case, asked: Need, one: Creature) -> bool:
    return _is_named(asked, *plain_flags(one))


@need("within")
def _(case: Case, asked: Need, one: Creature) -> bool:
    game, other = case.game, case.other
    return bool(game and other and distance(game.grid, case.me, other) <= asked.amount)


@need("ally_beside")
def _(case: Case, asked: Need, one: Creature) -> bool:
    game, me = case.game, case.me
    return game is not None and any(
        ally.side == me.side
        and ally.id not in (me.id, one.id)
        and distance(game.grid, ally, one) <= (asked.amount or TOUCH)
        and can(ally, "act")
        for ally in game.creatures.values()
    )


@need("seen")
def _(case: Case, asked: Need, one: Creature) -> bool:
    watcher = case.other if asked.of == "self" else case.me
    return bool(case.game and watcher and sees(case.game, watcher, one))


@need("hostile")
def _(case: Case, asked: Need, one: Creature) -> bool:
    return hostile(case.me, one)


@need("source")
def _(case: Case, asked: Need, one: Creature) -> bool:
    return one.id == case.source


@need("charged")
def _(case: Case, asked: Need, one: Creature) -> bool:
    """Its last steps, each of which brought it nearer, must have closed that many feet."""
    game, other = case.game, case.other
    if game is None or other is None:
        return False
    now = then = distance(game.grid, other, case.me)
    for at in reversed(case.me.trail[:-1]):
        if (away := distance(game.grid, other, case.me, at)) <= then:
            break
        then = away
    return then - now >= asked.amount


@need("own_turn")
def _(case: Case, asked: Need, one: Creature) -> bool:
    return bool(case.game and (not case.game.combat or case.game.combat.turn == one.id))


@need("advantage")
def _(case: Case, asked: Need, one: Creature) -> bool:
    return case.lean > 0


@need("disadvantage")
def _(case: Case, asked: Need, one: Creature) -> bool:
    return case.lean < 0


@need("critical")
def _(case: Case, asked: Need, one: Creature) -> bool:
    return case.critical


@need("failed_by")
def _(case: Case, asked: Need, one: Creature) -> bool:
    return case.failed_by >= asked.amount


@need("attack")
def _(case: Case, asked: Need, one: Creature) -> bool:
    """A name of two words needs both. A thrown melee weapon is `ranged`, but no `ranged weapon`."""
    if case.feature is None or (attack := case.feature.attack) is None:
        return False
    is_spell = bool(case.feature.spell or case.figures.spell) and attack.bonus is None
    kind = "spell" if is_spell or case.feature.spell else "weapon"
    names = {"ranged" if case.ranged else "melee", kind, attack.ability, *attack.properties}
    if attack.kind == "either" and "ranged weapon" in asked.names:
        names.discard("ranged")
    return not asked.names or any(
        names.issuperset(one.lower().split()) or one in names for one in asked.names
    )


@need("feature")
def _(case: Case, asked: Need, one: Creature) -> bool:
    return _is_named(asked, case.feature.name if case.feature else None)


@need("spell")
def _(case: Case, asked: Need, one: Creature) -> bool:
    """With `names`, of one of those schools; with an `amount`, of at least that level."""
    spell = case.feature.spell if case.feature else None
    is_of_school = not asked.names or _is_named(asked, spell.school if spell else None)
    return bool(spell or case.figures.spell) and is_of_school and case.figures.slot >= asked.amount


@need("magical")
def _(case: Case, asked: Need, one: Creature) -> bool:
    return case.figures.spell or bool(case.feature and (case.feature.magical or case.feature.spell))


def _conditions_in(outcomes: tuple[Outcome, ...]) -> Iterator[str]:
    for outcome in outcomes:
        if isinstance(outcome, Lasting | Grapple):
            yield from outcome.conditions
        if isinstance(outcome, Grapple):
            yield "grappled"
        elif isinstance(outcome, FollowUp) and not outcome.save:
            yield from _conditions_in(outcome.outcomes)


@need("inflicts")
def _(case: Case, asked: Need, one: Creature) -> bool:
    return _is_named(asked, *_conditions_in(case.feature.outcomes if case.feature else ()))


@need("damage_type")
def _(case: Case, asked: Need, one: Creature) -> bool:
    return _is_named(asked, *case.damage_types)


@need("choice")
def _(case: Case, asked: Need, one: Creature) -> bool:
    return _is_named(asked, case.figures.choice)


@need("any")
def _(case: Case, asked: Need, one: Creature) -> bool:
    return any(holds((each,), case) for each in asked.either)
