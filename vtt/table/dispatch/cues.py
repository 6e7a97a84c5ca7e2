"""Refuses a command that was given for a turn or a prompt that is over.

A sender names one by the `seq` of the view in which they saw it, which they already know.
"""

from msgspec import Struct

from rules import Game
from rules.host import Answer, Began, EndCombat, GmActions, RollCheck, SkipTurn
from vtt.table.commands.draft import Draft
from vtt.table.happenings import Played
from vtt.table.state import Cue, Table

_GMS_FOR_A_TURN = (SkipTurn, GmActions, EndCombat)


def check(draft: Draft, kind: type[Struct], actor: object) -> None:
    """For a command of the rules. Raises `RefusedError`."""
    if issubclass(kind, RollCheck) or getattr(kind, "any_moment", False):
        return
    if not ("actor" in kind.__struct_fields__ or kind in _GMS_FOR_A_TURN):
        return
    scene = draft.scene()
    if draft.participant.role == "player" and (
        place := draft.table.split.places.get(draft.participant.seat)
    ):
        message = "The scene had changed before that arrived, so it was not done."
        draft.refuse_if_given_before(place.since, message)
    if draft.participant.role != "gm" and _awaited(scene.game) not in (None, actor):
        return  # The rules refuse it alike, however many unseen turns have gone by.
    cue = draft.table.cues.get(scene.id, Cue())
    if kind is Answer:
        draft.refuse_if_given_before(
            cue.prompt, "That answer was for an earlier question, so it was not used."
        )
    else:
        draft.refuse_if_given_before(
            cue.turn, "Play had moved on before that arrived, so it was not done."
        )


def _awaited(game: Game) -> str | None:
    if game.prompt:
        return game.prompt.actor
    return (game.combat.turn or "") if game.combat else None


def note(draft: Draft, before: Table) -> None:
    """Marks each scene in which this entry begins or ends a turn, a combat or a prompt."""
    table = draft.table
    for key, scene in table.scenes.items():
        game, was = scene.game, before.scenes.get(key, scene).game
        newly_shown = key == table.shown != before.shown
        if newly_shown or turn_in(game) != turn_in(was) or a_turn_began(draft, key):
            cue = Cue(turn=draft.seq, prompt=draft.seq)
        elif game.prompt is not was.prompt:  # By identity: the same may be asked twice running.
            cue = Cue(turn=table.cues.get(key, Cue()).turn, prompt=draft.seq)
        else:
            continue
        draft.change(cues=draft.table.cues | {key: cue})


def turn_in(game: Game) -> tuple[int, str | None] | None:
    return (game.combat.round, game.combat.turn) if game.combat else None


def a_turn_began(draft: Draft, scene: str | None) -> bool:
    return any(
        isinstance(stamp.event, Began)
        for played in draft.happenings
        if isinstance(played, Played) and played.scene == scene
        for stamp in played.events
    )
