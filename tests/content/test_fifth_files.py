"""What groups already have, read for a fifth-edition bestiary."""

import json
import re

import pytest

from rules.host import system_named
from rules.systems.fifth.monsters import monster_listings, monster_sheet
from tests.content.monster_files import DATABASE, FILES, FOUNDRY_3, NEWER, OLDER, SCORES, SPIT, hero
from vtt.campaigns.bestiary.files import read_bestiary, read_leniently, write_json
from vtt.campaigns.bestiary.shapes import BestiaryItem, Choices
from vtt.campaigns.bestiary.spreadsheet import write_csv
from vtt.campaigns.characters.files import read_character
from vtt.files.errors import FileError


def sheets(text):
    return [item.sheet for item in read_bestiary(text.encode(), "fifth").items]


def features(sheet):
    return {feature.name: feature for feature in sheet.features}


@pytest.mark.parametrize("source", FILES)
def test_every_source_gives_the_same_monster(source):
    [sheet] = sheets(FILES[source])
    assert (sheet.name, sheet.size, sheet.type) == ("Bog Warden", "large", "plant")
    assert (sheet.ac, sheet.max_health, sheet.abilities) == (14, 45, SCORES)
    assert (sheet.speed, sheet.climb_speed, sheet.darkvision) == (20, 10, 60)
    assert (sheet.saves, sheet.skills) == ({"con": 4}, {"stealth": 3})
    assert (sheet.challenge, sheet.xp, sheet.resistances) == ("2", 450, {"cold": "resistant"})
    assert sheet.portrait.startswith("icon:")
    bite, spit, defences = (features(sheet)[name] for name in ("Bite", "Spit", "Other defences"))
    assert (bite.attack.bonus, bite.attack.reach, bite.outcomes[0].dice) == (5, 10, "2d6+3")
    assert (spit.recharge, spit.save.dc, spit.save.half) == (5, 12, True)
    assert (spit.outcomes[0].dice, spit.outcomes[0].type) == ("2d6", "acid")
    assert defences.grants[0].types == ("bludgeoning", "piercing", "slashing")
    assert {bite.judged, spit.judged, defences.judged} == {"full"}


def test_each_pasted_line_is_marked():
    text = f"Chapter of marshes\n{OLDER.replace('piercing damage.', 'piercing damage. It gloats.')}"
    marks = {
        one.number: one.mark for one in read_leniently(text.encode(), "fifth", Choices()).lines
    }
    assert len(marks) == 17
    others = {number: mark for number, mark in marks.items() if mark != "understood"}
    assert others == {1: "unread", 14: "gm", 16: "partly"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (NEWER.replace("HP 45", "HP many"), "Line 1: no line below gives the Hit Points"),
        (NEWER.replace("AC 14", "AC 140"), "Line 3: the AC must be a number from 0 to 50"),
        (
            f'[{json.dumps(DATABASE)},\n{json.dumps(DATABASE | {"strength": "mighty"})}]',
            "Creature 2, on line 2: The Strength score must be a number from 1 to 30",
        ),
        (FILES["Open5e 2"].replace(": 45", ": 0"), "Line 11: The Hit Points must be"),
        (json.dumps(FOUNDRY_3 | {"type": "vehicle"}), "Line 1: Only a fifth-edition character"),
        ("name,cr,hp\nImp,1,10\nMite,1/3,4", "Line 3: The challenge must be 1/8"),
        ("name,hp\nImp,3d4", "Line 2: The Hit Points must be a number"),
        ("name,str\nImp,+2", "Line 2: Abilities must be scores"),
        ("name,attacks\nImp,a nasty sting", "Line 2: “a nasty sting” is not an attack"),
        ("Once upon a time", "A stat block needs lines such as “AC 15”"),
    ],
)  # fmt: skip
def test_a_fault_is_named_with_its_line(text, message):
    with pytest.raises(FileError, match=re.escape(message)):
        sheets(text)


def test_spreadsheets_as_people_keep_them():
    text = (
        "name,cr,size,hp,speed,level,hd,attack_parameters\n"
        'mud crab,0.25,VARIES,1.2E+01,swim,2,8,"[[""claw"", 3, 1, 4], [""claw"", 3, 1, 4]]"\n'
        "sling imp,1/8,Tiny,3,,,,Sling +4 1d4+2 bludgeoning 30/120\n"
        "wisp,1,Tiny,0,,,,\n"
    )
    reading = read_leniently(text.encode(), "fifth", Choices())
    crab, imp = (item.sheet for item in reading.items)
    assert (crab.challenge, crab.xp, crab.size, crab.hit_dice) == ("1/4", 50, "medium", "2d8")
    assert (crab.max_health, crab.speed, crab.swim_speed) == (12, 30, 30)
    assert features(crab)["Claw"].outcomes[0].dice == "1d4+1"
    assert [(part.count, part.using) for part in crab.multiattack[0].parts] == [(2, ("Claw",))]
    assert (imp.features[0].attack.kind, imp.features[0].aim.long_range) == ("ranged", 120)
    assert [(row.where, row.name) for row in reading.unreadable] == [("Line 4", "wisp")]
    assert "A size that is not one of the six was taken to be Medium: mud crab." in reading.warnings


def test_options_that_share_a_recharge_become_actions_of_their_own():
    text = f"The warden uses one of the following breath weapons.\nMud Breath. {SPIT}"
    menu = DATABASE["actions"][1] | {"name": "Breath Weapons", "desc": text}
    [sheet] = sheets(json.dumps(DATABASE | {"actions": [menu]}))
    assert features(sheet)["Breath Weapons"].recharge == 5
    assert features(sheet)["Mud Breath"].pool == "Breath Weapons"


def places(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from places(inner, (*path, key))


@pytest.mark.slow
@pytest.mark.parametrize(
    "source", ["5e-database", "Open5e 2", "Improved Initiative", "Foundry 5", "hero"]
)
def test_a_value_of_the_wrong_type_is_read_or_refused(source):
    text = FILES.get(source) or json.dumps(hero())
    paths = list(places(json.loads(text)))[1:]
    outcomes = set()
    for number, (*above, key) in enumerate(paths):
        holder = data = json.loads(text)
        for step in above:
            holder = holder[step]
        holder[key] = (None, [[]], {"a": 1}, -(10**30), "@x")[number % 5]
        try:
            outcomes.add(len(sheets(json.dumps(data))))
        except FileError:
            outcomes.add("refused")
    assert outcomes == {1, "refused"}


@pytest.mark.slow
def test_every_monster_survives_both_exports():
    items = [BestiaryItem(sheet=monster_sheet(each.name)) for each in monster_listings()]
    for file in write_csv(items), write_json(items, "fifth"):
        reading = read_bestiary(file, "fifth")
        assert (reading.items, reading.warnings) == (items, [])


def character(data):
    return read_character(json.dumps(data).encode(), system_named("fifth"))


def test_a_foundry_character_becomes_a_build():
    file = character(hero())
    sheet, build = file.sheet, file.sheet["build"]
    assert (build["class"], build["level"], build["species"]) == ("Cleric", 3, "Dwarf")
    assert sheet["abilities"] == SCORES | {"wis": 17}
    assert (sheet["ac"], sheet["max_health"]) == (16, 8 + 8 + 5 + 3 * 2 + 3)
    assert (sheet["skills"]["medicine"], sheet["skills"]["stealth"]) == (5, 3)
    named = {one["name"]: one for one in sheet["features"]}
    assert named["Grandmother"]["attack"]["bonus"] == 6
    assert named["Eel Sense"]["judged"] == "not"
    assert named.keys() & {"Bless", "Sacred Flame", "Bane"} == {"Bless", "Sacred Flame"}
    assert ([(one.name, one.count) for one in file.gear], file.money) == (
        [("Candle", 4)],
        {"gold": 12},
    )
    assert file.notes.endswith("Fears <eels>.")


def test_a_character_of_another_class_keeps_its_figures():
    file = character(hero("Eel Keeper"))
    assert (file.sheet["character"], file.sheet["level"], file.sheet["ac"]) == (True, 3, 16)
    assert {"Grandmother", "Bless"} <= {one["name"] for one in file.sheet["features"]}
    assert "no class of the SRD’s" in file.notes


def test_a_monster_is_no_character():
    with pytest.raises(FileError, match="import it into the bestiary"):
        character(FOUNDRY_3)
