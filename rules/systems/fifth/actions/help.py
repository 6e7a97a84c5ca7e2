"""ACTION-4: giving an ally Advantage."""

from msgspec.structs import replace

from rules.engine.action import Targeted
from rules.engine.looks import Look
from rules.state.footprint import TOUCH
from rules.systems.fifth.model.creature import Attempt, Play
from rules.systems.fifth.model.doing import Doing, Landed
from rules.systems.fifth.model.feature import Feature, Lasting
from rules.systems.fifth.model.grants import RollGrant
from rules.systems.fifth.model.using import Duration
from rules.systems.fifth.resolving.lasting import lay
from rules.systems.fifth.senses import located_target
from rules.systems.fifth.situation import DISTRACTED

ADVICE_FEET = 30


class Help(Targeted, frozen=True, kw_only=True, tag="help"):
    label = "Help"
    look = Look("speech", "shift+e", "back", explained=True)
    about = (
        "Distract an enemy beside you, for Advantage on an ally's next attack on it. Or give an "
        "ally Advantage on its next check with one of your skills."
    )
    rule = "ACTION-4"
    verb = "helps"
    order = 14
    nobody = "No enemy is within 5 ft, and no ally within 30 ft."

    def _is_ally(self, attempt: Attempt) -> bool:
        return attempt.creature(self.target).side == attempt.actor.side

    def check(self, attempt: Attempt) -> None:
        feet = ADVICE_FEET if self._is_ally(attempt) else TOUCH
        located_target(attempt, self.target, feet, self.rule)

    def begin(self, play: Play, attempt: Attempt) -> None:
        effect = Lasting(name=DISTRACTED, duration=Duration(until="source_start"))
        if is_ally := self._is_ally(attempt):
            skills = tuple(name.lower().replace(" ", "_") for name in attempt.actor.sheet.skills)
            effect = Lasting(
                name="Helped",
                grants=(RollGrant(on="check", only=skills, edge="advantage"),),
                duration=Duration(until="source_start", ends=("checks",)),
            )
        play.tell(replace(self.declaration(), verb="helps" if is_ally else "distracts"))
        doing = Doing(user=self.actor, feature=Feature(name=self.label))
        lay(play, Landed(doing, str(self.target)), effect)
