"""The feet that a turn has left, and the Move Actions that buy more."""

from rules.engine.attempt import Attempt
from rules.engine.play import Play
from rules.engine.speed import listed_speed, speed
from rules.state.game import Game
from rules.state.sheet import Mode


def check_speed(attempt: Attempt, mode: Mode) -> None:
    if not listed_speed(attempt.actor, mode):
        attempt.refuse("condition", f"{attempt.name} cannot {mode}.", "MOVE-7")
    if attempt.actor.altitude and mode != "fly":
        attempt.refuse("condition", f"{attempt.name} is in the air, and must fly.", "HEIGHT-3")
    if not speed(attempt.options, attempt.actor, mode):
        attempt.refuse("condition", f"{attempt.name} is slowed to a standstill.", "MOVE-7")


def feet_left(game: Game, mode: Mode = "walk") -> int | None:
    """MOVE-1: what the creature whose turn it is has left, or None if it is nobody's turn."""
    combat = game.combat
    if combat is None or combat.turn not in game.creatures:
        return None
    pace, spent = speed(game.options, game.creatures[combat.turn], mode), combat.spent
    # Counting from each Move Action in turn lets a new one add its full speed after a slowing.
    since = enumerate(reversed(spent.moves), 1)
    return max([0, *(moves * pace - (spent.feet - before) for moves, before in since)])


def moves_needed(attempt: Attempt, feet: int, mode: Mode) -> int:
    """The Move Actions that the actor must newly take to go so far."""
    pace = speed(attempt.options, attempt.actor, mode)
    if not attempt.turn or not pace or attempt.options.free_move:
        return 0
    return max(-(((feet_left(attempt.game, mode) or 0) - feet) // pace), 0)


def feet_available(attempt: Attempt, mode: Mode) -> int | None:
    """The most that the actor can pay for; None where nothing costs feet."""
    pace = speed(attempt.options, attempt.actor, mode)
    if attempt.responding:
        return pace
    if (turn := attempt.turn) is None:
        return None
    bought = 0 if attempt.options.free_move else turn.actions * pace
    return (feet_left(attempt.game, mode) or 0) + bought


def check_feet(attempt: Attempt, what: str, feet: int, mode: Mode) -> None:
    if attempt.actor.effects and attempt.turn and not attempt.turn.actions:
        attempt.need("both move and act")
    available = feet_available(attempt, mode)
    if available is not None and feet > available:
        message = f"{what} costs {feet} ft; {attempt.name} has {available} ft left."
        attempt.refuse("too_far", message, "MOVE-1")


def take_moves(play: Play, attempt: Attempt, feet: int, mode: Mode) -> None:
    if turn := attempt.turn:
        moves = min(moves_needed(attempt, feet, mode), turn.actions)
        play.change_combat(actions=turn.actions - moves)
        play.change_spent(moves=turn.spent.moves + (turn.spent.feet,) * moves)
