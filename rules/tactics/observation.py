"""The game as a player of one side is told it. Tactics read nothing else (docs/secrets.md)."""

from msgspec.structs import replace

from rules.caching import cached
from rules.engine.action import Action, refusal_of
from rules.engine.applying import judged
from rules.engine.attempt import Attempt
from rules.engine.judging import judge
from rules.grid import on_board
from rules.grid.board import Board, Square
from rules.grid.layout import share_layout
from rules.refusal import Refusal
from rules.sight.fog.memory import door_as_seen
from rules.sight.zones import cells_explored
from rules.state.creature import Creature
from rules.state.game import Combat, Game, Trail
from rules.state.sheet import BaseSheet
from rules.tactics.keeping import KeptByIdentity

FULL_HEALTH = 100
"""A stranger's Health is the middle of what its word covers, out of this."""

_NO_TRAIL = Trail()
_strangers = KeptByIdentity[Creature]()
_stand_ins = KeptByIdentity[BaseSheet]()


class Observation:
    """`game` has other sides' creatures only as they look, and nothing of the turn order."""

    def __init__(self, truth: Game, actor: str) -> None:
        self._truth = truth
        self.judged_on = Attempt.informed(truth, actor)
        """For the rules alone: it still has enemies' sheets."""
        known, combat = self.judged_on.game, truth.combat
        self.actor = self.judged_on.actor
        side = self.actor.side
        self.trail = combat.trails.get(side, _NO_TRAIL) if combat else _NO_TRAIL
        self.game: Game = replace(
            known,
            board=_unlocked(known.board),
            creatures={
                id: one if one.side == side else _strangers.get(one, None, _as_it_looks, one)
                for id, one in known.creatures.items()
            },
            combat=combat and _own_turn(combat, actor),
            stack=(),
            drawn=(),
        )
        self.attempt = Attempt(self.game, self.actor)
        self.traps = _known_traps(truth, side) if truth.regions else frozenset()
        """The cells of those that its side has found, or seen sprung."""
        self.exits = _known_exits(truth, self.actor) if truth.regions else frozenset()
        """The explored cells of stairs and the like, which would take it out of the fight."""

    def refusal(self, action: Action, at: Square | None = None) -> Refusal | None:
        """What the table would tell a player who tried this, from here or else from `at`."""
        if at is None:
            return refusal_of(judged, self._truth, action, self.judged_on)
        return refusal_of(judge, self.judged_on.standing_at(at), action)


def _known_traps(game: Game, side: str) -> frozenset[Square]:
    found = (one for one in game.regions.values() if one.shown == "found" and one.is_known_to(side))
    return frozenset(cell for one in found for cell in one.cells if on_board(game.board, cell))


def _known_exits(game: Game, actor: Creature) -> frozenset[Square]:
    plain = (one for one in game.regions.values() if one.shown == "always" and one.armed)
    ways = (one for one in plain if one.leads_to and one.is_for(actor))
    cells = [cell for one in ways for cell in one.cells if on_board(game.board, cell)]
    return frozenset(cells_explored(game, actor.side, cells) if cells else ())


def _own_turn(combat: Combat, actor: str) -> Combat:
    if combat.turn != actor:
        return Combat(order=(actor,), round=combat.round)
    return Combat(
        order=(actor,), round=combat.round, turn=actor, actions=combat.actions, spent=combat.spent
    )


def _unlocked(board: Board) -> Board:
    def find() -> Board | None:
        locked = (id for id, wall in board.walls.items() if wall.state == "locked")
        doors = {id: door for id in locked if (door := door_as_seen(board, id))}
        return share_layout(board, replace(board, walls=board.walls | doors)) if doors else None

    return cached(board, "unlocked", find) or board


def health_as_told(creature: Creature) -> int:
    """Out of `FULL_HEALTH`: unhurt, hurt, bloodied or down."""
    health, most = creature.health, creature.sheet.max_health
    return 100 if health >= most else 75 if 2 * health > most else 25 if health else 0


def _as_it_looks(creature: Creature) -> Creature:
    sheet, conditions = creature.sheet, creature.conditions
    unseen = {name for name in conditions if not sheet.system.condition(name).visible}
    names = {effect.name for effect in creature.effects} - conditions
    return type(creature)(
        id=creature.id,
        side=creature.side,
        at=creature.at,
        sheet=_stand_ins.get(sheet, None, _stand_in, sheet),
        health=health_as_told(creature),
        turned=creature.turned,
        ground=creature.ground,
        altitude=creature.altitude,
        conditions=conditions - unseen,
        effects=tuple([sheet.system.effect(name=name) for name in sorted(names)]),
    )


def _stand_in(sheet: BaseSheet) -> BaseSheet:
    told = {name: getattr(sheet, name) for name in ("size", "torch", *sheet.system.public)}
    return type(sheet)(name=sheet.alias or sheet.name, max_health=FULL_HEALTH, **told)
