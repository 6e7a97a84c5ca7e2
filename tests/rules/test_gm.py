import pytest

from rules.events import Overruled
from tests.rules.fights import MAUL, Fight, door, row, wall

RAT = {"type": "add_creature", "id": "R", "side": "foes", "sheet": {"name": "Rat"}}


def turns(fight, count):
    taken = []
    for _ in range(count):
        taken.append(fight.turn)
        fight.end_turns()
    return "".join(taken)


def mid_charge():
    """A has stopped at [3, 0], on its way past X, who is asked whether to strike."""
    fight = Fight("A..... ....X. B.....", "AXB", X={"reactions": "ask"})
    fight.do("A", "charge", waypoints=[[5, 0]], target="X", actions=2)
    assert (fight.prompt, fight["A"].at) == (("X", "opportunity"), (3, 0))
    return fight


def test_some_roll_some_are_typed_and_some_stay_out():
    fight = Fight("ABXY", combat=False)
    fight.gm("start_combat", [5, 15], combatants=["X", "A", "B"], initiative={"B": 10})
    assert (fight.game.combat.order, fight.game.combat.initiative) == (
        ("X", "B", "A"),
        {"A": 5, "B": 10, "X": 15},
    )
    assert fight.refused(None, "start_combat") == "already_active"


@pytest.mark.parametrize(
    ("order", "code"), [([], "bad_command"), (["A", "A"], "bad_command"), (["Q"], "not_seen")]
)
def test_an_order_names_each_creature_at_most_once(order, code):
    assert Fight("AX", combat=False).refused(None, "start_combat", order=order) == code


@pytest.mark.parametrize(
    ("order", "then"), [("YXBA", "BYXYXBA"), ("XBYA", "BXYXBYA"), ("AXY", "XYAXYAX")]
)
def test_reordering_in_mid_turn_neither_skips_nor_repeats_a_turn(order, then):
    fight = Fight("ABXY")
    fight.end_turns()
    fight.gm("set_order", order=list(order))
    assert turns(fight, 7) == then


@pytest.mark.parametrize(("gone", "then"), [("A", "BXYB"), ("B", "XYAX"), ("X", "BYAB")])
def test_removing_in_mid_turn_neither_skips_nor_repeats_a_turn(gone, then):
    fight = Fight("ABXY")
    fight.end_turns()
    fight.gm("remove_creature", target=gone)
    assert turns(fight, 4) == then


@pytest.mark.parametrize(("roll", "then"), [(20, "BXRABX"), (7, "BRXABR"), (1, "BXRABX")])
def test_adding_in_mid_turn_neither_skips_nor_repeats_a_turn(roll, then):
    fight = Fight("ABX.", combat=False)
    fight.gm("start_combat", [15, 10, 5])
    fight.end_turns()
    fight.do("B", "dodge")
    fight.gm(dice=[roll], at=[3, 0], **RAT)
    assert fight.left == (1, 0)
    assert turns(fight, 2) == then[:2]
    assert fight.game.combat.round == (2 if roll == 20 else 1)
    assert turns(fight, 4) == then[2:]


def test_a_new_initiative_moves_one_creature():
    fight = Fight("ABX", combat=False)
    fight.gm("start_combat", [15, 10, 5])
    fight.gm("set_initiative", target="X", value=20)
    assert turns(fight, 6) == "AXBXAB"


def test_those_passed_over_by_a_given_turn_still_get_theirs():
    fight = Fight("ABXY")
    fight.gm("give_turn", target="X")
    assert turns(fight, 5) == "XBYAB"


def test_skipping_while_nobody_can_act_lets_one_round_go_by():
    fight = Fight("A", A={"health": 0})
    assert (fight.turn, fight["A"].death_turns) == (None, 3)
    fight.gm("skip_turn")
    assert (fight.game.combat.round, fight["A"].death_turns) == (2, 2)


def test_ending_combat_ends_what_lasts_until_a_turn():
    fight = Fight("AX", A={"powers": [{"name": "hex", "condition": "stunned", "rounds": 3}]})
    fight.do("A", "dodge")
    fight.do("A", "power", power="hex", target="X")
    fight.give("X", "prone")
    fight.gm("end_combat")
    assert (fight.game.combat, fight.has("A"), fight.has("X")) == (None, [], ["prone"])


def test_a_newcomer_takes_the_nearest_free_place_on_its_side_of_the_wall():
    fight = Fight(".A..", walls=[wall(1, 0, 1, 1)], combat=False)
    fight.gm(at=[1, 0], health=0, conditions=["grappled", "restrained", "stunned"], **RAT)
    assert (fight["R"].at, fight.has("R")) == ((2, 0), ["grasping", "prone", "stunned"])
    assert fight.refused(None, at=[3, 0], **RAT) == "bad_command"
    assert Fight("A").refused(None, at=[0, 0], **RAT) == "occupied"


def test_a_sheet_s_dice_are_checked_when_it_is_set():
    sheet = {"name": "A", "weapons": [{"name": "axe", "damage": "d0"}]}
    refusal = Fight("A").refusal(None, "edit_creature", target="A", sheet=sheet)
    assert refusal.message == "sheet.weapons[0].damage: A die needs at least one side."


def test_one_who_grows_or_rises_again_is_given_room():
    fight = Fight("AB.. ....", X={"at": [1, 0], "conditions": ["dead"]})
    fight.gm("edit_creature", target="A", sheet={"name": "A", "size": "large", "max_health": 30})
    fight.gm("gm_health", target="X", health=4)
    assert (fight["A"].at, fight["A"].health) == ((2, 0), 30)
    assert (fight["X"].at, fight.has("X")) == ((0, 0), ["prone"])


def test_the_gm_places_anywhere_on_the_map():
    fight = Fight("AX#.")
    fight.do("A", "grapple", [10, 1], target="X")
    fight.gm("gm_place", target="X", at=[2, 0])
    assert (fight["X"].at, fight.has("X")) == ((2, 0), [])
    assert fight.refused(None, "gm_place", target="X", at=[4, 0]) == "blocked"


def test_options_change_in_mid_fight():
    fight = Fight("A.X")
    fight.gm("set_options", options={"preset": "charger", "disabled": ["brace"]})
    assert fight.game.options.manoeuvres == "cmd"
    assert fight.refused("A", "brace") == "bad_command"
    assert "options.deck" in fight.refusal(None, "set_options", options={"deck": [1, 1]}).message


def test_a_prompt_outlasts_what_does_not_touch_it():
    fight = mid_charge()
    fight.gm("gm_health", target="B", health=3)
    fight.gm("set_order", order=["B", "X", "A"])
    assert fight.prompt == ("X", "opportunity")


@pytest.mark.parametrize(
    ("command", "dice", "at"),
    [
        ({"type": "remove_creature", "target": "X"}, [], (5, 0)),
        (
            {"type": "gm_condition", "target": "X", "condition": "stunned", "on": True},
            [1, 2],
            (5, 0),
        ),
        ({"type": "gm_place", "target": "A", "at": [0, 1]}, [], (0, 1)),
        ({"type": "gm_health", "target": "A", "health": 0}, [], (3, 0)),
        ({"type": "skip_turn"}, [], (3, 0)),
        ({"type": "give_turn", "target": "B"}, [], (3, 0)),
        ({"type": "end_combat"}, [], (3, 0)),
    ],
)
def test_a_prompt_that_has_lost_its_point_closes(command, dice, at):
    fight = mid_charge()
    fight.gm(dice=dice, **command)
    assert (fight.prompt, fight.game.stack, fight["A"].at) == (None, (), at)


def test_removing_the_charger_passes_the_turn_on():
    fight = mid_charge()
    fight.gm("remove_creature", target="A")
    assert (fight.prompt, fight.turn) == (None, "X")


def test_a_mover_whose_turn_is_ended_inside_an_ally_goes_back():
    fight = Fight("AB. ..X", X={"reactions": "ask"}, options={"preset": "charger"})
    fight.do("A", "move", path=row(1, 2))
    fight.gm("skip_turn")
    assert fight["A"].at == (0, 0)


def test_a_forced_move_passes_walls_and_conditions_and_is_marked():
    fight = Fight("A#" + "." * 14, A={"conditions": ["restrained"]})
    fight.do("A", "move", path=row(1, 15), force=True)
    assert fight["A"].at == (15, 0)
    assert fight.told(Overruled)[0].event.target == "A"


def test_a_forced_move_is_still_watched_and_felled():
    fight = Fight("A#... ...X.", "XA", X={"weapons": [MAUL]})
    fight.watch("X", "moves_within", feet=5)
    fight.do("A", "move", [15], path=row(1, 4), force=True)
    assert fight["A"].at == (2, 0)


def test_forcing_out_of_turn_costs_the_present_turn_nothing():
    fight = Fight("A..X", walls=[door(1, 0, 1, 1, state="locked")])
    assert fight.do("X", "attack", [10], target="A", force=True) == [("X", "attack", 10, 12)]
    fight.do("X", "door", door="door", open=True, force=True)
    assert (fight.left, fight.game.board.walls["door"].state) == ((2, 0), "open")


@pytest.mark.parametrize(
    ("type", "keys", "code"),
    [
        ("attack", {"target": "nobody"}, "not_seen"),
        ("move", {"path": [[-1, 0]]}, "blocked"),
        ("move", {"path": [[2, 0]]}, "bad_path"),
        ("escape", {}, "condition"),
    ],
)
def test_what_makes_no_sense_cannot_be_forced(type, keys, code):
    assert Fight("A..X").refused("A", type, force=True, **keys) == code


def test_a_hold_ends_when_a_smaller_footprint_no_longer_reaches():
    fight = Fight("A..X .... ....", A={"size": "huge"}, options={"footprints": "square"})
    fight.do("A", "grapple", [10, 1], target="X")
    fight.gm("edit_creature", target="A", sheet={"name": "A", "size": "large"})
    assert fight.has("A") == fight.has("X") == []


def test_a_bystander_joins_where_it_rolls():
    fight = Fight("ABXY", combat=False)
    fight.gm("start_combat", combatants=["A", "B", "X"], initiative={"A": 18, "B": 10, "X": 5})
    fight.gm("join_combat", [12], target="Y")
    assert (fight.game.combat.initiative["Y"], turns(fight, 5)) == (12, "AYBXA")
    assert fight.refused(None, "join_combat", target="Y") == "already_active"
