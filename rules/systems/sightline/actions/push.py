"""PUSH-1: shoving a creature by a contest."""

from rules.combat.aggression import Aggression
from rules.combat.places import falls_if_pushed, push_away
from rules.combat.reacting import habit_of
from rules.engine.action import goes_on
from rules.engine.looks import Look
from rules.engine.previews import Choice, CommandPreview, PromptText
from rules.engine.step import Reply, Step
from rules.events import Declared
from rules.state.footprint import TOUCH, squares
from rules.systems.sightline.contest import contest
from rules.systems.sightline.knacks.triggers import answer
from rules.systems.sightline.state import Attempt, Play


class Push(Aggression, frozen=True, kw_only=True, tag="push"):
    label = "Push"
    look = Look("hand", "u", "back")
    about = "Win on Strength to shove a creature next to you {o.push_feet} ft away."
    harmful = True
    rule = "PUSH-1"
    verb = "shoves"

    def check(self, attempt: Attempt) -> None:
        target = attempt.target(self.target, TOUCH, self.rule)
        attempt.check_touch(squares(attempt.grid, target), TOUCH)

    def resolve(self, play: Play, attempt: Attempt) -> tuple[str, ...]:
        target = attempt.creature(self.target).id
        play.push(Shoved(actor=target, pusher=self.actor, forced=attempt.forced))
        return (target,)

    def preview(self, attempt: Attempt, *, open_statistics: bool) -> CommandPreview:
        pushed, feet = [str(self.target)], attempt.options.push_feet
        return CommandPreview(
            falls=falls_if_pushed(attempt, pushed, feet, open_statistics=open_statistics)
        )


class Shoved(Step, kw_only=True, tag="shoved"):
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
        habit = habit_of(target, target.sheet.yields, "never")
        if habit == "ask":
            play.ask(self, "yield", self.pusher)
        else:
            self._decide(play, habit == "always")

    def question(self, actor: str, subject: str) -> PromptText:
        them = subject[:1].upper() + subject[1:]
        return PromptText(
            title="Pushed",
            text=f"{them} pushes. Does {actor} give way without a roll?",
            choices=(Choice("Give way", accept=True), Choice("Resist", accept=False)),
            rule="PUSH-2",
        )

    def replied(self, play: Play, attempt: Attempt, reply: Reply) -> None:
        self._decide(play, reply.accept)

    def _decide(self, play: Play, yields: bool) -> None:
        if yields:
            play.tell(Declared(actor=self.actor, action="yield", verb="gives way", rule="PUSH-2"))
        elif not contest(play, self.pusher, self.actor, "push", "PUSH-1").success:
            return
        push_away(play, self.actor, self.pusher, play.game.options.push_feet, "PUSH-1")
        if not yields:
            answer(play, self.pusher, "overpowers", self.actor)
