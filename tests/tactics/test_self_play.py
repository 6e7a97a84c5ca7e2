"""Random fights raise no error, make no refused command, and end their turns."""

import pytest

from tests.tactics.self_play import play


@pytest.mark.slow
@pytest.mark.parametrize(
    ("system", "seeds", "wanted"),
    [("sightline", 8, {"move", "attack", "power"}), ("fifth", 6, {"move", "attack", "cast"})],
)
def test_random_fights(system, seeds, wanted):
    assert wanted <= set().union(*(play(system, seed) for seed in range(seeds)))
