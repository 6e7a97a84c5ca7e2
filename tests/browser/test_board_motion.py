"""Events are played on the board in the order that they happened."""

from playwright.sync_api import expect

from tests.browser.canvas import Watched, brightness_at, steps
from tests.browser.support.fights import hero, ogre
from tests.support.processes import eventually

SHOOT = {"type": "attack", "weapon": "bow"}


def ambush(gm, page):
    """Ana walks from x = 1 to 7, and the ogre shoots as she reaches x = 4."""
    gm.show({"map": [14, 8], "creatures": [hero([1, 2]), ogre([10, 6])]})
    player = gm.invite_to_play("ana")
    gm.do("start_combat", order=["ogre", "ana"])
    trigger = {"on": "enters_area", "who": "hostile", "squares": [[4, 2]]}
    gm.do("overwatch", actor="ogre", trigger=trigger, response=SHOOT)
    gm.do("end_turn", actor="ogre")
    table = Watched.of(page, player)
    table.stop_clock()
    player.do("move", actor="ana", path=steps(1, 7, row=2))
    expect(table.board).to_have_attribute("aria-busy", "true")
    return table.run_for(5)


def along_row(frames, row):
    return [x for frame in frames for x, y in frame["tokens"] if y == row]


def first_with(frames, *words):
    return next(index for index, frame in enumerate(frames) if set(words) & set(frame["words"]))


def test_a_walker_stops_for_the_shot_and_the_roll_and_then_goes_on(gm, new_page):
    frames = ambush(gm, new_page())
    cry, roll = first_with(frames, "Overwatch!"), first_with(frames, "Hit", "Miss", "Critical!")
    places = along_row(frames, 2)
    assert cry < roll
    assert set(places[cry : roll + 1]) == {4}
    assert places == sorted(places)
    assert places[-1] == 7
    assert any(x % 1 for x in places[:cry])
    assert any(x % 1 for x in places[roll:])


def test_with_reduced_motion_nothing_slides_but_all_is_told(gm, new_page):
    frames = ambush(gm, new_page(reduced_motion="reduce"))
    assert first_with(frames, "Overwatch!") < first_with(frames, "Hit", "Miss", "Critical!")
    assert set(along_row(frames, 2)) == {4, 7}


def test_a_creature_that_only_crosses_a_doorway_is_glimpsed(gm, new_page):
    walls = [{"from": [0, 4], "to": [5, 4]}, {"from": [6, 4], "to": [12, 4]}]
    gm.show({"map": [12, 8], "walls": walls, "creatures": [hero([5, 0]), ogre([2, 5])]})
    table = Watched.of(new_page(), gm.invite_to_play("ana"))
    table.stop_clock()
    gm.do("move", actor="ogre", path=steps(2, 8, row=5))
    expect(table.board).to_have_attribute("aria-busy", "true")
    frames = table.run_for(3)
    assert set(along_row(frames, 5)) == {5}
    assert frames[-1]["tokens"] == [[5, 0]]


def test_a_backlog_is_hurried(gm, new_page):
    gm.show({"map": [12, 4], "creatures": [hero([1, 1])]})
    table = Watched.of(new_page(), gm.invite_to_play("ana"))
    table.stop_clock()
    for start, end in [(1, 9), (9, 1)] * 5 + [(1, 5)]:
        last = gm.do("move", actor="ana", path=steps(start, end, row=1))["seq"]
    eventually(lambda: table.drawn or any(f'"seq":{last},' in frame for frame in table.frames))
    # At a walk, these 84 steps would take 11 seconds.
    assert table.run_for(5)[-1]["tokens"] == [[5, 1]]
    expect(table.board).to_have_attribute("aria-busy", "false")


def test_creatures_that_share_a_square_are_all_drawn_inside_it(gm, new_page):
    rats = [hero([2, 2], id=f"rat{number}", size="diminutive") for number in range(4)]
    gm.show({"map": [6, 6], "creatures": rats})
    table = Watched.of(new_page(), gm)
    table.shows_tokens((1.7, 1.7), (2.3, 1.7), (1.7, 2.3), (2.3, 2.3))


def test_the_turn_order_does_not_tell_of_a_death_before_the_board_does(gm, new_page):
    dart = {"name": "dart", "damage": "99"}
    rat = ogre([5, 4], health=1, minion=True)
    gm.show({"map": [9, 9], "creatures": [hero([2, 4], powers=[dart]), rat]})
    player = gm.invite_to_play("ana")
    gm.do("start_combat", order=["ana", "ogre"])
    table = Watched.of(new_page(), player)
    table.stop_clock()
    player.do("power", actor="ana", power="dart", target="ogre")
    expect(table.board).to_have_attribute("aria-busy", "true")
    place = table.turn.get_by_role("button", name="Ogre")
    expect(place).to_have_accessible_description("Foes, unhurt")
    table.run_for(3)
    expect(place).to_have_accessible_description("Foes, dead")


def test_fog_lifts_over_the_length_of_a_walk(gm, new_page):
    wall = {"from": [6, 0], "to": [6, 6]}
    gm.show({"map": [12, 9], "walls": [wall], "creatures": [hero([0, 7])]})
    table = Watched.of(new_page(), gm.invite_to_play("ana"))
    table.stop_clock()
    gm.do("move", actor="ana", path=steps(0, 10, row=7))
    expect(table.board).to_have_attribute("aria-busy", "true")
    seen = []
    for _ in range(4):
        table.run_for(0.4)
        seen.append(brightness_at(table, 8.5, 2.5))
    assert seen[0] < seen[1] < seen[2] < seen[3]
