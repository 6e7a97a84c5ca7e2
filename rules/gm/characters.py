"""A creature kept apart from any board, and the tokens that stand for it.

Neither command has a tag, so neither is on the wire: whoever keeps the creature applies them.
"""

from msgspec.structs import asdict, replace

from rules.combat.arrival import put_on_board
from rules.combat.places import make_room
from rules.dice import ScriptedDice
from rules.engine.gm_command import GmCommand
from rules.engine.initiative import join
from rules.engine.marks import lapse, unmark
from rules.engine.play import Play
from rules.gm.travelling import rewound
from rules.grid import make_board
from rules.grid.board import Square
from rules.state.creature import Creature
from rules.state.effects import Effect
from rules.state.game import Game
from rules.state.options import BaseOptions

_EMPTY_BOARD = make_board((32, 32))


def alone(options: BaseOptions, creature: Creature) -> Game:
    """A game that holds only this creature, in which commands can be applied to it."""
    system = creature.sheet.system.name
    return Game(
        system=system, options=options, board=_EMPTY_BOARD, creatures={creature.id: creature}
    )


def carried(game: Game, id: str) -> Creature:
    """The creature without its place, stances or ties to others, and timed as outside combat."""
    play = Play(game, ScriptedDice([]), witnessed=False)
    play.system.leaving(play, id)
    lapse(play, id, "combat")
    conditions = play[id].conditions
    for name in sorted(conditions - play.system.lasting(conditions)):
        unmark(play, id, name)
    kept = replace(
        play[id],
        at=(0, 0),
        offset=None,
        serial=0,
        turned=False,
        hidden=False,
        calls=(),
        has_reaction=True,
    )
    outside = alone(game.options, kept)
    effects = (rewound(effect, game, outside, id, {id: id}) for effect in kept.effects)
    return replace(kept, effects=tuple(effects), ground=0, altitude=0)


def _effects_in(game: Game, creature: Creature, id: str) -> tuple[Effect, ...]:
    """Those of a carried creature, timed for its token `id`."""
    outside, ids = alone(game.options, creature), {creature.id: id}
    return tuple(rewound(effect, outside, game, creature.id, ids) for effect in creature.effects)


class Enter(GmCommand, frozen=True, kw_only=True):
    """Puts a carried creature on the board as `id`. It joins a combat that is running."""

    creature: Creature
    id: str
    at: Square

    def perform(self, play: Play) -> None:
        put_on_board(play, replace(self.creature, id=self.id, at=self.at))
        if play.game.combat:
            join(play, self.id)
        play.change(self.id, effects=_effects_in(play.game, self.creature, self.id))
        play.system.moved(play, self.id)


class Match(GmCommand, frozen=True, kw_only=True):
    """Gives the token `target` all that differs in a carried creature. Its place and ties stay."""

    target: str
    creature: Creature

    def perform(self, play: Play) -> None:
        token, own = play[self.target], carried(play.game, self.target)
        was, wanted = asdict(own), asdict(replace(self.creature, id=token.id))
        changes = {name: value for name, value in wanted.items() if value != was[name]}
        ties = token.conditions - own.conditions
        if "conditions" in changes:
            changes["conditions"] |= ties
        if "effects" in changes:
            timers = (effect for effect in token.effects if effect.name in ties)
            changes["effects"] = (*_effects_in(play.game, self.creature, token.id), *timers)
        play.change(token.id, **changes)
        if self.creature.sheet.size != token.sheet.size:
            make_room(play, token.id)
