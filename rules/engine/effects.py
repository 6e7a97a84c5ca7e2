"""Giving a creature an effect or a condition, and ending it, with all that follows."""

from collections.abc import Callable

from msgspec.structs import replace

from rules.engine.conditions import can
from rules.engine.marks import mark, unmark
from rules.engine.play import Play
from rules.events import Affected, Declared
from rules.refusal import RefusedError
from rules.state.creature import secret_names
from rules.state.effects import Effect, EffectTerms
from rules.state.game import Game
from rules.state.order import in_initiative_order

MOST_EFFECTS = 40


def give(
    play: Play, id: str, terms: EffectTerms, source: str | None, dc: int | None = None
) -> None:
    """Starts an effect, timed by the turns of `source`. `dc` is that of a failed save."""
    combat = play.game.combat
    name = play.system.condition_name(terms.name, play[id]) or terms.name
    # A second cause cannot hide a condition that everybody has seen.
    is_seen = name in play[id].conditions - secret_names(play[id])
    effect = play.system.effect(
        name=name,
        adjustments=terms.adjustments,
        until=terms.until,
        secret=terms.secret and not is_seen,
        source=source,
        round=None if terms.rounds is None else terms.rounds + (combat.round if combat else 0),
    )
    if play.system.condition_name(effect.name, play[id]):
        is_bare = replace(effect, source=None) == play.system.effect(name=effect.name)
        afflict(play, id, effect.name, None if is_bare else effect, dc)
    elif can(play[id], "take up space"):
        others = tuple(one for one in play[id].effects if one.name != effect.name)
        _keep(play, id, (*others, effect))
        play.tell(Affected(target=id, condition=effect.name, on=True, secret=effect.secret))


def restore(play: Play, id: str, effect: Effect) -> None:
    """Puts back an effect that was saved whole, with its condition if it names one."""
    if name := play.system.condition_name(effect.name, play[id]):
        afflict(play, id, name, replace(effect, name=name))
    elif can(play[id], "take up space"):
        _keep(play, id, (*play[id].effects, effect))


def _make_open(play: Play, id: str, name: str) -> None:
    """A condition that was secret, and is now given openly, is told like a new one."""
    if name in secret_names(play[id]):
        effects = (replace(e, secret=False) if e.name == name else e for e in play[id].effects)
        play.change(id, effects=tuple(effects))
        play.tell(Affected(target=id, condition=name, on=True))


def _keep(play: Play, id: str, effects: tuple[Effect, ...]) -> None:
    if len(effects) > MOST_EFFECTS:
        raise RefusedError("too_many", f"The limit is {MOST_EFFECTS} effects on one creature.")
    play.change(id, effects=effects)


def shrugs_off(play: Play, id: str, name: str) -> bool:
    """Whether the creature is immune to the condition. If it is, the table is told."""
    if is_immune := not play.overruling and play.system.is_immune(play.game, play[id], name):
        verb = f"is immune to being {play.system.condition(name).label}"
        play.tell(Declared(actor=id, action="immune", verb=verb))
    return is_immune


def afflict(
    play: Play, id: str, name: str, effect: Effect | None = None, dc: int | None = None
) -> None:
    """Gives a condition, for as long as `effect` lasts or else until it is removed."""
    if not can(play[id], "take up space") or shrugs_off(play, id, name):
        return
    if len(play[id].conditions | {name}) > MOST_EFFECTS:
        raise RefusedError("too_many", f"The limit is {MOST_EFFECTS} conditions on one creature.")
    condition = play.system.condition(name)
    had = condition.renew(play, id)
    if had and not (effect and effect.secret):
        _make_open(play, id, name)
    # Of two causes of one condition, the longer counts.
    effects = play[id].effects
    others = tuple(one for one in effects if one.name != name)
    if effect is None:
        play.change(id, effects=others)
    elif had and others == effects:
        if effect.adjustments:
            _keep(play, id, (*effects, play.system.effect(name=name), effect))
    elif effect not in effects:
        _keep(play, id, (*effects, effect))
    if not had:
        condition.begin(play, id, dc)
        if can(play[id], "take up space"):
            mark(play, id, name)


def relieve(play: Play, id: str, name: str) -> None:
    """Ends a condition or an effect, whatever gave it."""
    creature = play[id]
    if name in creature.conditions:
        play.system.condition(name).end(play, id)
    unmark(play, id, name)
    if any(effect.summons and effect.name == name for effect in creature.effects):
        play.tell(Declared(actor=id, action="vanish", verb="vanishes"))
        play.dismissed.append(id)


def expire(play: Play, id: str, effect: Effect) -> None:
    """Ends one effect, and its condition unless something else keeps that going."""
    if effect not in play[id].effects:
        return
    others = tuple(one for one in play[id].effects if one != effect)
    is_kept = any(one.name == effect.name for one in others)
    if is_kept or play.system.condition(effect.name).outlasts_timer(play, id):
        play.change(id, effects=others)
        play.system.effect_ended(play, id, effect)
    else:
        relieve(play, id, effect.name)


def expire_effects(play: Play, due: Callable[[Effect], bool]) -> None:
    """Ends the effects that are `due`, on every creature."""
    bearers = (one for one in play.game.creatures.values() if one.effects)
    for creature in in_initiative_order(play.game, bearers):
        for effect in filter(due, creature.effects):
            expire(play, creature.id, effect)


def rounds_left(game: Game, effect: Effect) -> int | None:
    """How many rounds a timed effect has to run, counting one that has begun."""
    if effect.round is None:
        return None
    combat = game.combat
    if combat is None:
        return max(effect.round - 1, 1)
    return max(effect.round - combat.round, 1)


def give_from_now(play: Play, id: str, terms: EffectTerms) -> None:
    """An effect that no creature gives: its rounds count from this point in the order.

    Outside combat they count from the creature's first turn in the next.
    """
    combat = play.game.combat
    if combat is None and terms.rounds:
        terms = replace(terms, rounds=terms.rounds + 1)
    give(play, id, terms, ((combat and combat.turn) or id) if terms.rounds else None)
