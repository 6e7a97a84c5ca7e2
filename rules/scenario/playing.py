"""Starting a scenario's game, and playing its commands."""

from typing import Any

from msgspec import to_builtins
from msgspec.structs import replace

from rules.combat.arrival import take_on_state
from rules.combat.feet import feet_left
from rules.dice import Dice, ScriptedDice, ScriptError
from rules.engine.applying import Applied, apply, play_out
from rules.engine.command import Command, parse_command
from rules.engine.effects import give_from_now, restore
from rules.engine.falling import follow_the_ground
from rules.engine.play import Play
from rules.engine.pools import left_in, pools_of
from rules.engine.turns import open_combat
from rules.events import Checked
from rules.refusal import Refusal, RefusedError
from rules.scenario.loading import Scenario
from rules.sight import observe
from rules.state.creature import Creature
from rules.state.game import Game
from rules.tactics.playing import play_turn


def new_game(scenario: Scenario, *, live: bool = False) -> Game:
    """A `live` game starts outside combat, and each side knows only what it can see."""
    creatures = {creature.id: creature for creature, _ in scenario.creatures}
    game = Game(
        system=scenario.system, options=scenario.options, board=scenario.board, creatures=creatures
    )
    game = replace(game, regions=dict(scenario.regions))
    play = Play(game, ScriptedDice(()), witnessed=False)
    play.is_setting_up = True
    follow_the_ground(play, creatures)
    for creature in play.game.creatures.values():
        if not play.system.stays_aloft(game.options, creature):
            play.change(creature.id, altitude=0)
    for creature, state in scenario.creatures:
        take_on_state(play, creature.id, state.health, state.conditions, state.death_turns)
        for saved in state.effects:
            if saved.does:
                restore(play, creature.id, saved.whole(play.system))
            else:
                give_from_now(play, creature.id, saved)
        if state.health and play[creature.id].health:
            # An effect may have raised its maximum.
            play.change(creature.id, health=min(state.health, play[creature.id].max_health))
    play.game = replace(play.game, zones=dict(scenario.zones))
    play.system.settled(play, None, game)
    if scenario.combat and not live:
        open_combat(play, tuple(creatures), {})
    game = play_out(play)
    return observe(replace(game, memories={}), None) if live else game


def play_scenario(scenario: Scenario, dice: Dice) -> dict[str, Any]:
    """Its outcome. `dice` are used only if the scenario has none of its own."""
    script = None if scenario.dice is None else ScriptedDice(scenario.dice)
    game = new_game(scenario)
    results: list[dict[str, Any]] = []
    checks: list[Checked] = []
    for index, command in enumerate(scenario.commands):
        try:
            outcome = _play(game, command, script or dice)
        except ScriptError as error:
            return {"error": f"commands[{index}]: {error}"}
        if isinstance(outcome, Refusal):
            results.append({"ok": False, **to_builtins(outcome)})
            continue
        results.append({"ok": True})
        game = outcome.game
        checks += (seen.event for seen in outcome.events if isinstance(seen.event, Checked))
    return {
        "results": results,
        "checks": [
            {"actor": c.actor, "purpose": c.purpose, "total": c.roll.total, "against": c.against}
            for c in checks
        ],
        "round": game.combat.round if game.combat else None,
        "turn": game.combat.turn if game.combat else None,
        "prompt": game.prompt and {"actor": game.prompt.actor, "kind": game.prompt.kind},
        "dice_left": len(script.left) if script else 0,
        "creatures": {id: _state_of(game, one) for id, one in game.creatures.items()},
        **({"zones": sorted(zone.name for zone in game.zones.values())} if game.zones else {}),
    }


class PlayTurn(Command, frozen=True, kw_only=True, tag="play_turn"):
    actor: str


def _play(game: Game, command: Any, dice: Dice) -> Applied | Refusal:
    if not (isinstance(command, dict) and command.get("type") == "play_turn"):
        return apply(game, command, dice)
    try:
        parse_command({"play_turn": PlayTurn}, command)
    except RefusedError as error:
        return error.refusal
    return play_turn(game, command["actor"], dice)


def _state_of(game: Game, creature: Creature) -> dict[str, Any]:
    turn = game.combat if game.combat and game.combat.turn == creature.id else None
    extras = {
        "altitude": creature.altitude,
        "effects": sorted({effect.name for effect in creature.effects} - creature.conditions),
        "pools": {name: left_in(creature, name) for name in pools_of(creature)},
    }
    return {
        "at": list(creature.at),
        "health": creature.health,
        "conditions": creature.sheet.system.listed_conditions(creature),
        "actions": turn.actions if turn else 0,
        "feet": feet_left(game) if turn else 0,
        "death_turns": creature.death_turns,
        **{key: value for key, value in extras.items() if value},
    }
