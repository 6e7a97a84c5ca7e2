"""The GM starts and ends a combat, and directs its turns."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from rules.engine.conditions import can
from rules.engine.effects import expire_effects
from rules.engine.gm_command import GmCommand, Ids, check_ids, find, running_combat
from rules.engine.initiative import ranked, roll_initiative
from rules.engine.marks import lapse
from rules.engine.play import AnyPlay, Play
from rules.engine.pools import refill
from rules.engine.turns import give_turn, next_round, next_turn, open_combat
from rules.events import Began, Ended, Overruled
from rules.refusal import RefusedError
from rules.state.creature import Creature
from rules.state.order import in_initiative_order
from rules.state.sheet import Bonus
from rules.state.sides import PARTY


class StartCombat(GmCommand, frozen=True, kw_only=True, tag="start_combat"):
    """With `order`, nobody rolls. Otherwise `combatants` (everyone alive, by default) roll,
    except those whose `initiative` is given."""

    order: Ids | None = None
    combatants: Ids | None = None
    initiative: dict[str, Bonus] = {}
    alike_together: bool = False
    """Monsters of one side whose sheets differ only in name share the first one's initiative."""

    def perform(self, play: AnyPlay) -> None:
        if play.game.combat:
            raise RefusedError("already_active", "A combat is already running.", "TURN-1")
        everyone = [one.id for one in in_initiative_order(play.game, play.game.creatures.values())]
        chosen = self.combatants if self.order is None else self.order
        for ids in (chosen or (), tuple(self.initiative)):
            check_ids(play, ids)
        living = [id for id in everyone if can(play[id], "take up space")]
        fighters = living if chosen is None else [id for id in everyone if id in chosen]
        if not fighters:
            raise RefusedError("bad_command", "A combat needs at least one creature.", "TURN-1")
        play.abandon()
        play.tell(Began(what="combat", round=1))
        initiative = {id: self.initiative[id] for id in fighters if id in self.initiative}
        if self.order is None:
            for id in fighters:
                if id not in initiative:
                    twin = _first_alike(play, id, initiative) if self.alike_together else None
                    initiative[id] = initiative[twin] if twin else roll_initiative(play, id)
        self.before_first_turn(play)
        open_combat(play, self.order or ranked(play, initiative), initiative)

    def before_first_turn(self, play: AnyPlay) -> None:
        """For a system's own subclass: initiative has been rolled."""


def _first_alike(play: AnyPlay, id: str, others: Iterable[str]) -> str | None:
    def kind(one: Creature) -> object:
        if one.side == PARTY or one.owner is not None:
            return one.id
        return one.side, one.conditions, replace(one.sheet, name="", alias="")

    return next((other for other in others if kind(play[other]) == kind(play[id])), None)


class EndCombat(GmCommand, frozen=True, kw_only=True, tag="end_combat"):
    def perform(self, play: Play) -> None:
        running_combat(play)
        play.abandon()
        for creature in in_initiative_order(play.game, play.game.creatures.values()):
            lapse(play, creature.id, "combat")
            refill(play, creature.id, "combat")
            play.change(creature.id, has_reaction=True)
            play.system.combat_ends(play, creature.id)
        expire_effects(play, lambda effect: effect.round is not None)
        play.game = replace(play.game, combat=None)
        play.tell(Ended())


class SkipTurn(GmCommand, frozen=True, kw_only=True, tag="skip_turn"):
    """While nobody can act, this lets a round go by."""

    def perform(self, play: Play) -> None:
        turn = running_combat(play).turn
        if turn is None:
            play.tell(Overruled(what="lets a round go by"))
            next_round(play)
        else:
            play.tell(Overruled(target=turn, what="ends the turn of"))
        next_turn(play)


class GiveTurn(GmCommand, frozen=True, kw_only=True, tag="give_turn"):
    """The present turn ends. Those who are passed over still get theirs afterwards."""

    target: str

    def perform(self, play: Play) -> None:
        order = running_combat(play).order
        find(play, self.target)
        play.abandon()
        if self.target not in order:
            play.change_combat(order=(*order, self.target))
        play.tell(Overruled(target=self.target, what="hands the turn to"))
        give_turn(play, self.target)


class GmActions(GmCommand, frozen=True, kw_only=True, tag="gm_actions"):
    actions: Annotated[int, Meta(ge=0, le=20)]

    def perform(self, play: Play) -> None:
        turn = running_combat(play).turn
        if turn is None:
            raise RefusedError("not_your_turn", "It is nobody's turn.", "TURN-3")
        play.change_combat(actions=self.actions)
        play.tell(Overruled(target=turn, what="sets the Actions of", detail=f"to {self.actions}"))
