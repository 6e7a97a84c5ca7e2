"""A plan as people are shown it: a sentence, a path and an area."""

from rules.combat.areas import caught_in
from rules.grid.board import Square
from rules.state.creature import Creature
from rules.state.footprint import TOUCH, distance
from rules.state.height import placed_at
from rules.state.sides import hostile
from rules.tactics.deeds import Deed
from rules.tactics.intents import Intent
from rules.tactics.observation import FULL_HEALTH, Observation


def path_of(seen: Observation, intent: Intent) -> tuple[Square, ...]:
    if intent.deed and intent.deed.aim == "run" and intent.square:
        return tuple(seen.game.grid.line(seen.actor.at, intent.square))
    return intent.path


def area_of(seen: Observation, intent: Intent) -> tuple[Square, ...]:
    deed, square = intent.deed, intent.square
    if deed is None or deed.aim not in ("burst", "spray", "around"):
        return (square,) if square and deed and deed.aim == "square" else ()
    user = placed_at(seen.game, seen.actor, (seen.actor.at, *intent.path)[-1])
    return tuple(seen.attempt.system.repertoire.area(seen.game, user, deed, square or user.at))


def why(seen: Observation, intent: Intent) -> str:
    what = intent.why
    if intent.deed:
        what = ("moves, and " if intent.path else "") + _doing(seen, intent, intent.deed)
    return f"{seen.actor.sheet.name} {what}."


def _doing(seen: Observation, intent: Intent, deed: Deed) -> str:
    target = intent.target
    if deed.why:
        return deed.why.replace("{whom}", _described(seen, target) if target else "")
    if deed.aim in ("burst", "spray", "around"):
        caught = [one for one in caught_in(seen.game, area_of(seen, intent)) if one.health]
        foes = sum(hostile(seen.actor, one) for one in caught)
        friends = sum(one.side == seen.actor.side and one.id != seen.actor.id for one in caught)
        if deed.helps or deed.healing:
            return f"uses {deed.name} where it helps most"
        spared = "no friend" if deed.affects == "enemies" else _count(friends, "friend", "friends")
        return f"aims {deed.name} to catch {_count(foes, 'enemy', 'enemies')} and {spared}"
    if deed.teleports:
        return f"uses {deed.name} to reach a better place"
    if target is None or target.id == seen.actor.id:
        return f"uses {deed.name}{' to heal' if deed.healing else ''}"
    return f"uses {deed.name} on {_described(seen, target)}"


def _count(number: int, one: str, several: str) -> str:
    return f"{number or 'no'} {several if number > 1 else one}"


def _described(seen: Observation, target: Creature) -> str:
    """Its name, and what makes it the one to pick."""
    name, actor, game = target.sheet.name, seen.actor, seen.game
    if not hostile(actor, target):
        if not target.health:
            return f"{name}, who is down"
        return (
            f"{name}, who is badly hurt" if 2 * target.health <= target.sheet.max_health else name
        )
    if target.health < FULL_HEALTH:
        return f"{name}, who is {'bloodied' if 2 * target.health < FULL_HEALTH else 'already hurt'}"
    friends = (one for one in game.creatures.values() if one.side == actor.side and one.health)
    if any(one.id != actor.id and distance(game.grid, one, target) <= TOUCH for one in friends):
        return f"{name}, whom a friend is already fighting"
    return f"{name}, the best target that it can get at"
