"""Every condition, with its effects."""

from collections.abc import Iterable

from rules.conditions.condition import Ability, Blow, Condition, Effect
from rules.events import Edge, Modifier
from rules.state.options import Options
from rules.state.sides import hostile

_INCAPACITATED: tuple[Ability, ...] = ("act", "react", "dodge", "keep Overwatch")


class Braced(Condition):
    name, label, rule = "braced", "Braced", "CHARGE-9"
    ends = ("turn", "combat", "fall")


class Charged(Condition):
    name, label, rule = "charged", "off balance from a charge", "CHARGE-2"
    ends = ("turn", "combat")

    def defence(self, options: Options) -> Iterable[Modifier]:
        yield Modifier("charged", -options.charge_penalty, self.rule)


class Covering(Condition):
    name, label, rule = "covering", "taking cover", "ATTACK-3"
    ends = ("turn", "combat", "move")

    def cover(self, options: Options, bonus: Modifier) -> Modifier:
        return Modifier("taking cover", options.take_cover_bonus, self.rule)


class Dead(Condition):
    name, label, rule = "dead", "dead", "DYING-2"
    forbids = (*_INCAPACITATED, "hold", "see", "bar the way", "take up space")


class Dodging(Condition):
    name, label, rule = "dodging", "dodging", "DODGE-1"
    needs = "dodge"
    ends = ("turn", "combat", "fall")

    def attacked(self, blow: Blow) -> Iterable[Effect]:
        yield Edge("disadvantage", "the target is dodging", self.rule)

    def saving(self, ability: str) -> Iterable[Effect]:
        if ability.lower() == "dexterity":
            yield Edge("advantage", "dodging", self.rule)


class Grappled(Condition):
    name, label, rule = "grappled", "Grappled", "GRAPPLE-1"


class Grappling(Condition):
    name, label, rule = "grappling", "grappling", "GRAPPLE-2"
    needs = "hold"

    def speed(self, options: Options, feet: int) -> int:
        return feet // options.grappling_speed_divisor

    def attacking(self, blow: Blow) -> Iterable[Effect]:
        if blow.target.id in blow.attacker.holding:
            yield Modifier("holding the target", blow.options.grapple_bonus, self.rule)


class Grasping(Condition):
    name, label, rule = "grasping", "Grasping for Life", "DYING-1"
    forbids = (*_INCAPACITATED, "hold", "see", "bar the way")


class Overwatch(Condition):
    name, label, rule = "overwatch", "on Overwatch", "WATCH-1"
    ends = ("turn", "combat", "fall")


class Prone(Condition):
    name, label, rule = "prone", "Prone", "PRONE-1"
    forbids = ("charge", "dodge", "keep Overwatch")

    def speed(self, options: Options, feet: int) -> int:
        return feet // options.prone_speed_divisor

    def attacked(self, blow: Blow) -> Iterable[Effect]:
        if blow.ranged:
            yield Modifier("the target is Prone", -blow.options.prone_ranged_penalty, self.rule)
        else:
            yield Edge("advantage", "the target is Prone", self.rule)


class Reeling(Condition):
    name, label, rule = "reeling", "Reeling", "SURPRISE-4"
    forbids = ("react", "take a Master Action")
    ends = ("round", "combat")

    def actions(self, options: Options, actions: int) -> int:
        return min(actions, options.reeling_actions)

    def attacked(self, blow: Blow) -> Iterable[Effect]:
        noticed = blow.target.noticed
        unaware = noticed is not None and blow.attacker.id not in noticed
        if (
            unaware
            and hostile(blow.attacker, blow.target)
            and "surprised" not in blow.target.conditions
        ):
            yield _combat_advantage(blow.options)


class Restrained(Condition):
    name, label, rule = "restrained", "Restrained", "MOVE-7"
    forbids = ("move", "dodge", "stand up", "keep Overwatch")

    def speed(self, options: Options, feet: int) -> int:
        return 0


class Stealth(Condition):
    name, label, rule = "stealth", "in Stealth", "HIDE-3"
    visible = False
    ends = ("fall",)

    def attacking(self, blow: Blow) -> Iterable[Effect]:
        return self.throwing()

    def throwing(self) -> Iterable[Effect]:
        yield Edge("advantage", "from Stealth", self.rule)


class Stunned(Condition):
    name, label, rule = "stunned", "Stunned", "TURN-3"
    forbids = (*_INCAPACITATED, "hold")


class Surprised(Condition):
    name, label, rule = "surprised", "Surprised", "SURPRISE-1"
    forbids = _INCAPACITATED
    ends = ("combat",)

    def attacked(self, blow: Blow) -> Iterable[Effect]:
        yield _combat_advantage(blow.options)


def _combat_advantage(options: Options) -> Effect:
    source = "the target is unaware"
    if options.combat_advantage == "bonus":
        return Modifier(source, options.combat_advantage_bonus, "SURPRISE-2")
    return Edge("advantage", source, "SURPRISE-2")


CONDITIONS: dict[str, Condition] = {kind.name: kind() for kind in Condition.__subclasses__()}
