"""HIDE-1: a Stealth check against the onlookers' passive Perception."""

from rules.combat.stealth import in_plain_view, onlookers
from rules.engine.action import Action
from rules.engine.checks import roll_check, skill, tell_check
from rules.engine.looks import Look
from rules.engine.marks import mark
from rules.systems.sightline.state import Attempt, Play


class Hide(Action, frozen=True, kw_only=True, tag="hide"):
    label = "Hide"
    look = Look("mask", "h", "back")
    about = (
        "From cover, in smoke or out of sight, slip into Stealth: unseen, and "
        "attacking with Advantage."
    )
    rule = "HIDE-1"
    verb = "tries to hide"

    def check(self, attempt: Attempt) -> None:
        attempt.check_lacks("stealth", self.rule)
        if in_plain_view(attempt.game, attempt.actor, attempt.game.creatures.values()):
            message = f"An enemy has a plain view of {attempt.name}: find cover or smoke first."
            attempt.refuse("no_cover", message, self.rule)

    def begin(self, play: Play, attempt: Attempt) -> None:
        """An unknown enemy with a plain view does not stop the roll, which would give it away."""
        play.tell(self.declaration())
        game, hider = play.game, play[self.actor]
        enemies = list(onlookers(game, hider, game.creatures.values()))
        passive = (game.options.passive_base + skill(one, "perception").value for one in enemies)
        against = max(passive, default=0)
        roll = roll_check(play, self.actor, "stealth", [skill(hider, "stealth")])
        is_unwatched = not in_plain_view(game, hider, enemies)
        checked = tell_check(
            play,
            self.actor,
            "stealth",
            roll,
            against,
            "HIDE-2",
            None,
            "gm",
            can_succeed=is_unwatched,
        )
        if checked.success:
            mark(play, self.actor, "stealth", stealth=roll.total)
