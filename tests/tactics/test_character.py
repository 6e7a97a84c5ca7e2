"""Creatures of our own rulebook play well, and in character."""

import pytest

import rules
from rules.combat.cover import has_cover
from tests.rules.fights import Fight, door, row, wall
from tests.tactics.turns import ARCHER, BOW, FIGHTER, SWORD, gap, kinds, turn_of

STAR = {"name": "star", "damage": "3d6", "range": 60, "area": {"shape": "burst", "feet": 10}}
DART = {"name": "dart", "bonus": 6, "damage": "1d10+2", "range": 60}
MEND = {"name": "mend", "range": 5, "healing": "2d6+3", "uses": 3}


def test_it_charges_and_strikes_again():
    fight = Fight("X...A", "X", X=FIGHTER, A={"health": 99})
    assert kinds(turn_of(fight, "X")) == ["charge", "attack"]


def test_a_long_charge_comes_with_its_lane_to_draw():
    plan = rules.choose(Fight("X.........A", "X", X=FIGHTER).game, "X")
    assert (plan.commands[0]["actions"], plan.target, plan.path[-1]) == (2, "A", (9, 0))
    assert plan.why == "X charges A, the best target that it can get at."


def test_a_guard_braces_against_an_enemy_who_can_only_charge():
    fight = Fight("X~~~......A", "X", X=FIGHTER | {"tactics": "guard"})
    assert "brace" in kinds(turn_of(fight, "X"))
    assert fight["X"].at == (0, 0)


def test_a_guard_with_nobody_in_sight_sets_an_overwatch_that_fires():
    guard = ARCHER | {"tactics": "guard"}
    fight = Fight("X.... ####. A....", "X", X=guard)
    assert kinds(turn_of(fight, "X")) == ["overwatch"]
    path = [*row(1, 4, 2), [4, 1], [4, 0]]
    assert fight.do("A", "move", [1], path=path) == [("X", "attack", 6, 10)]


def test_an_archer_shoots_from_behind_an_obstacle():
    fight = Fight("................ X.o............A ................", "X", X=ARCHER)
    fight.do("X", "move", path=[[0, 0]])
    assert "attack" in kinds(turn_of(fight, "X"))
    assert has_cover(fight.game, fight["A"], fight["X"])


def test_one_who_cannot_strike_back_takes_cover():
    guard = FIGHTER | {"tactics": "guard"}
    fight = Fight("Xo_......A", "X", X=guard, options={"disabled": ["brace", "overwatch"]})
    assert kinds(turn_of(fight, "X")) == ["dodge", "take_cover"]


@pytest.mark.parametrize(("tactics", "withdraws"), [(None, True), ("plain", False)])
def test_a_wounded_archer_keeps_its_distance_unless_told_otherwise(tactics, withdraws):
    archer = ARCHER | {"max_health": 70, "tactics": tactics}
    fight = Fight("..........XA", "X", X=archer, A={"health": 99})
    assert "attack" in kinds(turn_of(fight, "X"))
    assert (gap(fight, "X", "A") > 4) == withdraws


def test_it_opens_a_door_to_get_at_an_enemy_behind_a_window():
    walls = [wall(3, 0, 3, 1, "window"), wall(3, 1, 3, 2), door(3, 2, 3, 3)]
    fight = Fight("X...A ..... .....", "X", X=FIGHTER, walls=walls)
    assert kinds(turn_of(fight, "X"))[:4] == ["move", "door", "move", "attack"]


def test_it_goes_round_a_door_that_it_finds_locked():
    walls = [wall(3, 0, 3, 1, "window"), door(3, 1, 3, 2, state="locked"), wall(3, 2, 3, 7)]
    fight = Fight("X...A " + "..... " * 7, "X", X=FIGHTER, A={"health": 99}, walls=walls)
    done = []
    for _ in range(3):
        done += kinds(turn_of(fight, "X"))
        fight.end_turns()
    assert "door" not in done and gap(fight, "X", "A") == 1


def test_it_gangs_up_on_whoever_is_wounded_or_already_engaged():
    def target(**sheets):
        return rules.choose(Fight("A....X....BY", "X", X=ARCHER, **sheets).game, "X").target

    assert target() == "B"
    assert target(A={"health": 4, "max_health": 10}) == "A"


def test_it_aims_an_area_round_its_friend():
    fight = Fight("........... X......YAB. ...........", "X", X={"powers": [STAR]})
    plan = rules.choose(fight.game, "X")
    assert [id for id in "ABXY" if fight[id].at in plan.area] == ["A", "B"]
    assert plan.why == "X aims star to catch 2 enemies and no friend."


def test_it_heals_a_friend_who_is_down_but_not_one_who_is_scratched():
    def done(health):
        friend = FIGHTER | {"max_health": 30, "health": health}
        healer = FIGHTER | {"powers": [MEND]}
        return kinds(turn_of(Fight("YXA", "X", X=healer, Y=friend, A={"health": 99}), "X"))

    assert "mend" in done(0)
    assert "mend" in done(5)
    assert done(27) == ["attack", "attack"]


def test_it_saves_its_best_for_a_crowd():
    caster = {"health": 20, "powers": [DART, STAR | {"uses": 1, "actions": 2}]}
    assert "star" not in kinds(turn_of(Fight("X.........A..", "X", X=caster), "X"))
    assert "star" in kinds(turn_of(Fight("X.........ABC", "X", X=caster), "X"))


@pytest.mark.parametrize("live", [False, True])
@pytest.mark.parametrize("south", [False, True])
def test_it_hunts_where_it_last_saw_its_enemy(live, south):
    rows = ["##########."] * 5
    fight = Fight(" ".join([*rows, "X........A.", *rows]), "A", live, X=FIGHTER | {"speed": 20})
    fight.do("A", "move", path=[[10, 5], *([10, 5 + (n if south else -n)] for n in (1, 2, 3))])
    fight.end_turns()
    plan = rules.choose(fight.game, "X")
    assert fight.game.combat.trails["foes"].last_seen == {"A": (10, 5)}
    assert plan.path[-1][0] >= 4
    turn_of(fight, "X")
    assert fight["X"].at[0] >= 4


def test_sides_that_start_apart_find_each_other():
    walls = [wall(4, 0, 4, 2), door(4, 2, 4, 3), wall(4, 3, 4, 5)]
    drawing = "X......... .......... ......###. ......#A#. ......#..."
    game = Fight(drawing, "X", X=FIGHTER, A=FIGHTER | {"tactics": "guard"}, walls=walls).game
    assert all(fight.winner for fight in rules.simulate(game, 3))


@pytest.mark.parametrize(("health", "flees"), [(30, False), (15, True)])
def test_a_coward_flees_at_half_its_health(health, flees):
    coward = FIGHTER | {"max_health": 30, "health": health, "tactics": "coward"}
    fight = Fight("..............XA", "X", X=coward, A={"health": 99})
    assert (rules.choose(fight.game, "X").why == "X flees.") == flees
    assert ("attack" not in kinds(turn_of(fight, "X"))) == flees
    assert (gap(fight, "X", "A") >= 12) == flees


def test_a_cornered_coward_fights():
    coward = FIGHTER | {"max_health": 70, "tactics": "coward"}
    assert "attack" in kinds(turn_of(Fight("XA", "X", X=coward), "X"))


def test_plain_closes_with_the_nearest_and_uses_its_best_attack_and_nothing_else():
    knife = {"name": "knife", "bonus": 9, "damage": "1d4"}
    sheet = {"tactics": "plain", "weapons": [knife, SWORD], "powers": [STAR, MEND]}
    fight = Fight("B....X...A", "X", X=sheet, A={"health": 99}, B={"health": 1, "max_health": 9})
    move, attack = turn_of(fight, "X")
    assert (move["path"], attack["weapon"], attack["target"]) == (row(6, 8), "sword", "A")


def test_plain_throws_on_the_way_when_it_cannot_close_and_strike():
    javelin = BOW | {"damage": "1d6"}
    fight = Fight("X..........A", "X", X={"tactics": "plain", "weapons": [SWORD, javelin]})
    move, attack = turn_of(fight, "X")
    assert (move["path"][-1], attack["weapon"]) == ([6, 0], "bow")


def test_a_power_that_no_code_names_is_used():
    outcomes = [{"do": "effect", "effect": {"name": "stunned", "rounds": 2}}]
    lull = {"name": "lullaby", "save": {"ability": "wisdom", "dc": 18}, "outcomes": outcomes}
    fight = Fight("X....A", "X", X={"powers": [lull]})
    assert rules.choose(fight.game, "X").commands[-1]["power"] == "lullaby"


@pytest.mark.parametrize(("kind", "accepts"), [("brace", True), ("yield", False)])
def test_it_answers_its_own_prompts(kind, accepts):
    asks = FIGHTER | {"reactions": "ask", "yields": "ask", "conditions": ["braced"]}
    if kind == "brace":
        fight = Fight("A..X", X=asks)
        fight.do("A", "charge", waypoints=[[2, 0]], target="X")
    else:
        fight = Fight("AX.", X=asks)
        fight.do("A", "push", target="X")
    assert rules.choose(fight.game, "A").code == "waiting"
    assert rules.choose(fight.game, "X").commands[0]["accept"] is accepts
    assert {one["accept"] for one in rules.legal(fight.game, "X")} == {True, False}
