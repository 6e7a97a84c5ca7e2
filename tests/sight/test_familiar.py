"""Passing over a view that holds nothing new must teach a side exactly what drawing it would."""

from random import Random

import pytest
from msgspec.structs import replace

from rules.grid import with_door
from rules.grid.layout import layout_of
from rules.sight import exploring
from tests.sight.boards import any_square, changed, hero, live, on_board, tangle


def memories_of_a_walk(seed, grid):
    random = Random(seed)
    board = replace(tangle(random, 7, count=7), grid=grid)
    game, memories = live(board, hero((0, 0))), []
    for _ in range(90):
        doors = list(layout_of(game.board).doors)
        if doors and random.random() < 0.05:
            state = random.choice(("open", "closed"))
            game = on_board(game, with_door(game.board, random.choice(doors), state))
        else:
            game = changed(game, "hero", at=any_square(random, board))
        memories.append(game.memories)
    return memories


@pytest.mark.parametrize("grid", ["squares", "hex-rows"])
def test_a_side_remembers_the_same_with_and_without_the_shortcut(monkeypatch, grid):
    answers, is_familiar = [], exploring.is_familiar

    def noted(*given):
        answers.append(is_familiar(*given))
        return answers[-1]

    monkeypatch.setattr(exploring, "is_familiar", noted)
    quick = [memories_of_a_walk(seed, grid) for seed in range(8)]
    assert min(answers.count(True), answers.count(False)) > 20
    monkeypatch.setattr(exploring, "is_familiar", lambda *given: False)
    assert quick == [memories_of_a_walk(seed, grid) for seed in range(8)]
