"""A charge in progress, in the order of CHARGE-12."""

from collections.abc import Callable
from itertools import pairwise

from rules.combat.way import Bar, Way
from rules.engine.checks import make_check
from rules.engine.effects import afflict
from rules.engine.previews import Choice, CommandPreview, Findings, PromptText
from rules.engine.step import Reply, Step
from rules.events import Declared, How
from rules.grid.board import Square
from rules.refusal import RefusedError
from rules.systems.sightline.charging import lane
from rules.systems.sightline.charging.preview import find_lanes, preview_charge
from rules.systems.sightline.provoking import ProvokingTravel
from rules.systems.sightline.reactions import ReactionAttack, threat
from rules.systems.sightline.sheet import Weapon
from rules.systems.sightline.state import Attempt, Creature, Play
from rules.systems.sightline.strike import declare_strike
from rules.systems.sightline.surprise import Aftermath


class Charging(ProvokingTravel, kw_only=True, tag="charging"):
    corners: tuple[Square, ...]
    actions: int
    weapon: Weapon
    target: str | None = None
    named: bool = False
    """The target has had its chance to react to being named."""
    nearest: bool = False
    brace_offered: bool = False
    hit: bool = False
    stop_after: int | None = None
    """CHARGE-8: it stops in the first place after this one where it may stand."""
    balance: int | None = None
    """The result of the terrain check."""
    rough: int = 0
    stumbled: bool = False

    @property
    def how(self) -> How:
        return "charge"

    def way(self, play: Play, near: list[Square]) -> Way:
        return lane.ChargeWay(play.game, play[self.actor], self.mode, near)

    def run_up(self) -> lane.RunUp:
        return lane.RunUp(
            self.corners, self.actions, self.mode, self.weapon, self.diagonals, self.feet
        )

    def run(self, play: Play) -> None:
        bar = self.hindrance(play, "act", "charge")
        if not self.arrived or self.target is None:
            bar = bar or self.hindrance(play, "move")
        if bar := bar or self._stopped(play):
            self.halt(play, bar)
        elif self.target is not None and not self.named:
            self.named = True
            play.push(*self._on_being_named(play), self)
        elif not self.arrived:
            self.go_on(play)
        elif self.target is None:
            play.ask(self, "charge_target")
        else:
            self.rest(play)
            if self.target in play.game.creatures:
                declare_strike(
                    play, self.actor, self.target, self.weapon, "charge", forced=self.forced
                )

    def _stopped(self, play: Play) -> Bar | None:
        if self.stumbled:
            return Bar("It cannot make the turn.", "CHARGE-5")
        here = self.path[self.index]
        due = self.stop_after is not None and self.index > self.stop_after and not self.arrived
        if due and self.way(play, [here]).has_room(here):
            return Bar("The blow breaks its stride.", "CHARGE-8")
        return None

    def rest(self, play: Play) -> None:
        super().rest(play)
        play.push(Aftermath(actor=self.actor, targets=(self.target,) if self.target else ()))

    def abandon(self, play: Play) -> None:
        super().rest(play)

    def allowance(self, play: Play, mover: Creature) -> int:
        return lane.charge_feet(play.game.options, mover, self.mode, self.actions) - self.feet

    def name(self, play: Play, target: str) -> None:
        self.target = target
        self.nearest = lane.ends_true_nearest(
            play.game,
            play[self.actor],
            play[target],
            self.weapon.reach,
            self.path[0],
            self.path[-1],
        )

    def question(self, actor: str, subject: str) -> PromptText:
        return PromptText(
            title="Name the target",
            text=f"Pick the enemy that {actor} charges on to.",
            choices=(Choice("Stop here", accept=False),),
            aim="lane",
            rule="CHARGE-6",
        )

    def explore(self, attempt: Attempt, found: Findings) -> None:
        find_lanes(attempt, self.run_up(), found)

    def preview_reply(
        self, attempt: Attempt, reply: Reply, *, open_statistics: bool
    ) -> CommandPreview:
        if not reply.accept:
            return CommandPreview()
        return preview_charge(
            attempt, self.run_up(), reply.waypoints, reply.target, open_statistics=open_statistics
        )

    def check_reply(self, attempt: Attempt, reply: Reply) -> None:
        if reply.accept:
            if reply.target is None:
                raise RefusedError("bad_command", 'Going on needs a "target".', "CHARGE-6")
            lane.check_lane(attempt, self.run_up(), reply.waypoints, reply.target)

    def replied(self, play: Play, attempt: Attempt, reply: Reply) -> None:
        if not reply.accept or reply.target is None:
            self.halt(play, Bar("The charge ends without a target.", "CHARGE-6"))
            return
        self.path += lane.path_through((self.path[-1], *reply.waypoints))
        self.corners += reply.waypoints
        self.balance, self.rough = None, 0
        if attempt.forced:
            self.excused = attempt.excused
        self.name(play, reply.target)
        verb = "charges on at"
        play.tell(
            Declared(
                actor=self.actor, target=self.target, action="charge", verb=verb, rule="CHARGE-6"
            )
        )
        play.push(self)

    def _on_being_named(self, play: Play) -> list[Step]:
        """CHARGE-6."""
        if braced := self.brace(play):
            return braced
        for one in self.provoked(play):
            fresh = one.id == self.target and one.id not in self.offered
            if fresh and threat(play.game, one, play[self.actor]):
                return self.offer(one.id)
        return []

    def brace(self, play: Play) -> list[Step]:
        target = play.game.creatures.get(self.target or "")
        if self.brace_offered or target is None or "braced" not in target.conditions:
            return []
        if not threat(play.game, target, play[self.actor]):
            return []
        self.brace_offered = True
        return [ReactionAttack(actor=target.id, mover=self.actor, kind="brace")]

    def provoked(self, play: Play) -> list[Creature]:
        others = [one for one in super().provoked(play) if one.id != self.target]
        spared = self.nearest or play.game.options.opportunity_attacks == "none"
        target = play.game.creatures.get(self.target or "")
        return others if spared or target is None else [*others, target]

    def offer(self, id: str) -> list[Step]:
        steps = super().offer(id)
        return [*steps, Stagger(actor=self.actor)] if id == self.target else steps

    def provoked_hit(self, attacker: str, target: str) -> None:
        self.hit |= (attacker, target) == (self.target, self.actor)

    def check(self, play: Play, purpose: str, dc: int, rule: str) -> int:
        footing = lane.footing(play[self.actor], self.mode)
        return make_check(play, self.actor, purpose, [footing], dc, rule)

    def before_step(self) -> list[Callable[[Play], list[Step]]]:
        return [self._turn, *super().before_step()]

    def _turn(self, play: Play) -> list[Step]:
        options = play.game.options
        dc = lane.turns_of(options, self.corners).get(self.index)
        if dc is None or (short := dc - self.check(play, "charge_turn", dc, "CHARGE-5")) <= 0:
            return []
        self.stumbled = True
        return [Tumble(actor=self.actor, falls=short >= options.charge_fall_margin)]

    def after_step(self, play: Play, difficult: bool) -> list[Step]:
        if difficult:
            self._keep_balance(play)
        return [*super().after_step(play, difficult), MeetBrace(actor=self.actor)]

    def _keep_balance(self, play: Play) -> None:
        """CHARGE-4. The DC that is shown counts only the squares that the side knows of."""
        options = play.game.options
        self.rough += 1
        if self.balance is None:
            ahead = self.path[self.index :]
            play.look_back()
            view = Attempt.informed(play.game, self.actor).game
            way = lane.ChargeWay(view, play[self.actor], self.mode, ahead)
            count = 1 + sum(way.step(*step)[1] for step in pairwise(ahead))
            dc = lane.terrain_dc(options, count)
            self.balance = self.check(play, "charge_terrain", dc, "CHARGE-4")
        if self.balance < lane.terrain_dc(options, self.rough):
            afflict(play, self.actor, "prone")


def _charge_of(play: Play, actor: str) -> Charging:
    waiting = (step for step in reversed(play.stack) if isinstance(step, Charging))
    return next(step for step in waiting if step.actor == actor)


class Tumble(Step, kw_only=True, tag="tumble"):
    """CHARGE-5: the turn has been failed."""

    falls: bool

    def run(self, play: Play) -> None:
        if self.falls:
            afflict(play, self.actor, "prone")


class Stagger(Step, kw_only=True, tag="stagger"):
    """CHARGE-8: the target has had its opportunity attack."""

    def run(self, play: Play) -> None:
        charge, dc = _charge_of(play, self.actor), play.game.options.charge_stop_dc
        going = charge.hit and not charge.hindrance(play, "act", "charge")
        if going and charge.check(play, "charge_stop", dc, "CHARGE-8") < dc:
            charge.stop_after = charge.index


class MeetBrace(Step, kw_only=True, tag="impale"):
    """CHARGE-9: the charger has ended a step, and Overwatch has had its say."""

    def run(self, play: Play) -> None:
        play.push(*_charge_of(play, self.actor).brace(play))
