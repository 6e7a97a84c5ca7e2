"""What a process remembers of a log's opening and withdrawals, so as to read each only once."""

import threading
from weakref import WeakKeyDictionary

from vtt.table.ledger import Ledger
from vtt.table.past import opening
from vtt.table.past.withdrawals import Stretch, Withdrawals


class Record:
    def __init__(self, campaign: str) -> None:
        self._campaign = campaign
        self._opened: int | None = None
        self._withdrawals, self._read_to = Withdrawals(), 0
        self._lock = threading.Lock()
        self.showings: dict[tuple[Stretch, str | None, int | None], bool] = {}
        """For each stretch, side and seat asked about: whether undoing it took knowledge away."""

    def opened(self, present: int) -> int:
        if self._opened is None:
            self._opened = opening.find(self._campaign)
        return present if self._opened is None else min(self._opened, present)

    def withdrawals(self, present: int) -> Withdrawals:
        with self._lock:
            if self._read_to < present:
                later = self._withdrawals.brought_up(self._campaign, self._read_to, present)
                self._withdrawals, self._read_to = later, present
            return self._withdrawals


_lock = threading.Lock()
_records: WeakKeyDictionary[Ledger, Record] = WeakKeyDictionary()


def record_of(ledger: Ledger) -> Record:
    """It is let go with its ledger."""
    with _lock:
        return _records.setdefault(ledger, Record(ledger.campaign))
