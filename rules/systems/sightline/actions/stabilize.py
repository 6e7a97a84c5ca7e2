"""DYING-3: First Aid for a creature that is Grasping for Life."""

from rules.engine.action import Targeted
from rules.engine.checks import make_check, skill
from rules.engine.health import heal
from rules.engine.looks import Look
from rules.refusal import RefusedError
from rules.state.footprint import TOUCH, squares
from rules.systems.sightline.state import Attempt, Play


class Stabilize(Targeted, frozen=True, kw_only=True, tag="stabilize"):
    label = "Stabilize"
    look = Look("heart", "i", "timely")
    about = (
        "Bring a dying creature next to you back to {o.stabilize_health} "
        "Health: First Aid, DC {o.stabilize_dc}."
    )
    rule = "DYING-3"
    verb = "gives First Aid to"
    nobody = "Nobody within 5 ft is Grasping for Life and can be helped now."

    def check(self, attempt: Attempt) -> None:
        target = attempt.target(self.target, TOUCH, self.rule)
        if "grasping" not in target.conditions:
            message = f"{attempt.call(target)} is not Grasping for Life."
            raise RefusedError("invalid_target", message, self.rule)
        attempt.check_touch(squares(attempt.grid, target), TOUCH)
        combat = attempt.game.combat
        if combat and combat.turn == self.actor and target.id in combat.spent.aided:
            attempt.refuse("too_soon", f"{attempt.name} must wait a turn to try again.", "DYING-4")

    def perform(self, play: Play) -> None:
        options, combat, target = play.game.options, play.game.combat, str(self.target)
        dc, effects = options.stabilize_dc, [skill(play[self.actor], "first_aid")]
        if make_check(play, self.actor, "first_aid", effects, dc, self.rule, target) >= dc:
            heal(play, self.actor, target, options.stabilize_health, None, self.rule)
        elif combat:
            play.change(target, spared=True)
            if combat.turn == self.actor:
                play.change_spent(aided=(*combat.spent.aided, target))
