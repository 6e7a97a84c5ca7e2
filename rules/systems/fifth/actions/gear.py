"""Equipping gear, putting it away, and leaving it behind."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from rules.events import Declared
from rules.refusal import RefusedError
from rules.state.sheet import Name
from rules.systems.fifth.characters.build import MOST_OF_A_THING, Build, Gear
from rules.systems.fifth.characters.carrying import carried, with_count, with_equipped
from rules.systems.fifth.characters.catalogue import slot_of, thing_of
from rules.systems.fifth.characters.changing import BuildAction, built
from rules.systems.fifth.model.creature import Attempt


class _WithGear(BuildAction, frozen=True, kw_only=True):
    item: Name

    def gear(self, build: Build) -> Gear:
        if (gear := carried(build, self.item)) is None:
            raise RefusedError("bad_command", f"There is no {self.item} among its gear.")
        return gear

    def check_form(self, attempt: Attempt) -> None:
        self.gear(built(attempt.actor))

    def check_state(self, attempt: Attempt) -> None:
        super().check_state(attempt)
        gear = self.gear(built(attempt.actor))
        is_armour = slot_of(gear) == "armour" and self.changes_use(gear)
        if attempt.game.combat and is_armour:
            attempt.refuse("condition", "Armour takes minutes to put on or take off.")

    def changes_use(self, gear: Gear) -> bool:
        return gear.equipped

    def cost(self, attempt: Attempt) -> int:
        """In a combat a weapon is free, and a Shield or a magic item takes the action."""
        gear = self.gear(built(attempt.actor))
        thing = thing_of(gear)
        return int(self.changes_use(gear) and not (thing and thing.kind == "weapons"))


class Equip(_WithGear, frozen=True, kw_only=True, tag="equip"):
    equipped: bool = True

    label = "Equip"
    verb = "equips"

    def changes_use(self, gear: Gear) -> bool:
        return True

    def changed(self, build: Build) -> Build:
        gear = self.gear(build)
        if gear.equipped == self.equipped:
            state = "already" if self.equipped else "not"
            raise RefusedError("already_active", f"{gear.name} is {state} equipped.")
        return with_equipped(build, gear, self.equipped)

    def declaration(self) -> Declared:
        verb = f"{'equips' if self.equipped else 'puts away'} {self.item}"
        return replace(super().declaration(), verb=verb, private=True)


class DropGear(_WithGear, frozen=True, kw_only=True, tag="drop_gear"):
    count: Annotated[int, Meta(ge=1, le=MOST_OF_A_THING)] = 1

    label = "Drop"
    verb = "drops"

    def changed(self, build: Build) -> Build:
        gear = self.gear(build)
        return with_count(build, gear, max(gear.count - self.count, 0))

    def declaration(self) -> Declared:
        return replace(super().declaration(), verb=f"drops {self.item}", private=True)
