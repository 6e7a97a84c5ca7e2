"""Changing a creature's build in play."""

from msgspec.structs import replace

from rules.building.changing import SheetAction, take_sheet
from rules.engine.gm_command import refusing_faults
from rules.refusal import RefusedError
from rules.systems.fifth.characters.build import Build
from rules.systems.fifth.characters.editing import build_of, rebuilt
from rules.systems.fifth.characters.features.druid import SHAPE
from rules.systems.fifth.characters.figures import LARGE_FORM
from rules.systems.fifth.model.creature import Creature, Effect, Play
from rules.systems.fifth.model.sheet import Sheet


def built(creature: Creature) -> Build:
    """Its build, or a refusal if it has none."""
    if (build := build_of(creature.sheet)) is None:
        raise RefusedError("invalid_target", f"{creature.sheet.name} has no class.")
    return build


def rebuild(play: Play, id: str, build: Build) -> None:
    with refusing_faults():
        take_sheet(play, id, rebuilt(play[id].sheet, build))


class BuildAction(SheetAction, frozen=True, kw_only=True):
    def changed(self, build: Build) -> Build:
        """The new build, or a refusal."""
        raise NotImplementedError

    def sheet_after(self, creature: Creature) -> Sheet:
        return rebuilt(creature.sheet, self.changed(built(creature)))


def leave_shape(play: Play, id: str, effect: Effect) -> None:
    """If that effect, which has ended, kept the creature in another shape."""
    if effect.origin in (SHAPE, LARGE_FORM) and (build := build_of(play[id].sheet)) and build.shape:
        rebuild(play, id, replace(build, shape=""))
