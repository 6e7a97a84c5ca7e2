"""The system itself: what it is made of, and its answers to the engine's hooks."""

from collections.abc import Sequence
from typing import Any

from rules import actions as shared_actions
from rules import gm as shared_gm
from rules.engine.budget import Budget
from rules.engine.conditions import Condition
from rules.engine.system import modules_in
from rules.events import Checked, Roll
from rules.reading import ReadingError
from rules.state.sheet import BaseSheet, Refill, Resistance
from rules.systems import FIFTH
from rules.systems.fifth import actions, hooks, registry, resolving
from rules.systems.fifth.basics import PARTS, Basics
from rules.systems.fifth.bodies import Bodies
from rules.systems.fifth.budget import experience_budget
from rules.systems.fifth.characters.builder import FifthBuilder
from rules.systems.fifth.characters.changing import leave_shape
from rules.systems.fifth.compendium import FifthCompendium
from rules.systems.fifth.model.creature import Creature, Effect, Game, Play
from rules.systems.fifth.model.faults import faults_within
from rules.systems.fifth.model.options import Options
from rules.systems.fifth.model.sheet import HIT_POINTS, Sheet
from rules.systems.fifth.model.terms import ABILITIES, DAMAGE_TYPES, SKILLS
from rules.systems.fifth.resolving import upkeep
from rules.systems.fifth.resolving.effect_words import effect_words
from rules.systems.fifth.resolving.lasting import CONCENTRATING, end_effects
from rules.systems.fifth.resolving.paying import is_noted
from rules.systems.fifth.resolving.phased import hurry
from rules.systems.fifth.resolving.rolls import roll_d20
from rules.systems.fifth.resolving.second_chance import SecondChance
from rules.systems.fifth.resolving.triggers import triggered
from rules.systems.fifth.resolving.wounds import Wound, resistance_of
from rules.systems.fifth.tactics.repertoire import FifthRepertoire

_LONGEST_TRAIL = 12


class Fifth(Bodies):
    name, title, about = FIFTH.name, FIFTH.title, FIFTH.about
    presets = {"standard": {}, "tactical": {"flanking": True, "charge": True}}
    preset_words = FIFTH.presets
    suggested = FIFTH.suggested
    sheet = Sheet
    options = Options
    builder = FifthBuilder()
    compendium = FifthCompendium()
    repertoire = FifthRepertoire()
    creature = Creature
    effect = Effect

    saves = tuple(name.lower() for name in ABILITIES.values())
    checks = (*saves, "initiative", *SKILLS)
    damage_types = DAMAGE_TYPES
    health_name = HIT_POINTS
    tests = registry.need
    """Those that a requirement on a sheet may name."""

    secret_prompts = True
    public = ("type",)
    statistics = tuple(
        name
        for name in Sheet.__struct_fields__
        if name
        not in (*BaseSheet.__struct_fields__, "type", "build", "true_form", "workings", "tactics")
    )

    counts = (*Basics.counts, "temp_health", "drained")

    def encounter_budget(
        self, party: Sequence[Creature], foes: Sequence[Creature]
    ) -> Budget | None:
        return experience_budget(party, foes)

    def tallies(self, creature: Creature) -> dict[str, int]:
        passed, failed = creature.death_saves
        more = {"saves_passed": passed, "saves_failed": failed, "counted": int(creature.counted)}
        if creature.max_health != creature.sheet.max_health:
            more["max_health"] = creature.max_health
        return super().tallies(creature) | {name: count for name, count in more.items() if count}

    def sheet_entry(self, entry: dict[str, Any]) -> dict[str, Any]:
        # Here, so that a stored game is played without the SRD's readers.
        from rules.systems.fifth.entries import expanded

        return expanded(entry)

    def condition_changed(self, play: Play, id: str, name: str, *, on: bool) -> None:
        super().condition_changed(play, id, name, on=on)
        upkeep.follow_condition(play, id, name, on=on)

    def condition(self, name: str) -> Condition:
        known = super().condition(name)
        if spell := name.startswith(CONCENTRATING) and name.removeprefix(CONCENTRATING):
            known.words = f"concentrates on {spell}", f"stops concentrating on {spell}"
        return known

    def is_saved(self, effect: Effect) -> bool:
        return effect.lasts != "released"

    def check_effect(self, effect: Effect, place: str) -> None:
        for at, problem in faults_within(Sheet, place, effect):
            raise ReadingError(problem, at)

    def describe_effect(self, effect: Effect) -> str:
        return effect_words(effect)

    def effect_ended(self, play: Play, id: str, effect: Effect) -> None:
        upkeep.follow_effect(play, id, effect)
        leave_shape(play, id, effect)
        super().effect_ended(play, id, effect)

    def resistance(self, game: Game, creature: Creature, damage_type: str) -> Resistance | None:
        return resistance_of(game, creature, damage_type)

    def hurt(self, play: Play, id: str, amount: int) -> None:
        hurry(play, Wound(actor=id, amount=amount))

    def rested(self, play: Play, id: str, rest: Refill) -> None:
        if rest == "long_rest":
            play.change(id, temp_health=0, drained=0)
            end_effects(play, id, lambda one: one.lasts == "long_rest")
        else:
            hurry(play, *triggered(play, "short_rest", id))
        super().rested(play, id, rest)

    def call_judged(self, play: Play, id: str, checked: Checked) -> None:
        play.push(SecondChance(actor=id, checked=checked))

    def roll_initiative(self, play: Play, id: str) -> Roll:
        hurry(play, *triggered(play, "initiative", id))
        return roll_d20(play, id, "initiative", "initiative")

    def roll_ability(self, play: Play, id: str, kind: str, ability: str) -> Roll:
        return roll_d20(play, id, kind, ability)

    def place_comes(self, play: Play, id: str) -> None:
        upkeep.open_turn(play, id)
        super().place_comes(play, id)

    def turn_begins(self, play: Play, id: str) -> None:
        if play[id].sheet.charges:
            play.change(id, trail=(play[id].at,))
        super().turn_begins(play, id)
        play.push(*upkeep.opening_steps(play, id))

    def turn_missed(self, play: Play, id: str) -> None:
        hurry(play, *upkeep.opening_steps(play, id))
        super().turn_missed(play, id)
        hurry(play, *upkeep.closing_steps(play, id))
        upkeep.close_turn(play, id)

    def turn_ends(self, play: Play, id: str) -> None:
        if not is_noted(play.game, upkeep.CLOSED):
            hurry(play, *upkeep.closing_steps(play, id))
        upkeep.close_turn(play, id)
        super().turn_ends(play, id)

    def combat_ends(self, play: Play, id: str) -> None:
        end_effects(play, id, lambda one: one.lasts in upkeep.WITHIN_A_ROUND)
        play.change(id, owed=(), trail=())
        super().combat_ends(play, id)

    def moved(self, play: Play, id: str) -> None:
        if trail := play[id].trail:
            play.change(id, trail=(*trail[-_LONGEST_TRAIL:], play[id].at))
        super().moved(play, id)

    def leaving(self, play: Play, id: str) -> None:
        upkeep.let_go_of(play, id)
        super().leaving(play, id)


SYSTEM = Fifth(
    *(one for one in modules_in(shared_actions) if not one.__name__.endswith(".power")),
    *modules_in(shared_gm),
    *PARTS,
    *(module for package in (resolving, hooks, actions) for module in modules_in(package)),
)
