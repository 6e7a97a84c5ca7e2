"""Everything that a creature may do now, or in answer to its prompt."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.engine.action import Action, refusal_of
from rules.engine.attempt import Attempt
from rules.engine.judging import check_ready
from rules.engine.pools import left_in
from rules.engine.previews import ActionOffer, Findings, PromptText, TurnPreview
from rules.engine.questions import AskTurn
from rules.engine.speed import listed_speed
from rules.engine.system import system_of
from rules.state.game import Game
from rules.state.sheet import MODES, Mode
from rules.state.storing import plain


def preview_turn(attempt: Attempt, query: AskTurn, *, open_statistics: bool) -> TurnPreview:
    game, actor, found = attempt.game, attempt.actor, Findings(query.via, open_statistics)
    actions = every_action(attempt, query.mode)
    offers = tuple(_offer(attempt, action, found, lanes=query.lanes) for action in actions)
    if game.prompt and game.prompt.actor == actor.id:
        attempt.system.read_step(game.stack[-1]).explore(attempt, found)
    modes = ("fly",) if actor.altitude and listed_speed(actor, "fly") else MODES
    return TurnPreview(
        actions=offers,
        modes=tuple(mode for mode in modes if listed_speed(actor, mode)),
        reach=found.reach,
        lanes=tuple(found.lanes),
        attacks=tuple(found.attacks),
    )


def every_action(attempt: Attempt, mode: Mode) -> Iterator[Action]:
    kinds = [
        (kind.order, name, kind)
        for name, kind in attempt.system.commands.items()
        if issubclass(kind, Action) and attempt.options.uses(name)
    ]
    for _, _, kind in sorted(kinds):
        for action in kind.variants(attempt):
            yield replace(action, mode=mode) if hasattr(action, "mode") else action


def _offer(attempt: Attempt, action: Action, found: Findings, *, lanes: bool) -> ActionOffer:
    label, about = action.describe(attempt)
    targets: tuple[str, ...] = ()
    aim, refusal = action.aim_for(attempt), refusal_of(check_ready, attempt, action)
    if refusal is None and (lanes or aim != "lane"):
        targets, refusal = action.explore(attempt, found)
    spends = dict(action.spends(attempt))
    pooled = (left_in(attempt.actor, pool) for pool in spends)
    return ActionOffer(
        command=plain(action),
        button=action.button(attempt),
        label=label,
        about=about,
        rule=action.rule,
        actions=action.shown_cost(attempt),
        feet=action.feet(attempt),
        master=action.is_master(attempt),
        bonus=action.is_bonus(attempt),
        spends=spends,
        left=next(pooled, action.uses_left(attempt)),
        aim=aim,
        targets=targets,
        harms=action.harms(attempt),
        picks=action.picks(attempt),
        may_respond=action.can_respond(attempt),
        refusal=refusal,
    )


def question_of(game: Game, actor: str, subject: str) -> PromptText:
    """The open prompt in words, given what the reader calls its actor and its subject."""
    return system_of(game).read_step(game.stack[-1]).question(actor, subject)
