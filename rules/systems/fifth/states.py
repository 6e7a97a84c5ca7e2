"""What the table marks on a creature besides the fifteen conditions: stances, and being down."""

from collections.abc import Mapping

from rules.combat.holds import Holding
from rules.engine.conditions import Condition
from rules.engine.conditions import Dead as AnySystemDead
from rules.engine.health import set_health
from rules.engine.speed import can_move
from rules.systems.fifth.conditions import INACTIVE, Linked, Still
from rules.systems.fifth.dying import collapse, die
from rules.systems.fifth.model.creature import Creature, Play
from rules.systems.fifth.model.options import Options

HIDE_DC = 15


class Dead(AnySystemDead):
    rule = "DYING-1"
    forbids = (*AnySystemDead.forbids, "react", "hold")

    def begin(self, play: Play, id: str, dc: int | None) -> None:
        die(play, id)

    def end(self, play: Play, id: str) -> None:
        set_health(play, id, 1)


class Down(Linked, Still):
    """At 0 Hit Points, and alive."""

    forbids = (*INACTIVE, "move", "see")
    stands_alone = False

    def begin(self, play: Play, id: str, dc: int | None) -> None:
        collapse(play, id, self.name)

    def end(self, play: Play, id: str) -> None:
        set_health(play, id, 1)


class Dying(Down):
    name, label, rule = "dying", "dying", "DYING-2"
    words = "falls Unconscious, and is dying", "is no longer dying"
    clears: Mapping[str, object] = {"death_saves": (0, 0)}

    def detail(self, creature: Creature) -> str:
        return "{} passed, {} failed".format(*creature.death_saves)


class Stable(Down):
    name, label, rule = "stable", "Unconscious", "DYING-3"
    words = "is Stable", "is no longer Stable"
    stands_alone = True


class KnockedOut(Linked, Still):
    name, label, rule = "knocked_out", "knocked out", "DYING-4"
    words = "is knocked out", "comes round"
    forbids = Down.forbids
    stands_alone = False
    ends = ("rest",)


class Dodging(Condition):
    name, label, rule = "dodging", "dodging", "ACTION-3"
    needs = "act"
    ends = ("turn", "combat")

    def lasts(self, options: Options, creature: Creature) -> bool:
        return super().lasts(options, creature) and can_move(options, creature)


class Grappling(Holding):
    name, label, rule = "grappling", "grappling", "GRAPPLE-1"


class Hidden(Linked):
    name, label, rule = "stealth", "hidden", "HIDE-1"
    words = "is hidden", "is no longer hidden"
    visible = False
    needs = "see"

    def begin(self, play: Play, id: str, dc: int | None) -> None:
        super().begin(play, id, dc)
        play.change(id, stealth=HIDE_DC)


class Resting(Condition):
    name, label, rule = "resting", "resting", "REST-2"
    words = "may spend Hit Dice", "has finished resting"
    stands_alone = False
    ends = ("move", "turn")

    def lasts(self, options: Options, creature: Creature) -> bool:
        return 0 < creature.health < creature.max_health


class Surprised(Condition):
    name, label, rule = "surprised", "surprised", "TURN-5"
    words = "is surprised", "is no longer surprised"
    ends = ("turn", "combat")
