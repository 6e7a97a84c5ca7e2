"""Damage from the moment that it is rolled: reactions, Resistance, Hit Points, and what follows."""

from collections.abc import Iterable
from functools import partial
from typing import Any, ClassVar

from rules.engine.conditions import can
from rules.engine.health import tell_damage
from rules.engine.step import Step
from rules.events import Declared, Roll
from rules.state.sheet import Resistance
from rules.systems.fifth import dying
from rules.systems.fifth.company import company_of
from rules.systems.fifth.granted import granted
from rules.systems.fifth.model.case import Case
from rules.systems.fifth.model.creature import Creature, Game, Play
from rules.systems.fifth.model.doing import Doing
from rules.systems.fifth.model.grants import ResistanceGrant
from rules.systems.fifth.model.outcomes import Alter
from rules.systems.fifth.resolving import formulas
from rules.systems.fifth.resolving.lasting import break_effects, concentration_of
from rules.systems.fifth.resolving.phased import Phased
from rules.systems.fifth.resolving.rolls import with_added
from rules.systems.fifth.resolving.saves import KeepingFocus
from rules.systems.fifth.resolving.triggers import triggered


def resistance_of(
    game: Game, creature: Creature, damage_type: str, doing: Doing | None = None
) -> Resistance | None:
    """Resistance and Vulnerability together come to neither. `doing` is what deals the damage."""
    hows = {creature.sheet.resistances.get(damage_type)}
    case = Case(game, creature, damage_types=(damage_type,))
    if doing:
        case.feature, case.figures = doing.feature, doing.figures
    for grant, _, _ in granted(case, ResistanceGrant):
        if not grant.types or damage_type in grant.types:
            hows.add(grant.how)
    hows.add("resistant" if "petrified" in creature.conditions else None)
    hows.discard(None)
    return "immune" if "immune" in hows else hows.pop() if len(hows) == 1 else None


def by_type(harm: Iterable[tuple[Roll, str]]) -> list[tuple[Roll, str]]:
    """One roll for each type, since Resistance rounds once for each."""
    merged: dict[str, Roll] = {}
    for roll, kind in harm:
        if earlier := merged.get(kind):
            roll = Roll(
                earlier.dice + roll.dice,
                earlier.total + roll.total,
                earlier.modifiers + roll.modifiers,
                expression=f"{earlier.expression} + {roll.expression}",
            )
        merged[kind] = roll
    return [(roll, kind) for kind, roll in merged.items()]


def halve(harm: Iterable[tuple[Roll, str]], cause: str) -> list[tuple[Roll, str]]:
    """Half of the whole, rounded down once: two odd parts leave one point to the later."""
    halves, odd = [], 0
    for roll, kind in harm:
        half, odd = divmod(max(roll.total, 0) + odd, 2)
        halves.append((with_added(roll, cause, half - roll.total), kind))
    return halves


class Wound(Phased, kw_only=True, tag="wound"):
    """The actor takes damage. With `amount` and no `harm`, it has been told already."""

    source: str | None = None
    doing: Doing | None = None
    harm: tuple[tuple[Roll, str], ...] = ()
    halved: bool = False
    critical: bool = False
    ranged: bool = False
    amount: int = 0
    dealt: tuple[tuple[str, int], ...] = ()
    endures: bool = False
    """It is left with 1 Hit Point, if it would have none."""
    felled: bool = False

    phases: ClassVar[tuple[str, ...]] = ("taking_damage", "dropping", "loss", "damaged")
    moments: ClassVar[tuple[str, ...]] = ("taking_damage",)

    def facts(self) -> dict[str, Any]:
        """For `Case`."""
        kinds = [kind for kind, amount in self.dealt if amount] or [kind for _, kind in self.harm]
        facts = {"critical": self.critical, "ranged": self.ranged, "damage_types": tuple(kinds)}
        facts["dealt"] = self.amount
        if self.doing:
            return facts | {"feature": self.doing.feature, "figures": self.doing.figures}
        return facts

    def triggers(self, play: Play, moment: str, id: str, other: str | None) -> list[Step]:
        """As `triggered`, with its facts."""
        if moment not in company_of(play.game).waiting:
            return []
        return triggered(play, moment, id, other, **self.facts())

    def on_taking_damage(self, play: Play) -> None:
        if self.harm:
            play.push(*self.triggers(play, "taking_damage", self.actor, self.source))

    def on_dropping(self, play: Play) -> None:
        if self.harm:
            source = self.source if self.source in play.game.creatures else None
            harm, halved = by_type(self.harm), self.halved
            if halved and harm[1:]:
                harm, halved = halve(harm, "Half damage"), False
            meets = partial(resistance_of, play.game, play[self.actor], doing=self.doing)
            parts = tell_damage(
                play, source, self.actor, harm, "DAMAGE-1", halved=halved, resistance_to=meets
            )
            self.dealt = tuple([(part.damage_type, part.amount) for part in parts])
            self.amount = sum([part.amount for part in parts])
        victim = play[self.actor]
        if 0 < victim.health <= self.amount - victim.temp_health:
            play.push(*self.triggers(play, "dropping", self.actor, self.source))

    def on_loss(self, play: Play) -> None:
        id, victim = self.actor, play[self.actor]
        if not (self.amount and can(victim, "take up space")):
            self.amount = 0
            return
        lost = self.amount - victim.temp_health
        if victim.temp_health:
            play.change(id, temp_health=max(-lost, 0))
            if lost >= 0:
                break_effects(play, id, "no_temporary")
        if self.endures and lost >= victim.health:
            lost = victim.health - 1
            play.tell(Declared(actor=id, action="endure", verb="stays standing", rule="DAMAGE-1"))
        break_effects(play, id, "damaged")
        if lost > 0:
            knock_out = bool(self.doing and self.doing.knock_out and not self.ranged)
            dying.lose_health(play, id, lost, critical=self.critical, knock_out=knock_out)
        self.felled = bool(victim.health and not play[id].health)

    def on_damaged(self, play: Play) -> None:
        if not self.amount:
            return
        id, source = self.actor, self.source
        steps = self._saves(play) if play[id].effects else []
        steps += self.triggers(play, "damaged", id, source)
        if not can(play[id], "take up space"):
            steps += triggered(play, "death", id, source)
        if source is not None and source in play.game.creatures:
            break_effects(play, source, "deals_damage")
            steps += self.triggers(play, "dealt_damage", source, id)
            if self.felled:
                steps += self.triggers(play, "kill", source, id)
        play.push(*steps)

    def _saves(self, play: Play) -> list[Step]:
        """To keep its concentration, and to end the effects that damage may end."""
        id, dc = self.actor, min(max(self.amount // 2, 10), 30)
        steps: list[Step] = []
        if concentration_of(play[id]):
            steps.append(KeepingFocus(actor=id, ability="con", dc=dc, kind="concentration"))
        repeats: Any = play.system.steps["repeat"]
        return [*steps, *repeats.due(play, id, "damage")]

    def gap(self, play: Play) -> int | None:
        is_settled = self.endures if self.phase == "dropping" else not (self.harm or self.amount)
        return 0 if is_settled else None

    def alter(self, play: Play, doing: Doing, outcome: Alter) -> None:
        if self.phase == "dropping":
            self.endures = True
            return
        name, harm = doing.feature.name, by_type(self.harm)
        if outcome.how == "cancel":
            harm = []
        elif outcome.how == "halve":
            harm = halve(harm, name)
        elif outcome.dice and harm:
            left = formulas.roll(play, doing, outcome.dice).total
            for index, (one, kind) in enumerate(harm):
                change = left if outcome.how == "add" else -min(left, max(one.total, 0))
                harm[index], left = (with_added(one, name, change), kind), left - abs(change)
        self.harm = tuple(harm)
