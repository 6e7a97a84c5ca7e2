"""The GM's commands for surprise and Overwatch."""

from rules.combat.call_trigger import CallTrigger
from rules.engine.effects import afflict
from rules.engine.gm_command import GmCommand, Ids, check_ids, find
from rules.events import Overruled
from rules.gm.combat import StartCombat
from rules.refusal import Refusal, RefusedError
from rules.systems.sightline.overwatch import respond
from rules.systems.sightline.state import Play
from rules.systems.sightline.surprise import alert


class StartAmbush(StartCombat, frozen=True, kw_only=True, tag="start_combat"):
    """As `StartCombat`, with those who begin it Surprised."""

    surprised: Ids = ()

    def perform(self, play: Play) -> None:
        if not play.game.combat:
            check_ids(play, self.surprised)
        super().perform(play)

    def before_first_turn(self, play: Play) -> None:
        for id in self.surprised:
            afflict(play, id, "surprised")


class GmAlert(GmCommand, frozen=True, kw_only=True, tag="gm_alert"):
    target: str

    def perform(self, play: Play) -> None:
        creature = find(play, self.target)
        if not creature.conditions & {"surprised", "reeling"}:
            message = f"{creature.sheet.name} is not Surprised."
            raise RefusedError("invalid_target", message, "SURPRISE-3")
        play.tell(Overruled(target=self.target, what="alerts", rule="SURPRISE-3"))
        alert(play, self.target, None)


class GmTrigger(CallTrigger, frozen=True, kw_only=True, tag="gm_trigger"):
    def respond(self, play: Play, subject: str | None) -> Refusal | None:
        return respond(play, self.target, subject)
