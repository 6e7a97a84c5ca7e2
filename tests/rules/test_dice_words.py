"""Whatever changes a roll is understood or refused by name. Only a remark is passed over."""

import msgspec
import pytest

import rules
from rules.dice import DiceError, ScriptedDice, roll_expression, rollable


def total(text, *dice):
    script = ScriptedDice(dice)
    roll = roll_expression(text, script)
    assert not script.left
    return roll.total


@pytest.mark.parametrize(
    "text",
    [
        "1d20+5 adv",
        "1d20+5adv",
        "d20adv+5",
        "1d20 ADV + 5",
        "1d20+5 advantage",
        "1d20+5 with advantage",
        "1d20+5 w/ adv",
        "1d20+5, advantage",
        "1d20+5 (adv)",
        "1d20+5 [advantage]",
        "adv 1d20+5",
        "2d20+5 adv",
        "1d20+5 stealth adv",
        "1d20+5 stealth with advantage # past the guard",
        "2d20+5 keep highest",
        "2d20 take the higher + 5",
    ],
)
def test_advantage(text):
    assert total(text, 4, 15) == 20


@pytest.mark.parametrize("word", ["dis", "disadv", "Disadvantage", "at disadvantage", "keep low"])
def test_disadvantage(word):
    assert total(f"2d20+5 {word}", 15, 4) == 9


def test_advantage_finds_the_d20_among_other_dice():
    assert total("1d20+1d4+5 adv", 4, 15, 2) == 22
    assert total("1d20 + 1d4 dis", 4, 15, 2) == 6


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("4d6 drop lowest", 13),
        ("4d6, drop the lowest die", 13),
        ("4d6 dropping lowest", 13),
        ("4d6 drop 1", 13),
        ("4d6 drop lowest 2", 10),
        ("4d6 drop two lowest", 10),
        ("4d6 drop highest", 8),
        ("4d6 keep 3", 13),
        ("4d6 keep highest 3", 13),
        ("4d6 keep the best three", 13),
        ("4d6 best 3", 13),
        ("4d6 keep 2 lowest", 4),
        ("4d6+1 drop lowest", 14),
        ("4d6 (drop lowest) + 1", 14),
        ("3d6 drop lowest + 1d6", 13),
    ],
)
def test_keeping_and_dropping_in_words(text, wanted):
    assert total(text, 3, 1, 6, 4) == wanted


@pytest.mark.parametrize("text", ["[2d6]+3", "[[2d6]] + 3", "[2d6 fire]+[3]", "[2d6+3]"])
def test_dice_in_square_brackets_are_counted(text):
    assert total(text, 2, 5) == 10


@pytest.mark.parametrize(
    "text",
    [
        "1d20+3 # sneaking past",
        "1d20+3#2nd try, no advantage + 5 (@gm",
        "1d20+3 don't look down",
        "1d20+3 don’t drop the lantern!",
        "1d20+3 to keep watch, half-asleep...",
        "1d20+3 (stealth)",
        "1d20[door #2]+3",
        "Stealth: 1d20+3",
        "1d20+3 не смотри вниз",
        "1d20+3忍び足。",
        "1d20+3 नीचे मत देखो",
        "1d20+3 لا تنظر؟",
        "1d20+3 อย่ามองลง",
        "1d20+3 ¡ánimo! 🤞🏽",
    ],
)
def test_a_remark_changes_nothing_and_is_kept(text):
    roll = roll_expression(text, ScriptedDice([9]))
    assert (roll.total, roll.expression) == (12, text)


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("1d20 + STR + 2", "STR"),
        ("1d20+STR", "STR"),
        ("1d20 + СИЛ + 2", "СИЛ"),
        ("1d20 + [STR] + 2", "[STR]"),
        ("1d20 + (STR) - 1", "(STR)"),
        ("STR + 1d20", "STR"),
        ("1d20 plus STR", "plus"),
        ("2d6 x STR", "x"),
        ("two d6", "two"),
        ("1d20 [+2]", "[+2]"),
        ("1d8 [1d6 fire]", "[1d6 fire]"),
        ("1d6 + к6", "к6"),
        ("2d6 reroll ones", "reroll"),
        ("2d6 (exploding)", "exploding"),
        ("2d6+3 crit", "crit"),
        ("8d6 half damage", "half damage"),
        ("2d20 highest", "highest"),
        ("1d20 no adv", "adv"),
        ("1d20 not with advantage", "advantage"),
        ("1d20 pressing my advantage", "advantage"),
        ("1d20 adv dis", "dis"),
        ("2d6 adv", "adv"),
        ("5 adv", "adv"),
        ("1d20 drop low", "drop low"),
        ("2d6+2d8+1 drop lowest", "drop lowest"),
        ("1d20+5 vs 15", "15"),
        ("1d20 ± STR", "±"),
        ("6d10>=8", ">=8"),
        ("2d6min2", "2d6min2"),
        ("1d6*1.5", ".5"),
    ],
)
def test_what_would_change_the_roll_is_refused_by_name(text, named):
    with pytest.raises(DiceError) as raised:
        roll_expression(text, ScriptedDice(()))
    assert f'"{named}"' in str(raised.value)


@pytest.mark.parametrize(
    ("stored", "now"),
    [
        ("1d8+2 fire", "1d8+2 fire"),
        ("1d8 + STR + 2", "1d8 + + 2 # not counted: STR"),
        ("1d8 [2] + 2 plus poison", "1d8 + 2 # not counted: [2] plus poison"),
        ("1d8 x 1 + 2 crit", "1d8 x 1 + 2 # not counted: crit"),
    ],
)
def test_what_release_1_0_0_stored_still_comes_to_the_same(stored, now):
    assert rollable(stored) == now
    assert total(now, 5) == 7


@pytest.mark.parametrize(
    ("command", "dice", "health"),
    [
        ({"type": "attack", "target": "orc"}, [15, 3], 15),
        ({"type": "throw", "square": [1, 0], "corner": "ne"}, [15, 3], 15),
        ({"type": "power", "power": "Zap", "target": "orc"}, [3], 15),
        ({"type": "power", "power": "Mend", "target": "orc"}, [3], 25),
    ],
)
def test_a_game_stored_with_such_a_sheet_loads_and_plays(command, dice, health):
    sheet = {
        "weapons": [
            {"name": "axe", "damage": "1d8+2"},
            {"name": "oil", "kind": "splash", "damage": "1d8+2"},
        ],
        "powers": [{"name": "Zap", "damage": "1d8+2"}, {"name": "Mend", "healing": "1d8+2"}],
    }
    creatures = [
        {"id": "ana", "side": "party", "at": [0, 0], **sheet},
        {"id": "orc", "side": "foes", "at": [1, 0], "health": 20, "max_health": 30},
    ]
    game = rules.new_game(rules.load_scenario({"map": [4, 1], "creatures": creatures}))
    stored = msgspec.json.encode(game).replace(b"1d8+2", b"1d8 + STR + 2")
    game = msgspec.json.decode(stored, type=rules.Game)
    game, events = rules.apply(game, command | {"actor": "ana"}, ScriptedDice(dice))
    assert game.creatures["orc"].health == health
    assert events[-1].event.roll.expression.endswith("# not counted: STR")
