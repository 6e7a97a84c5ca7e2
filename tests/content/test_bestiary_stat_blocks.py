"""Statistics as books print them, and as other people's spreadsheets hold them."""

import csv
import io
import json
import re

import pytest

from rules.systems.sightline.sheet import Sheet, Weapon
from tests.content.bestiaries import read_bestiary, read_leniently
from vtt.campaigns.bestiary.shapes import BestiaryItem, Choices
from vtt.campaigns.bestiary.spreadsheet import write_csv
from vtt.files.errors import FileError


def as_csv(creature):
    out = io.StringIO()
    csv.writer(out).writerows([creature.keys(), creature.values()])
    return out.getvalue().encode()


def read(**cells):
    """The sheet and the warnings, which CSV and JSON must agree on."""
    creature = {"name": "Wolf", **cells}
    one, other = read_bestiary(as_csv(creature)), read_bestiary(json.dumps([creature]).encode())
    assert (one.items, one.warnings) == (other.items, other.warnings)
    return one.items[0].sheet, " ".join(one.warnings)


@pytest.mark.parametrize(
    ("cells", "strength", "intelligence", "said"),
    [
        ({"Strength": 14, "Intelligence": 3}, 2, -4, "read as scores"),
        ({"STR": "10.0", "INT": "1"}, 0, -5, "read as scores"),
        ({"STR": "+14", "INT": "+3"}, 14, 3, ""),
        ({"STR": "14 (+2)", "INT": "3 (−4)"}, 2, -4, ""),
        ({"STR": 5, "INT": -4}, 5, -4, ""),
        ({"STR": 4, "INT": 3}, 4, 3, "read as modifiers"),
        ({"STR": 12, "INT": "+1"}, 1, 1, "read as scores"),
        ({"str score": 4, "int mod": 12}, -3, 12, ""),
        ({"STRMod": 3, "STR": 14, "INT": 8, "INTMod": ""}, 3, -1, "read as scores"),
    ],
)
def test_scores_are_told_from_modifiers(cells, strength, intelligence, said):
    sheet, warnings = read(**cells)
    assert sheet.modifiers == {"strength": strength, "intelligence": intelligence}
    assert said in warnings if said else not warnings


def test_the_gm_can_say_which_they_are():
    reading = read_leniently(b"name,str,init\nRat,2,2", Choices(abilities="scores"))
    assert reading.items[0].sheet.modifiers == {"strength": -4, "initiative": 2}


def test_an_export_of_large_modifiers_is_not_taken_for_scores_or_speeds():
    items = [BestiaryItem(sheet=Sheet(name="Titan", modifiers={"strength": 14, "swim": 20}))]
    assert read_bestiary(write_csv(items)).items == items


def test_only_a_modifier_is_taken_from_brackets():
    sheet, _ = read(ac="15 (+2)", hp="22 (+4)", cmd="13 (+1)", initiative="+7 (17)")
    assert (sheet.ac, sheet.max_health, sheet.cmd) == (15, 22, 13)
    assert sheet.modifiers == {"initiative": 7}


@pytest.mark.parametrize(
    ("text", "speeds", "said"),
    [
        ("25 ft., climb 25 ft.", (25, 0, 0), "Climbing and burrowing speeds were left out"),
        ("30ft, Climb 30ft; Swim 20ft", (30, 0, 20), "Climbing"),
        ("0 ft., fly 40 ft. (hover)", (0, 40, 0), ""),
        ("40 ft. fly 80 ft. swim 35 ft.", (40, 80, 35), ""),
        ("20, 50 fly", (20, 50, 0), ""),
        ("30 ft. (20 ft. in armour), flying 60 feet (good)", (30, 60, 0), ""),
        ("swim 40", (0, 0, 40), "walking speed was taken to be 0: Wolf"),
        ("fly, swim", (30, 30, 30), "no distance"),
    ],
)
def test_speeds(text, speeds, said):
    sheet, warnings = read(speed=text)
    assert (sheet.speed, sheet.fly_speed, sheet.swim_speed) == speeds
    assert said in warnings if said else not warnings


def test_a_column_called_fly_is_a_speed_or_a_skill():
    sheet, warnings = read(fly=60, swim=4)
    assert (sheet.fly_speed, sheet.swim_speed, sheet.modifiers) == (60, 0, {"swim": 4})
    assert "“fly” was read as a speed" in warnings


BITE = Weapon("Bite", bonus=4, damage="1d6+2 piercing")


@pytest.mark.parametrize(
    ("text", "weapons", "said"),
    [
        ("Bite +4 to hit, 5 (1d6+2) piercing", [BITE], ""),
        ("Bite: +4 (1d6 + 2 piercing)", [BITE], ""),
        (
            "Bite. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) "
            "piercing damage. Sling. Ranged Weapon Attack: −1 to hit, range 30/120 ft., one "
            "target. Hit: 1 bludgeoning damage.",
            [BITE, Weapon("Sling", "ranged", -1, "1 bludgeoning", range=(30, 120))],
            "",
        ),
        (
            "Sting. Melee Attack Roll: +6, reach 10 ft. Hit: 7 (1d8 + 3) Piercing damage plus "
            "3 (1d6) Poison damage.",
            [Weapon("Sting", bonus=6, damage="1d8+3 Piercing + 1d6 Poison", reach=10)],
            "",
        ),
        (
            "Spear. Melee or Ranged Weapon Attack: +3 to hit, reach 5 ft. or range 20/60 ft., "
            "one creature. Hit: 4 (1d6 + 1) damage.",
            [
                Weapon("Spear", bonus=3, damage="1d6+1"),
                Weapon("Spear (thrown)", "ranged", 3, "1d6+1", range=(20, 60)),
            ],
            "",
        ),
        (
            "Multiattack. It bites 2 times.\nBite +4 to hit, 5 (1d6+2) piercing damage, and the "
            "target takes 7 (2d6) poison damage on a failed DC 11 save.",
            [BITE],
            "besides its damage was left out: Wolf",
        ),
        (
            "bite +4 (1d6+2), 2 claws +3 melee (1d4/19–20)",
            [Weapon("bite", bonus=4, damage="1d6+2"), Weapon("2 claws", bonus=3, damage="1d4")],
            "critical range was left out",
        ),
        ("Bite 1d6, Claw 1d4", [Weapon("Bite", damage="1d6"), Weapon("Claw", damage="1d4")], ""),
    ],
)
def test_attacks(text, weapons, said):
    sheet, warnings = read(attacks=text)
    assert list(sheet.weapons) == weapons
    assert said in warnings if said else not warnings


@pytest.mark.parametrize(
    "cell",
    [
        {"speed": "30, teleport 20"},
        {"speed": "30, 40"},
        {"speed": "9 m, fly 18 m"},
        {"attacks": "Bite +4 to hit"},
        {"attacks": "Bite +4 1d6, DC 12"},
        {"attacks": "Fire Breath. It exhales fire, for 21 (6d6) fire damage."},
        {"attacks": "Howl. Everybody flees in terror."},
        {"size": "VARIES"},
    ],
    ids=str,
)
def test_what_is_not_understood_is_refused_by_name(cell):
    with pytest.raises(FileError, match=f"Line 2: “{re.escape(*cell.values())}” under"):
        read_bestiary(as_csv({"name": "Wolf", **cell}))


def test_other_peoples_headings():
    cells = {"Attack 1 damage": "1d4", "Attack 2 Damage": "2d6", "Senses": "darkvision 60 ft."}
    sheet, _ = read(
        **cells, monster_type="Undead (shapechanger)", Size="Large swarm of Tiny beasts"
    )
    assert sheet.weapons == (Weapon("strike", damage="1d4"), Weapon("strike 2", damage="2d6"))
    assert (sheet.darkvision, sheet.tags, sheet.size) == (60, ("Undead", "shapechanger"), "large")


def test_json_may_group_scores_speeds_and_attacks():
    wolf = {
        "name": "Wolf",
        "stats": {"str": 14, "int": 3},
        "speed": {"walk": "40 ft.", "fly": 10, "hover": True},
        "attacks": ["Bite +4 to hit, 5 (1d6+2) piercing"],
    }
    modifiers = {"strength": 2, "intelligence": -4}
    assert read_bestiary(json.dumps(wolf).encode()).items[0].sheet == Sheet(
        name="Wolf", speed=40, fly_speed=10, modifiers=modifiers, weapons=(BITE,)
    )
    with pytest.raises(FileError, match="“strength” holds several values"):
        read_bestiary(b'{"name": "Wolf", "strength": {"score": 14}}')
