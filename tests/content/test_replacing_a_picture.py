import pytest

from tests.content.files import plain, send
from tests.support.clients import ok


@pytest.mark.parametrize(
    ("size", "grid"),
    [((1020, 770), ([62.5, 62.5], [20, 20])), ((1600, 1200), ([100, 100], [0, 0]))],
)
def test_only_a_picture_of_the_same_size_keeps_the_alignment(gm, size, grid):
    scene = ok(send(gm, "scenes/", plain((1020, 770))))["id"]
    gm.do("show_scene", scene=scene)
    gm.do("align_grid", square=[62.5, 62.5], offset=[20, 20])
    before = gm.view()["scene"]["picture"]
    answer = ok(send(gm, f"scenes/{scene}/picture/", plain(size)))
    picture = gm.view()["scene"]["picture"]
    assert (picture["square"], picture["offset"]) == grid
    assert (answer["size"], picture["revision"]) == ([16, 12], before["revision"] + 1)
