"""The GM changes the turn order. Nobody loses or gains a turn by it."""

from rules.engine.gm_command import GmCommand, Ids, check_ids, find, running_combat
from rules.engine.initiative import join, reorder, roll_initiative, slotted
from rules.engine.play import Play
from rules.events import Overruled
from rules.refusal import RefusedError
from rules.state.sheet import Bonus


class SetOrder(GmCommand, frozen=True, kw_only=True, tag="set_order"):
    order: Ids

    def perform(self, play: Play) -> None:
        combat = running_combat(play)
        check_ids(play, self.order)
        play.tell(Overruled(what="changes the turn order", secret=True))
        if combat.initiative:
            newcomers = [id for id in self.order if id not in combat.order]
            rolled = {id: roll_initiative(play, id) for id in newcomers}
            play.change_combat(initiative=combat.initiative | rolled)
        reorder(play, self.order)


class JoinCombat(GmCommand, frozen=True, kw_only=True, tag="join_combat"):
    """A bystander rolls initiative, and takes the place that it rolls."""

    target: str

    def perform(self, play: Play) -> None:
        name = find(play, self.target).sheet.name
        if self.target in running_combat(play).order:
            raise RefusedError("already_active", f"{name} is already in the fight.", "TURN-1")
        play.tell(Overruled(what="changes the turn order", secret=True))
        join(play, self.target)


class SetInitiative(GmCommand, frozen=True, kw_only=True, tag="set_initiative"):
    target: str
    value: Bonus

    def perform(self, play: Play) -> None:
        combat = running_combat(play)
        find(play, self.target)
        detail = f"to {self.value}"
        play.tell(Overruled(target=self.target, what="sets the initiative of", detail=detail))
        play.change_combat(initiative=combat.initiative | {self.target: self.value})
        reorder(play, slotted(play, self.target))
