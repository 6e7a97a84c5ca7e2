"""Any token may rise and sink, at no cost, and nothing falls."""

from rules.actions import altitude
from rules.engine.attempt import AnyAttempt
from rules.engine.looks import Look
from rules.systems.free.unjudged import Unjudged


class ChangeAltitude(Unjudged, altitude.ChangeAltitude, frozen=True, kw_only=True, tag="altitude"):
    look = Look("rise", place="back")
    rule = None

    @classmethod
    def step_for(cls, attempt: AnyAttempt) -> int:
        return 5

    def feet(self, attempt: AnyAttempt) -> int:
        return 0
