"""HERO-3: the GM awards a rank, and the player takes it and changes gear between fights."""

from typing import Annotated

from msgspec import Meta, field
from msgspec.structs import replace

from rules.building.changing import SheetAction, check_between_fights, check_kept, take_sheet
from rules.engine.gm_command import GmCommand, Ids, check_ids, refusing_faults
from rules.events import Declared
from rules.refusal import RefusedError
from rules.state.sides import PARTY
from rules.systems.sightline.heroes.build import MOST_RANK, Build, Choices
from rules.systems.sightline.heroes.choosing import Hero
from rules.systems.sightline.heroes.editing import rebuilt, restocked
from rules.systems.sightline.heroes.ready import build_of
from rules.systems.sightline.sheet import Sheet
from rules.systems.sightline.state import Attempt, Creature, Play

RULE = "HERO-3"


def _built(creature: Creature) -> Build:
    with refusing_faults():
        build = build_of(creature.sheet)
    if build is None:
        message = f"{creature.sheet.name} has no calling. Open the character to give it one."
        raise RefusedError("invalid_target", message, RULE)
    return build


class Choose(SheetAction, frozen=True, kw_only=True, tag="choose"):
    """Changes weapons and armour, or makes choices that are still open."""

    answers: Choices = field(default_factory=dict, name="choices")

    label = "Choose"
    verb = "makes new choices"
    rule = RULE

    def check_moment(self, attempt: Attempt) -> None:
        check_between_fights(attempt)

    def sheet_after(self, creature: Creature) -> Sheet:
        build = _built(creature)
        return rebuilt(creature.sheet, self.chosen(build, build.rank))

    def chosen(self, build: Build, rank: int) -> Build:
        after = replace(build, rank=rank, choices=build.choices | self.answers)
        check_kept(Hero(build), Hero(after))
        return after

    def declaration(self) -> Declared:
        return replace(super().declaration(), private=True)


class Advance(Choose, frozen=True, kw_only=True, tag="advance"):
    """`rank` is the one that it reaches, so that a command sent twice gains only one."""

    rank: Annotated[int, Meta(ge=2, le=MOST_RANK)]

    label = "Advance"

    def check_state(self, attempt: Attempt) -> None:
        super().check_state(attempt)
        build = _built(attempt.actor)
        if self.rank <= build.rank:
            raise RefusedError("stale", f"{attempt.name} is already rank {build.rank}.", RULE)
        if self.rank > build.earned:
            message = f"The GM has not yet awarded {attempt.name} rank {self.rank}."
            attempt.refuse("too_soon", message, RULE)

    def sheet_after(self, creature: Creature) -> Sheet:
        return restocked(creature.sheet, self.chosen(_built(creature), self.rank))

    def declaration(self) -> Declared:
        return replace(super().declaration(), verb=f"reaches rank {self.rank}")


class AwardRank(GmCommand, frozen=True, kw_only=True, tag="award_rank"):
    """Lets each hero advance by one more rank."""

    among: Ids = ()
    """Left out, the party's living heroes on this scene that have a calling and a rank to gain."""

    def perform(self, play: Play) -> None:
        check_ids(play, self.among)
        builds = {id: _built(play[id]) for id in self.among or _party(play)}
        ranks = {id: max(build.rank, build.earned) + 1 for id, build in builds.items()}
        rising = [id for id in builds if ranks[id] <= MOST_RANK]
        if not rising:
            why = f"Rank {MOST_RANK} is the highest." if builds else "No hero here has a calling."
            raise RefusedError("invalid_target", why, RULE)
        for id in rising:
            with refusing_faults():
                take_sheet(play, id, rebuilt(play[id].sheet, replace(builds[id], earned=ranks[id])))
            verb = f"has earned rank {ranks[id]}"
            play.tell(Declared(actor=id, action="award", verb=verb, rule=RULE, private=True))


def _party(play: Play) -> list[str]:
    everybody = sorted(play.game.creatures.values(), key=lambda one: one.serial)
    living = (one for one in everybody if one.side == PARTY and "dead" not in one.conditions)
    with refusing_faults():
        return [one.id for one in living if build_of(one.sheet)]
