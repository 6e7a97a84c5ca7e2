"""The turn timers of the scenes that a split party is in, besides the one shown."""

from vtt.table.commands.draft import Draft
from vtt.table.commands.following import change_split
from vtt.table.dispatch.cues import a_turn_began, turn_in
from vtt.table.state import Table


def wind_timers_apart(draft: Draft, before: Table) -> None:
    table = draft.table
    seconds, running = table.settings.turn_seconds, before.split.turn_ends
    ends = {}
    if seconds is not None and not table.settings.paused:
        for key in (group.scene for group in table.split.groups):
            runs_on = (
                key in running
                and seconds == before.settings.turn_seconds
                and turn_in(table.scenes[key].game) == turn_in(before.scenes[key].game)
                and not a_turn_began(draft, key)
            )
            ends[key] = running[key] if runs_on else draft.at + seconds
    change_split(draft, turn_ends=ends)
