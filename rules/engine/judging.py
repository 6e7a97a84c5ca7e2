"""The one definition of legal, and paying for an action that is."""

from rules.engine.action import Action, check_means
from rules.engine.attempt import Attempt
from rules.engine.play import Play
from rules.engine.pools import left_in, spend
from rules.refusal import RefusedError


def check_in_use(attempt: Attempt, action: Action) -> None:
    if not attempt.options.uses(action.type):
        attempt.refuse("bad_command", f"This campaign does not use {action.label}.")
    action.check_form(attempt)


def check_ready(attempt: Attempt, action: Action) -> None:
    """Everything but the target, the path and the rest."""
    check_in_use(attempt, action)
    if not attempt.responding:
        action.check_moment(attempt)
    action.check_state(attempt)
    check_means(attempt, action)
    for pool, amount in action.spends(attempt).items():
        if (left := left_in(attempt.actor, pool)) < amount:
            message = f"That takes {amount} of {pool}; {attempt.name} has {left} left."
            if not left:
                message = f"{attempt.name} has none of that left."
            attempt.refuse("no_actions", message, action.rule)


def judge(attempt: Attempt, action: Action) -> None:
    """Raises the first refusal that applies. It never rolls or changes anything."""
    field = action.lacking()
    if field and not (attempt.responding and action.aim == "path"):
        raise RefusedError("bad_command", f'{action.label} needs a "{field}".', action.rule)
    check_ready(attempt, action)
    action.check(attempt)


def take(play: Play, attempt: Attempt, action: Action) -> None:
    """Pays for an action that has been judged, and begins it."""
    if turn := attempt.turn:
        play.change_combat(actions=max(turn.actions - action.cost(attempt), 0))
        if action.is_master(attempt):
            play.change_spent(master=True)
        if action.is_bonus(attempt):
            play.change_spent(bonus=True)
    spend(play, action.actor, action.spends(attempt))
    action.begin(play, attempt)
