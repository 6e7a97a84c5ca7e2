"""Answers "what if?" for a creature that the asker may command."""

import rules
from rules import Refusal
from rules.host import Plan, Preview, Query, RefusedError
from vtt.table.dispatch import permission
from vtt.table.protocol.frames import AskPlan, Participant
from vtt.table.state import Table
from vtt.table.whereabouts import scene_of


def preview(
    table: Table, participant: Participant, query: Query | AskPlan, scene_id: str | None
) -> Preview | Plan | Refusal:
    gm = participant.role == "gm"
    if not gm:
        try:
            permission.check_plays(table, participant, query.actor)
        except RefusedError as error:
            return error.refusal
    scene = table.scene(scene_id) if gm else scene_of(table, participant.seat)
    if scene is None:
        return Refusal("no_scene", "No scene is shown.")
    if isinstance(query, AskPlan):
        return rules.choose(scene.game, query.actor)
    open_statistics = gm or table.settings.open_statistics
    return rules.ask(scene.game, query, open_statistics=open_statistics, whole_map=gm)
