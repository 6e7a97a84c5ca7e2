"""Twin games that differ in sounds' names, in sounds unheard, and in where a heard one stands."""

import pytest
from msgspec.structs import replace

from rules.sight.hearing import Loudness
from tests.secrets.twins import Checked, assert_same, project_each
from tests.secrets.world import SIZE, THREE_ROOMS, World
from vtt.table.projection import sound
from vtt.table.soundtrack import Sound, Soundtrack

THEME, DRIP, SNORE, GROWL = (letter * 24 for letter in "abcd")


class Noisy(World):
    """A hall with a door to a store, and beyond the store a vault."""

    def __init__(self, other):
        super().__init__(0)
        self.other = other

    def scenario(self):
        return {
            "map": list(SIZE),
            "combat": False,
            "walls": THREE_ROOMS,
            "creatures": [{"id": "ana", "side": "party", "at": [1, 2]}],
        }


def play(table, world):
    other = world.other
    name, secret = ("Ambush", GROWL) if other else ("Tavern", SNORE)
    sounds = {id: Sound(name=name, seconds=40, kind="music") for id in (THEME, DRIP, secret)}
    start = replace(table.moment.table, soundtrack=Soundtrack(sounds=sounds))
    table.moment = table.moments[0] = replace(table.moment, table=start)
    table.gm({"type": "assign", "target": "ana", "seat": table.seat})
    table.gm({"type": "put_playlist", "id": name, "playlist": {"name": name, "sounds": [THEME]}})
    table.gm({"type": "put_playlist", "id": "next", "playlist": {"name": name, "sounds": [secret]}})
    table.gm({"type": "play_playlist", "playlist": name})
    table.gm({"type": "set_ambience", "ambience": {"sound": THEME}})
    placed = {
        name: {"sound": DRIP, "at": [3.5, 4.5 if other else 0.5], "feet": 30},
        "vault": {"sound": secret, "at": [13.5 + other, 2.5], "feet": 45},
        "off": {"sound": secret, "at": [2.5, 2.5], "on": False},
    }
    table.gm({"type": "edit_placed_sounds", "put": placed})
    for x in range(2, 6):
        table.player({"type": "move", "actor": "ana", "path": [[x, 2]]})
        table.player({"type": "play_sound", "sound": SNORE})
    table.player({"type": "door", "actor": "ana", "door": "oak"})
    table.gm({"type": "edit_placed_sounds", "remove": ["off"]})
    table.gm({"type": "undo"})
    table.gm({"type": "adjust_music", "paused": True})
    return table.finish()


def twins(folder):
    return project_each(play, folder, Noisy(False), Noisy(True))


def test_twins_are_projected_alike(tmp_path):
    one, other = twins(tmp_path)
    assert_same(one, other)
    assert all(words in one[-4] for words in (THEME, DRIP, '"paused_at":0'))


def test_an_old_view_plus_its_updates_is_a_fresh_view(tmp_path):
    world = Noisy(False)
    table = Checked(world, tmp_path / "picture")
    play(table, world)
    assert table.places()["ana"] == [5, 2]


@pytest.mark.parametrize("leak", [lambda at: 1.0, lambda at: at[1] / 10 * (at[0] < 5)])
def test_a_planted_leak_of_an_unheard_sound_or_of_a_place_is_caught(leak, tmp_path, monkeypatch):
    monkeypatch.setattr(sound, "loudness", lambda game, side, at, feet: Loudness(leak(at)))
    one, other = twins(tmp_path)
    assert one[-4] != other[-4]
