"""Changing a creature's build in play."""

from collections.abc import Iterable
from typing import Self

from msgspec.structs import replace

from rules.combat.places import make_room
from rules.engine.action import Action
from rules.engine.gm_command import refusing_faults
from rules.refusal import RefusedError
from rules.systems.fifth.characters.build import Build
from rules.systems.fifth.characters.editing import build_of, rebuilt
from rules.systems.fifth.characters.features.druid import SHAPE
from rules.systems.fifth.characters.figures import LARGE_FORM
from rules.systems.fifth.model.creature import Attempt, Creature, Effect, Play


def built(creature: Creature) -> Build:
    """Its build, or a refusal if it has none."""
    if (build := build_of(creature.sheet)) is None:
        raise RefusedError("invalid_target", f"{creature.sheet.name} has no class.")
    return build


def rebuild(play: Play, id: str, build: Build) -> None:
    """Its Hit Points rise with its maximum, unless it has none left."""
    before = play[id]
    with refusing_faults():
        sheet = rebuilt(before.sheet, build)
    gained = max(sheet.max_health - before.sheet.max_health, 0) if before.health else 0
    play.change(id, sheet=sheet, health=min(before.health + gained, sheet.max_health))
    if sheet.size != before.sheet.size:
        make_room(play, id)


class BuildAction(Action, frozen=True, kw_only=True):
    """An action that changes its actor's build. It is taken from the sheet, and has no button."""

    actions_taken = 0
    may_respond = False

    def changed(self, build: Build) -> Build:
        """The new build, or a refusal."""
        raise NotImplementedError

    def check(self, attempt: Attempt) -> None:
        with refusing_faults():
            rebuilt(attempt.actor.sheet, self.changed(built(attempt.actor)))

    def perform(self, play: Play) -> None:
        rebuild(play, self.actor, self.changed(built(play[self.actor])))

    @classmethod
    def variants(cls, attempt: Attempt) -> Iterable[Self]:
        return ()


def leave_shape(play: Play, id: str, effect: Effect) -> None:
    """If that effect, which has ended, kept the creature in another shape."""
    if effect.origin in (SHAPE, LARGE_FORM) and (build := build_of(play[id].sheet)) and build.shape:
        rebuild(play, id, replace(build, shape=""))
