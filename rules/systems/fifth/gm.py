"""The GM's commands for surprise and Exhaustion."""

from typing import Annotated

from msgspec import Meta

from rules.engine.effects import afflict, relieve
from rules.engine.gm_command import GmCommand, Ids, check_ids, find
from rules.engine.marks import unmark
from rules.events import Overruled
from rules.gm.combat import StartCombat
from rules.systems.fifth.conditions import FATAL_EXHAUSTION, set_exhaustion
from rules.systems.fifth.model.creature import Play


class StartAmbush(StartCombat, frozen=True, kw_only=True, tag="start_combat"):
    """As `StartCombat`, with those who roll Initiative at Disadvantage (TURN-5)."""

    surprised: Ids = ()

    def perform(self, play: Play) -> None:
        check_ids(play, self.surprised)
        with play.untold():
            for id in self.surprised:
                afflict(play, id, "surprised")
        super().perform(play)

    def before_first_turn(self, play: Play) -> None:
        with play.untold():
            for id in play.game.creatures:
                unmark(play, id, "surprised")
                unmark(play, id, "resting")


class GmAlert(GmCommand, frozen=True, kw_only=True, tag="gm_alert"):
    target: str

    def perform(self, play: Play) -> None:
        play.tell(Overruled(target=find(play, self.target).id, what="alerts", rule="TURN-5"))
        relieve(play, self.target, "surprised")


class GmExhaustion(GmCommand, frozen=True, kw_only=True, tag="gm_exhaustion"):
    target: str
    level: Annotated[int, Meta(ge=0, le=FATAL_EXHAUSTION)]

    def perform(self, play: Play) -> None:
        find(play, self.target)
        play.tell(Overruled(target=self.target, what="sets the Exhaustion of", rule="CONDITION-4"))
        set_exhaustion(play, self.target, self.level)
