"""The seam between tactics and a system: what a creature could do, and how it is asked for."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal

from msgspec.structs import replace

from rules.actions.altitude import ChangeAltitude
from rules.combat.areas import burst, spray
from rules.combat.feet import feet_left
from rules.engine.action import Action
from rules.engine.attempt import AnyAttempt
from rules.engine.conditions import Blow, Factor
from rules.engine.modifiers import collect
from rules.engine.pools import left_in, pools_of
from rules.engine.previews import Choice
from rules.engine.speed import speed
from rules.grid.board import Square
from rules.grid.grid import Corner
from rules.state.creature import Creature
from rules.state.game import Game, Prompt
from rules.state.sheet import Mode
from rules.tactics.deeds import Deed, Pace
from rules.tactics.keeping import KeptByIdentity
from rules.tactics.outcomes import USUAL_CHANCE


class Kit:
    """What one creature's sheet lets it do, whatever has been spent."""

    def __init__(self, deeds: Iterable[Deed], unused: Iterable[str], actions: int) -> None:
        self.deeds, self.unused = tuple(deeds), tuple(unused)
        blows = [one for one in self.deeds if one.aim == "enemy" and one.damage]
        usual = [one for one in blows if one.actions and not one.scarcity] or blows

        def in_a_turn(deed: Deed) -> float:
            times = actions // max(deed.actions, 1) if deed.repeats else 1
            return (
                (deed.damage + deed.follows)
                * times
                * (USUAL_CHANCE + 0.03 * ((deed.bonus or 5) - 5))
            )

        melee = max((one for one in usual if not one.ranged), key=in_a_turn, default=None)
        shot = max((one for one in usual if one.ranged), key=in_a_turn, default=None)
        self.melee, self.shot = melee, shot
        self.shoots = bool(shot and (not melee or in_a_turn(shot) >= 0.9 * in_a_turn(melee)))
        """It does about as well, or better, from afar."""
        self.strength = max([1, *map(in_a_turn, usual)])
        """The damage that it deals in a turn."""


class Repertoire:
    """A system subclasses this, and keeps an instance as its `repertoire`.

    Every game that it is given holds only what the actor's side has been told.
    """

    menace: Sequence[tuple[int, float]] = ((5, 1), (35, 0.9))
    """The share of its harm that an enemy can do to a creature within so many feet."""
    crowding = False
    """A shot has Disadvantage while an enemy is next to the shooter."""

    def __init__(self) -> None:
        self._kits = KeptByIdentity[Kit]()

    def kit_of(self, options: Any, creature: Creature) -> Kit:
        return self._kits.get(
            creature.sheet, (creature.id, id(options)), self._hold, options, creature
        )

    def _hold(self, options: Any, creature: Creature) -> Kit:
        kit = self.read_sheet(options, creature)
        # So that no other options can take the id that this is kept by.
        vars(kit)["options"] = options
        return kit

    def read_sheet(self, options: Any, creature: Any) -> Kit:
        """Its deeds, and the names of the abilities that give none."""
        raise NotImplementedError

    def deeds(self, attempt: AnyAttempt) -> list[Deed]:
        """Those that it has the means for, Actions aside, with any that the moment adds."""
        actor = attempt.actor
        if not actor.altitude or self.kit_of(attempt.options, actor).shoots:
            return []
        land = ChangeAltitude(actor=actor.id, to=max(actor.altitude - 10, 0))
        return [
            Deed(
                name="sink", command=land, aim="self", actions=0, helps=1, recovers=True,
                why="flies lower",
            )
        ]  # fmt: skip

    def paces(self, attempt: AnyAttempt, mode: Mode) -> list[Pace]:
        """From the shortest to the longest."""
        assert attempt.turn
        left, actions = feet_left(attempt.game, mode) or 0, attempt.turn.actions
        pace = speed(attempt.options, attempt.actor, mode)
        spent = range(1 if attempt.options.free_move else actions + 1) if pace else ()
        return [Pace(left + moves * pace, actions - moves) for moves in spent if left or moves]

    def provokes(self, attempt: AnyAttempt) -> Literal["never", "leaving", "moving"]:
        """When a mover is struck at: as it leaves an enemy's reach, or as it moves within it."""
        return "never"

    def hazards(self, game: Game[Any, Any], actor: Any) -> Iterable[Square]:
        """The cells that it should keep out of."""
        return ()

    def factors(self, game: Game[Any, Any], actor: Any, target: Any, ranged: bool) -> list[Factor]:
        """What conditions and effects add to its attacks on the target."""
        return collect(actor, "attack", blow=Blow(game.options, actor, target, ranged))

    def suits(self, game: Game[Any, Any], deed: Deed, target: Any) -> bool:
        """For a deed that `is_choosy`."""
        return True

    def aimed(
        self, deed: Deed, targets: Sequence[str], square: Square | None, mode: Mode
    ) -> Action:
        """The deed's whole command. A burst is centred on the north-west corner of `square`."""
        if square is not None:
            return replace(deed.command, square=square)
        return replace(deed.command, target=targets[0]) if targets else deed.command

    def area(
        self, game: Game[Any, Any], user: Any, deed: Deed, at: Square, corner: Corner = "nw"
    ) -> Sequence[Square]:
        """The cells of a burst on that corner of a square, or of a spray that points at it."""
        if deed.aim == "burst":
            return burst(game.board, at, corner, deed.size)
        return spray(game, user, deed.shape, at, deed.size)

    def acts_in(self, prompt: Prompt) -> bool:
        """Whether the prompt is a pause in which its actor may do a deed."""
        return False

    def unattended(self, options: Any) -> Any:
        """The options for a fight in which nobody is there to interrupt."""
        return options

    def answers(self, attempt: AnyAttempt, choices: Sequence[Choice]) -> Sequence[Choice]:
        """The open prompt's choices, the best first."""
        return sorted(choices, key=lambda one: not one.accept)

    def stock(self, creature: Any) -> Mapping[str, int]:
        """What is left of each thing that a fight can use up."""
        lasting = (
            pool for pool in pools_of(creature).values() if pool.refill not in ("turn", "round")
        )
        return {pool.name: left_in(creature, pool.name) for pool in lasting if not pool.recharge}


def mode_of(creature: Creature) -> Mode:
    """How it gets about."""
    sheet = creature.sheet
    if creature.altitude or sheet.fly_speed >= max(sheet.speed, 1):
        return "fly"
    return "swim" if sheet.swim_speed and not sheet.speed else "walk"


def repertoire_of(creature: Creature) -> Repertoire | None:
    """None in a system that cannot play by itself."""
    repertoire: Repertoire | None = creature.sheet.system.repertoire
    return repertoire
