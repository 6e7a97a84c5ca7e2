"""What conditions, sight and position do to a roll."""

from collections.abc import Iterator
from functools import cache
from math import hypot

from msgspec.structs import replace

from rules.combat.cover import obscured
from rules.engine.conditions import Factor, can
from rules.engine.effects import expire, relieve
from rules.events import Edge, Modifier
from rules.sight import sees
from rules.sight.senses import has_clear_line
from rules.state.footprint import LONGEST_SIDE, TOUCH, distance, squares
from rules.state.sheet import Size
from rules.state.sides import hostile
from rules.systems.fifth.model.creature import Creature, Effect, Game, Play
from rules.systems.fifth.model.sheet import Sheet
from rules.systems.fifth.senses import sees_dimly

DISTRACTED, VEXED = "Distracted", "Vexed"
OPENINGS = {DISTRACTED: "ACTION-4", VEXED: "MASTERY-8"}
"""The effects that Help and Vex leave on a target, with their rules."""
_HELPLESS = frozenset({"paralyzed", "petrified", "stunned", "unconscious"})
_EXPOSED = _HELPLESS | {"restrained"}
_HAMPERED = frozenset({"poisoned", "prone", "restrained"})
_CHECKS = ("check", "initiative")
_OPPOSITE = -0.75
"""The cosine of the narrowest angle, at the target, between two who flank it."""


def _edge(creature: Creature, condition: str, kind: str, words: str = "{}") -> Edge:
    known = creature.sheet.system.condition(condition)
    return Edge(kind, words.format(known.label), known.rule)  # type: ignore[arg-type]


def roll_factors(game: Game, creature: Creature, kind: str, name: str = "") -> list[Factor]:
    """For any d20 roll of that `RollKind`. `name` is its ability, as `dex`, or its skill."""
    conditions = creature.conditions
    factors: list[Factor] = []
    if name == "perception" and sees_dimly(game, creature):
        factors.append(Edge("disadvantage", "poor light", "SIGHT-4"))
    if not conditions:
        return factors
    if creature.exhaustion:
        factors.append(Modifier("Exhaustion", -2 * creature.exhaustion, "CONDITION-4"))
    worse: set[str] = set()
    better: set[str] = set()
    if kind == "attack" or kind in _CHECKS:
        worse |= _HAMPERED if kind == "attack" else {"poisoned"}
        if "frightened" in conditions and _faces_fear(game, creature):
            worse.add("frightened")
    if kind == "initiative":
        worse |= {"incapacitated", "surprised"}
        better.add("invisible")
    if kind == "save" and name == "dex":
        worse.add("restrained")
        better.add("dodging")
    factors += (_edge(creature, one, "disadvantage") for one in sorted(worse & conditions))
    factors += (_edge(creature, one, "advantage") for one in sorted(better & conditions))
    return factors


def feared_by(game: Game, creature: Creature) -> list[Creature]:
    """Those that it is Frightened of, as far as they are in the game."""
    sources = (one.source for one in creature.effects if one.name == "frightened")
    return [game.creatures[id] for id in sources if id in game.creatures and id != creature.id]


def _faces_fear(game: Game, creature: Creature) -> bool:
    """A fear that has no creature as its source always counts."""
    sources = [one.source for one in creature.effects if one.name == "frightened"]
    if not sources or None in sources or creature.id in sources:
        return True
    return any(sees(game, creature, one) for one in feared_by(game, creature))


def attack_factors(
    game: Game, attacker: Creature, target: Creature, ranged: bool, asker: str | None = None
) -> list[Factor]:
    """What depends on both creatures. The attacker's own conditions are in `roll_factors`.

    An `asker` takes the creatures of other sides to have no special senses.
    """
    factors: list[Factor] = []
    theirs, own = target.conditions, attacker.conditions
    is_noticed = True
    if theirs or own or game.board.dark or game.zones:
        if not sees(game, attacker, target):
            factors.append(Edge("disadvantage", "the target is unseen", "SIGHT-5"))
        if not (is_noticed := _notices(game, target, attacker, asker)):
            factors.append(Edge("advantage", "unseen by the target", "SIGHT-5"))
    for name in sorted(theirs & _EXPOSED):
        factors.append(_edge(target, name, "advantage", "the target is {}"))
    if "prone" in theirs:
        kind = "advantage" if distance(game.grid, attacker, target) <= TOUCH else "disadvantage"
        factors.append(_edge(target, "prone", kind, "the target is {}"))
    if "dodging" in theirs and is_noticed:
        factors.append(_edge(target, "dodging", "disadvantage", "the target is {}"))
    if attacker.hold and attacker.hold.grappler != target.id:
        factors.append(_edge(attacker, "grappled", "disadvantage", "{} by another"))
    for opening in _openings(game, attacker, target):
        factors.append(Edge("advantage", f"the target is {opening.name}", OPENINGS[opening.name]))
    if ranged:
        if any(
            hostile(one, attacker) and _notices(game, one, attacker, asker)
            for one in _beside(game, attacker)
        ):
            factors.append(Edge("disadvantage", "an enemy is within 5 ft", "ATTACK-2"))
        if game.board.smoke and obscured(game, target):
            factors.append(Edge("disadvantage", "the target is in smoke", "GRID-4"))
    elif game.options.flanking and _flanks(game, attacker, target):
        factors.append(Edge("advantage", "flanking", "FLANK-1"))
    return factors


def _notices(game: Game, watcher: Creature, other: Creature, asker: str | None) -> bool:
    is_murky = game.board.dark or game.zones or watcher.conditions or other.conditions
    if is_murky and asker not in (None, watcher.side):
        watcher = replace(watcher, sheet=_without_senses(watcher.sheet.size), effects=())
    return sees(game, watcher, other)


@cache
def _without_senses(size: Size) -> Sheet:
    return Sheet(name="watcher", size=size)


def _openings(game: Game, attacker: Creature, target: Creature) -> Iterator[Effect]:
    """The target's effects that give Advantage to this attacker's next roll against it."""
    for effect in target.effects:
        if effect.name == VEXED and effect.source == attacker.id:
            yield effect
        elif effect.name == DISTRACTED and effect.source != attacker.id:
            helper = game.creatures.get(effect.source or "")
            if helper and helper.side == attacker.side:
                yield effect


def after_attack_roll(play: Play, attacker: Creature, target: str) -> None:
    """The attacker is hidden no longer, and has used up Help and Vex."""
    if "stealth" in attacker.conditions:
        relieve(play, attacker.id, "stealth")
    for effect in list(_openings(play.game, attacker, play[target])):
        with play.untold():
            expire(play, target, effect)


def _beside(game: Game, creature: Creature) -> Iterator[Creature]:
    """The others within 5 ft of it that can act."""
    x, y = creature.at
    for one in game.creatures.values():
        is_close = abs(one.at[0] - x) <= LONGEST_SIDE and abs(one.at[1] - y) <= LONGEST_SIDE
        is_other = is_close and one.id != creature.id and not one.hidden
        if is_other and can(one, "act") and distance(game.grid, one, creature) <= TOUCH:
            yield one


def _flanks(game: Game, attacker: Creature, target: Creature) -> bool:
    grid = game.grid
    if distance(grid, attacker, target) > TOUCH:
        return False
    x, y = grid.heading(squares(grid, target), squares(grid, attacker))
    for ally in _beside(game, target):
        if ally.side == attacker.side and ally.id != attacker.id:
            dx, dy = grid.heading(squares(grid, target), squares(grid, ally))
            is_opposite = x * dx + y * dy < _OPPOSITE * hypot(x, y) * hypot(dx, dy)
            if is_opposite and has_clear_line(game, ally, target):
                return True
    return False


def hit_is_critical(game: Game, attacker: Creature, target: Creature) -> bool:
    """Whether any hit is a Critical Hit."""
    is_limp = "paralyzed" in target.conditions or "unconscious" in target.conditions
    return is_limp and distance(game.grid, attacker, target) <= TOUCH


def fails_save(creature: Creature, ability: str) -> bool:
    """Whether it fails without a roll."""
    return ability in ("str", "dex") and not creature.conditions.isdisjoint(_HELPLESS)
