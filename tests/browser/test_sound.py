"""Sound, as it leaves each browser: these tests listen at the page's output."""

import numpy as np
from playwright.sync_api import expect

from tests.browser.support.gm import GmTable, becomes, file_of, two_rooms
from tests.content.sounds import add_sound, tone
from tests.support.chromium import PHONE, axe_violations

LISTEN = """
const connect = AudioNode.prototype.connect;
AudioNode.prototype.connect = function (to) {
  if (to instanceof AudioDestinationNode) {
    connect.call(this, (window.ear ??= new AnalyserNode(to.context, {smoothingTimeConstant: 0})));
  }
  return connect.call(this, to);
};
window.heard = (pitches) => {
  if (window.ear?.context.state !== "running") return [];
  const bins = new Float32Array(ear.frequencyBinCount);
  ear.getFloatFrequencyData(bins);
  const width = ear.context.sampleRate / ear.fftSize;
  return pitches.filter((hertz) => bins[Math.round(hertz / width)] > -52);
};
window.noises = 0;
const fill = AudioBuffer.prototype.copyToChannel;
AudioBuffer.prototype.copyToChannel = function (samples, channel) {
  noises += samples.some((sample) => Math.abs(sample) > 0.05);
  fill.call(this, samples, channel);
};
"""
LOW, MIDDLE, HIGH = 300, 1400, 2600


def listener(new_page, seat, **options):
    page = new_page(**options)
    page.add_init_script(LISTEN)
    table = GmTable.of(page, seat)
    page.keyboard.press("x")
    return table


def hears(table, *pitches):
    becomes(lambda: table.page.evaluate("heard", [LOW, MIDDLE, HIGH]), list(pitches))


def test_a_playlist_is_heard_by_a_late_joiner_at_their_own_volume(gm, new_page):
    gm.show(two_rooms(combat=False))
    table = GmTable.of(new_page(), gm)
    panel = table.panel("Sound")
    panel.says("No sounds yet")
    files = [
        file_of("Road.mp3", tone(180, "MP3", hertz=LOW)),
        file_of("notes.mp3", b"Bring snacks."),
        file_of("Storm.flac", tone(600, "FLAC", hertz=np.repeat([HIGH, MIDDLE], 300 * 8000))),
    ]
    table.choose_file(panel.button("Add sounds"), files)
    expect(table.page.get_by_text("notes.mp3: This is not a kind of sound")).to_be_visible()
    panel.says("Storm")
    panel.press("New playlist")
    form = table.dialog("New playlist")
    form.box("Name").fill("Journey")
    form.press("Add Storm", "Add Road", "Move Road up")
    assert axe_violations(table.page) == []
    form.submit("Save")
    panel.button("Play Journey").dblclick()
    panel.says("Journey, 1 of 2")
    panel.press("Next track")
    panel.says("Journey, 2 of 2")
    assert axe_violations(table.page) == []

    gm.do("adjust_music", position=177 + 310)
    late = listener(new_page, gm.invite("Pat"), **PHONE)
    hears(late, MIDDLE)
    late.page.evaluate("ear.context.suspend()")
    hears(late, MIDDLE)
    gm.do("set_spectating", delay=300)
    hears(listener(new_page, gm.invite("Fan", "spectator")), HIGH)
    panel.press("Pause the music")
    hears(late)
    panel.press("Resume the music", "Next track")
    hears(late, LOW)
    late.button("Menu").click()
    late.button("Set the volume").click()
    late.page.get_by_role("slider", name="Music").press("Home")
    hears(late)
    assert gm.view()["sound"]["music"]["volume"] == 1


def test_a_sound_on_the_map_is_heard_once_a_door_is_open(gm, new_page):
    gm.show(two_rooms(combat=False))
    pat = gm.invite_to_play("ana")
    add_sound(gm, "Drip.wav", tone(hertz=HIGH))
    add_sound(gm, "Wind.ogg", tone(2, "OGG", hertz=LOW))
    table, player = GmTable.of(new_page(), gm), listener(new_page, pat)
    table.panel("Sound").box("Ambience").select_option(label="Wind")
    hears(player, LOW)

    options = table.tool("Sounds")
    table.click(8.5, 2.5)
    options.says("muffled")
    options.enter("Reach (ft)", 5)
    options.says("The party does not hear it.")
    options.enter("Reach (ft)", 100)
    options.says("muffled")
    assert axe_violations(table.page) == []
    hears(player, LOW)
    (door,) = (wall["id"] for wall in pat.view()["walls"] if wall["kind"] == "door")
    pat.do("door", actor="ana", door=door)
    hears(player, LOW, HIGH)
    becomes(lambda: player.page.evaluate("noises"), 1)
    options.press("Take it off the map")
    hears(player, LOW)
    pat.do("roll", dice="1d6")
    becomes(lambda: player.page.evaluate("noises"), 2)
