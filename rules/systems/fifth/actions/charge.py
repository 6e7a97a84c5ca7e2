"""CHARGE-1, a house rule: a straight run, and then one melee attack with Advantage."""

from collections.abc import Iterator
from itertools import pairwise, product
from typing import ClassVar, Literal

from msgspec.structs import replace

from rules.combat.charge import BaseCharge
from rules.combat.paths import check_room, check_steps, diagonals_so_far
from rules.engine.action import Explored, goes_on, refusal_of
from rules.engine.conditions import Ability
from rules.engine.previews import CommandPreview, Findings, Lane
from rules.engine.speed import speed
from rules.engine.step import Step
from rules.engine.system import Occasion
from rules.events import Edge, How
from rules.grid.board import Square
from rules.grid.grid import CELL_FEET
from rules.refusal import RefusedError
from rules.state.footprint import distance
from rules.state.sides import hostile
from rules.systems.fifth.model.creature import Attempt, Creature, Play
from rules.systems.fifth.model.doing import Doing, Landed
from rules.systems.fifth.model.feature import Feature, Lasting
from rules.systems.fifth.model.grants import ArmourGrant
from rules.systems.fifth.model.using import Duration
from rules.systems.fifth.opportunity import Threats
from rules.systems.fifth.resolving import attacks, picking
from rules.systems.fifth.resolving.lasting import lay
from rules.systems.fifth.resolving.preparing import declare, prepare
from rules.systems.fifth.resolving.using import carry_out
from rules.systems.fifth.travel import Moving, way_of
from rules.systems.fifth.weapons import mean_damage, reach_of

LEAST_RUN = 10
MOST_STEPS = 12
"""Lanes are looked for only this far."""
_OFF_BALANCE = Lasting(
    name="Off balance", grants=(ArmourGrant(bonus=-2),), duration=Duration(until="source_start")
)


class Charge(BaseCharge, frozen=True, kw_only=True, tag="charge"):
    """`waypoints` has only the end of the run. With no `weapon` it takes its hardest in melee."""

    actions: Literal[1] = 1

    needs = ("move", "charge", "attack")
    harmful = True

    def lacking(self) -> str | None:
        return "waypoints" if not self.waypoints else "target" if self.target is None else None

    def _blow(self, attempt: Attempt) -> Doing:
        melee = attacks.melee_attacks(attempt.actor)
        named = (one for one in melee if self.weapon in (None, one.feature.name))
        held = max(named, key=lambda one: mean_damage(one.feature), default=None)
        if held is None:
            raise RefusedError(
                "bad_command", f"{attempt.name} has no such melee attack.", self.rule
            )
        edge = Edge("advantage", "charging", self.rule)
        doing = replace(prepare(attempt.actor, held), edges=(edge,), forced=attempt.forced)
        return replace(doing, targets=(self.target,) if self.target else ())

    def _longest(self, attempt: Attempt) -> int:
        return speed(attempt.options, attempt.actor, self.mode) // 2

    def _path(self, attempt: Attempt) -> list[Square]:
        if not self.waypoints or len(self.waypoints) > 1:
            raise RefusedError("bad_path", "A charge runs in one straight line.", self.rule)
        return attempt.grid.line(attempt.actor.at, attempt.aim(self.waypoints[0], None))

    def check_form(self, attempt: Attempt) -> None:
        self._blow(attempt)

    def check(self, attempt: Attempt) -> None:
        target, path = attempt.creature(self.target), self._path(attempt)
        way, cost = check_steps(attempt, path, self.mode, way_of(attempt.actor))
        check_room(attempt, way, path[-1])
        if cost.feet > (longest := self._longest(attempt)):
            message = f"That charge costs {cost.feet} ft; half its Speed is {longest} ft."
            attempt.refuse("too_far", message, self.rule)
        if CELL_FEET * len(path) < LEAST_RUN:
            message = f"A charge needs a run of at least {LEAST_RUN} ft."
            attempt.refuse("too_short", message, self.rule)
        there, blow = attempt.standing_at(path[-1]), self._blow(attempt)
        if distance(there.grid, there.actor, target) > (reach := reach_of(blow.feature)):
            message = f"The charge must end within {reach} ft of its target."
            attempt.refuse("out_of_range", message, self.rule)
        picking.check_aim(there, blow)

    def begin(self, play: Play, attempt: Attempt) -> None:
        path, blow = [attempt.actor.at, *self._path(attempt)], self._blow(attempt)
        play.tell(replace(self.declaration(), target=self.target))
        own = Doing(user=self.actor, feature=Feature(name=self.label))
        lay(play, Landed(own, self.actor), _OFF_BALANCE)
        run = Running(
            actor=self.actor,
            path=path,
            mode=self.mode,
            on_turn=attempt.turn is not None,
            diagonals=diagonals_so_far(attempt),
            excused=attempt.excused,
        )
        watchers = play.system.watchers(play.game, Occasion(self.actor, ("charges",)))
        play.push(*watchers, run, Impact(actor=self.actor, at=path[-1], blow=blow))

    def describe(self, attempt: Attempt) -> tuple[str, str]:
        about = (
            f"Run {LEAST_RUN} to {self._longest(attempt)} ft straight and make one melee attack "
            "with Advantage. You have −2 AC until your next turn."
        )
        return self.label, about

    def _lane(self, attempt: Attempt, *, open_statistics: bool) -> Lane:
        path, threats = (
            self._path(attempt),
            Threats(attempt, self.mode, open_statistics=open_statistics),
        )
        steps = pairwise((attempt.actor.at, *path))
        return Lane(
            target=self.target,
            actions=1,
            waypoints=(path[-1],),
            path=tuple(path),
            feet=check_steps(attempt, path, self.mode, way_of(attempt.actor))[1].feet,
            checks=(),
            true_nearest=True,
            provokes=tuple(sorted({id for step in steps for id in threats.provoked(*step)})),
            chance=1,
        )

    def explore(self, attempt: Attempt, found: Findings) -> Explored:
        actor, grid, targets = attempt.actor, attempt.grid, []
        longest, reach = self._longest(attempt), reach_of(self._blow(attempt).feature)
        ends = sorted(_cells_round(attempt, longest), key=lambda at: (grid.apart(actor.at, at), at))
        for one in attempt.game.creatures.values():
            if not hostile(actor, one) or distance(grid, actor, one) > longest + reach:
                continue
            near = (at for at in ends if distance(grid, one, actor, at) <= reach)
            runs = (replace(self, target=one.id, waypoints=(at,)) for at in near)
            if charge := next((run for run in runs if not refusal_of(run.check, attempt)), None):
                found.lanes.append(charge._lane(attempt, open_statistics=found.open_statistics))
                targets.append(one.id)
        return tuple(targets), None

    def preview(self, attempt: Attempt, *, open_statistics: bool) -> CommandPreview:
        lane = self._lane(attempt, open_statistics=open_statistics)
        there, target = attempt.standing_at(lane.path[-1]), attempt.creature(self.target)
        attack = attacks.offer(there.game, self._blow(attempt), target, open_statistics)
        return CommandPreview(lane=lane, attack=attack)


def _cells_round(attempt: Attempt, feet: int) -> Iterator[Square]:
    """Those at which a run of at most so many feet could end."""
    (x, y), most = attempt.actor.at, min(feet // CELL_FEET, MOST_STEPS)
    for at in product(range(x - most, x + most + 1), range(y - most, y + most + 1)):
        if LEAST_RUN // CELL_FEET <= attempt.grid.steps((x, y), at) <= most:
            yield at


class Running(Moving, kw_only=True, tag="charging"):
    needs: ClassVar[tuple[Ability, ...]] = ("act", "move", "charge")

    @property
    def how(self) -> How:
        return "charge"

    def allowance(self, play: Play, mover: Creature) -> int:
        return speed(play.game.options, mover, self.mode) // 2 - self.feet


class Impact(Step, kw_only=True, tag="impact"):
    """The run is over. The attack follows if it got all the way."""

    at: Square
    blow: Doing

    def check(self, attempt: Attempt) -> None:
        attempt.need("act", "charge")
        picking.check_aim(attempt, self.blow)

    def run(self, play: Play) -> None:
        if play[self.actor].at == self.at and goes_on(
            play, self.actor, self.check, forced=self.blow.forced
        ):
            declare(play, self.blow)
            carry_out(play, self.blow)
