"""The GM adds, edits and removes creatures."""

from typing import Annotated, Any

from msgspec import Meta

from rules.combat.arrival import put_on_board, take_on_state
from rules.combat.places import make_room, rest_at
from rules.engine.gm_command import GmCommand, find, refusing_faults
from rules.engine.initiative import join, remove
from rules.engine.play import Play
from rules.engine.sheets import read_condition, read_sheet
from rules.events import Overruled
from rules.grid.board import Offset, Square
from rules.state.creature import Creature
from rules.state.sheet import Amount, BaseSheet, Name


def _sheet(play: Play, given: dict[str, Any], stored: BaseSheet | None = None) -> BaseSheet:
    with refusing_faults():
        return read_sheet(play.system.sheet, given, "sheet", stored)


class AddCreature(GmCommand, frozen=True, kw_only=True, tag="add_creature"):
    """At the nearest free place, if `at` is taken. It joins a combat that is running."""

    id: Name
    sheet: dict[str, Any]
    side: Name
    at: Square
    offset: Offset | None = None
    hidden: bool = False
    health: Amount | None = None
    conditions: Annotated[tuple[Name, ...], Meta(max_length=20)] = ()
    death_turns: Amount | None = None
    owner: Amount | None = None

    def perform(self, play: Play) -> None:
        with refusing_faults():
            named = [read_condition(play.system, name, "conditions") for name in self.conditions]
        put_on_board(play, self._creature(play, _sheet(play, self.sheet)))
        if self.offset:
            rest_at(play, self.id, self.offset)
        take_on_state(play, self.id, self.health, play.system.lasting(named), self.death_turns)
        play.tell(Overruled(target=self.id, what="adds"))
        if play.game.combat:
            join(play, self.id)

    def _creature(self, play: Play, sheet: BaseSheet) -> Creature:
        return play.system.creature(
            id=self.id,
            side=self.side,
            at=self.at,
            sheet=sheet,
            health=sheet.max_health,
            hidden=self.hidden,
            owner=self.owner,
        )


class RemoveCreature(GmCommand, frozen=True, kw_only=True, tag="remove_creature"):
    target: str

    def perform(self, play: Play) -> None:
        find(play, self.target)
        play.tell(Overruled(target=self.target, what="removes"))
        remove(play, self.target)


class EditCreature(GmCommand, frozen=True, kw_only=True, tag="edit_creature"):
    target: str
    sheet: dict[str, Any] | None = None
    side: Name | None = None
    hidden: bool | None = None

    def perform(self, play: Play) -> None:
        creature = find(play, self.target)
        changes: dict[str, Any] = {"side": self.side or creature.side}
        if self.sheet is not None:
            sheet = changes["sheet"] = _sheet(play, self.sheet, creature.sheet)
            most, unhurt = sheet.max_health, creature.health == creature.sheet.max_health
            changes["health"] = most if unhurt else min(creature.health, most)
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
