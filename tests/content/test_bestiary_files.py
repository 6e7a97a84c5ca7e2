import csv
import io
import json
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.state.powers import Area, Save
from rules.state.sheet import Size
from rules.systems.sightline.sheet import Power, Sheet, Weapon
from tests.content.bestiaries import read_bestiary, starter, write_json
from vtt.campaigns.bestiary.shapes import BestiaryItem
from vtt.campaigns.bestiary.spreadsheet import write_csv
from vtt.files.errors import FileError, LimitError

CLEAN = """name,size,health,ac,speed,strength,minion,weapon,bonus,damage
Gräfin,large,22,15,30,5,no,"claw, left",4,2d6+1
Imp,tiny,3,12,20,-1,yes,sting,0,1
"""
EXPECTED = [
    Sheet(
        name="Gräfin",
        size="large",
        max_health=22,
        ac=15,
        modifiers={"strength": 5},
        weapons=(Weapon("claw, left", bonus=4, damage="2d6+1"),),
    ),
    Sheet(
        name="Imp",
        size="tiny",
        max_health=3,
        ac=12,
        speed=20,
        minion=True,
        modifiers={"strength": -1},
        weapons=(Weapon("sting"),),
    ),
]


def sheets(data):
    return [item.sheet for item in read_bestiary(data).items]


def delimited(delimiter):
    out = io.StringIO()
    csv.writer(out, delimiter=delimiter).writerows(csv.reader(io.StringIO(CLEAN)))
    return out.getvalue()


SAVED = {
    "clean": CLEAN.encode(),
    "Excel's UTF-8": delimited(",").encode("utf-8-sig"),
    "Excel in German": f"sep=;\r\n{delimited(';')}".encode("cp1252"),
    "Excel's Unicode text": delimited("\t").encode("utf-16"),
    "old Mac line ends": CLEAN.replace("\n", "\r").encode(),
    "title and gaps": (
        "Monsters\n,,,\n\n" + CLEAN.replace("Imp", ",,,,\nSmall fry,,\nImp")
    ).encode(),
    "as typed": (
        "Creature, SIZE ,Hit Points,Armor Class,Speed (ft),STR,Minion?,Attacks,Notes\n"
        'Gräfin, Large,22 (4d8+4),15 (hide),30 ft.,+5,FALSE,"claw, left +4 (2d6+1)",boss\n'
        "Imp,TINY,3.0,1.2E+01,20\xa0feet,8 (−1),x,sting +0 1,\n"
    ).encode(),
    "as JSON": json.dumps(list(csv.DictReader(io.StringIO(CLEAN)))).encode("utf-16"),
}


@pytest.mark.parametrize("data", SAVED.values(), ids=SAVED)
def test_however_it_was_saved_it_reads_the_same(data):
    assert sheets(data) == EXPECTED


def test_a_stat_blocks_speeds_and_attacks():
    (sheet,) = sheets(b'name,speed,attacks\nHarpy,"20 ft., fly 40 ft.",Club +3 1d4; Bow 1d6 80/320')
    assert (sheet.speed, sheet.fly_speed) == (20, 40)
    assert sheet.weapons == (
        Weapon("Club", bonus=3, damage="1d4"),
        Weapon("Bow", "ranged", damage="1d6", range=(80, 320)),
    )


def test_a_scenarios_creatures_can_be_taken():
    creature = {"id": "ana", "side": "party", "at": [0, 0], "health": 7, "tags": ["elf"]}
    (item,) = read_bestiary(json.dumps({"map": [5, 5], "creatures": [creature]}).encode()).items
    assert item == BestiaryItem(side="party", sheet=Sheet(name="ana", max_health=7, tags=("elf",)))


def test_what_was_passed_over_or_looks_wrong_is_said():
    warnings = read_bestiary(b"name,CR,str\nOgre,2,19\nTotal:,2,19\nPrinted on Monday\n").warnings
    assert warnings[:2] == [
        "Ignored these columns: CR.",
        "Skipped lines that hold no creature: 3, 4.",
    ]
    assert warnings[2:] == ["Abilities with no sign were read as scores, so 14 is +2."]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("name,speed\nA,30\n\nB,9 m", "Line 4: “9 m” under speed is not in feet"),
        ("name,hp\nA,1.000", "Line 2: “1.000” under health"),
        ("name,size\nA,big", "“big” under size is not one of .*tiny"),
        ("name,damage\nA,2d", "Line 2: The damage of weapon 1"),
        ("name,hp\n,4", "Line 2: The creature has no name"),
        ("name,hp\nSmith, the,4", "Line 2: It has more cells"),
        ('name,hp\n"A,4\nB,5', "Line 2 .*never closed"),
        ("name,hp,health\nA,1,2", "“hp” and “health” mean the same"),
        ("a,b\n1,2", "No header row"),
        ("```json\n[]\n```", "line 1.*not valid JSON"),
        (" \n", "empty"),
        ("PK\x03\x04", "Save it as CSV"),
        (
            '[{"name": "A"},\n{"sheet": {"name": "B", "ac": "x"}}]',
            "Creature 2, on line 2: The AC must be a whole number",
        ),
        ('{"format": "sightline-bestiary", "version": 2}', "newer Sightline"),
    ],
)
def test_a_fault_is_named_with_its_line(text, cause):
    with pytest.raises(FileError, match=cause):
        read_bestiary(text.encode())


def test_the_limit_is_stated():
    with pytest.raises(LimitError, match="5,000 creatures"):
        read_bestiary(b"name\n" + b"Rat\n" * 5001)


AWKWARD = [
    "=1+1",
    "'=x",
    "'",
    " a ",
    "-",
    "none",
    "name",
    "a,b",
    '["',
    '"',
    "\r",
    "\0",
    "@a",
    "Sum",
]
names = st.sampled_from(AWKWARD) | st.text(min_size=1, max_size=6)
saves = st.none() | st.builds(Save, names, st.integers(-5, 30), st.booleans())
weapons = st.builds(
    Weapon,
    names,
    damage=st.sampled_from(["-1", "1d8+2 fire", "d%"]),
    range=st.none() | st.just((5, 10)),
    harms=st.none() | names,
    save=saves,
    count=st.none() | st.integers(0, 3),
)
powers = st.builds(
    Power,
    name=names,
    save=saves,
    area=st.none() | st.just(Area("cone", 15)),
    terrain=st.sampled_from([None, ".", "#", "_", "~"]),
)
any_sheet = st.builds(
    Sheet,
    name=names,
    alias=st.just("") | names,
    tags=st.lists(names, max_size=3).map(tuple),
    modifiers=st.dictionaries(names | st.just("fly"), st.integers(-9, 9), max_size=3),
    weapons=st.lists(weapons, max_size=2, unique_by=lambda each: each.name).map(tuple),
    powers=st.lists(powers, max_size=2, unique_by=lambda each: each.name).map(tuple),
    reactions=st.sampled_from([None, "ask"]),
)


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(st.lists(st.builds(BestiaryItem, sheet=any_sheet), max_size=3))
def test_an_export_loses_nothing_and_holds_no_formula(items):
    written = write_csv(items)
    assert read_bestiary(written).items == items
    assert read_bestiary(write_json(items)).items == items
    for row in csv.reader(io.StringIO(written.decode("utf-8-sig"), newline="")):
        for cell in row:
            assert not cell.lstrip().startswith(tuple("=+-@")) or cell[1:].isdecimal()


def test_the_starter_bestiary_shows_off_every_rule():
    stock = [item.sheet for item in starter()]
    assert sum(item.side == "party" for item in starter()) >= 6
    assert sum(item.side == "foes" for item in starter()) >= 40
    assert {sheet.size for sheet in stock} == set(get_args(Size))
    assert any(sheet.fly_speed for sheet in stock)
    assert any(sheet.swim_speed for sheet in stock)
    assert any(weapon.kind == "splash" for sheet in stock for weapon in sheet.weapons)
    assert any(power.kind == "voidcall" for sheet in stock for power in sheet.powers)
    assert len({sheet.portrait for sheet in stock}) == len(stock)
    assert read_bestiary(write_csv(starter())).items == starter()


def test_an_older_export_with_words_in_its_dice_still_imports():
    weapons = (Weapon("axe", damage="1d8 + STR + 2"),)
    (sheet,) = sheets(write_json([BestiaryItem(sheet=Sheet(name="Orc", weapons=weapons))]))
    assert sheet.weapons[0].damage.endswith("# not counted: STR")
