"""The fifteen conditions. What they do to rolls is in `situation.py`."""

from collections.abc import Mapping

from rules.combat.holds import Held, HeldFast
from rules.engine.conditions import Ability, Condition
from rules.engine.effects import afflict
from rules.engine.marks import unmark
from rules.events import Declared
from rules.systems.fifth.dying import die
from rules.systems.fifth.implied import imply
from rules.systems.fifth.model.creature import Creature, Play
from rules.systems.fifth.model.options import Options

INACTIVE: tuple[Ability, ...] = ("act", "react", "hold", "bar the way")
FATAL_EXHAUSTION = 6


class Linked(Condition):
    """One that implies others, or that others imply."""

    def renew(self, play: Play, id: str) -> bool:
        if self.name in (implied := play[id].implied):
            play.change(id, implied=implied - {self.name})
            return False
        return super().renew(play, id)

    def begin(self, play: Play, id: str, dc: int | None) -> None:
        imply(play, id, gaining=self.name)

    def end(self, play: Play, id: str) -> None:
        imply(play, id, losing=self.name)


class Still(Condition):
    """One that leaves no Speed."""

    def speed(self, options: Options, feet: int) -> int:
        return 0


class Blinded(Condition):
    name, label, rule = "blinded", "Blinded", "CONDITION-1"


class Charmed(Condition):
    name, label, rule = "charmed", "Charmed", "CONDITION-2"


class Deafened(Condition):
    name, label, rule = "deafened", "Deafened", "CONDITION-3"


class Exhaustion(Condition):
    name, label, rule = "exhaustion", "exhausted", "CONDITION-4"
    words = "gains a level of Exhaustion", "is no longer exhausted"
    clears: Mapping[str, object] = {"exhaustion": 0}

    def renew(self, play: Play, id: str) -> bool:
        if had := super().renew(play, id):
            set_exhaustion(play, id, play[id].exhaustion + 1)
        return had

    def begin(self, play: Play, id: str, dc: int | None) -> None:
        play.change(id, exhaustion=max(play[id].exhaustion, 1))

    def detail(self, creature: Creature) -> str:
        return f"level {creature.exhaustion}"


def set_exhaustion(play: Play, id: str, level: int) -> None:
    if level <= 0:
        unmark(play, id, "exhaustion")
        return
    if not play[id].exhaustion:
        afflict(play, id, "exhaustion")
    if play[id].exhaustion not in (0, level):
        play.change(id, exhaustion=min(level, FATAL_EXHAUSTION))
        verb = f"is at level {play[id].exhaustion} of Exhaustion"
        play.tell(Declared(actor=id, action="exhaustion", verb=verb, rule="CONDITION-4"))
        if level >= FATAL_EXHAUSTION:
            die(play, id)


class Frightened(Condition):
    name, label, rule = "frightened", "Frightened", "CONDITION-5"


class Grappled(Held, Still):
    name, label, rule = "grappled", "Grappled", "CONDITION-6"
    forbids = ("move",)


class Incapacitated(Linked):
    name, label, rule = "incapacitated", "Incapacitated", "CONDITION-7"
    forbids = INACTIVE


class Invisible(Linked):
    name, label, rule = "invisible", "Invisible", "CONDITION-8"
    words = "turns Invisible", "can be seen again"


class Paralyzed(Linked, Still):
    name, label, rule = "paralyzed", "Paralyzed", "CONDITION-9"
    forbids = (*INACTIVE, "move")


class Petrified(Linked, Still):
    name, label, rule = "petrified", "Petrified", "CONDITION-10"
    forbids = (*INACTIVE, "move")


class Poisoned(Condition):
    name, label, rule = "poisoned", "Poisoned", "CONDITION-11"


class Prone(Condition):
    name, label, rule = "prone", "Prone", "CONDITION-12"
    forbids = ("charge", "jump")

    def outlasts_timer(self, play: Play, id: str) -> bool:
        return "unconscious" in play[id].conditions


class Restrained(HeldFast, Still):
    name, label, rule = "restrained", "Restrained", "CONDITION-13"
    forbids = ("move",)


class Stunned(Linked):
    name, label, rule = "stunned", "Stunned", "CONDITION-14"
    forbids = INACTIVE


class Unconscious(Linked, Still):
    name, label, rule = "unconscious", "Unconscious", "CONDITION-15"
    words = "falls Unconscious", "comes round"
    forbids = (*INACTIVE, "move", "see")

    def begin(self, play: Play, id: str, dc: int | None) -> None:
        super().begin(play, id, dc)
        with play.untold():
            afflict(play, id, "prone")
