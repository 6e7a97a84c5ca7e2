"""Twin games that differ in hidden portraits and pins, and in the look of an unseen blast."""

import pytest

from tests.content.files import plain, send
from tests.journal.pages import write
from tests.secrets.tables import without_seq
from tests.secrets.twins import Checked, assert_same, project_each
from tests.secrets.world import SIZE, World
from tests.support.clients import ok
from vtt.table.projection import stage


class Staged(World):
    """A hall, and a vault that the party has not seen. A hidden imp breathes on Ana."""

    def __init__(self, other):
        super().__init__(0)
        self.other = other

    def scenario(self):
        harm = {"do": "damage", "dice": "1", "damage_type": "fire" if self.other else "cold"}
        breath = {"name": "breath", "area": {"shape": "cone", "feet": 10}, "outcomes": [harm]}
        return {
            "map": list(SIZE),
            "combat": False,
            "walls": [{"from": [6, 0], "to": [6, SIZE[1]]}],
            "creatures": [
                {"id": "ana", "side": "party", "at": [1, 1]},
                {"id": "imp", "side": "foes", "at": [2, 4], "powers": [breath]},
            ],
        }


def play(table, world):
    other = world.other
    secret = "Assassin" if other else "Ghost"
    table.gm({"type": "assign", "target": "ana", "seat": table.seat})
    table.gm({"type": "edit_creature", "target": "imp", "hidden": True})
    table.gm({"type": "power", "actor": "imp", "power": "breath", "square": [4, 4]})
    pins = {
        secret: {"at": [2, 2], "label": "Well", "scene": "spare" if other else None},
        "hidden": {"at": [3, 2 + other], "label": secret, "hidden": True},
        "fogged": {"at": [9 + other, 2], "label": secret},
        "page": {"at": [3, 3], "label": secret, "page": secret},
    }
    table.gm({"type": "add_still", "id": "spare", "name": secret, "still": {"title": secret}})
    table.gm({"type": "edit_pins", "put": pins})
    present = [{"name": secret, "hidden": True}] * (1 + other) + [{"name": "Marta"}]
    table.gm({"type": "set_portraits", "portraits": present})
    table.gm({"type": "set_weather", "weather": "snow"})
    table.gm({"type": "edit_pins", "remove": ["hidden"]})
    table.gm({"type": "undo"})
    return table.finish()


def twins(folder):
    return project_each(play, folder, Staged(False), Staged(True))


def test_twins_are_projected_alike(tmp_path):
    one, other = twins(tmp_path)
    assert_same(one, other)
    assert all(words in str(one) for words in ("Well", "Marta", "snow", "bursts over"))


def test_an_old_view_plus_its_updates_is_a_fresh_view(tmp_path):
    world = Staged(False)
    table = Checked(world, tmp_path / "picture")
    play(table, world)
    table.gm({"type": "set_still", "still": {"title": "Later"}})
    assert table.places() == {}


def test_a_planted_leak_of_a_pin_in_the_fog_is_caught(tmp_path, monkeypatch):
    monkeypatch.setattr(stage, "explored", lambda game, side: None)
    one, other = twins(tmp_path)
    assert one != other


def told_of_pages(gm, *, secrets, slip=False):
    ana, bo, fan = gm.invite("Ana"), gm.invite("Bo"), gm.invite("Fan", "spectator")
    face = ok(send(gm, "uploads/", plain((8, 8))))["id"]
    gm.do("add_still", id="realm", name="Realm")
    gm.do("show_scene", scene="realm")
    write(gm, "Lair", "Gold", id="lair", readers=[ana.number if slip else bo.number])
    with ana.connect() as socket, fan.connect() as watching:
        if secrets:
            gm.do("edit_pins", put={"lair": {"at": [1, 1], "label": "Lair", "page": "lair"}})
            spy = {"name": "Spy", "portrait": f"upload:{face}", "hidden": True}
            gm.do("set_portraits", portraits=[spy])
        gm.do("set_weather", weather="rain")
        for each in (socket, watching):
            each.next("update")
    paths = ("pins/", "view/", "log/", "exhibit/", f"uploads/{face}/")
    return (
        [without_seq(seat.get(path).text) for seat in (ana, fan) for path in paths],
        [frame for frame in socket.frames + watching.frames if frame["type"] == "journal"],
    )


@pytest.mark.parametrize("slip", [False, True])
def test_a_pin_to_a_page_that_is_not_theirs_tells_a_seat_nothing(server, slip):
    account = server.account()
    plainly = told_of_pages(account.campaign(), secrets=False, slip=slip)
    assert (told_of_pages(account.campaign(), secrets=True, slip=slip) != plainly) == slip
