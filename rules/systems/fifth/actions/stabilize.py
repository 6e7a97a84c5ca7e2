"""DYING-3: first aid for the dying and the knocked out."""

from rules.engine.action import Targeted
from rules.engine.effects import relieve
from rules.engine.looks import Look
from rules.refusal import RefusedError
from rules.state.footprint import TOUCH, squares
from rules.systems.fifth.checks import rolled_check
from rules.systems.fifth.dying import collapse
from rules.systems.fifth.model.creature import Attempt, Play
from rules.systems.fifth.resolving.second_chance import SecondChance
from rules.systems.fifth.senses import located_target

FIRST_AID_DC = 10


class Stabilize(Targeted, frozen=True, kw_only=True, tag="stabilize"):
    label = "First aid"
    look = Look("heart", "i", "timely")
    about = "With a DC 10 Medicine check, make a dying creature Stable or wake a knocked-out one."
    rule = "DYING-3"
    verb = "gives first aid to"
    nobody = "Nobody within 5 ft is dying or knocked out."

    def check(self, attempt: Attempt) -> None:
        target = located_target(attempt, self.target, TOUCH, self.rule)
        if target.conditions.isdisjoint(("dying", "knocked_out")):
            message = f"{attempt.call(target)} is neither dying nor knocked out."
            raise RefusedError("invalid_target", message, self.rule)
        attempt.check_touch(squares(attempt.grid, target), TOUCH)

    def perform(self, play: Play) -> None:
        target = str(self.target)
        checked = rolled_check(
            play, self.actor, "first_aid", "medicine", FIRST_AID_DC, self.rule, target
        )
        play.push(FirstAidCheck(actor=self.actor, checked=checked))


class FirstAidCheck(SecondChance, kw_only=True, tag="first_aid_check"):
    def on_result(self, play: Play) -> None:
        target = str(self.checked.target)
        if self.checked.success and target in play.game.creatures:
            if "dying" in play[target].conditions:
                collapse(play, target, "stable")
            else:
                relieve(play, target, "knocked_out")
