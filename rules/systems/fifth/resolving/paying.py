"""What a feature costs: the attacks of one action, slots, uses, and what a turn allows once."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from rules.engine.conditions import can
from rules.engine.pools import left_in, pools_of
from rules.systems.fifth.granted import feature_named, flag, grants_of, may_have
from rules.systems.fifth.model.creature import Attempt, Creature, Game, Play
from rules.systems.fifth.model.doing import Doing
from rules.systems.fifth.model.feature import Feature
from rules.systems.fifth.model.grants import ForbidGrant
from rules.systems.fifth.model.outcomes import Teleport
from rules.systems.fifth.model.sheet import LEGENDARY, Attacks
from rules.systems.fifth.model.terms import slot_pool
from rules.systems.fifth.weapons import has_property

_ATTACK = "attack:"


def is_noted(game: Game, note: str) -> bool:
    return bool(game.combat and note in game.combat.spent.notes)


def note(play: Play, *notes: str) -> None:
    """Remembered until the present turn ends, whoever has it."""
    if notes and (combat := play.game.combat):
        play.change_spent(notes=(*combat.spent.notes, *notes))


def _is_an_attack(creature: Creature, name: str) -> bool:
    """A name that is no feature's is a grapple or a shove."""
    held = feature_named(creature, name)
    return held is None or held.feature.cost == "attack"


def _suits(creature: Creature, part: Attacks, name: str) -> bool:
    if not part.using:
        return _is_an_attack(creature, name)
    return name.casefold() in map(str.casefold, part.using)


def _fit(creature: Creature, names: Sequence[str], parts: Sequence[Attacks]) -> bool:
    """Whether each name can have a place of its own among the parts."""
    holders: list[list[str]] = [[] for _ in parts]

    def place(name: str, tried: set[int]) -> bool:
        for index, part in enumerate(parts):
            if index in tried or not _suits(creature, part, name):
                continue
            tried.add(index)
            if len(holders[index]) >= part.count:
                moved = next((one for one in list(holders[index]) if place(one, tried)), None)
                if moved is None:
                    continue
                holders[index].remove(moved)
            holders[index].append(name)
            return True
        return False

    return all(place(name, set()) for name in names)


def _fit_the_attack_action(creature: Creature, names: Sequence[str]) -> bool:
    """Each is an attack, and none that must be loaded comes twice."""
    for name in names:
        if held := feature_named(creature, name):
            is_reloaded = names.count(name) > 1 and has_property(held.feature, "loading")
            if is_reloaded or held.feature.cost != "attack":
                return False
    return True


def fit_one_action(creature: Creature, names: Sequence[str]) -> bool:
    """Whether one Attack action or one Multiattack allows all of these."""
    sheet = creature.sheet
    if names[1:] and creature.effects and not can(creature, "attack twice"):
        return False
    if len(names) <= sheet.attacks and _fit_the_attack_action(creature, names):
        return True
    return any(_fit(creature, names, routine.parts) for routine in sheet.multiattack)


def attacks_made(game: Game) -> list[str]:
    """In the action that is being taken."""
    notes = game.combat.spent.notes if game.combat else ()
    return [one.removeprefix(_ATTACK) for one in notes if one.startswith(_ATTACK)]


def owed_for(creature: Creature, name: str) -> Attacks | None:
    for part in creature.owed:
        if _suits(creature, part, name):
            return part
    return None


def _continues(attempt: Attempt, name: str) -> bool:
    turn = attempt.turn
    made = attacks_made(attempt.game) if turn and turn.spent.notes else []
    return bool(made) and fit_one_action(attempt.actor, [*made, name])


def attack_is_paid(attempt: Attempt, name: str) -> bool:
    """Whether it is part of an action that has been taken, and so costs no other."""
    return bool(owed_for(attempt.actor, name)) or _continues(attempt, name)


def attacks_left(attempt: Attempt, name: str) -> int:
    """Those that it is owed, with the rest of this action's or else all of an unspent one's."""
    actor, turn = attempt.actor, attempt.turn
    owed = sum(one.count for one in actor.owed if _suits(actor, one, name))
    made = attacks_made(attempt.game) if _continues(attempt, name) else []
    more = 0
    while turn and (made or turn.actions) and fit_one_action(actor, made + [name] * (more + 1)):
        more += 1
    return owed + more


def count_attack(play: Play, attempt: Attempt, name: str) -> None:
    """`attempt` is as it was judged."""
    actor, combat = attempt.actor, play.game.combat
    if attempt.responding:
        return
    if part := owed_for(actor, name):
        owed = [replace(one, count=one.count - 1) if one is part else one for one in actor.owed]
        play.change(actor.id, owed=tuple(one for one in owed if one.count))
    elif attempt.turn and combat:
        notes = combat.spent.notes
        if not _continues(attempt, name):
            if not fit_one_action(actor, [name]):
                return
            notes = tuple(one for one in notes if not one.startswith(_ATTACK))
        play.change_spent(notes=(*notes, _ATTACK + name))


def takes_a_slot(feature: Feature) -> bool:
    return bool(feature.spell and feature.spell.level and not feature.spell.slotless)


def slot_levels(creature: Creature, feature: Feature, *, left: bool = True) -> list[int]:
    """Those at which it can be cast: with a slot that is `left`, or with any on the sheet."""
    if not (feature.spell and takes_a_slot(feature)):
        return []
    pools = pools_of(creature)
    levels = (level for level in range(feature.spell.level, 10) if slot_pool(level) in pools)
    return [level for level in levels if not left or left_in(creature, slot_pool(level))]


def spends_of(doing: Doing) -> dict[str, int]:
    """What it takes from its user's pools."""
    feature, spends = doing.feature, {}
    if doing.holder:
        return {feature.pool: feature.spends or doing.figures.amount} if feature.pool else {}
    if takes_a_slot(feature):
        spends[slot_pool(doing.figures.slot)] = 1
    if feature.uses is not None or feature.recharge:
        spends[feature.name] = 1
    if feature.pool:
        spends[feature.pool] = feature.spends or doing.figures.amount
    if feature.cost == "legendary":
        spends.setdefault(LEGENDARY, 1)
    spends.update(doing.extra_cost)
    return spends


def limits_of(doing: Doing, spends: Mapping[str, int]) -> dict[str, str]:
    """The notes of what a turn allows only once, each with the words for a second try."""
    feature, limits = doing.feature, dict(doing.limits)
    if feature.once_a_turn:
        limits[f"once:{doing.user}:{feature.name}"] = f"has already used {feature.name}"
    if feature.spell and slot_pool(doing.figures.slot) in spends:
        limits[f"slot:{doing.user}"] = "has already spent a spell slot"
    if feature.cost == "legendary":
        limits[f"legendary:{doing.user}"] = "has already taken a legendary action"
    return limits


def forbidden(game: Game | None, creature: Creature, feature: Feature) -> str | None:
    """What using it would be, if an effect or a trait forbids the creature that.

    Without `game`, the auras of others are left out.
    """
    if not may_have(game, creature, ForbidGrant):
        return None
    banned = {what for grant in grants_of(creature, ForbidGrant, game) for what in grant.what}
    deeds: dict[str, object] = {
        "cast": feature.spell,
        "cast aloud": feature.spell
        and not (feature.spell.wordless or flag(creature, "Subtle Spell")),
        f"use {feature.name}": True,
        "concentrate": feature.concentration,
        "attack": feature.attack,
    }
    deeds["teleport"] = any(isinstance(one, Teleport) for one in feature.outcomes)
    return next((what for what, is_so in deeds.items() if is_so and what in banned), None)
