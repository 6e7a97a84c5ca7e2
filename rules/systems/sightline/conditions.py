"""Every condition, with its effects."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from rules.combat.holds import Held, HeldFast, Holding
from rules.engine.checks import same_name, skill
from rules.engine.conditions import Ability, Condition, Factor
from rules.engine.health import set_health
from rules.engine.speed import can_move
from rules.events import Edge, Modifier
from rules.state.sides import hostile
from rules.systems.sightline.dying import die, fall
from rules.systems.sightline.options import Options
from rules.systems.sightline.state import Blow, Creature, Play

_INCAPACITATED: tuple[Ability, ...] = ("act", "react", "dodge", "keep Overwatch")


class Braced(Condition):
    name, label, rule = "braced", "Braced", "CHARGE-9"
    stands_alone = False
    ends = ("turn", "combat", "fall")


class Charged(Condition):
    name, label, rule = "charged", "off balance from a charge", "CHARGE-2"
    words = "is open to attack after charging", "has recovered from charging"
    stands_alone = False
    ends = ("turn", "combat")

    def defence(self, options: Options) -> Iterable[Modifier]:
        yield Modifier("charged", -options.charge_penalty, self.rule)


class Covering(Condition):
    name, label, rule = "covering", "taking cover", "ATTACK-3"
    words = "is Taking Cover", "is no longer Taking Cover"
    stands_alone = False
    ends = ("turn", "combat", "move")

    def cover(self, options: Options, bonus: Modifier) -> Modifier:
        return Modifier("taking cover", options.take_cover_bonus, self.rule)


class Dead(Condition):
    name, label, rule = "dead", "dead", "DYING-2"
    forbids = (*_INCAPACITATED, "hold", "see", "bar the way", "take up space")
    words = "dies", "lives again"

    def begin(self, play: Play, id: str, dc: int | None) -> None:
        die(play, id)

    def end(self, play: Play, id: str) -> None:
        set_health(play, id, 1)


class Dodging(Condition):
    name, label, rule = "dodging", "dodging", "DODGE-1"
    needs = "dodge"
    ends = ("turn", "combat", "fall")

    def attacked(self, blow: Blow) -> Iterable[Factor]:
        yield Edge("disadvantage", "the target is dodging", self.rule)

    def rolling(self, purpose: str, ability: str | None) -> Iterable[Factor]:
        if purpose == "save" and same_name(ability or "", "dexterity"):
            yield Edge("advantage", "dodging", self.rule)

    def lasts(self, options: Options, creature: Creature) -> bool:
        return super().lasts(options, creature) and can_move(options, creature)


class Grappled(Held):
    name, label, rule = "grappled", "Grappled", "GRAPPLE-1"
    stands_alone = False


class Grappling(Holding):
    name, label, rule = "grappling", "grappling", "GRAPPLE-2"

    def speed(self, options: Options, feet: int) -> int:
        return feet // options.grappling_speed_divisor

    def attacking(self, blow: Blow) -> Iterable[Factor]:
        if blow.target.id in blow.attacker.holding:
            yield Modifier("holding the target", blow.options.grapple_bonus, self.rule)


class Grasping(Condition):
    name, label, rule = "grasping", "Grasping for Life", "DYING-1"
    forbids = (*_INCAPACITATED, "hold", "see", "bar the way")
    words = "falls, Grasping for Life", "is no longer Grasping for Life"
    stands_alone = False

    def begin(self, play: Play, id: str, dc: int | None) -> None:
        fall(play, id)

    def end(self, play: Play, id: str) -> None:
        set_health(play, id, 1)


class Overwatch(Condition):
    name, label, rule = "overwatch", "on Overwatch", "WATCH-1"
    words = "is on Overwatch", "is no longer on Overwatch"
    stands_alone = False
    clears: Mapping[str, object] = {"watch": None}
    ends = ("turn", "combat", "fall")


class Prone(Condition):
    name, label, rule = "prone", "Prone", "PRONE-1"
    forbids = ("charge", "dodge", "keep Overwatch")

    def speed(self, options: Options, feet: int) -> int:
        return feet // options.prone_speed_divisor

    def attacked(self, blow: Blow) -> Iterable[Factor]:
        if blow.ranged:
            yield Modifier("the target is Prone", -blow.options.prone_ranged_penalty, self.rule)
        else:
            yield Edge("advantage", "the target is Prone", self.rule)


class Reeling(Condition):
    name, label, rule = "reeling", "Reeling", "SURPRISE-4"
    forbids = ("react", "take a Master Action")
    stands_alone = False
    ends = ("round", "combat")

    def begin(self, play: Play, id: str, dc: int | None) -> None:
        play.change(id, noticed=())

    def actions(self, options: Options, actions: int) -> int:
        return min(actions, options.reeling_actions)

    def attacked(self, blow: Blow) -> Iterable[Factor]:
        noticed = blow.target.noticed
        unaware = noticed is not None and blow.attacker.id not in noticed
        if (
            unaware
            and hostile(blow.attacker, blow.target)
            and "surprised" not in blow.target.conditions
        ):
            yield _combat_advantage(blow.options)


class Restrained(HeldFast):
    name, label, rule = "restrained", "Restrained", "MOVE-7"
    forbids = ("move", "dodge", "stand up", "keep Overwatch")

    def speed(self, options: Options, feet: int) -> int:
        return 0

    def outlasts_timer(self, play: Play, id: str) -> bool:
        if hold := play[id].hold:
            play.change(id, hold=replace(hold, restrains=True))
        return hold is not None


class Stealth(Condition):
    name, label, rule = "stealth", "in Stealth", "HIDE-3"
    words = "is in Stealth", "is no longer in Stealth"
    visible = False
    ends = ("fall",)

    def begin(self, play: Play, id: str, dc: int | None) -> None:
        play.change(id, stealth=play.game.options.passive_base + skill(play[id], "stealth").value)

    def rolling(self, purpose: str, ability: str | None) -> Iterable[Factor]:
        if purpose in ("attack", "throw"):
            yield Edge("advantage", "from Stealth", self.rule)


class Stunned(Condition):
    name, label, rule = "stunned", "Stunned", "TURN-3"
    forbids = (*_INCAPACITATED, "hold")


class Surprised(Condition):
    name, label, rule = "surprised", "Surprised", "SURPRISE-1"
    forbids = _INCAPACITATED
    ends = ("combat",)

    def begin(self, play: Play, id: str, dc: int | None) -> None:
        play.change(id, noticed=())

    def attacked(self, blow: Blow) -> Iterable[Factor]:
        yield _combat_advantage(blow.options)


def _combat_advantage(options: Options) -> Factor:
    source = "the target is unaware"
    if options.combat_advantage == "bonus":
        return Modifier(source, options.combat_advantage_bonus, "SURPRISE-2")
    return Edge("advantage", source, "SURPRISE-2")
