"""Giving the effects of features, concentrating on them, and ending them."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from rules.engine.conditions import can
from rules.engine.effects import MOST_EFFECTS, afflict, expire
from rules.events import Affected
from rules.refusal import RefusedError
from rules.systems.fifth.granted import granted
from rules.systems.fifth.model.case import Case
from rules.systems.fifth.model.creature import Creature, Effect, Play
from rules.systems.fifth.model.doing import Doing, Landed
from rules.systems.fifth.model.feature import Lasting
from rules.systems.fifth.model.flags import PENNED, effect_with
from rules.systems.fifth.model.grants import (
    DamageGrant,
    Grant,
    ImmunityGrant,
    ResistanceGrant,
    RollGrant,
)
from rules.systems.fifth.model.terms import CHOSEN
from rules.systems.fifth.model.using import Break, Duration
from rules.systems.fifth.resolving.formulas import bound

TEN_MINUTES, AN_HOUR = 100, 600
"""In rounds. What lasts so long outlives a combat; and what lasts longer, a Short Rest."""
CONCENTRATING = "Concentrating: "
_UNTIMED = ("prone", "exhaustion")


def timing(play: Play, duration: Duration) -> dict[str, Any]:
    """The fields of an effect that say how long it lasts."""
    rounds, lasts = duration.rounds, duration.until
    if rounds and rounds >= TEN_MINUTES:
        lasts = "rest" if rounds <= AN_HOUR else "long_rest"
        rounds = None
    return {
        "round": rounds and rounds + (play.game.combat.round if play.game.combat else 0),
        "lasts": lasts,
        "until": "removed" if lasts in ("removed", "long_rest") else "rest",
        "waits": lasts in ("source_end", "target_end"),
        "ends": duration.ends,
    }


def lay(play: Play, landed: Landed, outcome: Lasting) -> None:
    """Gives the effect, in place of any that the same user gave under the same name."""
    doing, id = landed.doing, landed.target
    feature, figures = doing.feature, doing.figures
    if not can(play[id], "take up space"):
        return
    duration = outcome.duration or Duration(rounds=feature.rounds)
    repeat = outcome.repeat
    if repeat and repeat.save is None:
        repeat = replace(repeat, save=feature.save)
    origin = outcome.name or feature.name
    bare = Effect(
        name=origin,
        origin=origin,
        source=doing.user,
        figures=figures,
        sustained=_is_sustained(play, doing) and not duration.outlasts,
        **timing(play, duration),
    )
    names = [figures.choice.lower() if one == CHOSEN else one for one in outcome.conditions]
    earlier = [one for one in play[id].effects if (one.origin, one.source) == (origin, doing.user)]
    if outcome.grants or outcome.features or outcome.afterwards or not names:
        main = replace(
            bare,
            grants=tuple(_settled(play[doing.user], doing, one) for one in outcome.grants),
            features=outcome.features,
            afterwards=outcome.afterwards,
            repeat=repeat,
        )
        keep(play, id, main)
        repeat = None
    wards = granted(Case(play.game, play[id], play[doing.user], feature, figures), ImmunityGrant)
    pen = effect_with(play[doing.user], PENNED)
    if pen and all(one.name != pen.name for one in play[id].effects):
        names = [name for name in names if name not in ("charmed", "frightened")]
    for name in names:
        if any(name in ward.conditions for ward, _, _ in wards if ward.needs):
            continue
        if name in _UNTIMED:
            afflict(play, id, name)
            continue
        effect = replace(bare, name=name, repeat=repeat)
        afflict(play, id, name, effect, figures.dc)
        if effect in play[id].effects:
            repeat = None
            stale = [one for one in earlier if one.name == name and one != effect]
            play.change(id, effects=tuple(one for one in play[id].effects if one not in stale))


def _is_sustained(play: Play, doing: Doing) -> bool:
    """It needs concentration, or comes of an effect that its user is concentrating on."""
    own = (one for one in play[doing.user].effects if one.source == doing.user)
    return doing.feature.concentration or any(
        one.sustained and (one.origin, one.source) == doing.holder for one in own
    )


def keep(play: Play, id: str, effect: Effect) -> None:
    """Puts on an effect that is not a condition."""
    had, key = play[id].effects, (effect.name, effect.source)
    others = [one for one in had if (one.name, one.source) != key]
    if len(others) >= MOST_EFFECTS:
        raise RefusedError("too_many", f"The limit is {MOST_EFFECTS} effects on one creature.")
    play.change(id, effects=(*others, effect))
    if all(one.name != effect.name for one in had):
        play.tell(Affected(target=id, condition=effect.name, on=True))


def _settled(user: Creature, doing: Doing, grant: Grant) -> Grant:
    """The grant with the user's numbers and choice in it."""
    choice = doing.figures.choice.lower().replace(" ", "_")

    def chosen(names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(choice if one == CHOSEN else one for one in names)

    if isinstance(grant, RollGrant):
        amount = bound(grant.amount, user.sheet, doing.figures)
        return replace(grant, amount=amount, only=chosen(grant.only))
    if isinstance(grant, DamageGrant):
        dice = bound(grant.dice, user.sheet, doing.figures)
        return replace(grant, dice=dice, type=chosen((grant.type,))[0])
    return (
        replace(grant, types=chosen(grant.types)) if isinstance(grant, ResistanceGrant) else grant
    )


def concentration_of(creature: Creature) -> Effect | None:
    return next((one for one in creature.effects if one.concentration), None)


def upholder(play: Play, doing: Doing) -> str:
    """The name of an effect on the user that lasts as long as the feature. It begins if need be."""
    feature = doing.feature
    name = f"{CONCENTRATING}{feature.name}"[:80] if feature.concentration else feature.name
    if not any(one.name == name and one.source == doing.user for one in play[doing.user].effects):
        effect = Effect(
            name=name,
            origin=feature.name,
            source=doing.user,
            figures=doing.figures,
            concentration=feature.concentration,
            **timing(play, Duration(rounds=feature.rounds)),
        )
        keep(play, doing.user, effect)
    return name


def stop_concentrating(play: Play, id: str) -> None:
    if effect := concentration_of(play[id]):
        expire(play, id, effect)


def end_effect(play: Play, id: str, effect: Effect) -> None:
    """Ends it, and with it all that the same use of a feature gave to this creature."""
    expire(play, id, effect)


def end_effects(play: Play, id: str, is_due: Callable[[Effect], bool]) -> None:
    for effect in play[id].effects:
        if is_due(effect):
            expire(play, id, effect)


def end_everywhere(play: Play, is_due: Callable[[Effect], bool]) -> None:
    for id in sorted(one.id for one in play.game.creatures.values() if one.effects):
        end_effects(play, id, is_due)


def break_effects(play: Play, id: str, cause: Break) -> None:
    """Ends the creature's effects that this ends."""
    if play[id].effects:
        end_effects(play, id, lambda one: cause in one.ends)
