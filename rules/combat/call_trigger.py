"""WATCH-2: the GM says that what a creature was waiting for has happened."""

from rules.combat.tactical import Play
from rules.combat.watching import awaits_call, can_respond
from rules.engine.gm_command import GmCommand, find
from rules.engine.play import AnyPlay
from rules.events import Overruled
from rules.refusal import Refusal, RefusedError


class CallTrigger(GmCommand, frozen=True, kw_only=True):
    """`subject` is whom the response is aimed at, where it names nobody."""

    target: str
    subject: str | None = None

    def respond(self, play: AnyPlay, subject: str | None) -> Refusal | None:
        """Makes the response, or gives the reason why it cannot be made."""
        raise NotImplementedError

    def perform(self, play: Play) -> None:
        watcher = find(play, self.target)
        if not watcher.watch or not awaits_call(watcher):
            message = f"{watcher.sheet.name} is not waiting for the GM's call."
            raise RefusedError("invalid_target", message, "WATCH-2")
        named = play.game.creatures.get(watcher.watch.trigger.who)
        subject = named if self.subject is None else find(play, self.subject)
        why = "It cannot react just now."
        if can_respond(watcher) and (subject is None or subject.health):
            refusal = self.respond(play, subject.id if subject else None)
            if refusal is None:
                return
            why = refusal.message
        what, detail = "calls the trigger of", f"in vain: {why.rstrip('.')}"
        play.tell(
            Overruled(target=self.target, what=what, detail=detail, secret=True, rule="WATCH-7")
        )
