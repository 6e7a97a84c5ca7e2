"""Successes, rerolls, explosions, Fudge dice and named values."""

import warnings
from random import Random

import msgspec
import pytest

from rules.dice import DiceError, RandomDice, ScriptedDice, parse_expression, roll_expression
from rules.events import Modifier

with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
    import d20

KEEPING = ("kh", "kl", "dh", "dl")
VALUES = {"Dex": 3, "pool": 4, "Сила": -1, "sleight of hand": 5, "敏捷": 2, "none": 0, "big": 10**6}


@pytest.mark.parametrize(
    ("text", "dice", "total"),
    [
        ("6d10cs>=8", [8, 7, 10, 1, 9, 2], 3),
        ("3d10CS>8+1", [8, 9, 10], 3),
        ("3d6cs", [6, 5, 6], 2),
        ("3d6cs5", [6, 5, 6], 1),
        ("d%cs≤45", [45], 1),
        ("3d6cs<3", [1, 2, 3], 2),
        ("4d6cf<=2", [1, 2, 3, 6], 2),
        ("4d10cs>=8cf", [8, 1, 1, 5], -1),
        ("4d10cs>=8df<3", [8, 9, 2, 5], 1),
        ("4d10cs>=8f1", [8, 9, 1, 5], 1),
        ("3d10kh2cs>=2", [8, 9, 3], 2),
        ("2d6r1", [1, 4, 1], 5),
        ("2d6r", [1, 4, 2], 6),
        ("2d6ro<=2", [1, 2, 2, 6], 8),
        ("2d6rr<3", [1, 4, 2, 1, 3], 7),
        ("4d6r1kh3", [1, 2, 3, 4, 6], 13),
        ("4d6r1dl1", [1, 2, 3, 4, 6], 13),
        ("2d10!>=9", [9, 2, 10, 3], 24),
        ("2d6!5", [6, 5, 1], 12),
        ("3d10!>=9cs>=8", [9, 8, 1, 10, 7], 3),
        ("3d10cs>=8!", [9, 10, 1, 8], 3),
        ("4dF", [1, 2, 3, 3], 1),
        ("4df+2 Fight", [1, 1, 1, 2], -1),
        ("dF", [1], -1),
        ("2dFr=-1", [1, 3, 2], 1),
        ("1d20 + @dex", [10], 13),
        ("1d20-@DEX-1", [10], 6),
        ("1d20+@сила+@敏捷", [10], 11),
        ("1d20 + @{Sleight  of Hand} adv", [10, 2], 15),
        ("(@pool)d6", [1, 2, 3, 4], 10),
        ("@{pool}d6 drop lowest", [1, 2, 3, 4], 9),
        ("(@pool + @сила)d6kh(@dex - 1)", [1, 2, 3], 5),
        ("(@none)d6", [], 0),
        ("2d@pool!", [4, 1, 2], 7),
        ("2d6cs>=@pool", [3, 4], 1),
        ("1d20/@dex", [11], 3),
    ],
)
def test_totals(text, dice, total):
    script = ScriptedDice(dice)
    assert (roll_expression(text, script, values=VALUES).total, list(script.left)) == (total, [])


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("d6!>=1", "never stop"),
        ("d6rr<7", "never stop"),
        ("20d100rr<100", "limit is 1,000"),
        ("6d10cs>=", "cannot be read"),
        ("2d6r1r2", "cannot be read"),
        ("(1d4)d6", "cannot decide"),
        ("1d6 + 1d20 + @luck", 'no value called "luck"'),
        ("1d20 + @dex.mod", 'no value called "dex.mod"'),
        ("1d6 + (@сила)d6", "-1 dice"),
        ("1d6 + (@big)d6", "limit is 1,000"),
        ("1d6 + 1d@none", "at least one side"),
        ("1d6 + 2d6k@dex", "cannot be kept"),
        ("1d6/@none", "divided by zero"),
        ("1d6*@big*@big", "limit is 1,000,000,000"),
    ],
)
def test_refusals_come_before_any_die(text, reason):
    with pytest.raises(DiceError) as raised:
        roll_expression(text, ScriptedDice(()), values=VALUES)
    assert reason in str(raised.value)


def test_each_value_is_listed_once_under_its_own_name():
    roll = roll_expression("1d20 + @dex + @DEX + @сила", ScriptedDice([10]), values=VALUES)
    assert (roll.total, roll.modifiers) == (15, (Modifier("Dex", 3), Modifier("Сила", -1)))


def test_a_critical_does_not_double_a_value():
    assert roll_expression("d6+@dex", ScriptedDice([1, 2]), critical=True, values=VALUES).total == 6


def test_names_are_checked_without_their_values():
    parse_expression("(@Pool)d6kh3 / @dex", names=["pool", "dex"])
    for names in (None, ["dex"]):
        with pytest.raises(DiceError, match='"Pool"'):
            parse_expression("(@Pool)d6", names)


def test_each_die_says_what_became_of_it():
    roll = roll_expression("3d10r2cs>=8cf1 + dF", ScriptedDice([2, 9, 5, 1, 1]))
    plain = {"sides": 10, "kept": True, "card": None}
    assert list(msgspec.to_builtins(roll.dice)) == [
        plain | {"value": 2, "kept": False, "mark": "rerolled"},
        plain | {"value": 9, "mark": "success"},
        plain | {"value": 5},
        plain | {"value": 1, "mark": "failure"},
        plain | {"sides": 3, "value": -1, "fudge": True},
    ]


def pool_in_both_dialects(random):
    number, sides = random.randint(1, 6), random.choice([4, 6, 8, 10, 20, 100])
    low, high, some = random.randint(1, 2), sides - random.randint(0, 1), random.randint(1, number)
    rerolls = [(f"r{low}", f"ro{low}"), (f"ro<{low}",) * 2, (f"rr<={low}", f"rr<{low + 1}")]
    explosions = [("!", f"e{sides}"), (f"!>={high}", f"e>{high - 1}"), (f"!{low}", f"e{low}")]
    choices = [(f"{way}{some}", f"{way.replace('d', 'p')}{some}") for way in KEEPING]
    picks = [random.choice([("", ""), random.choice(it)]) for it in (rerolls, explosions, choices)]
    return tuple(f"{number}d{sides}" + "".join(spelt) for spelt in zip(*picks, strict=True))


def sum_in_both_dialects(random, depth=3):
    if not depth or random.random() < 0.3:
        return random.choice([(str(random.randint(0, 9)),) * 2, pool_in_both_dialects(random)])
    sign, shape = random.choice("+-*/"), random.choice(["{}{}{}", "({} {} {})", "-({}{}{})"])
    ours, theirs = sum_in_both_dialects(random, depth - 1)
    small = (str(random.randint(1, 4)),) * 2
    right = small if sign in "*/" else sum_in_both_dialects(random, depth - 1)
    floor = sign.replace("/", "//")
    return shape.format(ours, sign, right[0]), shape.format(theirs, floor, right[1])


def test_totals_agree_with_the_d20_package(monkeypatch):
    for seed in range(1500):
        ours, theirs = sum_in_both_dialects(Random(seed))
        monkeypatch.setattr(d20.expression, "random", Random(seed))
        assert roll_expression(ours, RandomDice(Random(seed))).total == d20.roll(theirs).total, ours


def test_successes_agree_with_the_dice_that_the_d20_package_keeps(monkeypatch):
    for seed in range(500):
        ours, theirs = pool_in_both_dialects(Random(seed))
        monkeypatch.setattr(d20.expression, "random", Random(seed))
        kept = d20.roll(f"{theirs}p<3").expr.roll.keptset
        assert roll_expression(f"{ours}cs>2", RandomDice(Random(seed))).total == len(kept), ours
