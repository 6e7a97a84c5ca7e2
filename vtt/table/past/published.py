"""Which scene a published range of the log is about."""

from rules.events import Began, Ended
from vtt.table import log
from vtt.table.happenings import Played
from vtt.table.ledger import Ledger


def scene_of_fight(ledger: Ledger, first: int, last: int) -> str | None:
    """That of the combat which begins at `first` or ends at `last`; or else that shown then."""
    for seq in (first, last):
        for line in log.lines(ledger.campaign, seq - 1, seq):
            for played in (each for each in line.happenings if isinstance(each, Played)):
                events = [stamp.event for stamp in played.events]
                begins = any(isinstance(each, Began) and each.what == "combat" for each in events)
                ends = any(isinstance(each, Ended) for each in events)
                if (begins and seq == first) or (ends and seq == last):
                    return played.scene
    return ledger.moment_at(last).table.shown
