"""The GM adds, edits and removes creatures."""

from typing import Annotated, Any

from msgspec import Meta

from rules.combat.arrival import lasting_conditions, take_on_state
from rules.combat.initiative import join, reorder
from rules.engine.directing import GmCommand, find
from rules.engine.play import Play
from rules.events import Overruled
from rules.grid.board import Square
from rules.movement.places import make_room
from rules.movement.presence import put_on_board, take_off_board
from rules.reading import ReadingError, check_sheet
from rules.refusal import RefusedError
from rules.state.creature import Creature
from rules.state.sheet import Amount, ConditionName, Name, Sheet


def _checked(sheet: Sheet) -> Sheet:
    try:
        return check_sheet(sheet, "sheet")
    except ReadingError as error:
        raise RefusedError("bad_command", str(error), fault=error.fault) from None


class AddCreature(GmCommand, frozen=True, kw_only=True, tag="add_creature"):
    """At the nearest free place, if `at` is taken. It joins a combat that is running."""

    id: Name
    sheet: Sheet
    side: Name
    at: Square
    hidden: bool = False
    health: Amount | None = None
    conditions: Annotated[tuple[ConditionName, ...], Meta(max_length=20)] = ()
    death_turns: Amount | None = None
    owner: Amount | None = None

    def perform(self, play: Play) -> None:
        put_on_board(play, self._creature())
        conditions = lasting_conditions(self.conditions)
        take_on_state(play, self.id, self.health, conditions, self.death_turns)
        play.tell(Overruled(target=self.id, what="adds"))
        if play.game.combat:
            join(play, self.id)

    def _creature(self) -> Creature:
        return Creature(
            id=self.id,
            side=self.side,
            at=self.at,
            sheet=_checked(self.sheet),
            health=self.sheet.max_health,
            hidden=self.hidden,
            owner=self.owner,
        )


class RemoveCreature(GmCommand, frozen=True, kw_only=True, tag="remove_creature"):
    target: str

    def perform(self, play: Play) -> None:
        find(play, self.target)
        play.tell(Overruled(target=self.target, what="removes"))
        take_off_board(play, self.target)
        if combat := play.game.combat:
            reorder(play, tuple(id for id in combat.order if id != self.target))


class EditCreature(GmCommand, frozen=True, kw_only=True, tag="edit_creature"):
    target: str
    sheet: Sheet | None = None
    side: Name | None = None
    hidden: bool | None = None

    def perform(self, play: Play) -> None:
        creature = find(play, self.target)
        changes: dict[str, Any] = {"side": self.side or creature.side}
        if self.sheet:
            most, unhurt = self.sheet.max_health, creature.health == creature.sheet.max_health
            changes["health"] = most if unhurt else min(creature.health, most)
            changes["sheet"] = _checked(self.sheet)
        if self.hidden is not None:
            changes["hidden"] = self.hidden
        play.change(self.target, **changes)
        what = {None: "edits", True: "hides", False: "shows"}[self.hidden]
        play.tell(Overruled(target=self.target, what=what, secret=True))
        if play[self.target].sheet.size != creature.sheet.size:
            make_room(play, self.target)


class SetOwner(GmCommand, frozen=True, kw_only=True, tag="set_owner"):
    target: str
    owner: Amount | None

    def perform(self, play: Play) -> None:
        find(play, self.target)
        play.change(self.target, owner=self.owner)
