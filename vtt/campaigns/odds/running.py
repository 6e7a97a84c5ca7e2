"""A run: a thread that shares fights among workers, and stores their tally as it grows."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise

from django.db import connection
from msgspec.structs import replace

import rules
from rules import Game
from rules.host import PARTY, Fight, fighters, margin_of, odds_of
from vtt.campaigns.models import Simulation
from vtt.campaigns.odds import balancing, store
from vtt.campaigns.odds.shapes import (
    BalanceRequest,
    BalanceResult,
    Combatant,
    OddsRequest,
    OddsResult,
    RunState,
    Trial,
)
from vtt.campaigns.odds.workers import Workers
from vtt.site.limits import RUNS_AT_ONCE

MOST_SECONDS = 180
_STORE_EVERY = 0.5
_FIRST_LOOK = 24
"""Balancing plays no more fights than this of a lineup that is clearly far from the risk."""

logger = logging.getLogger(__name__)
# A stopped run takes a moment to notice, so quick restarts would pile up workers without this.
_places = threading.Semaphore(RUNS_AT_ONCE)


class _EndedError(Exception):
    """The run has been stopped, or has had its time."""


class Job:
    def __init__(self, run: Simulation, game: Game) -> None:
        self.run, self.game = run, game
        self._workers = Workers()
        self._began = self._stored = time.monotonic()

    def result(self) -> object:
        """As far as it has got."""
        raise NotImplementedError

    def work(self) -> None:
        raise NotImplementedError

    def start(self) -> None:
        """Raises `ApiError` if the site is busy."""
        store.begin(self.run, self.result())
        threading.Thread(target=self._see_through, name="odds", daemon=True).start()

    def play(
        self, fights: Callable[..., Iterator[Fight]], numbers: range, seed: int
    ) -> Iterator[Fight]:
        """Has the workers share these fights, each by calling `fights(count, seed, first)`."""
        count = len(numbers)
        shares = min(self._workers.count, count)
        ranges = pairwise(numbers.start + count * share // shares for share in range(shares + 1))
        self._workers.begin([partial(fights, end - first, seed, first) for first, end in ranges])
        while count:
            if fight := self._workers.report(_STORE_EVERY):
                count -= 1
                yield fight
            if time.monotonic() - self._stored >= _STORE_EVERY:
                self._stored = time.monotonic()
                if not self._keep("running") or self._stored - self._began > MOST_SECONDS:
                    raise _EndedError

    def _see_through(self) -> None:
        state: RunState = "done"
        try:
            with _places, self._workers:
                if self._keep("running"):
                    self.work()
        except _EndedError:
            state = "out_of_time"  # One that was stopped is stored no more.
        except Exception:
            logger.exception("The odds of campaign %s failed", self.run.campaign_id)
            state = "failed"
        self._keep(state)

    def _keep(self, state: RunState) -> bool:
        try:
            return store.keep(self.run, self.result(), state)
        finally:
            connection.close()


class FindOdds(Job):
    def __init__(self, run: Simulation, game: Game, asked: OddsRequest) -> None:
        super().__init__(run, game)
        self._asked = asked
        self._fights: list[Fight] = []

    def result(self) -> OddsResult:
        creatures = {
            one.id: Combatant(one.sheet.name, one.side, one.sheet.portrait)
            for one in map(self.game.creatures.__getitem__, fighters(self.game))
        }
        return OddsResult(self._asked, odds_of(self.game, self._fights), creatures)

    def work(self) -> None:
        fights = partial(rules.simulate, self.game)
        for fight in self.play(fights, range(self._asked.fights), self._asked.seed):
            self._fights.append(fight)


class FindBalance(Job):
    def __init__(self, run: Simulation, game: Game, asked: BalanceRequest) -> None:
        super().__init__(run, game)
        self._result = BalanceResult(asked)
        self._lineup = balancing.Lineup(game, asked.kind)

    def result(self) -> BalanceResult:
        return self._result

    def work(self) -> None:
        lineup = self._lineup
        balancing.search(self._risk_with, self._result.asked.risk, lineup.fewest, lineup.most)

    def _risk_with(self, change: int) -> float:
        asked = self._result.asked
        fights, wins = partial(self._lineup.fights, change), 0
        for first, end in pairwise(sorted({0, min(_FIRST_LOOK, asked.fights), asked.fights})):
            wins += sum(
                one.winner == PARTY for one in self.play(fights, range(first, end), asked.seed)
            )
            trial = Trial(change, 1 - wins / end, margin_of(wins, end))
            if abs(trial.risk - asked.risk) > 2 * trial.margin:
                break
        trials = tuple(sorted((*self._result.trials, trial), key=lambda each: each.change))
        proposal = self._lineup.proposal(balancing.nearest(trials, asked.risk))
        self._result = replace(self._result, trials=trials, proposal=proposal)
        return trial.risk
