"""What a side sees through all of its members (SIGHT-3)."""

import zlib
from collections import defaultdict
from collections.abc import Iterator

from rules.caching import cached
from rules.grid.board import Square
from rules.grid.geometry import apart
from rules.grid.layout import layout_of
from rules.grid.lines import vista_from
from rules.grid.squares import Squares, highest_first, includes
from rules.sight.hand_fog import is_veiled, unveiled
from rules.sight.light import lit_squares
from rules.sight.murk import banks_of
from rules.sight.ranges import apparent_vista_of, is_horde
from rules.sight.seeing import is_blind, sees, sneaks_past, squares_seen
from rules.sight.senses import any_locates
from rules.state.creature import Creature
from rules.state.footprint import LONGEST_SIDE, ONE_SQUARE, squares
from rules.state.game import Game
from rules.state.height import anybody_sees_over
from rules.state.sides import PARTY

CROWD = 8
"""With more eyes than this, it is quicker to ask which of them the subject could see."""
_Looks = dict[str, tuple[Creature, Squares]]


def is_eye(creature: Creature) -> bool:
    return not creature.hidden and "dead" not in creature.conditions


def eyes_by_side(game: Game) -> dict[str, list[Creature]]:
    """Every side on the board, and the party, with the members that it sees through."""

    def find() -> dict[str, list[Creature]]:
        found: defaultdict[str, list[Creature]] = defaultdict(list, {PARTY: []})
        for creature in game.creatures.values():
            eyes = found[creature.side]
            if is_eye(creature):
                eyes.append(creature)
        return dict(found)

    return cached(game, "eyes", find)


def eyes_of(game: Game, side: str) -> list[Creature]:
    return eyes_by_side(game).get(side, [])


def shown_to_all(game: Game) -> Squares:
    """Where fog does not go by sight, every side is shown what is uncovered and lit."""
    if game.fog.mode == "sight":
        return 0
    shown = unveiled(game) & lit_squares(game) if game.board.dark else unveiled(game)
    for bank in banks_of(game).values():
        shown &= ~bank.squares
    return shown


def side_squares(game: Game, side: str) -> Squares:
    def find() -> Squares:
        seen = shown_to_all(game)
        for eye in eyes:
            seen |= squares_seen(game, eye)
        return seen

    eyes = eyes_of(game, side)
    if game.board.dark or is_veiled(game) or banks_of(game):
        return cached(game, ("squares", side), find)
    # By day it changes only as the side's own eyes move, whatever else happens in the game.
    stances = [
        part
        for eye in eyes
        for part in (eye.at, eye.turned, eye.sheet, eye.ground, eye.altitude, eye.senses)
    ]
    given = game.fog, game.options, is_horde(game, side), *stances
    return cached(game.board, ("squares", side), lambda: _seen_by_day(game, side), *given)


def _seen_by_day(game: Game, side: str) -> Squares:
    """Only those who have changed since it was last asked look again."""
    given = game.fog, game.options, is_horde(game, side)
    latest = cached(game.board, ("looks", side), lambda: [_Looks()], *given)
    before, looks, seen = latest[0], _Looks(), shown_to_all(game)
    for eye in eyes_of(game, side):
        look = before.get(eye.id)
        if look is None or look[0] is not eye:
            look = eye, squares_seen(game, eye)
        looks[eye.id] = look
        seen |= look[1]
    latest[0] = looks
    return seen


def side_knows(game: Game, side: str, creature: Creature) -> bool:
    if creature.hidden:
        return False
    if creature.side == side or _side_sees(game, side, creature) or _tracks(game, side, creature):
        return True
    return any_locates(game, eyes_of(game, side), creature)


def _tracks(game: Game, side: str, creature: Creature) -> bool:
    return bool(creature.effects and creature.sheet.system.is_tracked_by(game, creature, side))


def _side_sees(game: Game, side: str, creature: Creature) -> bool:
    if sneaks_past(creature, side):
        return False
    size, shown = game.board.size, shown_to_all(game)
    taken = squares(game.grid, creature)
    if shown and any(includes(size, shown, square) for square in taken):
        return True
    return any(sees(game, eye, creature) for eye in _eyes_on(game, side, taken))


def sides_that_know(game: Game, creature: Creature) -> tuple[str, ...]:
    sides = sorted({creature.side, *eyes_by_side(game)})
    return tuple(side for side in sides if side_knows(game, side, creature))


def _eyes_on(game: Game, side: str, places: tuple[Square, ...]) -> Iterator[Creature]:
    """Those of the side's eyes that may have a line to one of the places, some more than once."""
    eyes, board = eyes_of(game, side), game.board
    if len(eyes) <= CROWD or anybody_sees_over(game):
        yield from eyes
        return
    size, doorways = board.size, layout_of(board).doorways
    for place in places:
        if is_horde(game, side):
            # Among so many walls a vista may be slow, and in the dark distance alone decides.
            if board.dark and not includes(size, lit_squares(game), place):
                yield from eyes
                continue
            yield from sorted(eyes, key=lambda eye: apart(eye.at, place))[:CROWD]
        vista = vista_from(board, game.grid.middle(place))
        west, north, east, south = vista.window()
        west, north, east, south = west - LONGEST_SIDE, north - LONGEST_SIDE, east + 1, south + 1
        for eye in eyes:
            if north <= eye.at[1] <= south and west <= eye.at[0] <= east:
                own = squares(game.grid, eye)
                if any(at in doorways or includes(size, vista.squares, at) for at in own):
                    yield eye


def creatures_known(game: Game, side: str) -> dict[str, Creature]:
    """All for which `side_knows` is true, by id: the order that they came in is a secret."""
    given = game.creatures, game.fog, game.options, game.zones
    return cached(game.board, ("creatures known", side), lambda: _known(game, side), *given)


def _known(game: Game, side: str) -> dict[str, Creature]:
    if is_horde(game, side):
        everybody = sorted(game.creatures.items())
        return {name: one for name, one in everybody if side_knows(game, side, one)}
    board = game.board
    width, height, doorways = board.width, board.height, layout_of(board).doorways
    in_view = side_squares(game, side)
    seen = in_view.to_bytes((width * height + 7) // 8, "little")
    found, over = {}, anybody_sees_over(game)
    keen = [eye for eye in eyes_of(game, side) if eye.senses]
    for name, creature in game.creatures.items():
        if creature.side == side or (creature.effects and _tracks(game, side, creature)):
            knows = not creature.hidden
        elif creature.sheet.size in ONE_SQUARE and creature.at not in doorways and not over:
            x, y = creature.at
            byte, bit = divmod(y * width + x, 8)
            knows = 0 <= x < width and 0 <= y < height and bool(seen[byte] >> bit & 1)
            knows = knows and not sneaks_past(creature, side)
            knows = not creature.hidden and (
                knows or (bool(keen) and any_locates(game, keen, creature))
            )
        elif not (over or creature.hidden or sneaks_past(creature, side)) and includes(
            board.size, in_view, creature.at
        ):
            knows = True
        else:
            knows = side_knows(game, side, creature)
        if knows:
            found[name] = creature
    return dict(sorted(found.items()))


def in_sight(game: Game, side: str) -> bytes | None:
    """The squares to show undimmed, one bit each and zlib-packed, or None for all of them."""
    if game.fog.mode != "sight" and not game.board.dark:
        return None
    return cached(game, ("in sight", side), lambda: _in_sight(game, side))


def _in_sight(game: Game, side: str) -> bytes:
    board, eyes = game.board, eyes_of(game, side)
    seen = side_squares(game, side) & unveiled(game)
    if (
        layout_of(board).is_kinked
        or board.dark
        or anybody_sees_over(game)
        or any(map(is_blind, eyes))
    ):
        # A centre right on a slanted wall can fall to either side of it where a secret door is cut.
        apparent = shown_to_all(game)
        for eye in eyes:
            for at in squares(game.grid, eye):
                apparent |= apparent_vista_of(game, eye, at).squares
        seen &= apparent
    return zlib.compress(highest_first(board.size, seen))
