"""Regions that act (REGION-1 to REGION-3)."""

import pytest

import rules
from rules.events import Halted, Led, Recited, Sprung
from rules.host import system_named
from rules.state.regions import MOST_REGIONS
from tests.rules.fights import Fight, door, row

SAVE = {"ability": "dexterity", "dc": 13}
SPIKES = {"do": "damage", "dice": "3"}
PRONE = {"do": "effect", "effect": {"name": "prone"}}


def trapped(drawing="A.......", *, region=(), combat=False, **given):
    pit = {"name": "Pit", "cells": [[2, 0], [3, 0]], "stop": True, "outcomes": [SPIKES]}
    return Fight(drawing, regions={"pit": pit | dict(region)}, combat=combat, **given)


def walk(fight, last=5, dice=(), **keys):
    return fight.do("A", "move", dice, path=row(fight["A"].at[0] + 1, last), **keys)


@pytest.mark.parametrize("system", ["sightline", "free"])
@pytest.mark.parametrize(("die", "half", "health"), [(12, True, 7), (13, True, 9), (13, False, 10)])
def test_region_2_a_trap_stops_a_move_on_its_first_cell_and_a_save_counts(
    system, die, half, health
):
    region = {"save": SAVE | {"half": half}, "outcomes": [SPIKES, PRONE]}
    fight = trapped(region=region, system=system)
    assert walk(fight, dice=[die]) == [("A", "save", die, 13)]
    assert (fight["A"].at, fight["A"].health) == ((2, 0), health)
    assert fight.has("A") == (["prone"] if die < 13 else [])
    assert fight.game.regions["pit"].found_by == ("party",)


def test_only_the_feet_that_were_walked_are_paid_and_moving_within_is_not_entering():
    fight = trapped(combat=True)
    walk(fight)
    assert fight.left[1] == 20
    walk(fight)
    assert (fight["A"].at, fight["A"].health) == ((5, 0), 7)


@pytest.mark.parametrize(("once", "health"), [(True, 7), (False, 4)])
def test_once_or_every_time(once, health):
    fight = trapped(region={"once": once, "stop": False})
    walk(fight)
    fight.do("A", "move", path=[[4, 0], [3, 0]])
    assert fight["A"].health == health


@pytest.mark.parametrize(("who", "hurt"), [("heroes", "A"), ("foes", "W"), ("anybody", "ANW")])
def test_whom_it_is_for(who, hurt):
    fight = trapped("A. N. W.", region={"who": who, "cells": [[1, 0], [1, 1], [1, 2]]})
    for y, id in enumerate("ANW"):
        fight.do(id, "move", path=[[1, y]])
    assert "".join(id for id in "ANW" if fight[id].health < 10) == hurt


def test_region_1_a_large_creature_enters_with_any_of_its_cells():
    fight = trapped(
        "A...... ....... .......",
        region={"cells": [[3, 1]]},
        options={"footprints": "square"},
        A={"size": "large"},
    )
    walk(fight, 4)
    assert fight["A"].at == (2, 0)


@pytest.mark.parametrize(("aloft", "end"), [(False, 5), (True, 2)])
def test_region_1_a_flier_passes_over_unless_it_says_otherwise(aloft, end):
    fight = trapped(region={"aloft": aloft}, A={"fly_speed": 30})
    walk(fight, mode="fly")
    assert fight["A"].at == (end, 0)


def test_a_flier_that_lands_on_a_trap_sets_it_off_once():
    fight = trapped("..A.....", options={"height": True}, A={"fly_speed": 30, "altitude": 10})
    fight.do("A", "altitude", to=0)
    assert (fight["A"].altitude, fight["A"].health) == (0, 7)


def test_region_2_a_trap_comes_before_an_overwatch_and_the_move_stays_stopped():
    fight = trapped("A....... ...W....", order="WA", combat=True)
    fight.watch("W", "moves_within", {"type": "move"}, feet=5)
    walk(fight)
    assert (fight.prompt, fight["A"].health) == (("W", "overwatch_move"), 7)
    fight.do("W", "answer", accept=False)
    assert fight["A"].at == (2, 0)


def test_what_a_side_knows_holds_no_secret_region():
    assert rules.known(trapped(live=True).game, "party").regions == {}


@pytest.mark.parametrize(("x", "health"), [(1, 10), (2, 7)])
def test_region_1_a_jump_clears_a_trap_unless_it_lands_there(x, health):
    fight = trapped(region={"cells": [[x, 0]]}, options={"height": True})
    fight.do("A", "jump", square=[2, 0])
    assert (fight["A"].at, fight["A"].health) == ((2, 0), health)


def test_region_1_placing_is_not_entering():
    fight = trapped()
    fight.gm("gm_place", target="A", at=[2, 0])
    assert not fight.told(Sprung)


def test_a_push_ends_in_a_trap():
    shove = {"name": "shove", "outcomes": [{"do": "push", "feet": 20}]}
    fight = trapped("WA......", W={"powers": [shove]})
    fight.do("W", "power", power="shove", target="A")
    assert (fight["A"].at, fight["A"].health) == ((2, 0), 7)


def test_a_trap_ends_a_charge_before_its_blow():
    fight = trapped("A...W", combat=True)
    fight.do("A", "charge", target="W", waypoints=[[3, 0]])
    assert (fight["A"].at, fight["W"].health) == ((2, 0), 10)
    assert [seen.event.rule for seen in fight.told(Halted)] == ["REGION-2"]


def test_an_ambush_speaks_opens_a_door_and_reveals():
    region = {
        "text": "A click.",
        "doors": ["door", "gone"],
        "reveal": ["W", "gone"],
        "shown": "never",
    }
    walls = [door(6, 0, 6, 1, state="locked")]
    fight = trapped("A......W", region=region, walls=walls, W={"hidden": True}, live=True)
    walk(fight, 4)
    assert "W" in rules.known(fight.game, "party").creatures
    assert [seen.event.text for seen in fight.told(Recited)] == ["A click."]
    assert not fight.game.regions["pit"].is_known_to("party")


@pytest.mark.parametrize(("happens", "health"), [(True, 7), (False, 10)])
def test_region_2_it_waits_for_the_gms_word(happens, health):
    fight = trapped(region={"wait": True, "stop": False})
    walk(fight)
    assert fight.refused("A", "move", path=[[3, 0]]) == "waiting"
    word = {"region": "pit", "target": "A", "happens": happens}
    fight.gm("gm_region_word", **word)
    assert fight.refused(None, "gm_region_word", **word) == "stale"
    walk(fight)
    assert (fight["A"].at, fight["A"].health) == ((5, 0), health)


@pytest.mark.parametrize(("die", "led"), [(12, ["cellar"]), (13, [])])
def test_a_save_avoids_a_chute(die, led):
    fight = trapped(region={"save": SAVE, "leads_to": {"scene": "cellar"}})
    walk(fight, dice=[die])
    assert [seen.event.scene for seen in fight.told(Led)] == led


@pytest.mark.parametrize(
    ("x", "die", "found"), [(2, 12, True), (2, 11, False), (6, 12, True), (7, 20, False)]
)
def test_region_3_a_search_finds_what_is_near(x, die, found):
    fight = trapped(region={"cells": [[x, 0]], "find_dc": 12})
    fight.do("A", "search", [die])
    assert fight.game.regions["pit"].is_known_to("party") == found


def test_the_gm_disarms_and_an_edit_leaves_it_so():
    fight = trapped()
    fight.gm("gm_region", region="pit", armed=False, found=True)
    fight.gm("edit_regions", put={"pit": {"name": "Hole", "cells": [[2, 0]], "stop": True}})
    walk(fight)
    assert fight["A"].at == (5, 0)
    assert fight.game.regions["pit"].is_known_to("party")


def test_bad_regions_are_refused_with_the_cause():
    fight, plain = trapped(), {"name": "Pit", "cells": [[0, 0]]}
    for put, words in (
        ({"a": plain | {"cells": [[99, 0]]}}, "on the map"),
        ({"a": plain | {"outcomes": [{"do": "damage", "dice": "2d"}]}}, "dice"),
        ({str(n): plain for n in range(MOST_REGIONS)}, "at most 200 regions"),
    ):
        assert words in fight.refusal(None, "edit_regions", put=put).message


def test_regions_survive_a_scenario_and_keep_their_ground_on_another_grid():
    game = trapped(region={"save": SAVE}).game
    assert rules.new_game(rules.load_scenario(rules.to_scenario(game))).regions == game.regions
    free = trapped(system="free")
    free.gm("set_grid", grid="hex-columns")
    assert free.game.regions["pit"].cells == ((2, 0), (3, 0), (4, 0))


def hero_on(region, **given):
    """A wounded hero of the bestiary, beside a region."""
    sheet = system_named("sightline").starter_bestiary()[0]["sheet"]
    harmless = {"stop": False, "outcomes": []}
    return trapped(region=harmless | region, **{"A": sheet | {"health": 1}} | given)


@pytest.mark.parametrize(("combat", "health"), [(False, 34), (True, 1)])
def test_region_2_a_rest_is_given_only_outside_combat(combat, health):
    fight = hero_on({"rest": "long_rest"}, combat=combat)
    walk(fight)
    assert fight["A"].health == health


@pytest.mark.parametrize(("milestone", "earned"), [(2, 2), (100, 10)])
def test_region_2_a_rank_is_earned_once_however_often_it_is_entered(milestone, earned):
    fight = hero_on({"milestone": milestone})
    walk(fight)
    fight.do("A", "move", path=[[4, 0], [3, 0]])
    assert fight["A"].sheet.build["earned"] == earned


def test_region_2_a_creature_with_no_calling_earns_no_rank():
    fight = hero_on({"milestone": 2}, A={})
    walk(fight)
    assert (fight["A"].at, fight["A"].sheet.build) == ((5, 0), None)
