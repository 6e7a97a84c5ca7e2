"""CHARGE-1: a run, and then an attack with Advantage."""

from collections.abc import Iterable
from typing import Literal, Self

from msgspec.structs import replace

from rules.combat.charge import BaseCharge
from rules.combat.paths import diagonals_so_far
from rules.engine.action import Explored
from rules.engine.marks import mark, unmark
from rules.engine.previews import CommandPreview, Findings
from rules.engine.system import Occasion
from rules.systems.sightline.charging.lane import RunUp, charge_feet, check_lane, path_through
from rules.systems.sightline.charging.preview import find_lanes, preview_charge
from rules.systems.sightline.charging.running import Charging
from rules.systems.sightline.overwatch import watchers
from rules.systems.sightline.state import Attempt, Play
from rules.systems.sightline.weapons import pick_weapon


class Charge(BaseCharge, frozen=True, kw_only=True, tag="charge"):
    actions: Literal[1, 2] = 1

    def run_up(self, attempt: Attempt) -> RunUp:
        weapon = pick_weapon(attempt, self.weapon, "melee", self.rule)
        return RunUp(
            (attempt.actor.at,), self.actions, self.mode, weapon, diagonals_so_far(attempt)
        )

    def lacking(self) -> str | None:
        return "waypoints" if self.waypoints is None else None

    def check_form(self, attempt: Attempt) -> None:
        self.run_up(attempt)

    def cost(self, attempt: Attempt) -> int:
        return self.actions

    def check(self, attempt: Attempt) -> None:
        check_lane(attempt, self.run_up(attempt), self.waypoints or (), self.target)

    def begin(self, play: Play, attempt: Attempt) -> None:
        run = self.run_up(attempt)
        corners = (*run.corners, *(self.waypoints or ()))
        charge = Charging(
            actor=self.actor,
            path=[corners[0], *path_through(corners)],
            corners=corners,
            mode=self.mode,
            actions=self.actions,
            weapon=run.weapon,
            on_turn=attempt.turn is not None,
            diagonals=run.diagonals,
            excused=attempt.excused,
        )
        if self.target is not None:
            charge.name(play, self.target)
        unmark(play, self.actor, "stealth")
        play.tell(replace(self.declaration(), target=self.target))
        mark(play, self.actor, "charged")
        play.push(*watchers(play.game, Occasion(self.actor, ("charges",))), charge)

    @classmethod
    def variants(cls, attempt: Attempt) -> Iterable[Self]:
        return [cls(actor=attempt.actor.id), cls(actor=attempt.actor.id, actions=2)]

    def describe(self, attempt: Attempt) -> tuple[str, str]:
        feet = charge_feet(attempt.options, attempt.actor, self.mode, self.actions)
        about = (
            f"Run up to {feet} ft and attack with Advantage. "
            f"You take −{attempt.options.charge_penalty} to AC until your next turn."
        )
        return self.label if self.actions == 1 else "Long charge", about

    def explore(self, attempt: Attempt, found: Findings) -> Explored:
        return find_lanes(attempt, self.run_up(attempt), found), None

    def preview(self, attempt: Attempt, *, open_statistics: bool) -> CommandPreview:
        run, waypoints = self.run_up(attempt), self.waypoints or ()
        return preview_charge(attempt, run, waypoints, self.target, open_statistics=open_statistics)
