"""What a creature does next, when the table plays it."""

from threading import Lock
from typing import Any

from msgspec import Struct

from rules.combat.feet import feet_left
from rules.engine.applying import check_actor
from rules.engine.system import System, system_of
from rules.grid.board import Square
from rules.refusal import Refusal, RefusedError
from rules.state.game import Game
from rules.state.storing import plain
from rules.tactics.deeds import Deed
from rules.tactics.intents import Intent, command_for, ending
from rules.tactics.observation import Observation
from rules.tactics.outlook import Outlook
from rules.tactics.plain import Plain
from rules.tactics.planning import Planner
from rules.tactics.reasons import area_of, path_of, why
from rules.tactics.repertoire import Repertoire, mode_of

_thinking = Lock()
"""Campaigns on the same map share its searches, which grow as they are used."""


class Plan(Struct, frozen=True, kw_only=True):
    commands: tuple[dict[str, Any], ...]
    """The first is accepted now. The rest are what it means to do next, if nothing changes."""
    why: str
    """One sentence, for the creature's own side."""
    path: tuple[Square, ...] = ()
    target: str | None = None
    area: tuple[Square, ...] = ()


def plays_itself(system: System) -> bool:
    return system.repertoire is not None


def decider(game: Game) -> str | None:
    """The creature that play is waiting for."""
    if game.prompt:
        return game.prompt.actor
    return game.combat.turn if game.combat else None


def choose(game: Game, actor: str) -> Plan | Refusal:
    """The creature's next commands, or its answer to its prompt. It rolls and changes nothing."""
    try:
        check_may_choose(game, actor)
    except RefusedError as error:
        return error.refusal
    seen = Observation(game, actor)
    intent = intent_of(game, seen)
    return Plan(
        commands=tuple(plain(intent.actions)),
        why=why(seen, intent),
        path=path_of(seen, intent),
        target=intent.target.id if intent.target else None,
        area=area_of(seen, intent),
    )


def check_may_choose(game: Game, actor: str) -> None:
    check_actor(game, actor)
    system, name = system_of(game), game.creatures[actor].sheet.name
    if not plays_itself(system):
        raise RefusedError("bad_command", f"In {system.title}, creatures cannot play themselves.")
    if game.prompt and game.prompt.actor != actor:
        raise RefusedError("waiting", "The table is waiting for a decision first.")
    if not (game.prompt or game.combat):
        raise RefusedError("not_in_combat", "There are no turns outside combat.")
    if decider(game) != actor:
        raise RefusedError("not_your_turn", f"It is not {name}'s turn.")


def intent_of(game: Game, seen: Observation) -> Intent:
    """`game` gives only the words of the actor's own prompt."""
    system = system_of(game)
    repertoire: Repertoire = system.repertoire
    if game.prompt is None or repertoire.acts_in(game.prompt):
        intent = _decided(seen, repertoire)
        if game.prompt is None or intent.deed:
            return intent
    choices = system.read_step(game.stack[-1]).question("", "").choices
    for choice in repertoire.answers(seen.attempt, choices):
        answer = command_for(seen.actor, "answer", accept=choice.accept, choice=choice.choice)
        if seen.refusal(answer) is None:
            return Intent((answer,), f"chooses “{choice.label}”")
    return Intent((command_for(seen.actor, "answer", accept=False),), "declines")


def _decided(seen: Observation, repertoire: Repertoire) -> Intent:
    with _thinking:
        deeds = repertoire.deeds(seen.attempt)
        if _is_spent(seen, deeds):
            return ending(seen.actor)
        outlook = Outlook(seen, repertoire, deeds)
        return (Plain if outlook.temperament == "plain" else Planner)(outlook).decide()


def _is_spent(seen: Observation, deeds: list[Deed]) -> bool:
    """Whether a glance shows that the turn has nothing left in it."""
    turn = seen.attempt.turn
    if (turn and turn.actions) or not all(one.actions for one in deeds):
        return False
    return not (turn and feet_left(seen.game, mode_of(seen.actor)))
