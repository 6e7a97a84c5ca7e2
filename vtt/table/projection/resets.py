"""Resets of the fog, as the log records them."""

from collections.abc import Sequence

from rules.host import Overruled
from vtt.table.happenings import AnyHappening, Played

RESET = "resets the fog"
"""The words of its event, which is the only mark that a reset leaves in a stored log."""


def resets_fog(happening: AnyHappening) -> str | None:
    """The scene whose fog it resets, if it does."""
    if not isinstance(happening, Played):
        return None
    events = (stamp.event for stamp in happening.events)
    reset = any(isinstance(event, Overruled) and event.what == RESET for event in events)
    return happening.scene if reset else None


def since_resets(happenings: Sequence[AnyHappening]) -> Sequence[AnyHappening]:
    """One entry's happenings, less those in a scene whose fog a later one of them resets."""
    if len(happenings) < 2:
        return happenings
    last = {resets_fog(each): index for index, each in enumerate(happenings)}
    return [
        each
        for index, each in enumerate(happenings)
        if not isinstance(each, Played) or index >= last.get(each.scene, 0)
    ]
