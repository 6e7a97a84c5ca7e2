"""The bodies and answers of the odds' routes. A run's result is also stored in this form."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from rules.host import Budget, Odds
from vtt.table.history.shapes import TimelineMark
from vtt.table.projection.shapes import View
from vtt.table.protocol.frames import UpdateFrame

FORMAT = 1
"""The version of a stored result. One of another version is passed over, and can be run again."""
MOST_FIGHTS = 2000

Seed = Annotated[int, Meta(ge=0, lt=2**31)]
RunState = Literal["running", "done", "stopped", "out_of_time", "failed"]


class OddsRequest(Struct, frozen=True, forbid_unknown_fields=True):
    fights: Annotated[int, Meta(ge=1, le=MOST_FIGHTS)] = 1000
    seed: Seed = 0


class BalanceRequest(Struct, frozen=True, forbid_unknown_fields=True):
    risk: Annotated[float, Meta(gt=0, lt=1)]
    """The wanted chance that the party does not win."""
    kind: Annotated[str, Meta(max_length=80)] | None = None
    """One of the report's `kinds`. Left out, any monster may be copied or removed."""
    fights: Annotated[int, Meta(ge=1, le=MOST_FIGHTS)] = 100
    """At most, for each number of monsters that is tried."""
    seed: Seed = 0


class Combatant(Struct, frozen=True):
    name: str
    side: str
    portrait: str


class OddsResult(Struct, frozen=True):
    asked: OddsRequest
    odds: Odds
    creatures: dict[str, Combatant]
    """As they were, since some may have left the scene."""


class Trial(Struct, frozen=True):
    change: int
    """How many monsters more, or below 0 fewer."""
    risk: float
    margin: float


class BalanceProposal(Struct, frozen=True):
    trial: Trial
    kinds: dict[str, int]
    """How many of each are added or removed."""
    commands: tuple[dict[str, Any], ...]
    """Send them as one `batch`."""


class BalanceResult(Struct, frozen=True):
    asked: BalanceRequest
    trials: tuple[Trial, ...] = ()
    proposal: BalanceProposal | None = None


class Run(Struct, frozen=True, kw_only=True):
    state: RunState
    changed: bool
    """The scene is no longer as these fights began."""


class OddsRun(Run, frozen=True, kw_only=True):
    result: OddsResult


class BalanceRun(Run, frozen=True, kw_only=True):
    result: BalanceResult


class OddsReport(Struct, frozen=True, kw_only=True):
    obstacle: Literal["no_judge", "no_party", "no_foes"] | None
    """Why the scene as it stands has no odds."""
    budget: Budget | None
    kinds: tuple[str, ...]
    """Of the monsters that balancing may copy or remove."""
    odds: OddsRun | None
    balance: BalanceRun | None


class ImaginedFight(Struct, frozen=True):
    """Its updates and marks are numbered from 1, and are in no log."""

    seq: int
    """The entry of the log that it sets out from."""
    view: View
    updates: tuple[UpdateFrame, ...]
    marks: tuple[TimelineMark, ...]
    more: bool
    """It was too long, and has been cut short."""
