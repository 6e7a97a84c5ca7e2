"""The table plays a turn: each command that tactics choose is dispatched like anybody's."""

import dataclasses
from typing import Any, ClassVar

from msgspec.structs import replace

import rules
from rules import Game, Refusal
from rules.host import Plan, RefusedError, decider
from vtt.table.autoplay import Underway, duty_in, heroes_standing
from vtt.table.commands.base import Id, TableCommand
from vtt.table.commands.draft import Draft
from vtt.table.happenings import Played
from vtt.table.state import Change, Cue, Table

MOST_COMMANDS = 60
"""In one entry. A turn that needs more is ended."""


class PlayTurn(TableCommand, frozen=True, kw_only=True, tag="play_turn"):
    """Plays the rest of a creature's turn, or answers its prompt, as its tactics choose."""

    roles: ClassVar = ("gm", "player")
    stands_alone: ClassVar = True
    actor: Id

    def run(self, draft: Draft) -> None:
        draft.refuse_if_paused()
        scene = draft.scene()
        game, plan = scene.game, _plan(scene.game, self.actor)
        cue = draft.table.cues.get(scene.id, Cue())
        message = "Play had moved on before that arrived, so it was not done."
        draft.refuse_if_given_before(cue.prompt if game.prompt else cue.turn, message)
        if game.combat and game.combat.turn == self.actor:
            _set_underway(draft, scene.id, Underway(self.actor, draft.seq))
            _count_as_turn(draft, scene.id, game, self.actor, draft.seq)
        if not game.prompt:
            draft.announce(plan.why, sides=())
        _give(draft, scene.id, plan.commands[0])


class PlayOn(TableCommand, frozen=True, kw_only=True):
    """The server's own: does whatever is next for the creatures that were handed over."""

    def run(self, draft: Draft) -> None:
        table, game = draft.table, draft.scene().game
        command = None if is_halted(table) else duty_in(table.autoplay, game)
        if command is None:
            raise RefusedError("stale", "The table has nothing to play.")
        if command["type"] == "play_turn":
            PlayTurn(actor=command["actor"]).run(draft)
            return
        draft.perform(draft, command)
        if command["type"] == "end_combat":
            outcome = "The heroes have won." if heroes_standing(game) else "The heroes have fallen."
            draft.announce(outcome, sides=table.watched_sides())


def is_halted(table: Table) -> bool:
    return table.autoplay.paused or table.settings.paused


def carry_on(draft: Draft, before: Table) -> None:
    """After any command: answers the table's own prompts, and goes on with a turn that it began."""
    scene = draft.table.scene(draft.scene_id)
    if scene is None or draft.reverts or scene.game is _game_in(before, scene.id):
        return
    earlier, was = before.autoplay.underway.get(scene.id), _game_in(before, scene.id)
    if earlier and was and earlier.actor in was.creatures and was.prompt is not scene.game.prompt:
        # It is undone with the turn's earlier entries only if nothing else lies between.
        on_top = before.to_undo is not None and before.to_undo.seq == earlier.since
        _count_as_turn(draft, scene.id, was, earlier.actor, earlier.since if on_top else draft.seq)
    try:
        _play_while_due(draft, scene.id)
    except RefusedError as error:
        # What led here may be a player's command, which stands and must not learn of this.
        draft.change(autoplay=replace(draft.table.autoplay, paused=True, underway={}))
        draft.announce(f"The table cannot play on: {error.refusal.message}", sides=())
    if draft.as_one and draft.as_one.seq < draft.seq:
        draft.happenings[:] = [
            replace(each, part_of=draft.as_one.seq) if isinstance(each, Played) else each
            for each in draft.happenings
        ]


def pause_after_undo(draft: Draft) -> None:
    """Or the table would at once play again what has just been taken back."""
    autoplay = draft.table.autoplay
    due = any(duty_in(autoplay, game) for game in games_in_play(draft.table).values())
    draft.change(autoplay=replace(autoplay, paused=autoplay.paused or due, underway={}))


def games_in_play(table: Table) -> dict[str, Game]:
    """By scene: the one shown, and those of a split party."""
    keys = (None, *(group.scene for group in table.split.groups))
    return {scene.id: scene.game for key in keys if (scene := table.scene(key))}


def _play_while_due(draft: Draft, scene: str) -> None:
    for _ in range(MOST_COMMANDS):
        actor = _next_to_play(draft, scene)
        if actor is None:
            return
        _give(draft, scene, _plan(draft.scene(scene).game, actor).commands[0])
    _give(draft, scene, {"type": "skip_turn"})


def _next_to_play(draft: Draft, scene: str) -> str | None:
    game, autoplay = draft.table.scenes[scene].game, draft.table.autoplay
    underway, creature = autoplay.underway.get(scene), game.creatures.get(decider(game) or "")
    if underway and not (game.combat and game.combat.turn == underway.actor):
        _set_underway(draft, scene, underway := None)
    if creature is None:
        return None
    answers = game.prompt and autoplay.plays(creature) and not is_halted(draft.table)
    return creature.id if answers or (underway and underway.actor == creature.id) else None


def _give(draft: Draft, scene: str, command: dict[str, Any]) -> None:
    """With the GM's leave to command anybody, but judged by what the creature's side knows."""
    as_gm = replace(draft.participant, role="gm")
    own = dataclasses.replace(
        draft, participant=as_gm, scene_id=scene, force=False, as_of=None, by_table=True
    )
    own.perform(own, command)
    draft.table = own.table
    # A creature that fights alone has the next turn too.
    if command["type"] in ("end_turn", "skip_turn"):
        _set_underway(draft, scene, None)


def _plan(game: Game, actor: str) -> Plan:
    plan = rules.choose(game, actor)
    if isinstance(plan, Refusal):
        raise RefusedError(plan.code, plan.message, plan.rule)
    return plan


def _count_as_turn(draft: Draft, scene: str, game: Game, actor: str, since: int) -> None:
    """Has one undo take back this entry and those from `since`."""
    text = f"the turn of {game.creatures[actor].sheet.name}"
    draft.as_one = Change(seq=since, text=text, scene=scene)
    if scene in draft.table.autoplay.underway:
        _set_underway(draft, scene, Underway(actor, since))


def _set_underway(draft: Draft, scene: str, turn: Underway | None) -> None:
    autoplay = draft.table.autoplay
    others = {key: each for key, each in autoplay.underway.items() if key != scene}
    draft.change(autoplay=replace(autoplay, underway=others | ({scene: turn} if turn else {})))


def _game_in(table: Table, scene: str) -> Game | None:
    return table.scenes[scene].game if scene in table.scenes else None
