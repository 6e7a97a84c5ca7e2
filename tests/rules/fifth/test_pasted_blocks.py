"""Stat blocks pasted as text, and the SRD's monsters against the pages that print them."""

import re

import msgspec
import pytest

from rules.reading import ReadingError
from rules.systems.fifth.srd.monster_blocks import monster_block
from rules.systems.fifth.srd.source import records
from rules.systems.fifth.statblocks.icons import icon_for
from rules.systems.fifth.statblocks.pasted import read_pasted
from rules.systems.fifth.statblocks.wording import squashed
from tests.rules.fifth.printed import printed_blocks

NEWER = """Mire Newt
Small Monstrosity (Amphibian), Unaligned
AC 13  Initiative +4 (14)
HP 1,022 (5d6 + 5)
Speed 20 ft., Swim 40 ft.
MOD SAVE MOD SAVE MOD SAVE
Str 8 −1 −1 Dex 14 +2 +4 Con 12 +1 +1
Int 3 −4 −4 WIS 11 +0 +0 Cha 5 −3 −3
Skills Sleight of Hand +4
Immunities Acid; Poisoned,
Prone
Senses Darkvision 30 ft.; Passive Perception 10
Languages None
CR 1/2 (XP 100; PB +2)
Actions
Nip. Melee Attack Roll: +4, reach 5 ft. Hit: 4 (1d4 +
12
System Reference Document 5.2.1
2) Piercing dam-
age.
Spit (Recharge
5–6). Dexterity Saving Throw: DC 11, each creature in a 15-
foot Cone. Failure: 7 (2d6) Acid damage.
Marsh Folk
"""
OLDER = """Mire Newt
Small monstrosity (amphibian), unaligned
Armor Class 13 (slick hide)
Hit Points 22 (5d6 + 5)
Speed 20 ft., swim 40 ft.
STR DEX CON INT WIS CHA
8 (−1) 14 (+2) 12 (+1) 3 (−4) 11 (+0) 5 (−3)
Saving Throws Dex +4
Damage Resistances cold; bludgeoning and slashing from nonmagical attacks
Damage Immunities acid
Condition Immunities poisoned, prone
Senses darkvision 30 ft., passive Perception 10
Challenge 1/2 (100 XP)
Slippery. The newt is hard to hold.
Actions
Nip. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 4 (1d4 + 2) piercing damage.
"""
SCORES = {"str": 8, "dex": 14, "con": 12, "int": 3, "wis": 11, "cha": 5}
ROWS = "STR DEX CON INT WIS CHA\n8 (−1) 14 (+2) 12 (+1) 3 (−4) 11 (+0) 5 (−3)"


def test_the_newer_layout_with_broken_lines_and_a_page_header():
    [(block, figure_lines, entry_lines, unread_lines)] = read_pasted(NEWER)
    assert (block.name, block.size, block.type, block.tags) == (
        "Mire Newt",
        "small",
        "monstrosity",
        "Amphibian",
    )
    assert (block.ac, block.initiative, block.health, block.hit_dice) == (13, 4, 1022, "5d6+5")
    assert (block.scores, block.saves, block.skills) == (SCORES, {"dex": 4}, {"sleight_of_hand": 4})
    assert (block.speeds, block.senses) == ({"walk": 20, "swim": 40}, {"darkvision": 30})
    assert (block.immunities, block.challenge, block.xp) == (
        ("acid", "poisoned", "prone"),
        "1/2",
        100,
    )
    nip, spit = block.entries
    assert nip.text.endswith("Hit: 4 (1d4 + 2) Piercing damage.")
    assert (spit.title, "a 15-foot Cone" in spit.text) == ("Spit (Recharge 5–6)", True)
    assert figure_lines == tuple(range(1, 16))
    assert (entry_lines, unread_lines) == (((16, 19, 20), (21, 22, 23)), (24,))


def test_the_older_layout():
    block = read_pasted(OLDER)[0].block
    assert (block.ac, block.health, block.scores, block.saves) == (13, 22, SCORES, {"dex": 4})
    assert block.resistances == ("cold", "bludgeoning and slashing from nonmagical attacks")
    assert block.immunities == ("acid", "poisoned", "prone")
    assert [(each.section, each.title) for each in block.entries] == [
        ("trait", "Slippery"),
        ("action", "Nip"),
    ]


def in_markdown(text):
    table = "|STR|DEX|CON|INT|WIS|CHA|\n|:-:|:-:|:-:|:-:|:-:|:-:|\n"
    table += "|8 (-1)|14 (+2)|12 (+1)|3 (-4)|11 (+0)|5 (-3)|"
    text = re.sub(r"(?m)^(Armor Class|Hit Points|Speed)", r"- **\1**", text.replace(ROWS, table))
    text = text.replace("Nip.", "***Nip.***").replace("Actions", "### Actions")
    return "___\n> ## " + text.replace("\n", "\n> ")


@pytest.mark.parametrize(
    "resaved",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: "\ufeff\n\n" + text.replace("\n", " \n\n"),
        lambda text: text.replace(" ", "\xa0"),
        lambda text: text.replace(" ", "\t\n \xa0"),
        lambda text: text.replace("Armor Class", "ARMOUR CLASS:").replace("Actions", "ACTIONS"),
        lambda text: text.replace("piercing", "pier cing").replace("Hit Points", "Hit Po ints"),
        lambda text: text.replace(
            ROWS, "\n".join(f"{a.upper()}\n{n} (+0)" for a, n in SCORES.items())
        ),
        lambda text: text.replace(ROWS, "STR\tDEX\tCON\tINT\tWIS\tCHA\n8\t14\t12\t3\t11\t5"),
        in_markdown,
    ],
)
def test_a_block_reads_the_same_however_it_was_copied(resaved):
    assert read_pasted(resaved(OLDER))[0].block == read_pasted(OLDER)[0].block


def test_several_blocks_are_told_apart():
    found = read_pasted("From chapter three\n" + OLDER + NEWER)
    assert [each.block.health for each in found] == [22, 1022]
    assert found[0].unread_lines == (1,)


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (" \n", None, "no stat block"),
        ("x" * 100_001, None, "100,000 characters"),
        ("Newt\n" + "x" * 4001, 2, "4,000 characters"),
        (OLDER.partition("\n")[2], 1, "name is missing"),
        ("A shopping list\neggs", 1, "gives the AC"),
        (OLDER.replace("Class 13", "Class high"), 3, "the AC must be a number"),
        (OLDER.replace("Points 22", "Points 0"), 4, "Hit Points must be a number from 1"),
        (OLDER.replace(" 5 (−3)", ""), 7, "each of the six scores"),
        (NEWER.replace("Dex 14", "Dex 41"), 7, "Dex must be a number from 1 to 30"),
    ],
    ids=range(9),
)
def test_a_bad_block_is_refused_with_its_line(text, line, words):
    with pytest.raises(ReadingError, match=words) as raised:
        read_pasted(text)
    assert raised.value.line == line


def comparable(block):
    def title(text):
        return re.sub(r", or \d/Day in Lair", "", text)

    entries = [(each.section, title(each.title), squashed(each.text)) for each in block.entries]
    figures = msgspec.structs.asdict(block) | {"entries": entries, "tags": block.tags.lower()}
    return figures | {name: squashed(figures[name]) for name in ("languages", "gear")}


@pytest.mark.slow
def test_every_monster_is_as_the_srd_prints_it():
    printed = {
        each.block.name: each.block
        for text in printed_blocks("5.2.1")
        for each in read_pasted(text)
    }
    assert list(printed) == list(records("creatures"))
    for name, block in printed.items():
        assert comparable(monster_block(name)) == comparable(block), name


@pytest.mark.parametrize(
    ("name", "type", "icon"),
    [
        ("Giant Wolf Spider", "beast", "long-legged-spider"),
        ("Swarm of Rats", "beast", "rat"),
        ("Ogre Zombie", "undead", "shambling-zombie"),
        ("Hill Giant", "giant", "giant"),
        ("Mire Newt", "", "monster-grasp"),
    ],
)
def test_a_monster_has_a_picture_for_its_name_or_else_its_type(name, type, icon):
    assert icon_for(name, type) == f"icon:{icon}"
