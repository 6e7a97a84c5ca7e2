"""TURN-6: creatures leave one scene's game and arrive in another's.

Neither command has a tag, so neither is on the wire: whoever holds both games applies the pair.
"""

from msgspec.structs import replace

from rules.combat.arrival import put_on_board
from rules.engine.gm_command import GmCommand, check_ids
from rules.engine.initiative import join, take_off_board
from rules.engine.play import Play
from rules.engine.turns import next_turn
from rules.grid import on_board
from rules.grid.board import Square
from rules.state.creature import Creature
from rules.state.effects import Effect
from rules.state.game import Away, Combat, Game


class Depart(GmCommand, frozen=True, kw_only=True):
    """Takes them off the board. A running combat keeps their places, and no turn passes."""

    travellers: tuple[str, ...]
    fight_goes_on: bool = False
    """If one of them has the turn, it passes after all, for the sake of those who stay."""

    def perform(self, play: Play) -> None:
        check_ids(play, self.travellers)
        if combat := play.game.combat:
            squares = {id: play[id].at for id in combat.order if id in self.travellers}
            play.change_combat(
                order=tuple(id for id in combat.order if id not in squares),
                away=Away(combat.away.squares | squares, _whole_order(combat)),
            )
        # They keep their holds on each other, so no end to those may be told.
        with play.untold():
            for id in self.travellers:
                take_off_board(play, id)
        if self.fight_goes_on and combat and combat.turn in self.travellers:
            next_turn(play)


class Arrive(GmCommand, frozen=True, kw_only=True):
    """Copies creatures whole from `origin`, which is the game as it was before they departed.

    Each replaces a creature that has its id here, and takes that one's place in the order.
    """

    origin: Game
    travellers: dict[str, str]
    """By its id in `origin`, the id that each has here."""
    at: Square | None = None
    """Left out, each goes where it stood before, or else beside its side."""

    def perform(self, play: Play) -> None:
        leaving = Play(self.origin, play.dice, witnessed=False)
        for id in sorted(self.origin.creatures.keys() - self.travellers.keys()):
            take_off_board(leaving, id)
        arriving = {id: leaving[id].renamed(self.travellers) for id in self.travellers}
        squares = [self.at or _square_for(play.game, one) for one in arriving.values()]
        for one in arriving.values():
            if one.id in play.game.creatures:
                take_off_board(play, one.id)
        for one, square in zip(arriving.values(), squares, strict=True):
            put_on_board(play, replace(one, at=square))
        _take_places(play, tuple(self.travellers.values()))
        for id, name in self.travellers.items():
            effects = (
                rewound(effect, self.origin, play.game, id, self.travellers)
                for effect in leaving[id].effects
            )
            play.change(name, effects=tuple(effects))
        for name in self.travellers.values():
            play.system.moved(play, name)


def rewound(effect: Effect, origin: Game, game: Game, bearer: str, ids: dict[str, str]) -> Effect:
    """An effect from `origin` by the rounds of `game`, with as many of its bearer's turns to run.

    `ids` has the id in `game` of the bearer, and of any who came with it.
    """
    source = ids.get(effect.source or "", effect.source)
    if effect.round is None:
        return replace(effect, source=source)
    owed = _turns_left(origin, bearer, effect.source, effect.round)
    surplus = _turns_left(game, ids[bearer], source, effect.round) - owed
    return replace(effect, source=source, round=effect.round - surplus)


def _turns_left(game: Game, bearer: str, source: str | None, last_round: int) -> int:
    """How many of the bearer's turns will start before the turn of `source` in `last_round`."""
    combat = game.combat or Combat(order=())
    order = combat.order
    if source in order and bearer in order:
        in_last_round = order.index(bearer) < order.index(source)
    else:
        in_last_round = source != bearer and source not in order
    return last_round - combat.round + in_last_round - (bearer in combat.done)


def _square_for(game: Game, traveller: Creature) -> Square:
    stood = game.combat.away.squares.get(traveller.id) if game.combat else None
    if stood and on_board(game.board, stood):
        return stood
    friends = (one for one in game.creatures.values() if one.side == traveller.side)
    first = min(friends, key=lambda one: one.serial, default=None)
    beside = game.creatures.get(traveller.id, first)
    return beside.at if beside else (game.board.width // 2, game.board.height // 2)


def _take_places(play: Play, arrivals: tuple[str, ...]) -> None:
    """Those who were away get their places back, and the rest join the fight."""
    combat = play.game.combat
    if combat is None:
        return
    whole = _whole_order(combat)
    still_away = {id: at for id, at in combat.away.squares.items() if id not in arrivals}
    play.change_combat(
        order=tuple(id for id in whole if id in combat.order or id in arrivals),
        away=Away(still_away, whole if still_away else ()),
    )
    for id in arrivals:
        if id not in whole:
            join(play, id)


def _whole_order(combat: Combat) -> tuple[str, ...]:
    """The order, with each who is away put back before the next fighter that followed it."""
    order, place = list(combat.order), len(combat.order)
    for id in reversed(combat.away.order):
        if id in order:
            place = order.index(id)
        elif id in combat.away.squares:
            order.insert(place, id)
    return tuple(order)
