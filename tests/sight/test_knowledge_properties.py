"""What must hold of any side's knowledge, on tangled boards that change as it wanders."""

from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from msgspec.structs import replace

from rules.grid import blocks_step, terrain_at, with_door, with_terrain
from rules.grid.board import Light
from rules.grid.layout import layout_of
from rules.grid.squares import listed
from rules.sight import known, observe, sees, sees_square, side_knows
from rules.sight.fog.masks import window
from rules.sight.seeing import squares_seen
from rules.sight.sides import eyes_of
from tests.sight import brute
from tests.sight.boards import (
    STEPS,
    all_known,
    any_square,
    changed,
    creature,
    hero,
    live,
    reloaded,
    tangle,
)

SEEDS = range(8)
SIZE = 12
SQUARES = [(x, y) for x in range(SIZE) for y in range(SIZE)]


def crowded(random, count):
    board = tangle(random, SIZE, dark=random.random() < 0.5)
    creatures = [
        creature(
            f"c{number}",
            "foes" if number > 1 else "party",
            (random.randrange(SIZE - 1), random.randrange(SIZE - 1)),
            size=random.choice(("medium", "medium", "large")),
            darkvision=random.choice((0, 0, 20)),
            torch=random.choice((0, 0, 15)),
            hidden=random.random() < 0.1,
        )
        for number in range(count)
    ]
    return live(board, *creatures, diagonals=random.choice(("equal", "alternating")))


def unobserved_change(random, game):
    board, name = game.board, random.choice(sorted(game.board.walls))
    roll = random.random()
    if roll < 0.5:
        mover = game.creatures[random.choice(sorted(game.creatures))]
        at = (random.randrange(SIZE - 1), random.randrange(SIZE - 1))
        return replace(game, creatures={**game.creatures, mover.id: replace(mover, at=at)})
    if roll < 0.8 and (doors := list(layout_of(board).doors)):
        board = with_door(board, random.choice(doors), random.choice(("open", "closed")))
    elif roll < 0.85:
        board = replace(board, lights={"moved": Light(any_square(random, board), 15)})
    elif roll < 0.92:
        board = with_terrain(board, [any_square(random, board)], random.choice("#.~s"))
    else:
        board = replace(board, walls={key: one for key, one in board.walls.items() if key != name})
    return replace(game, board=board)


@pytest.mark.parametrize("seed", SEEDS)
def test_looking_only_where_things_changed_gives_what_a_reloaded_game_sees(seed):
    random = Random(seed)
    game = crowded(random, 3)
    for _ in range(6):
        change = unobserved_change(random, game)
        game, twin = observe(change, game), observe(reloaded(change))
        assert game.memories == twin.memories
        assert all_known(game) == all_known(twin)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_quick_answers_agree_with_asking_each_eye(seed):
    game = crowded(Random(seed), 13)
    for eye in list(game.creatures.values())[:3]:
        one_by_one = {square for square in SQUARES if sees_square(game, eye, square)}
        assert set(listed((SIZE, SIZE), squares_seen(game, eye))) == one_by_one
    for side in ("party", "foes"):
        picture = known(game, side)
        for other in game.creatures.values():
            seers = [eye for eye in eyes_of(game, side) if sees(game, eye, other)]
            expected = not other.hidden and (other.side == side or bool(seers))
            assert side_knows(game, side, other) == (other.id in picture.creatures) == expected
            assert all(sees(picture, eye, other) for eye in seers)


@pytest.mark.parametrize("seed", SEEDS)
def test_remembered_walls_refuse_no_step_that_the_true_ones_allow(seed):
    random = Random(seed)
    game = live(tangle(random, SIZE, dark=seed % 2), hero((0, 0), darkvision=15))
    for _ in range(3):
        game = changed(game, "hero", at=any_square(random, game.board))
        remembered = known(game, "party").board
        # Whoever stood right on a door would know of it, and be free of the walls there.
        for x, y in set(SQUARES) - layout_of(game.board).doorways:
            for step in ((x + dx, y + dy) for dx, dy in STEPS):
                if blocks_step(remembered, (x, y), step):
                    assert blocks_step(game.board, (x, y), step)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_cells_seen_are_those_that_brute_force_sees(seed):
    random = Random(seed)
    board = tangle(random, 5, count=6)
    clear = (at for at in SQUARES if terrain_at(board, at) != "#")
    eye = random.choice(sorted(set(clear) - layout_of(board).doorways))
    walls, start = brute.barriers(board, "window"), brute.centre(eye)
    seen = window(live(board, hero(eye)).memories["party"].explored, 0, 0, 40, 40)
    doubled = [[(2 * x, 2 * y) for x, y in wall] for wall in walls]
    for x in range(40):
        for y in range(40):
            line = ((2 * start[0], 2 * start[1]), (250 * x + 125, 250 * y + 125))
            met = [part for _, part in brute.blockers(line, doubled, on_door=False)]
            central = {x % 8, y % 8} <= {3, 4}
            end_on = met and all(first != last for first, last in met)
            assert seen[y, x] == (not met) or (seen[y, x] and (central or end_on))


def test_threads_that_share_a_board_get_the_same_answers():
    game = crowded(Random(1), 3)
    places = [(x, x) for x in range(SIZE - 1)] * 2

    def look(start, at):
        return all_known(changed(start, "c0", at=at))

    shared = reloaded(game)
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(look, [shared] * len(places), places)) == [
            look(game, at) for at in places
        ]
