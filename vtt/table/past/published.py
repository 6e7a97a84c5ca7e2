"""A published fight: nothing of its own scene is hidden, and nothing of any other is shown."""

from msgspec.structs import replace

from rules.host import Began, Ended
from vtt.table import log
from vtt.table.happenings import Announced, AnyHappening, Played
from vtt.table.ledger import Ledger
from vtt.table.log import Line
from vtt.table.moment import Moment
from vtt.table.past.reading import Past
from vtt.table.state import Table
from vtt.table.whereabouts import as_if_shown


class PublishedPast(Past):
    """As if the fight's scene had been on show from `first` to `last`."""

    def __init__(self, ledger: Ledger, first: int, last: int) -> None:
        super().__init__(ledger)
        at_last = ledger.moment_at(last).table
        self._scene = _scene_of_combat(ledger.campaign, first, last) or at_last.shown
        self._showing = at_last.showing

    def table(self, moment: Moment) -> Table:
        return replace(
            as_if_shown(moment.table, self._scene), shown=self._scene, showing=self._showing
        )

    def happenings(self, entry: Moment | Line) -> tuple[AnyHappening, ...]:
        return tuple(
            replace(each, shown=True) if _scene_of(each) else each
            for each in entry.happenings
            if _scene_of(each) in (None, self._scene)
        )


def _scene_of(happening: AnyHappening) -> str | None:
    return happening.scene if isinstance(happening, Played | Announced) else None


def _scene_of_combat(campaign: str, first: int, last: int) -> str | None:
    """That of the combat which begins at `first`, or else of that which ends at `last`."""
    stamps = (
        (seq, played.scene, stamp.event)
        for seq in (first, last)
        for line in log.lines(campaign, seq - 1, seq)
        for played in line.happenings
        if isinstance(played, Played)
        for stamp in played.events
    )
    for seq, scene, event in stamps:
        begins = isinstance(event, Began) and event.what == "combat"
        if (begins and seq == first) or (isinstance(event, Ended) and seq == last):
            return scene
    return None
