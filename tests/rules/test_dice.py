from random import Random

import pytest

from rules.dice import DiceError, RandomDice, ScriptedDice, roll_expression


@pytest.mark.parametrize(
    ("text", "dice", "total"),
    [
        ("d20", [7], 7),
        ("1D20 + 5", [7], 12),
        ("1d20 + -1", [7], 6),
        ("-3d6", [1, 2, 3], -6),
        ("d%", [100], 100),
        ("4d6k3", [3, 1, 6, 4], 13),
        ("4d6kh3", [3, 1, 6, 4], 13),
        ("2d20kl1", [15, 4], 4),
        ("2d20kh", [15, 4], 15),
        ("4d6dl1", [3, 1, 6, 4], 13),
        ("4d6dh1", [3, 1, 6, 4], 8),
        ("3d6!", [6, 2, 3, 6, 1], 18),
        ("(1d6+3)*2", [4], 14),
        ("1d6+3×2", [4], 10),
        ("1d8+2 fire", [5], 7),
        ("1d8 fire + 1d6 cold damage", [5, 2], 7),
        ("2d6 dark", [5, 2], 7),
        ("1d8[fire]+2", [5], 7),
        ("1d8 − 2", [5], 3),
        ("1d8\u00a0–\u00a02", [5], 3),
        ("１ｄ６", [5], 5),
        ("1d6/2", [5], 2),
        ("10-3-2", [], 5),
        ("7", [], 7),
    ],
)
def test_expressions_as_people_type_them(text, dice, total):
    script = ScriptedDice(dice)
    assert (roll_expression(text, script).total, list(script.left)) == (total, [])


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("d1!", "never stop"),
        ("d0", "at least one side"),
        ("(1d6+3+)", 'missing before ")"'),
        ("1/0", "divided by zero"),
        ("1/(2-2)", "divided by zero"),
        ("6/(1d2-1)", "only by a plain number"),
        ("(1d6", "never closed"),
        ("1d6)", "never opened"),
        ("1d6 2", "sign such as +"),
        ("", "nothing to roll"),
        ("fire", "cannot be read"),
        ("2d", "cannot be read"),
        ("4d6q1", "cannot be read"),
        ("2d20 kh", "straight after"),
        ("2d6k3", "cannot be kept"),
        ("600d6+401d6", "limit is 1,000"),
        ("1+" * 100 + "1", "limit is 200 characters"),
        ("999999*999999", "limit is 1,000,000,000"),
    ],
)
def test_what_cannot_be_rolled_says_why_and_rolls_nothing(text, reason):
    with pytest.raises(DiceError) as raised:
        roll_expression(text, ScriptedDice(()))
    assert reason in str(raised.value)


def test_dropped_dice_are_shown():
    roll = roll_expression("4d6k3", ScriptedDice([3, 1, 6, 1]))
    assert [(die.value, die.kept) for die in roll.dice] == [
        (3, True),
        (1, True),
        (6, True),
        (1, False),
    ]


def test_a_critical_rolls_the_dice_twice_but_not_the_numbers():
    assert roll_expression("(1d6+3)*2", ScriptedDice([1, 2]), critical=True).total == 12


def test_explosions_end_at_the_limit():
    assert len(roll_expression("d2!", ScriptedDice([2] * 2000)).dice) == 1000


def test_any_text_is_rolled_or_refused():
    random, rolled = Random(1), 0
    pieces = [*"0129d%!khl+-*/()x[] −²٣é\0\n", "d6", "2d20", "kh", " fire", "9" * 40, "(" * 90]
    pieces += [*"rf@#<>={}", "rr", "cs", "cf", "dF", "@a", "@b", "(@a)d6", " adv", " drop lowest"]
    for _ in range(20_000):
        text = "".join(random.choices(pieces, k=random.randint(1, 7)))
        try:
            roll = roll_expression(text, RandomDice(random), values={"a": 3, "b": -(10**10)})
        except DiceError:
            continue
        rolled += 1
        assert abs(roll.total) <= 10**9
    assert rolled > 100


def test_more_brackets_than_can_close_are_refused():
    for text in ("(" * 200, "[" * 199 + "1", "d(" * 100):
        with pytest.raises(DiceError):
            roll_expression(text, ScriptedDice(()))


def test_the_deepest_brackets_and_signs_that_fit_are_rolled():
    for text in ("(" * 99 + "d1" + ")" * 99, "-" * 198 + "d1"):
        assert roll_expression(text, ScriptedDice([1])).total == 1
