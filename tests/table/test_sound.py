"""Playing sounds to the table: what is heard when, by whom, and what undo leaves alone."""

from random import Random

import pytest

import rules
from rules.refusal import RefusedError
from tests.content.sounds import add_sound, tone
from tests.table.scenes import seat_everyone, seq_of, two_rooms
from vtt.table.dispatch.judging import judge
from vtt.table.moment import Moment
from vtt.table.protocol.frames import Order, Participant
from vtt.table.soundtrack import MOST_EFFECTS, Sound, Soundtrack
from vtt.table.state import Table

MARCH, LAMENT, *CRIES = (f"{number:024x}" for number in range(MOST_EFFECTS + 3))


class Desk:
    """A GM's commands, judged at times that the test chooses."""

    def __init__(self):
        sounds = {id: Sound(name="Cry", seconds=10, kind="effect") for id in CRIES}
        sounds[MARCH] = Sound(name="March", seconds=100, kind="music")
        sounds[LAMENT] = Sound(name="Lament", seconds=60, kind="music")
        self.moment = Moment(0, Table(soundtrack=Soundtrack(sounds=sounds)))

    def do(self, at, type, **keys):
        order, dice = Order(id="order", command={"type": type, **keys}), rules.RandomDice(Random(0))
        gm = Participant(1, "GM", "gm")
        draft = judge(self.moment, gm, order, dice=dice, lookups=self, at=at)
        self.moment = Moment(draft.seq, draft.table)
        return draft.table.soundtrack


def test_music_is_paused_resumed_and_skipped_by_the_server_s_clock():
    desk = Desk()
    assert desk.do(1000, "play_sound", sound=MARCH, loop=True).music.position(1130) == 30
    assert desk.do(1130, "adjust_music", paused=True).music.position(5000) == 30
    assert desk.do(2000, "adjust_music", paused=False).music.position(2005) == 35
    assert desk.do(2005, "adjust_music", position=90, volume=0.4).music.position(2020) == 5
    assert desk.do(2020, "adjust_music", loop=False).music.position(2120) == 105
    after = desk.do(2021, "play_sound", sound=LAMENT, fade=5)
    assert (after.music.tracks[0].sound, after.music.volume, after.fade_out) == (LAMENT, 0.4, 5)
    with pytest.raises(RefusedError, match="60 seconds"):
        desk.do(2022, "adjust_music", position=60)


@pytest.mark.parametrize(("loop", "slots"), [(True, [96, 56]), (False, [96, 60])])
def test_a_playlist_s_tracks_overlap_by_its_fade(loop, slots):
    desk, playlist = Desk(), {"name": "Road", "sounds": [MARCH, LAMENT], "fade": 4, "loop": loop}
    desk.do(0, "put_playlist", id="road", playlist=playlist)
    assert [t.seconds for t in desk.do(0, "play_playlist", playlist="road").music.tracks] == slots
    after = desk.do(1, "remove_sound", sound=MARCH)
    assert (after.music, after.playlists["road"].sounds) == (None, (LAMENT,))


def test_effects_play_over_music_and_the_oldest_that_does_not_loop_gives_way():
    desk = Desk()
    desk.do(0, "play_sound", sound=MARCH)
    for at, cry in enumerate(CRIES):
        after = desk.do(at, "play_sound", sound=cry, loop=at == 0)
    assert after.effects.keys() == {CRIES[0], *CRIES[2:]}
    after = desk.do(9, "stop_sound", sound=CRIES[0])
    assert (after.effects.keys(), after.music.started) == (set(CRIES[2:]), 0)
    after = desk.do(9, "stop_sound")
    assert (after.music, after.effects) == (None, {})


def status(seat, sound):
    return seat.get(f"sounds/{sound}/").status_code


def test_a_guest_gets_a_sound_only_once_it_is_played_to_them(gm):
    tried, gong = add_sound(gm, "The butler did it.wav"), add_sound(gm)
    gm.do("play_sound", sound=tried)
    gm.do("stop_sound")
    table = seat_everyone(gm)
    assert [status(table.ana, tried), status(table.ana, gong), status(gm, gong)] == [404, 404, 200]
    assert table.ana.command("play_sound", sound=gong)["code"] == "forbidden"

    gm.do("set_spectating", delay=600)
    gm.do("play_sound", sound=gong)
    assert [status(table.ana, gong), status(table.fan, gong)] == [200, 404]
    assert gm.invite("Late").view()["sound"] == table.ana.view()["sound"] == gm.view()["sound"]
    assert gong not in str(table.fan.view())
    assert "Gong" not in str(table.ana.view())
    gm.do("stop_sound")
    assert status(table.ana, gong) == 200
    gm.do("remove_sound", sound=gong)
    assert status(table.ana, gong) == 404


def test_a_playlist_s_later_tracks_stay_secret_until_they_are_reached(gm):
    first, second, third = (add_sound(gm, content=tone(600, rate=1000)) for _ in range(3))
    ana = seat_everyone(gm).ana
    gm.do("put_playlist", id="road", playlist={"name": "Road", "sounds": [first, second, third]})
    gm.do("play_playlist", playlist="road")
    assert [status(ana, each) for each in (first, second, third)] == [200, 404, 404]
    gm.do("adjust_music", position=590)
    assert [status(ana, each) for each in (first, second, third)] == [200, 200, 404]
    gm.do("adjust_music", position=600)
    gm.do("stop_sound")
    assert [status(ana, each) for each in (first, second, third)] == [200, 200, 404]


def test_tracks_that_the_clock_reached_count_as_played_once_the_music_stops():
    desk = Desk()
    desk.do(0, "put_playlist", id="road", playlist={"name": "Road", "sounds": [MARCH, LAMENT]})
    assert desk.do(0, "play_playlist", playlist="road").played.keys() == {MARCH}
    assert desk.do(98, "stop_sound").played.keys() == {MARCH, LAMENT}


def test_undo_and_taking_back_a_move_pass_over_the_music(gm):
    table = seat_everyone(gm, two_rooms(combat=False))
    table.bo.do("move", actor="bo", path=[[2, 1], [1, 1]])
    table.bo.do("move", actor="bo", path=[[2, 1]])
    gong = add_sound(gm)
    gm.do("play_sound", sound=gong, loop=True)
    gm.do("set_ambience", ambience={"sound": gong})
    heard = table.bo.view()["sound"]
    assert table.bo.view()["take_back"] == "bo"
    for command, at in (("undo", [1, 1]), ("redo", [2, 1])):
        gm.do(command)
        view = table.bo.view()
        assert (view["creatures"]["bo"]["at"], view["sound"]) == (at, heard)


def test_a_scene_s_sounds_are_heard_only_there_and_within_earshot(gm):
    table, drip = seat_everyone(gm, two_rooms(combat=False)), add_sound(gm)

    def place(feet):
        gm.do("edit_placed_sounds", put={"well": {"sound": drip, "at": [9.5, 2.5], "feet": feet}})

    place(15)
    assert (table.ana.view()["sound"], status(table.ana, drip)) == (None, 404)
    place(40)
    muffled = {"sound": drip, "seconds": 1, "volume": 0.25, "muffled": True}
    assert (table.ana.view()["sound"]["nearby"], status(table.ana, drip)) == ({drip: muffled}, 200)
    slip = seq_of(gm)
    gm.do("undo")
    assert table.ana.get(f"sounds/{drip}/", params={"seq": slip}).status_code == 404
    gm.do("redo")
    table.ana.do("door", actor="ana", door="gate")
    assert table.ana.view()["sound"]["nearby"][drip] == muffled | {"volume": 0.5, "muffled": False}

    gm.do("set_ambience", ambience={"sound": drip, "volume": 0.3})
    assert table.fan.view()["sound"]["ambience"]["volume"] == 0.3
    gm.show(two_rooms(combat=False))
    assert table.ana.view()["sound"] is None
