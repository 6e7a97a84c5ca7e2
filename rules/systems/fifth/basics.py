"""The answers to the engine's hooks for turns, movement, conditions, dying and rests."""

from collections.abc import Iterable, Sequence
from types import ModuleType

from rules.combat import aggression
from rules.combat.tactical_system import TacticalSystem
from rules.engine.conditions import Ability, Condition, can, conditions_of
from rules.engine.effects import relieve
from rules.engine.pools import recharge
from rules.engine.speed import can_move, speed
from rules.engine.step import Step
from rules.engine.system import Occasion
from rules.state.creature import Senses
from rules.state.footprint import EIGHTHS
from rules.state.options import BaseOptions
from rules.state.sheet import Mode, Refill
from rules.state.zones import Contact, Zone
from rules.systems.fifth import (
    bans,
    conditions,
    dying,
    falling,
    gm,
    hiding,
    opportunity,
    ready,
    rests,
    senses,
    speeds,
    states,
    travel,
)
from rules.systems.fifth.granted import flag
from rules.systems.fifth.implied import implied_by, imply
from rules.systems.fifth.model.creature import Attempt, Creature, Game, Play
from rules.systems.fifth.model.flags import BODILESS, INTERPOSED, effect_with
from rules.systems.fifth.model.options import Options
from rules.systems.fifth.model.terms import CONDITIONS
from rules.systems.fifth.resolving import zones
from rules.systems.fifth.rulebook import render

PARTS: tuple[ModuleType, ...] = (
    aggression,
    conditions,
    falling,
    gm,
    opportunity,
    ready,
    rests,
    states,
    travel,
)
"""Modules of steps and conditions, besides those that `system.py` finds by itself."""


class Basics(TacticalSystem):
    concealing = frozenset({"stealth", "invisible"})
    counts: tuple[str, ...] = ("exhaustion",)
    always_used = (
        *TacticalSystem.always_used, "cast", "use", "charge", "cleave", "off_hand",
        "attack_unseen", "hit_die",
    )  # fmt: skip
    check_words = {
        **TacticalSystem.check_words,
        "death_save": ("passes a death save", "fails a death save"),
        "first_aid": ("tends to {whom}", "fails to help {whom}"),
        "landing": ("lands on its feet", "loses its footing"),
    }
    reaction_words = {
        "opportunity": ("{who} takes an Opportunity Attack on {whom}!", "{who} strikes!"),
        "overwatch": ("{who} was ready for {whom}!", "{who} was ready, and acts!"),
    }
    plain_results = {
        **TacticalSystem.plain_results,
        "ready": ("readied", True),
    }

    def rulebook(self, options: Options) -> str:
        return render(options)

    # Conditions

    def lasting(self, conditions: Iterable[str]) -> set[str]:
        had = frozenset(conditions)
        return super().lasting(had) - implied_by(had) - {"readied"}

    def listed_conditions(self, creature: Creature) -> list[str]:
        return sorted(creature.conditions.intersection((*CONDITIONS, "dead")))

    def passing_figures(self, creature: Creature) -> dict[str, str]:
        figures = {
            "Temporary Hit Points": creature.temp_health,
            "Maximum lowered by": creature.drained,
        }
        return {label: str(amount) for label, amount in figures.items() if amount}

    def is_immune(self, game: Game, creature: Creature, condition: str) -> bool:
        return bans.is_immune(game, creature, condition)

    def ban_on(self, creature: Creature, ability: Ability) -> Condition | None:
        return bans.ban_on(creature, ability)

    def senses_of(self, creature: Creature) -> Senses:
        return senses.senses_of(creature)

    def check_may_attack(self, attempt: Attempt, target: Creature) -> None:
        senses.check_not_charmed_by(attempt, target)

    def meet_zones(self, play: Play, met: list[tuple[str, str, Contact]]) -> list[Step]:
        return list(zones.meetings(play.game, met))

    def check_zone(self, zone: Zone, place: str) -> None:
        zones.check_work(zone, place)

    def settled(self, play: Play, changed: list[str] | None, before: Game) -> None:
        if play.game.zones or before.zones:
            zones.keep_effects_within(play)
        hiding.find_the_exposed(play, changed, before)
        for id, creature in play.game.creatures.items():
            if creature.implied or (creature.conditions and implied_by(creature.conditions)):
                imply(play, id)

    def condition_changed(self, play: Play, id: str, name: str, *, on: bool) -> None:
        if name == "readied" and not on:
            ready.drop_held_spell(play, id)

    # Readied actions

    def watchers(self, game: Game, occasion: Occasion) -> list[Step]:
        return ready.watchers(game, occasion)

    # Hit Points

    def land(self, play: Play, id: str, dice: str) -> None:
        falling.land(play, id, dice)

    def at_zero(self, play: Play, id: str) -> None:
        dying.drop(play, id)

    def above_zero(self, play: Play, id: str) -> None:
        dying.recover(play, id)

    def rested(self, play: Play, id: str, rest: Refill) -> None:
        rests.finish_rest(play, id, rest)

    # Turns

    def place_comes(self, play: Play, id: str) -> None:
        if "dying" in play[id].conditions:
            dying.death_save(play, id)

    def loses_turn(self, game: Game, id: str) -> Condition | None:
        """TURN-3: an Incapacitated creature that can still move gets its turn."""
        creature = game.creatures[id]
        if can(creature, "act") or (can(creature, "move") and can_move(game.options, creature)):
            return None
        causes = [one for one in conditions_of(creature) if "act" in one.forbids]
        own = (one for one in causes if one.name not in creature.implied)
        return next(own, None) or super().loses_turn(game, id)

    def is_cut_short(self, game: Game, id: str) -> bool:
        return self.loses_turn(game, id) is not None

    def turn_missed(self, play: Play, id: str) -> None:
        if can(play[id], "take up space"):
            recharge(play, id)

    def turn_ends(self, play: Play, id: str) -> None:
        if hiding.is_left_in_the_open(play.game, play[id]):
            relieve(play, id, "stealth")

    # The board

    def arrived(self, play: Play, id: str) -> None:
        if (level := play[id].exhaustion) and "exhaustion" not in play[id].conditions:
            play.change(id, exhaustion=0)
            conditions.set_exhaustion(play, id, level)

    def granted_speed(self, creature: Creature, mode: Mode, feet: int) -> int:
        return speeds.granted_speed(creature, mode, feet)

    def changed_speed(self, creature: Creature, mode: Mode, feet: int) -> int:
        return speeds.changed_speed(creature, mode, feet)

    def stays_aloft(self, options: Options, creature: Creature) -> bool:
        if creature.sheet.hovers or flag(creature, "hovers"):
            return can(creature, "take up space")
        is_able = can(creature, "act") and "prone" not in creature.conditions
        return is_able and bool(speed(options, creature, "fly"))

    def passes(self, options: Options, mover: Creature, enemy: Creature) -> bool:
        return speeds.passes(mover, enemy)

    def slows(self, enemy: Creature) -> bool:
        if effect_with(enemy, BODILESS):
            return bool(effect_with(enemy, INTERPOSED))
        return enemy.sheet.size not in EIGHTHS

    def may_share(self, mover: Creature, others: Sequence[Creature]) -> bool:
        return speeds.may_share(mover, others)

    def burden(self, game: Game, mover: Creature) -> int:
        return speeds.burden_of(game, mover)

    def climb_cost(self, options: BaseOptions, mover: Creature) -> int:
        climbs = speeds.granted_speed(mover, "climb", mover.sheet.climb_speed)
        return 1 if climbs else options.climb_cost
