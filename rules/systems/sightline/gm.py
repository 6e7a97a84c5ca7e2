"""The GM's commands for surprise and Overwatch."""

from rules.engine.effects import afflict
from rules.engine.gm_command import GmCommand, Ids, check_ids, find
from rules.events import Overruled
from rules.gm.combat import StartCombat
from rules.refusal import RefusedError
from rules.systems.sightline.overwatch import awaits_call, can_respond, respond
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


class GmTrigger(GmCommand, frozen=True, kw_only=True, tag="gm_trigger"):
    """`subject` is whom the response is aimed at, where it names nobody."""

    target: str
    subject: str | None = None

    def perform(self, play: Play) -> None:
        watcher = find(play, self.target)
        if not watcher.watch or not awaits_call(watcher):
            message = f"{watcher.sheet.name} is not waiting for the GM's call."
            raise RefusedError("invalid_target", message, "WATCH-2")
        named = play.game.creatures.get(watcher.watch.trigger.who)
        subject = named if self.subject is None else find(play, self.subject)
        why = "It cannot react just now."
        if can_respond(watcher) and (subject is None or subject.health):
            refusal = respond(play, self.target, subject.id if subject else None)
            if refusal is None:
                return
            why = refusal.message
        what, detail = "calls the trigger of", f"in vain: {why.rstrip('.')}"
        play.tell(
            Overruled(target=self.target, what=what, detail=detail, secret=True, rule="WATCH-7")
        )
