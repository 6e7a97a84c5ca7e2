"""The free table judges walls and doors, and keeps whatever the group writes on its sheets."""

import msgspec
import pytest

import rules
from rules.engine.options import read_options
from rules.reading import ReadingError
from rules.systems.free import SYSTEM
from rules.systems.free.values import readable

DOOR = {"from": [4, 0], "to": [4, 1], "kind": "door", "id": "door"}
WALL = {"from": [4, 1], "to": [4, 3]}


def table(ana=(), ghoul=(), **scenario):
    creatures = [
        {"id": "ana", "side": "party", "at": [0, 0], **dict(ana)},
        {"id": "ghoul", "side": "foes", "at": [1, 0], **dict(ghoul)},
    ]
    given = {"system": "free", "map": [9, 3], "creatures": creatures, **scenario}
    return rules.new_game(rules.load_scenario(given))


def attempt(game, type, *, dice=(), gm=False, **fields):
    return rules.apply(game, {"type": type, **fields}, rules.ScriptedDice(dice), whole_map=gm)


def do(game, type, **fields):
    result = attempt(game, type, **fields)
    assert not isinstance(result, rules.Refusal), result
    return result.game


def east(start, end):
    return [[x, 0] for x in range(start + 1, end + 1)]


def test_nothing_but_walls_stops_a_move_on_or_off_a_turn():
    game = table(ghoul={"speed": 0}, map=["..~_w...."] * 3)
    game = do(game, "move", actor="ghoul", path=east(1, 8))
    game = do(game, "gm_condition", target="ana", condition="Dead", on=True)
    game = do(game, "move", actor="ana", path=east(0, 8))
    assert [one.at for one in game.creatures.values()] == [(8, 0), (8, 0)]
    assert game.combat.turn == "ana"


def test_a_shut_door_stops_a_player_but_not_the_gm():
    game = table(walls=[DOOR, WALL])
    assert attempt(game, "move", actor="ghoul", path=east(1, 5)).code == "blocked"
    assert attempt(game, "move", actor="ghoul", to=[8, 2]).code == "blocked"
    assert do(game, "move", actor="ghoul", path=east(1, 5), gm=True).creatures["ghoul"].at == (5, 0)
    assert attempt(game, "door", actor="ghoul", door="door").code == "out_of_range"
    game = do(game, "move", actor="ghoul", path=east(1, 3))
    for _ in range(3):
        game = do(game, "door", actor="ghoul", door="door")
    assert do(game, "move", actor="ghoul", to=[8, 2]).creatures["ghoul"].at == (8, 2)


@pytest.mark.parametrize("grid", ["squares", "hex-rows"])
def test_a_way_is_found_across_the_largest_map(grid):
    game = table(map=[300, 300], grid=grid, walls=[{"from": [150, 130], "to": [150, 170]}])
    move = {"type": "move", "to": [299, 299]}
    route = rules.ask(game, {"type": "command", "actor": "ana", "command": move}).route
    assert (route.path[-1], route.feet) == ((299, 299), 5 * len(route.path))
    assert do(game, "move", actor="ana", path=route.path).creatures["ana"].at == (299, 299)


@pytest.mark.parametrize("move", [{}, {"to": [0, 0]}, {"to": [50, 0]}, {"path": [[2, 0]]}])
def test_a_move_that_makes_no_sense_is_refused_even_to_the_gm(move):
    assert isinstance(attempt(table(), "move", actor="ana", gm=True, **move), rules.Refusal)


def test_a_marker_has_any_name_in_any_case_and_may_run_out():
    game = do(table(), "gm_condition", target="ghoul", condition="On Fire", on=True)
    game = do(game, "gm_condition", target="ghoul", condition="on fire", on=True)
    game = do(game, "gm_condition", target="ghoul", condition="stealth", on=True)
    assert game.creatures["ghoul"].conditions == {"On Fire", "stealth"}
    assert "ghoul" in rules.known(game, "party").creatures
    game = do(game, "gm_condition", target="ghoul", condition="ON FIRE", on=False)
    game = do(game, "marker", actor="ana", name="Blessed", rounds=1)
    game = do(game, "end_turn", actor="ana")
    assert [one.conditions for one in game.creatures.values()] == [{"Blessed"}, {"stealth"}]
    assert not do(game, "end_turn", actor="ghoul").creatures["ana"].conditions


def test_bars_stay_within_their_ends_and_nothing_happens_at_zero():
    game = table(options={"preset": "percentile"}, ana={"bars": {"luck": 70}})
    for change in ({"by": -99}, {"bar": "sanity", "by": -7}, {"bar": "Luck", "to": 99}):
        game = do(game, "bar", actor="ana", **change)
    ana = game.creatures["ana"]
    values = readable(game.options, ana)
    assert (values["Health"], values["Sanity"], values["Luck"], ana.conditions) == (
        0,
        43,
        70,
        set(),
    )
    assert "no bar called" in attempt(game, "bar", actor="ana", bar="Mana", by=1).message
    assert attempt(game, "bar", actor="ana").code == "bad_command"


@pytest.mark.parametrize(
    ("preset", "name", "dice", "outcome"),
    [
        ("d20", "attack", [11], (14, None, None)),
        ("d20", "STR", [11], (14, None, None)),
        ("percentile", "Notice", [25], (25, 25, True)),
        ("percentile", "Sanity", [51], (51, 50, False)),
        ("dice_pool", "Strike", [8, 7, 10], (2, None, None)),
        ("dice_pool", "Bite", [2, 2], (4, 9, False)),
    ],
)
def test_a_button_or_a_number_is_rolled_by_its_formula(preset, name, dice, outcome):
    own = {"numbers": {"str": 3}, "rolls": {"Bite": "2d6 >= @str * 3"}}
    game = table(options={"preset": preset}, ghoul=own)
    rolled = attempt(game, "check", actor="ghoul", ability=name, dice=dice).events[-1].event
    assert (rolled.roll.total, rolled.against, rolled.success) == outcome


def test_a_roll_that_cannot_be_made_says_why():
    game = table(ana={"rolls": {"Zap": "1d6 + @mana"}})
    assert '"mana"' in attempt(game, "check", actor="ana", ability="Zap").message
    assert '"Zip"' in attempt(game, "check", actor="ana", ability="Zip").message


@pytest.mark.parametrize(("lowest", "order"), [(False, ("ghoul", "ana")), (True, ("ana", "ghoul"))])
def test_the_turn_order_comes_from_a_formula(lowest, order):
    options = {"initiative": "@dex", "lowest_goes_first": lowest}
    game = do(table(ghoul={"numbers": {"Dex": 4}}, options=options, combat=False), "start_combat")
    assert (game.combat.order, game.combat.initiative) == (order, {"ana": 0, "ghoul": 4})


def test_editing_the_template_loses_no_values():
    game = table(ana={"numbers": {"Dex": 4, "Str": 2}})
    edited = {"numbers": [{"name": "Agility", "key": "Dex"}], "rolls": []}
    game = do(game, "set_options", options=edited)
    values = readable(game.options, game.creatures["ana"])
    assert values == {"Health": 10, "Agility": 4, "Dex": 4, "Str": 2}


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"initiative": "1d20 + @speed"}, '"speed"'),
        ({"bars": [{"name": "dex"}]}, "is taken"),
        ({"rolls": [{"name": "Hit", "usual": "d% <= luck"}]}, "rolls"),
        ({"scale": {"unit": "m", "per_square": 0}}, "per_square"),
    ],
)
def test_a_faulty_template_is_refused(options, words):
    with pytest.raises(ReadingError) as caught:
        read_options(SYSTEM, options)
    assert words in f"{caught.value.place} {caught.value.problem}"


def test_all_of_it_is_stored_and_saved_as_a_scenario():
    game = table(options={"preset": "percentile"}, ana={"texts": {"Notes": "Owes Bo $5"}})
    game = do(game, "bar", actor="ana", bar="Sanity", by=-7)
    game = do(game, "bar", actor="ghoul", to=0)
    game = do(game, "aura", actor="ana", name="Lantern", reach=15)
    game = do(game, "marker", actor="ghoul", name="Wet")
    assert msgspec.json.decode(msgspec.json.encode(game), type=rules.Game) == game
    again = rules.new_game(rules.load_scenario(rules.to_scenario(game)))
    assert (again.creatures, again.options) == (game.creatures, game.options)


@pytest.mark.parametrize("secret", [False, True])
@pytest.mark.parametrize("dc", [None, 15])
@pytest.mark.parametrize(("die", "passes"), [(40, True), (41, False)])
def test_a_call_is_judged_by_a_formula_that_passes_or_fails(secret, dc, die, passes):
    game = table(ghoul={"numbers": {"Dex": 40}}, options={"preset": "percentile"})
    call = {"targets": ["ghoul"], "ability": "dex", "dc": dc, "secret": secret}
    checked = attempt(game, "gm_call", dice=[die], **call).events[-1].event
    assert (checked.ability, checked.against, checked.success) == ("Dex", 40, passes)
    assert checked.secret == secret
