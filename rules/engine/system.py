"""A game system: the hooks by which the engine asks about the game being played."""

from collections.abc import Iterable, Mapping, Sequence
from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType
from typing import Any

from msgspec import Struct

from rules.engine.attempt import AnyAttempt
from rules.engine.budget import Budget
from rules.engine.checks import roll_check, skill
from rules.engine.conditions import Blow, Condition, Marker, can, forbidding
from rules.engine.definition import Definition
from rules.engine.effects import afflict
from rules.engine.health import damage, roll_damage, set_health
from rules.engine.marks import mark, unmark
from rules.engine.play import AnyPlay
from rules.engine.speed import speed
from rules.engine.step import Step
from rules.events import Checked, Modifier, Roll, Stepped
from rules.grid.board import GridKind, Square
from rules.state.creature import Call
from rules.state.footprint import EIGHTHS
from rules.state.game import Game
from rules.state.options import BaseOptions
from rules.state.powers import BasePower
from rules.state.sheet import BaseSheet, Mode, Refill, Resistance
from rules.state.systems import load_system
from rules.state.zones import Contact, Zone


class Occasion(Struct, frozen=True, omit_defaults=True):
    """Something that `subject` does, which triggers of these `kinds` may answer."""

    subject: str
    kinds: tuple[str, ...]
    target: str | None = None
    next_place: Square | None = None


def modules_in(package: ModuleType) -> list[ModuleType]:
    """Imports every module of a package, so that adding an action is adding a file."""
    found = iter_modules(package.__path__, f"{package.__name__}.")
    return [import_module(module.name) for module in found]


class System(Definition):
    """Subclass it, set what differs, and make one instance. Every hook has a plain default."""

    def condition(self, name: str) -> Condition:
        """The kind of condition or effect of that name. An unlisted one does nothing by itself."""
        return self.conditions.get(name) or Marker(name)

    def condition_name(self, typed: str, creature: Any = None) -> str | None:
        """The condition that somebody means, perhaps on a `creature`; None if there is none."""
        return name if (name := typed.strip().lower()) in self.conditions else None

    def lasting(self, conditions: Iterable[str]) -> set[str]:
        """Those that still make sense without the data that they came with."""
        return set(conditions)

    def is_saved(self, effect: Any) -> bool:
        """Whether the effect still makes sense once those conditions are gone."""
        return True

    def listed_conditions(self, creature: Any) -> list[str]:
        """Those that a scenario's outcome lists."""
        return sorted(creature.conditions)

    def passing_figures(self, creature: Any) -> dict[str, str]:
        """By label, what its card should show besides its Health, conditions and pools."""
        return {}

    def is_immune(self, game: Game[Any, Any], creature: Any, condition: str) -> bool:
        return False

    def ban_on(self, creature: Any, ability: str) -> Condition | None:
        """For a creature with effects: one that forbids this, though it is no condition."""
        return None

    def why_not_on(self, grid: GridKind) -> str:
        """The refusal of a grid that is not among its `grids`."""
        return f"{self.title} cannot be played {'with no grid' if grid == 'none' else 'on hexes'}."

    def powers_of(self, creature: Any) -> Sequence[BasePower]:
        """Those that it can use. Any with limited uses needs its `pool` on the sheet."""
        return ()

    def commands_without_token(self) -> tuple[str, ...]:
        """The actions that a character can take from its sheet, on the board or off it."""
        return self.builder.own_commands if self.builder else ()

    def rulebook(self, options: Any) -> str | None:
        """Markdown, in which each rule starts a list item with its id in bold."""
        return None

    def coverage(self) -> str | None:
        """For a system with a published source: how much of that it judges, and what is left."""
        return None

    def encounter_budget(self, party: Sequence[Any], foes: Sequence[Any]) -> Budget | None:
        """Its own measure of how hard a fight is, which the GM is shown beside the odds."""
        return None

    def starter_bestiary(self) -> Sequence[dict[str, Any]]:
        """What a new campaign's bestiary holds, each as a `side` and a `sheet` in plain data."""
        return ()

    def sheet_entry(self, entry: dict[str, Any]) -> dict[str, Any]:
        """A scenario's creature, with its sheet's fields in place of any keys of the system's own.

        Raises `ReadingError`, with a place inside the entry.
        """
        return entry

    def condition_changed(self, play: AnyPlay, id: str, name: str, *, on: bool) -> None:
        """It has gained or lost the condition."""

    def describe_effect(self, effect: Any) -> str:
        """In words, what it does besides its `adjustments`."""
        return ""

    def effect_ended(self, play: AnyPlay, id: str, effect: Any) -> None:
        """It has lost the effect, for whatever reason."""

    # Health

    def resistance(
        self, game: Game[Any, Any], creature: Any, damage_type: str
    ) -> Resistance | None:
        sheet: BaseSheet = creature.sheet
        return sheet.resistance_to(damage_type)

    def sheet_defences(self, game: Game[Any, Any], blow: Blow[Any, Any]) -> Sequence[Modifier]:
        """What the target's sheet adds to its AC against this blow. Previews keep it secret."""
        return ()

    def hurt(self, play: AnyPlay, id: str, amount: int) -> None:
        set_health(play, id, play[id].health - amount)

    def at_zero(self, play: AnyPlay, id: str) -> None:
        """Its Health is to be 0."""
        mark(play, id, "dead", health=0)

    def above_zero(self, play: AnyPlay, id: str) -> None:
        """Its Health has been set above 0."""
        unmark(play, id, "dead")

    def rested(self, play: AnyPlay, id: str, rest: Refill) -> None:
        """Its pools have been refilled, and its effects that last until a rest have ended."""
        if rest == "long_rest":
            set_health(play, id, play[id].sheet.max_health)

    # Turns

    def roll_initiative(self, play: AnyPlay, id: str) -> Roll:
        return roll_check(play, id, "initiative", [skill(play[id], "initiative")])

    def roll_ability(self, play: AnyPlay, id: str, kind: str, ability: str) -> Roll:
        """A check or a save that is asked for by the name of a number on the sheet."""
        return roll_check(play, id, kind, [skill(play[id], ability)], ability=ability)

    def answer_call(self, play: AnyPlay, id: str, call: Call) -> Checked:
        """Rolls what is called for, and judges it by the call's DC if any. It tells nobody."""
        roll = self.roll_ability(play, id, call.kind, call.ability)
        return Checked(
            actor=id,
            purpose=call.kind,
            ability=call.ability,
            roll=roll,
            against=call.dc,
            against_from="gm",
            success=None if call.dc is None else roll.total >= call.dc,
        )

    def call_judged(self, play: AnyPlay, id: str, checked: Checked) -> None:
        """It has openly passed or failed what the GM called for. Nothing has yet come of that."""

    def roll_values(self, options: Any, creature: Any) -> Mapping[str, int]:
        """What `@name` reads when its player rolls in the chat."""
        return dict(creature.sheet.named_numbers())

    def place_comes(self, play: AnyPlay, id: str) -> None:
        """Its place in the order has come, whether or not it will get its turn."""

    def loses_turn(self, game: Game[Any, Any], id: str) -> Condition | None:
        """The condition for which its turn would be passed over, if there is one."""
        return forbidding(game.creatures[id], "act")

    def is_cut_short(self, game: Game[Any, Any], id: str) -> bool:
        """Whether its turn, which has begun, is ended for it."""
        return False

    def turn_begins(self, play: AnyPlay, id: str) -> None:
        """It has been given the turn."""

    def turn_missed(self, play: AnyPlay, id: str) -> None:
        """It cannot act, so its turn has been passed over."""

    def turn_ends(self, play: AnyPlay, id: str) -> None:
        """Its turn is about to pass on."""

    def late_turn(self, play: AnyPlay) -> str | None:
        """Everybody's place has come. Gives a creature that gets a turn before the round ends."""
        return None

    def will_act(self, game: Game[Any, Any], id: str) -> bool:
        """Whether it will take a turn in the next round. While nobody will, play waits."""
        return self.loses_turn(game, id) is None

    def round_ends(self, play: AnyPlay) -> None:
        """Every turn of the round is over."""

    def combat_ends(self, play: AnyPlay, id: str) -> None:
        """Called for each creature on the board."""

    # The board

    def arrived(self, play: AnyPlay, id: str) -> None:
        """It has been put on the board with its Health and its conditions."""

    def leaving(self, play: AnyPlay, id: str) -> None:
        """It is about to be taken off the board."""

    def drag(self, play: AnyPlay, mover: Any) -> list[Stepped]:
        """`mover`, as it was, has taken a step. Moves whoever goes along; gives their steps."""
        return []

    def moved(self, play: AnyPlay, id: str) -> None:
        """Its place or its size has changed."""

    def meet_zones(self, play: AnyPlay, met: list[tuple[str, str, Contact]]) -> list[Step]:
        """The steps that follow from each creature's having met each zone in that way."""
        return []

    def check_zone(self, zone: Zone, place: str) -> None:
        """Raises `ReadingError` if it cannot read what a zone in a file `does`."""

    def check_effect(self, effect: Any, place: str) -> None:
        """Raises `ReadingError` if an effect from a file has a fault that its types allow."""

    def granted_speed(self, creature: Any, mode: Mode, feet: int) -> int:
        """Its speed of that kind before any bonus or penalty. `feet` is the sheet's."""
        return feet

    def changed_speed(self, creature: Any, mode: Mode, feet: int) -> int:
        """That speed, if it is not 0, after the system's own bonuses and penalties."""
        return feet

    def stays_aloft(self, options: Any, creature: Any) -> bool:
        """Whether it can stay in the air. One that cannot falls once an action has played out."""
        return bool(speed(options, creature, "fly")) and can(creature, "act")

    def passes(self, options: Any, mover: Any, enemy: Any) -> bool:
        """Whether the mover may go through the space of an enemy that bars the way."""
        return False

    def slows(self, enemy: Any) -> bool:
        """Whether the enemy's space is difficult ground."""
        return True

    def may_share(self, mover: Any, others: Sequence[Any]) -> bool:
        """Whether the mover may stay in a square that the others are in (SIZE-2 and SIZE-3)."""
        sizes = [other.sheet.size for other in others]
        if any(size not in EIGHTHS for size in sizes):
            return False
        own = mover.sheet.size
        return own not in EIGHTHS or sum(EIGHTHS[size] for size in (own, *sizes)) <= 8

    def squeezes(self, mover: Any) -> bool:
        """Whether a large mover may go wherever a small one may. It must fit where it stops."""
        return False

    def is_hindered_by(self, zone: Any, mover: Any) -> bool:
        """Whether a zone that is difficult ground is so for this mover."""
        return True

    def is_barred_by(self, game: Game[Any, Any], zone: Any, mover: Any, mode: Mode) -> bool:
        """Whether a zone that is not solid keeps this mover out all the same."""
        return False

    def is_unhindered(self, mover: Any) -> bool:
        """Whether it ignores difficult ground."""
        return False

    def is_tracked_by(self, game: Game[Any, Any], creature: Any, side: str) -> bool:
        """Whether one of its effects tells that side where it is."""
        return False

    def burden(self, game: Game[Any, Any], mover: Any) -> int:
        """The extra feet that each foot of its movement costs, whatever the ground."""
        return 0

    def climb_cost(self, options: BaseOptions, mover: Any) -> int:
        """The feet of movement that each foot of its climb takes."""
        return options.climb_cost

    def land(self, play: AnyPlay, id: str, dice: str) -> None:
        """It has fallen far enough to take these dice of damage."""
        damage(play, None, id, roll_damage(play, None, [(dice, "")]), "HEIGHT-5")
        if "prone" in self.conditions:
            afflict(play, id, "prone")

    def settled(self, play: AnyPlay, changed: list[str] | None, before: Game[Any, Any]) -> None:
        """These creatures have changed since `before`; None stands for the board or the options."""

    # Reactions

    def check_may_attack(self, attempt: AnyAttempt, target: Any) -> None:
        """Refuses an attack that the actor's state forbids."""

    def watchers(self, game: Game[Any, Any], occasion: Occasion) -> list[Step]:
        """The steps of those who interrupt the occasion."""
        return []

    def after_aggression(self, actor: str, targets: tuple[str, ...]) -> list[Step]:
        """The steps that follow a hostile act."""
        return []

    def tallies(self, creature: Any) -> dict[str, int]:
        """Its own counts on a creature, for whoever may see that creature's Health."""
        return {name: count for name in self.counts if (count := getattr(creature, name))}

    def describe_watch(self, game: Game[Any, Any], creature: Any) -> tuple[str, bool] | None:
        """Its readied response as a sentence, and whether that waits for the GM's word."""
        return None

    def zone(self, attempt: AnyAttempt, trigger: dict[str, Any] | None) -> tuple[Square, ...]:
        """The squares that a trigger watches: the one given, or the one that is set."""
        return ()


def system_named(name: str) -> System:
    """Raises `ReadingError` if none of that name is installed."""
    system: System = load_system(name)
    return system


def system_of(game: Game) -> System:
    return system_named(game.system)
