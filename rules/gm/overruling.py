"""The GM sets a creature's place, Health and conditions."""

from rules.combat.paths import check_on_board
from rules.combat.places import make_room, rest_at, shift
from rules.combat.way import Way
from rules.engine.effects import give_from_now, relieve
from rules.engine.gm_command import GmCommand, find, refusing_faults
from rules.engine.health import set_health
from rules.engine.play import Play
from rules.engine.sheets import read_condition
from rules.events import Overruled
from rules.grid.board import Offset, Square
from rules.state.creature import Creature, secret_names
from rules.state.effects import EffectTerms, Rounds
from rules.state.sheet import Amount, Name


class GmPlace(GmCommand, frozen=True, kw_only=True, tag="gm_place"):
    target: str
    at: Square
    offset: Offset | None = None

    def perform(self, play: Play) -> None:
        check_on_board(Way(play.game, find(play, self.target), "fly", [self.at]), [self.at])
        shift(play, self.target, self.at, "placed")
        rest_at(play, self.target, self.offset)


def _make_room_if_raised(play: Play, was: Creature) -> None:
    if "dead" in was.conditions:
        make_room(play, was.id)


class GmHealth(GmCommand, frozen=True, kw_only=True, tag="gm_health"):
    target: str
    health: Amount

    def perform(self, play: Play) -> None:
        creature = find(play, self.target)
        detail = f"to {min(self.health, creature.max_health)}"
        what = f"sets the {play.system.health_name} of"
        play.tell(Overruled(target=self.target, what=what, detail=detail))
        set_health(play, self.target, self.health)
        _make_room_if_raised(play, creature)


class GmCondition(GmCommand, frozen=True, kw_only=True, tag="gm_condition"):
    """With `rounds`, it ends that many rounds from now."""

    target: str
    condition: Name
    on: bool
    rounds: Rounds | None = None

    def perform(self, play: Play) -> None:
        creature = find(play, self.target)
        with refusing_faults():
            name = read_condition(play.system, self.condition, "condition", creature)
        secret = not play.system.condition(name).visible or name in secret_names(creature)
        play.tell(Overruled(target=self.target, what="changes the conditions of", secret=secret))
        if self.on:
            give_from_now(play, self.target, EffectTerms(name=name, rounds=self.rounds))
        else:
            relieve(play, self.target, name)
        _make_room_if_raised(play, creature)
