"""One attack roll, the reactions to it, and its damage."""

from typing import Any

from msgspec.structs import replace

from rules.engine.checks import natural
from rules.engine.conditions import can
from rules.engine.modifiers import lean_of, total_of
from rules.events import Checked, Declared, Edge, Modifier, Roll
from rules.state.footprint import squares
from rules.systems.fifth import registry, situation
from rules.systems.fifth.barriers import PRISM, is_between, prisms_between
from rules.systems.fifth.granted import flag
from rules.systems.fifth.model.case import Case
from rules.systems.fifth.model.creature import Play
from rules.systems.fifth.model.doing import Doing
from rules.systems.fifth.model.outcomes import Alter, Damage
from rules.systems.fifth.resolving import formulas
from rules.systems.fifth.resolving.attacks import defence_against, swing
from rules.systems.fifth.resolving.harm import Part, granted_parts, parts_of, roll_harm
from rules.systems.fifth.resolving.landing import Landing
from rules.systems.fifth.resolving.lasting import break_effects
from rules.systems.fifth.resolving.rolls import throw
from rules.systems.fifth.resolving.saves import altered

_SURE = 100
_SOLID = ("bludgeoning", "piercing", "slashing")


class Strike(Landing, kw_only=True, tag="strike"):
    """The actor is the target."""

    roll: Roll | None = None
    against: int = 0
    critical_on: int = 20
    verdict: bool | None = None
    """A feature has made it hit or miss, whatever the roll."""
    withdrawn: bool = False
    """It is not made after all, or not against this target."""
    joined: tuple[Part, ...] = ()
    """The damage that triggered features add."""
    riders: tuple[Doing, ...] = ()
    """What else those do, once the attack is over."""

    phases = ("attacked", "roll", "miss", "is_hit", "hit", "harm", *Landing.phases, "is_missed")
    moments = ("attacked", "miss", "is_hit", "hit", *Landing.moments)

    def facts(self) -> dict[str, Any]:
        return super().facts() | {"lean": self.lean}

    def is_over(self, play: Play) -> bool:
        if self.withdrawn or super().is_over(play):
            return True
        # A reaction may have felled the attacker, or an earlier ray the target.
        is_able = self.doing.forced or can(play[self.doing.user], "act")
        return self.roll is None and not (is_able and can(play[self.actor], "take up space"))

    def on_attacked(self, play: Play) -> None:
        if steps := self.triggers(play, "attacked", self.actor, self.source):
            self.ranged = swing(play.game, self.doing, play[self.actor]).case.ranged
            play.push(*steps)

    def on_roll(self, play: Play) -> None:
        user = self.doing.user
        swung = swing(play.game, self.doing, play[self.actor])
        self.ranged, self.critical_on = swung.case.ranged, swung.critical
        parts = self._defence(play)
        if obstacle := _what_stops(swung.case):
            self.verdict = False
            verb = f"has the shot turned aside by {obstacle}"
            play.tell(Declared(actor=user, action="deflected", verb=verb, rule="SPELL-2"))
        self.roll = throw(play, user, "attack", swung.bearing, blow=swung.blow)
        self.lean = lean_of(self.roll.edges)
        self._judge(play, parts)
        self._tell(play, parts)
        situation.after_attack_roll(play, play[user], self.actor)
        break_effects(play, user, "attacks")
        break_effects(play, self.actor, "attacked")

    def _defence(self, play: Play) -> list[Modifier]:
        return defence_against(play.game, self.doing, play[self.actor], ranged=self.ranged)

    def _judge(self, play: Play, parts: list[Modifier]) -> None:
        assert self.roll
        face, self.against = natural(self.roll), total_of(parts)
        reaches = face >= self.critical_on or (face > 1 and self.roll.total >= self.against)
        self.hit = reaches if self.verdict is None else self.verdict
        user, target = play[self.doing.user], play[self.actor]
        self.critical = (
            self.hit
            and (face >= self.critical_on or situation.hit_is_critical(play.game, user, target))
            and not flag(target, "no_criticals")
        )

    def _tell(self, play: Play, parts: list[Modifier]) -> None:
        assert self.roll
        play.tell(
            Checked(
                actor=self.doing.user,
                target=self.actor,
                purpose="attack",
                roll=self.roll,
                against=self.against,
                against_parts=tuple(parts),
                against_from="target",
                success=self.hit,
                critical=self.critical,
                rule="ATTACK-1",
            )
        )

    def judge_again(self, play: Play) -> None:
        if self.roll is None or self.phase not in ("miss", "is_hit", "hit") or self.is_over(play):
            return
        did = self.hit
        self._judge(play, self._defence(play))
        if self.hit != did:
            verb = "hits after all" if self.hit else "misses after all"
            play.tell(Declared(actor=self.source, action="second_look", verb=verb, rule="ATTACK-1"))

    def on_miss(self, play: Play) -> None:
        if not self.hit:
            play.push(*self.triggers(play, "miss", self.doing.user, self.actor))

    def on_is_hit(self, play: Play) -> None:
        if self.hit:
            play.push(*self.triggers(play, "is_hit", self.actor, self.source))

    def on_hit(self, play: Play) -> None:
        if self.hit:
            play.push(*self.triggers(play, "hit", self.doing.user, self.actor))

    def on_harm(self, play: Play) -> None:
        case, attack = self.case(play), self.doing.feature.attack
        self.halved = bool(not self.hit and attack and attack.half)
        parts = parts_of(case, hit=self.hit or self.halved)
        if self.hit:
            parts += (*self.joined, *granted_parts(case))
        self.harm = tuple(roll_harm(play, case, parts, boosted=self.hit))

    def on_is_missed(self, play: Play) -> None:
        doing = self.doing
        if not self.hit:
            play.push(*self.triggers(play, "is_missed", self.actor, self.source))
        elif self.riders:
            begins: Any = play.system.steps["use"]
            play.push(*(begins(actor=one.user, doing=one, phase="casting") for one in self.riders))
        if play[doing.user].trail:
            play.change(doing.user, trail=(play[doing.user].at,))
        for follow in registry.after_attack.values():
            follow(play, doing, self.actor, self.hit, self.amount)

    def gap(self, play: Play) -> int | None:
        if self.phase not in ("miss", "is_hit", "hit") or self.roll is None:
            return super().gap(play) if self.phase in Landing.phases else None
        self.judge_again(play)
        if self.hit == (self.phase == "miss"):
            return 0
        if not 1 < natural(self.roll) < self.critical_on or self.verdict is not None:
            return _SURE
        return abs(self.roll.total - self.against) + self.hit

    def alter(self, play: Play, doing: Doing, outcome: Alter) -> None:
        name = doing.feature.name
        if self.phase in Landing.phases:
            super().alter(play, doing, outcome)
        elif outcome.how in ("succeed", "cancel"):
            self.verdict = outcome.how == "succeed"
        elif self.roll:
            self.roll = altered(play, doing, outcome, self.roll)
        elif outcome.how == "disadvantage":
            self.doing = replace(self.doing, edges=(*self.doing.edges, Edge("disadvantage", name)))
        elif outcome.dice:
            value = formulas.roll(play, doing, outcome.dice).total
            added = Modifier(name, -value if outcome.how == "subtract" else value)
            self.doing = replace(self.doing, modifiers=(*self.doing.modifiers, added))


def _what_stops(case: Case) -> str | None:
    """A Prismatic Wall in the way, or for an ordinary missile, and no boulder, a wall of wind."""
    game, feature = case.game, case.feature
    if not (case.ranged and game and game.zones and feature and case.other):
        return None
    ends = squares(game.grid, case.me), squares(game.grid, case.other)
    if prisms_between(game, *ends, layer=2 if feature.magical else 1):
        return f"a {PRISM}"
    is_heavy = any(word in feature.name.lower() for word in ("boulder", "rock"))
    is_solid = any(type(one) is Damage and one.type in _SOLID for one in feature.outcomes)
    is_missile = is_solid and not (is_heavy or case.figures.spell)
    return "the wind" if is_missile and is_between(game, "missiles", case.me, case.other) else None
