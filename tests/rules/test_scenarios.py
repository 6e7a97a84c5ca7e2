import json
import subprocess
import sys
from random import Random

import pytest

import rules
from rules.__main__ import main
from rules.scenario import play_scenario
from tests.rules import random_games
from tests.rules.test_examples import EXAMPLES

ANA = {"id": "a", "side": "party", "at": [0, 0], "name": "Åna"}
SCENARIO = {"map": [3, 3], "creatures": [ANA], "commands": [{"type": "search", "actor": "a"}]}


def fault(data):
    with pytest.raises(rules.ScenarioError) as raised:
        rules.load_scenario(data)
    return str(raised.value)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_file_reads_the_same_however_it_was_saved(encoding):
    text = json.dumps(SCENARIO, indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert rules.load_scenario(text.encode(encoding)) == rules.load_scenario(SCENARIO)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"map": ["..", "."]}, "map[1]: this row has 1 squares, but the first has 2"),
        ({"map": [".x"]}, "map[0]: 'x' is not a terrain letter"),
        ({"map": [301, 1]}, "map: a scene is from 1 × 1 to 300 × 300 squares"),
        ({"map": "big"}, "map: expected a list, got text"),
        ({"wals": []}, 'there is no field "wals" (did you mean "walls"?)'),
        ({"walls": [{"from": [0, 0]}]}, 'walls[0]: "to" is missing'),
        ({"walls": [{}] * 50_001}, "walls: has too many entries: the limit is 50000"),
        ({"lights": [{}] * 501}, "lights: has too many entries: the limit is 500"),
        ({"creatures": [ANA] * 501}, "creatures: has too many entries: the limit is 500"),
        ({"creatures": [ANA, ANA]}, 'creatures[1].id: "a" is used twice'),
        ({"options": {"preset": "x"}}, "options.preset: 'x' is not one of charger, standard, void"),
        ({"options": {"scatter_totals": [5, 10]}}, "options.scatter_totals: must fall"),
        (
            {"options": {"disabled": ["hide", "grappel"]}},
            'options.disabled[1]: there is no action "grappel" (did you mean "grapple"?)',
        ),
        ({"format": 2, "future": 1}, "format: this scenario comes from a newer version"),
    ],
)
def test_a_fault_is_named_with_its_place(change, message):
    assert fault(SCENARIO | change).startswith(message)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"ac": "high"}, ".ac: expected a whole number, got text"),
        ({"speed": -5}, ".speed: expected a whole number of at least 0"),
        ({"name": "x" * 81}, ".name: is too long: the limit is 80 characters"),
        ({"at": [2, 2], "size": "large"}, ".at: Åna does not fit on the 3 × 3 map there"),
        ({"health": 9, "max_health": 5}, ".health: cannot be more than max_health"),
        ({"conditions": ["sleepy"]}, ".conditions[0]: 'sleepy' is not one of braced"),
        ({"weapons": [{"name": "axe", "damage": "1d"}]}, '.weapons[0].damage: "1d" cannot be read'),
        ({"powers": [{"name": "a"}, {"name": "a"}]}, '.powers[1].name: two powers are called "a"'),
    ],
)
def test_a_fault_in_a_sheet_is_named_with_its_field(change, message):
    assert fault(SCENARIO | {"creatures": [ANA | change]}).startswith("creatures[0]" + message)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "this file is empty"),
        (
            b'{\n"map": [3, 3],\n"creatures": [,]}',
            'line 3, near "creatures": this is not valid JSON',
        ),
        (b'{"map": [3,', 'line 1, near "map": this is not valid JSON (it ends too soon)'),
        (
            b'{"map": [3, 3],\n"creatures": [\n{"id": "a", "side": "x",\n"at": 1}]}',
            "line 4, creatures[0].at",
        ),
        (b"[" * 33 + b"]" * 33, "this JSON is nested too deeply: the limit is 32"),
        (b"[" * 100_000, "this JSON is nested too deeply: the limit is 32"),
        (b"\x89PNG\r\n\x1a\n\x00\x81", "this file is not text"),
    ],
    ids=range(7),
)
def test_a_broken_file_is_refused_with_its_line(data, message):
    assert fault(data).startswith(message)


@pytest.mark.parametrize(
    ("key", "meant"),
    [
        ("helth", "health"),
        ("condition", "conditions"),
        ("Size", "size"),
        ("nmae", "name"),
        ("maxHealth", "max_health"),
        ("notes", None),
        ("level", None),
    ],
)
def test_a_hint_is_given_for_a_slip_in_any_of_a_creature_s_keys(key, meant):
    hint = f' (did you mean "{meant}"?)' if meant else ""
    message = f'creatures[0]: there is no field "{key}"{hint}'
    assert fault(SCENARIO | {"creatures": [ANA | {key: 1}]}) == message


def test_an_unrelated_word_gets_no_hint():
    assert fault(SCENARIO | {"remarks": ""}) == 'there is no field "remarks"'


def mutated(random, value):
    if isinstance(value, dict) and value and random.random() < 0.9:
        key = random.choice(sorted(value.keys() - {"about", "expect"}))
        return value | {key: mutated(random, value[key])}
    if isinstance(value, list) and value and random.random() < 0.8:
        index = random.randrange(len(value))
        return [*value[:index], mutated(random, value[index]), *value[index + 1 :]]
    return random.choice([*random_games.JUNK, 0, 1, 2, 7, "b", "\ud800", float("nan")])


def fuzz(seed, count):
    random, played = Random(seed), 0
    for _ in range(count):
        data = bytearray(json.dumps(mutated(random, random.choice(EXAMPLES))).encode())
        if random.random() < 0.2:
            data[random.randrange(len(data))] = random.randrange(256)
        try:
            scenario = rules.load_scenario(bytes(data))
        except rules.ScenarioError:
            continue
        played += bool(json.dumps(play_scenario(scenario, rules.RandomDice(random))))
    return played


def test_any_damaged_scenario_is_played_or_refused():
    assert fuzz(0, 500) > 50


@pytest.mark.parametrize("seed", range(5))
def test_a_saved_game_loads_with_the_same_board_and_creatures(seed):
    game = random_games.game(Random(seed))
    saved = rules.to_scenario(game)
    loaded = rules.new_game(rules.load_scenario(json.dumps(saved).encode()))
    assert (loaded.board, loaded.options) == (game.board, game.options)
    assert {id: one.sheet for id, one in loaded.creatures.items()} == {
        id: one.sheet for id, one in game.creatures.items()
    }
    assert rules.to_scenario(loaded) == saved


def test_the_program_plays_a_list_and_reports_dice_that_run_out(tmp_path, capsys):
    path = tmp_path / "fights.json"
    path.write_text(json.dumps([SCENARIO | {"dice": dice} for dice in ([7, 8], [], [21])]))
    assert main([str(path)]) == 0
    played, short, wrong = json.loads(capsys.readouterr().out)
    assert (played["checks"][0]["total"], played["dice_left"]) == (7, 1)
    assert short == {"error": "commands[0]: The dice ran out where a d20 was needed."}
    assert wrong == {"error": "commands[0]: The dice give 21 for a d20."}


def test_the_program_names_the_place_of_a_fault_and_needs_no_django(tmp_path):
    path = tmp_path / "fights.json"
    path.write_text(json.dumps([SCENARIO, SCENARIO | {"combat": 3}]))
    command = [sys.executable, "-X", "importtime", "-m", "rules", str(path)]
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    assert run.returncode == 2
    assert "line 1, [1].combat: expected true or false, got a whole number" in run.stderr
    assert "django" not in run.stderr


def test_the_program_says_when_there_is_no_such_file(tmp_path, capsys):
    assert main([str(tmp_path / "none.json")]) == 2
    assert "none.json: No such file" in capsys.readouterr().err


def test_whole_numbers_may_be_written_with_a_point():
    def scenario(number):
        sheet = ANA | {"health": number, "weapons": [{"name": "axe", "damage": number}]}
        return {"map": [number, number], "creatures": [sheet]}

    assert rules.load_scenario(scenario(5.0)) == rules.load_scenario(scenario(5))
    assert fault(scenario(5.5)) == "map[0]: expected a whole number, got a fraction"


def test_what_is_not_json_is_quoted():
    assert (
        fault(b"// Crypt\n{}") == "line 1: this is not valid JSON (// Crypt does not belong here)"
    )
