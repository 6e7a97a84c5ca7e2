"""The system itself: what it is made of, and its answers to the engine's hooks."""

from collections.abc import Iterable, Sequence
from importlib.resources import files
from typing import Any

import msgspec

from rules import actions as shared_actions
from rules import gm as shared_gm
from rules.combat import aggression, reposition
from rules.combat.stealth import expose
from rules.combat.tactical_system import TacticalSystem
from rules.engine.conditions import can
from rules.engine.gm_command import running_combat
from rules.engine.health import heal
from rules.engine.marks import unmark
from rules.engine.step import Step
from rules.engine.system import Occasion, modules_in
from rules.events import Modifier
from rules.grid.board import GridKind
from rules.state.footprint import RANK
from rules.state.order import in_initiative_order
from rules.state.sheet import Refill
from rules.systems.sightline import (
    actions,
    conditions,
    gm,
    overwatch,
    provoking,
    reactions,
    strike,
    surprise,
)
from rules.systems.sightline.charging import running
from rules.systems.sightline.dying import fall, lose_turn, recover
from rules.systems.sightline.heroes import advancing
from rules.systems.sightline.heroes.builder import HeroBuilder
from rules.systems.sightline.holds import can_drag, check_free_to_attack
from rules.systems.sightline.knacks.circumstances import Case
from rules.systems.sightline.knacks.numbers import defences, granting
from rules.systems.sightline.knacks.triggers import answer
from rules.systems.sightline.monsters import monster_sheets
from rules.systems.sightline.options import PRESETS, Options
from rules.systems.sightline.repertoire import SightlineRepertoire
from rules.systems.sightline.rulebook import render
from rules.systems.sightline.sheet import Power, Sheet
from rules.systems.sightline.state import Attempt, Blow, Creature, Game, Play


class Sightline(TacticalSystem):
    name = "sightline"
    title = "Sightline"
    about = "Our own tactical rules, judged by the table: charges, Overwatch and grapples."
    sheet = Sheet
    options = Options
    creature = Creature
    repertoire = SightlineRepertoire()
    builder = HeroBuilder()
    grids = ("squares",)
    presets = PRESETS
    suggested = {"height": True}
    preset_words = {
        "standard": "Every rule in the rulebook is in play.",
        "charger": (
            "Manoeuvres against CMD, opportunity attacks on any move, 5/10/5 diagonals, "
            "square footprints."
        ),
        "void": (
            "Cards in place of the d20, no opportunity attacks, no slipping past larger enemies."
        ),
    }

    saves = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
    checks = (
        *saves, "initiative", "acrobatics", "fly", "swim", "stealth", "perception", "first_aid",
        "sling",
    )  # fmt: skip
    damage_types = (
        "acid", "bludgeoning", "cold", "fire", "lightning", "piercing", "poison", "slashing",
        "void",
    )  # fmt: skip

    statistics = (
        "tags", "traits", "minion", "max_grapples", "ac", "cmd", "modifiers", "resistances",
        "weapons", "powers", "knacks", "reactions", "yields",
    )  # fmt: skip
    check_words = {
        **TacticalSystem.check_words,
        "throw": ("throws true", "throws wide"),
        "grapple": ("gets hold of {whom}", "fails to get hold of {whom}"),
        "push": ("overpowers {whom}", "fails to shift {whom}"),
        "first_aid": ("stabilizes {whom}", "fails to stabilize {whom}"),
        "charge_terrain": ("stays up on the rough ground", "stumbles on the rough ground"),
        "charge_turn": ("makes the turn", "fails to make the turn"),
        "charge_stop": ("charges on through the blow", "is stopped by the blow"),
    }
    reaction_words = {
        "overwatch": (
            "{who} was on Overwatch, and interrupts {whom}!",
            "{who} was on Overwatch, and responds!",
        ),
        "opportunity": ("{who} takes an opportunity attack on {whom}!", "{who} strikes!"),
        "brace": ("{who} was Braced, and strikes {whom} first!", "{who} was Braced, and strikes!"),
    }
    plain_results = {
        **TacticalSystem.plain_results,
        "brace": ("braced", True),
        "overwatch": ("overwatch", True),
        "take_cover": ("covering", True),
    }

    def lasting(self, conditions: Iterable[str]) -> set[str]:
        return super().lasting(conditions) - {"overwatch"}

    def why_not_on(self, grid: GridKind) -> str:
        return f"{super().why_not_on(grid)} Its charge turns and scatter are defined on squares."

    def powers_of(self, creature: Creature) -> Sequence[Power]:
        return creature.sheet.powers

    def rulebook(self, options: Options) -> str:
        return render(options)

    def starter_bestiary(self) -> Sequence[dict[str, Any]]:
        export = msgspec.json.decode(files(__package__).joinpath("bestiary.json").read_bytes())
        return [*export["entries"], *({"side": "foes", "sheet": one} for one in monster_sheets())]

    def hurt(self, play: Play, id: str, amount: int) -> None:
        if "grasping" in play[id].conditions:
            lose_turn(play, id)
            return
        was_up = play[id].health > 0
        if was_up and amount >= play[id].health and play[id].sheet.knacks:
            play.change(id, health=0)
            answer(play, id, "would_fall")
            amount = 0
        super().hurt(play, id, amount)
        if was_up and not play[id].health:
            answer(play, id, "falls")

    def sheet_defences(self, game: Game, blow: Blow) -> Sequence[Modifier]:
        kind = "ranged" if blow.ranged else "melee"
        return defences(Case(game, blow.target, blow.attacker, (kind,)))

    def is_immune(self, game: Game, creature: Creature, condition: str) -> bool:
        return any(condition in knack.immune for knack in creature.sheet.knacks)

    def is_unhindered(self, mover: Creature) -> bool:
        return bool(mover.sheet.knacks and granting(mover, "ignores_difficult_ground"))

    def turn_begins(self, play: Play, id: str) -> None:
        if not play.is_setting_up:
            answer(play, id, "turn_start")

    def turn_ends(self, play: Play, id: str) -> None:
        answer(play, id, "turn_end")

    def at_zero(self, play: Play, id: str) -> None:
        if not play[id].conditions & {"grasping", "dead"}:
            fall(play, id)

    def above_zero(self, play: Play, id: str) -> None:
        recover(play, id)

    def rested(self, play: Play, id: str, rest: Refill) -> None:
        """REST-1."""
        most = play[id].sheet.max_health
        wanted = most if rest == "long_rest" else max(play[id].health, -(-most // 2))
        if wanted > play[id].health:
            heal(play, id, id, wanted - play[id].health, None, "REST-1")

    def place_comes(self, play: Play, id: str) -> None:
        play.change(id, slipped_free=False)

    def turn_missed(self, play: Play, id: str) -> None:
        if (combat := play.game.combat) and "surprised" in play[id].conditions:
            play.change_combat(owed=(*combat.owed, id))

    def late_turn(self, play: Play) -> str | None:
        """SURPRISE-4: one who was skipped for Surprise, and has since become aware."""
        combat = running_combat(play)
        owed = (play[id] for id in combat.order if id in combat.owed)
        return next((o.id for o in owed if "reeling" in o.conditions and can(o, "act")), None)

    def will_act(self, game: Game, id: str) -> bool:
        return super().will_act(game, id) or surprise.is_noticing(game, game.creatures[id])

    def round_ends(self, play: Play) -> None:
        game = play.game
        for one in in_initiative_order(game, game.creatures.values()):
            if "grasping" in one.conditions and not one.spared:
                lose_turn(play, one.id)
            if surprise.is_noticing(game, one):
                unmark(play, one.id, "surprised")
            play.change(one.id, spared=False, noticed=())

    def combat_ends(self, play: Play, id: str) -> None:
        play.change(id, spared=False, slipped_free=False)

    def arrived(self, play: Play, id: str) -> None:
        play.change(id, spared=False)

    def can_drag(self, options: Options, grappler: Creature, held: Creature) -> bool:
        return can_drag(options, grappler, held)

    def passes(self, options: Options, mover: Creature, enemy: Creature) -> bool:
        """MOVE-5."""
        gap = RANK[enemy.sheet.size] - RANK[mover.sheet.size]
        slips_under = options.pass_larger_enemies and gap >= options.pass_size_gap
        slips = "slips_past_enemies" in mover.sheet.traits or granting(mover, "slips_past_enemies")
        return slips_under or bool(slips)

    def settled(self, play: Play, changed: list[str] | None, before: Game) -> None:
        expose(play, changed, before)

    def check_may_attack(self, attempt: Attempt, target: Creature) -> None:
        check_free_to_attack(attempt, target)

    def watchers(self, game: Game, occasion: Occasion) -> list[Step]:
        return overwatch.watchers(game, occasion)

    def after_aggression(self, actor: str, targets: tuple[str, ...]) -> list[Step]:
        return [surprise.Aftermath(actor=actor, targets=targets)]


SYSTEM = Sightline(
    *modules_in(shared_actions),
    *modules_in(shared_gm),
    *modules_in(actions),
    *(aggression, conditions, gm, overwatch, provoking, reactions, running, strike, surprise),
    advancing,
    reposition,
)
