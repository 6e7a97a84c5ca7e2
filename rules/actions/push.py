"""PUSH-1."""

from rules.combat.aggression import Aggression
from rules.combat.contest import contest
from rules.engine.action import goes_on
from rules.engine.attempt import Attempt
from rules.engine.play import Play
from rules.engine.step import Reply, Step
from rules.events import Declared
from rules.grid.legs import nearest_direction
from rules.movement.places import shift
from rules.movement.way import Way
from rules.state.footprint import TOUCH, box, squares


class Push(Aggression, frozen=True, kw_only=True, tag="push"):
    label = "Push"
    about = "Win on Strength to shove a creature next to you {o.push_feet} ft away."
    rule = "PUSH-1"
    verb = "shoves"

    def check(self, attempt: Attempt) -> None:
        target = attempt.target(self.target, TOUCH, self.rule)
        attempt.check_touch(squares(attempt.options, target), TOUCH)

    def resolve(self, play: Play, attempt: Attempt) -> tuple[str, ...]:
        target = attempt.creature(self.target).id
        play.push(Shoved(actor=target, pusher=self.actor, forced=attempt.forced))
        return (target,)


class Shoved(Step, kw_only=True):
    """PUSH-2: the actor gives way, or resists."""

    pusher: str
    forced: bool = False

    def run(self, play: Play) -> None:
        push = Push(actor=self.pusher, target=self.actor)
        if self.pusher not in play.game.creatures:
            return
        if not goes_on(play, self.pusher, push.check_again, forced=self.forced):
            return
        target = play[self.actor]
        habit = target.sheet.yields or ("never" if target.owner is None else "ask")
        if habit == "ask":
            play.ask(self, "yield", self.pusher)
        else:
            self._decide(play, habit == "always")

    def replied(self, play: Play, attempt: Attempt, reply: Reply) -> None:
        self._decide(play, reply.accept)

    def _decide(self, play: Play, yields: bool) -> None:
        if yields:
            play.tell(Declared(actor=self.actor, action="yield", verb="gives way", rule="PUSH-2"))
        elif not contest(play, self.pusher, self.actor, "push", "PUSH-1").success:
            return
        options = play.game.options
        own, theirs = box(options, play[self.actor]), box(options, play[self.pusher])
        dx, dy = (own[i] + own[i + 2] - theirs[i] - theirs[i + 2] for i in (0, 1))
        across, down = nearest_direction(dx, dy)
        for _ in range(options.push_feet // 5):
            start = play[self.actor].at
            end = start[0] + across, start[1] + down
            way = Way(play.game, play[self.actor], "walk", [end])
            if not (dx or dy) or way.unfit(end) or way.walled(start, end) or not way.has_room(end):
                verb = "has no room to be pushed back"
                play.tell(Declared(actor=self.actor, action="stay", verb=verb, rule="PUSH-1"))
                return
            shift(play, self.actor, end, "pushed")
