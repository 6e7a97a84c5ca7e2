"""What a creature has at this moment, from its sheet, its effects and the auras around it."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple, TypeVar

from msgspec.structs import replace

from rules.engine.conditions import can
from rules.state.footprint import distance
from rules.state.sides import hostile
from rules.systems.fifth import registry
from rules.systems.fifth.company import company_of
from rules.systems.fifth.model.case import Case
from rules.systems.fifth.model.creature import Creature, Effect, Game
from rules.systems.fifth.model.feature import Feature
from rules.systems.fifth.model.grants import Affects, BaseGrant, Flag
from rules.systems.fifth.model.kit import key_of
from rules.systems.fifth.model.needs import Need

G = TypeVar("G", bound=BaseGrant)
_UNNAMED = "a hidden effect"


class Held(NamedTuple):
    feature: Feature
    effect: Effect | None = None
    """The effect that gives it, unless it is on the sheet."""


def features_of(creature: Creature) -> Iterator[Held]:
    """Those that its effects give come first."""
    for effect in creature.effects:
        for feature in effect.features:
            yield Held(feature, effect)
    for feature in creature.sheet.features:
        yield Held(feature)


def feature_named(creature: Creature, name: str) -> Held | None:
    key = key_of(name)
    for effect in creature.effects:
        for feature in effect.features:
            if key_of(feature.name) == key:
                return Held(feature, effect)
    found = creature.sheet.kit.named.get(key)
    return Held(found) if found else None


def holds(needs: Iterable[Need], case: Case) -> bool:
    """One that is asked of a missing creature, or whose test is unknown, does not hold."""
    for need in needs:
        subject = case.me if need.of == "self" else case.other or case.me
        test = registry.need.get(need.test)
        if test is None or test(case, need, subject) == need.unless:
            return False
    return True


def is_affected(affects: Affects, user: Creature, other: Creature) -> bool:
    if affects == "allies":
        return other.side == user.side
    if affects == "enemies":
        return hostile(user, other)
    return affects == "everyone" or other.id != user.id


def _own(creature: Creature, kind: type) -> list[tuple[Any, str, Effect | None]]:
    found: list[tuple[Any, str, Effect | None]] = [
        (grant, name, None) for grant, name in creature.sheet.kit.grants.get(kind, ())
    ]
    for effect in creature.effects:
        for grant in effect.grants:
            if type(grant) is kind:
                found.append((grant, _UNNAMED if effect.secret else effect.origin, effect))
    return found


def may_have(game: Game | None, creature: Creature, kind: type[BaseGrant]) -> bool:
    """False if a glance shows that no grant of that kind applies to it."""
    if creature.effects or kind in creature.sheet.kit.grants:
        return True
    return game is not None and kind in company_of(game).auras


def granted(case: Case, kind: type[G]) -> list[tuple[G, str, Creature]]:
    """The grants of that kind that apply to `case.me`, each with its name and its owner.

    Two of one name that are alike count once.
    """
    me = case.me
    if not may_have(case.game, me, kind):
        return []
    found: dict[tuple[str, G], tuple[G, str, Creature]] = {}
    around = company_of(case.game).auras.get(kind, ()) if case.game else ()
    for owner in (me, *[one for one in around if one.id != me.id]):
        for grant, name, effect in _own(owner, kind):
            if effect is None and case.asker not in (None, owner.side):
                continue
            if not (_reaches(case.game, owner, grant, me) if grant.aura else owner is me):
                continue
            source = effect.source if effect else owner.id
            if not grant.needs or holds(grant.needs, replace(case, source=source)):
                found.setdefault((name, grant), (grant, name, owner))
    return list(found.values())


def _reaches(game: Game | None, owner: Creature, grant: BaseGrant, other: Creature) -> bool:
    if not (can(owner, "act") and is_affected(grant.aura_for, owner, other)):
        return False
    return owner is other or bool(game and distance(game.grid, owner, other) <= grant.aura)


def grants_of(creature: Creature, kind: type[G], game: Game | None = None) -> list[G]:
    """Those that apply with no other creature concerned. Without `game`, others' auras do not."""
    return [grant for grant, _, _ in granted(Case(game, creature), kind)]


def flags(case: Case) -> dict[str, Flag]:
    if not may_have(case.game, case.me, Flag):
        return {}
    return {grant.name: grant for grant, _, _ in granted(case, Flag)}


def flag(creature: Creature, name: str, game: Game | None = None) -> Flag | None:
    return flags(Case(game, creature)).get(name) if may_have(game, creature, Flag) else None


def plain_flags(creature: Creature) -> list[str]:
    """The names of its own that have no requirements, so that a requirement can ask for them."""
    return [grant.name for grant, _, _ in _own(creature, Flag) if not grant.needs]
