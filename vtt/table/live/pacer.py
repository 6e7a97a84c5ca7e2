"""Gives the table's own commands, slowly enough for people to follow.

It holds nothing that a restart could lose: what is due is read from the table. Every process with
the room open gives the same command under the same id, so the log takes it once.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable

from rules.host import Checked, Stepped
from vtt.accounts.models import FOUNDER
from vtt.accounts.roles import Role
from vtt.table.autoplay import Pace, duty_in
from vtt.table.commands.base import TableCommand
from vtt.table.commands.playing_turns import PlayOn, games_in_play, is_halted
from vtt.table.happenings import Played
from vtt.table.live.tasks import detach
from vtt.table.moment import Moment
from vtt.table.protocol.frames import Order, Participant, Result
from vtt.table.protocol.results import UNAVAILABLE
from vtt.table.state import Cue, Table

THE_TABLE = Participant(FOUNDER, "The table", "gm")
SECONDS_BETWEEN: dict[Pace, float] = {"slow": 3, "steady": 1, "quick": 0.2}
MOST_UNATTENDED = 300
"""After so many of its commands in a row it pauses, since two cowards never finish."""
_SECONDS_TO_SHOW = {Stepped: 0.13, Checked: 1.2}
_LONGEST_SHOW = 8


class Pacer:
    def __init__(
        self,
        submit: Callable[[Order, TableCommand | None], Awaitable[Result]],
        roles_here: Callable[[], set[Role]],
    ) -> None:
        self._submit, self._roles_here = submit, roles_here
        self._seen: tuple[Moment, dict[str, int]] | None = None
        """The latest table and, by each scene where something is due, since which `seq`."""
        self._shown_by = 0.0
        self._tried = -1
        self._own_seq = self._in_a_row = 0
        self._busy = False

    def note(self, moment: Moment) -> None:
        """Runs the rules, so it is not for the event loop."""
        if self._seen and self._seen[0] is moment:
            return
        table = moment.table
        games = {} if is_halted(table) else games_in_play(table)
        due = (key for key, game in games.items() if duty_in(table.autoplay, game))
        self._seen = moment, {key: table.cues.get(key, Cue()).prompt for key in due}
        self._shown_by = max(self._shown_by, moment.at + _seconds_to_show(moment))

    def wind(self) -> None:
        """Starts the wait for the next command, if one is due."""
        moment, due = self._seen or (None, {})
        if self._busy or not (moment and due):
            return
        if moment.seq != self._tried and self._is_attended(moment.table):
            self._busy = True
            detach(self._play(moment, *min(due.items(), key=lambda each: each[1])))

    def _is_attended(self, table: Table) -> bool:
        roles = self._roles_here()
        return "gm" in roles or ("player" in roles and not table.needs_a_gm())

    async def _play(self, moment: Moment, scene: str, since: int) -> None:
        try:
            pace = moment.table.autoplay.pace
            showing = 0 if pace == "quick" else min(self._shown_by - time.time(), _LONGEST_SHOW)
            await asyncio.sleep(max(showing, 0) + SECONDS_BETWEEN[pace])
            assert self._seen
            moment, due = self._seen
            if due.get(scene) == since and self._is_attended(moment.table):
                await self._give(moment.seq, scene)
        finally:
            self._busy = False
        self.wind()

    async def _give(self, seq: int, scene: str) -> None:
        self._in_a_row = self._in_a_row + 1 if seq == self._own_seq else 0
        order = Order(id=f"the table at {seq}", command={"type": "play_on"}, scene=scene, as_of=seq)
        result = await self._submit(order, PlayOn())
        if result.code == UNAVAILABLE.code:
            return
        self._tried, self._own_seq = seq, result.seq or 0
        if (not result.ok and result.code != "stale") or self._in_a_row >= MOST_UNATTENDED:
            pause = {"type": "set_autoplay", "paused": True}
            await self._submit(Order(id=f"the table stops at {seq}", command=pause), None)


def _seconds_to_show(moment: Moment) -> float:
    """About how long a browser takes to play the entry's moves and rolls."""
    plays = (each for each in moment.happenings if isinstance(each, Played))
    return sum(_SECONDS_TO_SHOW.get(type(one.event), 0) for each in plays for one in each.events)
