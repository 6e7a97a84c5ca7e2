"""Whole fights, played by the real rules with every creature playing itself."""

from collections.abc import Iterator
from random import Random
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from rules.dice import Dice, RandomDice
from rules.engine.applying import Applied, apply, carry_out
from rules.engine.command import Command
from rules.engine.play import Play
from rules.engine.system import system_of
from rules.grid.board import Board, Square
from rules.grid.layout import open_doors
from rules.refusal import Refusal, RefusedError
from rules.state.fog import Fog
from rules.state.game import Game
from rules.state.sides import NEUTRAL
from rules.state.storing import plain
from rules.tactics.choosing import decider, plays_itself
from rules.tactics.recalling import Recall
from rules.tactics.repertoire import Repertoire

MOST_ROUNDS = 50
"""A fight that lasts longer is a draw."""
_MOST_BOARDS = 64


class Fallen(Struct, frozen=True):
    id: str
    at: Square
    round: int


class Fight(Struct, frozen=True, kw_only=True):
    number: int
    winner: str | None
    """The one side left standing; None for a draw."""
    rounds: int
    fallen: tuple[Fallen, ...]
    """Each creature's first fall, in order. The summoned are left out."""
    spent: dict[str, dict[str, int]]
    """By creature and by name."""
    health: dict[str, float]
    """By side, the part of its Health that it has left."""


class _Run:
    """What one fight has worked out, and a later one can use."""

    def __init__(self, start: Game) -> None:
        self.recall = Recall(start)
        self._boards: dict[object, Board] = {}

    def reusing(self, game: Game) -> Game:
        """The game on an equal board from an earlier fight, which has its lines of sight."""
        board = game.board
        if len(self._boards) >= _MOST_BOARDS:
            self._boards.clear()
        earlier = self._boards.setdefault((board.terrain, board.smoke, open_doors(board)), board)
        return replace(game, board=earlier) if earlier == board else game


def simulate(game: Game, fights: int = 100, seed: int = 0, first: int = 0) -> Iterator[Fight]:
    """Plays the fights numbered from `first`, each as it is asked for.

    A fight depends only on the game, the seed and its number. Raises `ValueError` at once if the
    game's system cannot play by itself.
    """
    game = as_simulated(game)
    run = _Run(game)
    return (
        _fight(game, _dice(seed, number), number, run) for number in range(first, first + fights)
    )


def replay_fight(
    game: Game, seed: int, number: int
) -> Iterator[tuple[dict[str, Any] | None, Applied]]:
    """One of `simulate`'s fights: the opening game, and then each command with what it did."""
    game = as_simulated(game)
    yield None, Applied(game, ())
    for command, applied in _commands(game, _dice(seed, number), _Run(game), witnessed=True):
        yield plain(command), applied


def as_simulated(game: Game) -> Game:
    """Every side knows the map, and nobody is hidden or held by the GM, or asks a player."""
    system = system_of(game)
    if not plays_itself(system):
        raise ValueError(f"In {system.title}, creatures cannot play themselves.")
    creatures = {id: replace(one, hidden=False, owner=None) for id, one in game.creatures.items()}
    regions = {id: replace(one, wait=False, waiting=()) for id, one in game.regions.items()}
    fog = Fog("none" if game.fog.mode == "none" else "sight")
    game = replace(game, options=system.repertoire.unattended(game.options))
    return replace(game, creatures=creatures, regions=regions, fog=fog, memories=None)


def fighters(game: Game) -> list[str]:
    """Those in the combat, or with none, everybody; but no neutral creature."""
    ids = game.combat.order if game.combat else game.creatures
    return [id for id in ids if game.creatures[id].side != NEUTRAL]


def _standing(game: Game) -> set[str]:
    creatures = game.creatures
    ids = game.combat.order if game.combat else creatures
    return {creatures[id].side for id in ids if creatures[id].health} - {NEUTRAL}


def _dice(seed: int, number: int) -> Dice:
    return RandomDice(Random(f"{seed} {number}"))


def _commands(
    game: Game, dice: Dice, run: _Run, *, witnessed: bool
) -> Iterator[tuple[Command, Applied]]:
    commands = system_of(game).commands
    while len(_standing(game)) > 1 and not (game.combat and game.combat.round > MOST_ROUNDS):
        if actor := decider(game):
            action, attempt = run.recall.choice(game, actor)
            command: Command = action
            outcome = carry_out(game, Play(game, dice, witnessed=witnessed), attempt, action)
        else:
            command = commands["skip_turn" if game.combat else "start_combat"]()
            started = apply(game, command, dice, force=True)
            if isinstance(started, Refusal):
                raise RefusedError(started.code, started.message)
            outcome = started
        yield command, outcome
        game = outcome.game if outcome.game.board is game.board else run.reusing(outcome.game)


def _fight(start: Game, dice: Dice, number: int, run: _Run) -> Fight:
    ids, game = fighters(start), start
    up = {id: None for id in ids if start.creatures[id].health}
    fallen, first = [], start.combat.round if start.combat else 1
    for _, (after, _) in _commands(start, dice, run, witnessed=False):
        for id in [id for id in up if id in after.creatures and not after.creatures[id].health]:
            del up[id]
            fallen.append(
                Fallen(id, after.creatures[id].at, game.combat.round if game.combat else 1)
            )
        game = after
    standing = _standing(game)
    return Fight(
        number=number,
        winner=standing.pop() if len(standing) == 1 else None,
        rounds=min(game.combat.round if game.combat else 0, MOST_ROUNDS) - first + 1,
        fallen=tuple(fallen),
        spent={id: spent for id in ids if (spent := _spent(start, game, id))},
        health=_health(start, game, ids),
    )


def _spent(start: Game, end: Game, id: str) -> dict[str, int]:
    was, now = start.creatures[id], end.creatures.get(id)
    if now is None or (now.sheet is was.sheet and now.pools == was.pools):
        return {}
    repertoire: Repertoire = was.sheet.system.repertoire
    left = repertoire.stock(now)
    used = {name: had - left.get(name, had) for name, had in repertoire.stock(was).items()}
    return {name: count for name, count in used.items() if count > 0}


def _health(start: Game, end: Game, ids: list[str]) -> dict[str, float]:
    totals: dict[str, tuple[int, int]] = {}
    for id in ids:
        was, now = start.creatures[id], end.creatures.get(id)
        left, most = totals.get(was.side, (0, 0))
        totals[was.side] = left + (now.health if now else 0), most + was.sheet.max_health
    return {side: left / most for side, (left, most) in totals.items()}
