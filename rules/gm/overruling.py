"""The GM sets a creature's place, Health and conditions, and rules on what has happened."""

from rules.combat.afflictions import afflict, relieve
from rules.combat.health import set_health
from rules.combat.surprise import alert
from rules.combat.watch import awaits_call, can_respond, respond
from rules.conditions import CONDITIONS
from rules.engine.directing import GmCommand, find
from rules.engine.play import Play
from rules.events import Overruled
from rules.grid.board import Square
from rules.movement.paths import check_on_board
from rules.movement.places import make_room, shift
from rules.movement.way import Way
from rules.refusal import RefusedError
from rules.state.creature import Creature
from rules.state.sheet import Amount, ConditionName


class GmPlace(GmCommand, frozen=True, kw_only=True, tag="gm_place"):
    target: str
    at: Square

    def perform(self, play: Play) -> None:
        check_on_board(Way(play.game, find(play, self.target), "fly", [self.at]), [self.at])
        shift(play, self.target, self.at, "placed")


def _make_room_if_raised(play: Play, was: Creature) -> None:
    if "dead" in was.conditions:
        make_room(play, was.id)


class GmHealth(GmCommand, frozen=True, kw_only=True, tag="gm_health"):
    target: str
    health: Amount

    def perform(self, play: Play) -> None:
        creature = find(play, self.target)
        detail = f"to {min(self.health, creature.sheet.max_health)}"
        play.tell(Overruled(target=self.target, what="sets the Health of", detail=detail))
        set_health(play, self.target, self.health)
        _make_room_if_raised(play, creature)


class GmCondition(GmCommand, frozen=True, kw_only=True, tag="gm_condition"):
    target: str
    condition: ConditionName
    on: bool

    def perform(self, play: Play) -> None:
        creature = find(play, self.target)
        secret = not CONDITIONS[self.condition].visible
        play.tell(Overruled(target=self.target, what="changes the conditions of", secret=secret))
        (afflict if self.on else relieve)(play, self.target, self.condition)
        _make_room_if_raised(play, creature)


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
