"""Experience, gaining a level, and the choices that a player may make without the GM."""

from typing import Annotated

from msgspec import Meta, field
from msgspec.structs import replace

from rules.building.changing import check_between_fights, check_kept
from rules.engine.gm_command import GmCommand, Ids, check_ids
from rules.events import Declared
from rules.refusal import RefusedError
from rules.state.sides import PARTY
from rules.systems.fifth.characters.build import MOST_EXPERIENCE, Build, Choices
from rules.systems.fifth.characters.changing import BuildAction, built, rebuild
from rules.systems.fifth.characters.choosing import choose
from rules.systems.fifth.characters.tables import EXPERIENCE, MOST_LEVEL, level_earned
from rules.systems.fifth.model.creature import Attempt, Play

_WITH_A_LEVEL = (
    "cantrips",
    "invocations",
    "metamagic",
    "fighting_style",
    "agonizing",
    "repelling",
    "spear",
)
"""Choices that may be made again on gaining a level."""


class Choose(BuildAction, frozen=True, kw_only=True, tag="choose"):
    """Makes choices that are still open, or that can be changed, such as prepared spells."""

    answers: Choices = field(default_factory=dict, name="choices")

    label = "Choose"
    verb = "makes new choices"

    def check_moment(self, attempt: Attempt) -> None:
        check_between_fights(attempt)

    def changed(self, build: Build) -> Build:
        return self._with_choices(build, build.level, ())

    def _with_choices(self, build: Build, level: int, free: tuple[str, ...]) -> Build:
        after = replace(build, level=level, choices=build.choices | self.answers)
        check_kept(choose(build), choose(after), free)
        return after

    def declaration(self) -> Declared:
        return replace(super().declaration(), private=True)


class LevelUp(Choose, frozen=True, kw_only=True, tag="level_up"):
    """`level` is the one that it reaches, so that a command sent twice gains only one."""

    level: Annotated[int, Meta(ge=2, le=MOST_LEVEL)]

    label = "Level up"

    def check_state(self, attempt: Attempt) -> None:
        super().check_state(attempt)
        build, needed = built(attempt.actor), EXPERIENCE[self.level - 1]
        if self.level <= build.level:
            raise RefusedError("stale", f"{attempt.name} is already level {build.level}.")
        if build.experience < needed:
            message = (
                f"Level {self.level} takes {needed:,} XP; {attempt.name} has {build.experience:,}."
            )
            attempt.refuse("too_soon", message)

    def changed(self, build: Build) -> Build:
        experience = max(build.experience, EXPERIENCE[self.level - 1])
        return replace(self._with_choices(build, self.level, _WITH_A_LEVEL), experience=experience)

    def declaration(self) -> Declared:
        return replace(super().declaration(), verb=f"reaches level {self.level}")


class ShareExperience(GmCommand, frozen=True, kw_only=True, tag="share_experience"):
    """Divides `amount`, or what the fallen who have not yet been counted are worth.

    With `milestone`, each gets enough for its next level instead.
    """

    among: Ids = ()
    """Left out, the party's living characters on this scene."""
    amount: Annotated[int, Meta(ge=1, le=MOST_EXPERIENCE)] | None = None
    milestone: bool = False

    def perform(self, play: Play) -> None:
        check_ids(play, self.among)
        everybody = sorted(play.game.creatures.values(), key=lambda one: one.serial)
        party = [
            c.id
            for c in everybody
            if c.side == PARTY and c.sheet.build and "dead" not in c.conditions
        ]
        builds = {id: built(play[id]) for id in self.among or party}
        if not builds:
            raise RefusedError("invalid_target", "There is no character here to share it.")
        sides = {play[id].side for id in builds}
        fallen = [c for c in everybody if not (c.health or c.counted or c.side in sides)]
        amount = self.amount or sum(one.sheet.xp for one in fallen)
        if not (amount or self.milestone):
            raise RefusedError(
                "invalid_target", "No fallen enemy is left to count. Give an amount."
            )
        for one in fallen:
            play.change(one.id, counted=True)
        for id, build in builds.items():
            goal = EXPERIENCE[min(build.level, MOST_LEVEL - 1)]
            gained = max(goal - build.experience, 0) if self.milestone else amount // len(builds)
            experience = min(build.experience + gained, MOST_EXPERIENCE)
            rebuild(play, id, replace(build, experience=experience))
            ready = ", and can level up" if level_earned(experience) > build.level else ""
            verb = f"gains {gained:,} XP{ready}"
            play.tell(Declared(actor=id, action="experience", verb=verb, private=True))
