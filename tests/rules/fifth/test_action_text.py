"""The parser of action text, on our own blocks: the older wording, and what it must not claim."""

import msgspec
import pytest

from rules.engine.pools import left_in
from rules.reading import ReadingError
from rules.systems.fifth.model.sheet import LEGENDARY
from rules.systems.fifth.statblocks.block import Entry, StatBlock
from rules.systems.fifth.statblocks.features import NO_BEARING
from rules.systems.fifth.statblocks.sheets import understand
from tests.rules.fifth.duels import HIT, duel, lost

NIP = "Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 4 (1d4 + 2) piercing damage"
SPIT = (
    "The newt spits slime in a 15-foot cone. Each creature in that area must make a DC 11 Dexterity"
    " saving throw, taking 7 (2d6) acid damage on a failed save, or half as much damage"
    " on a success."
)


def newt(*entries, **figures):
    entries = tuple(Entry(*each) for each in entries)
    return understand(
        StatBlock(name="Mire Newt", ac=12, health=20, scores={}, entries=entries, **figures)
    )


def fight_with(*entries, **more):
    return duel(msgspec.json.decode(msgspec.json.encode(newt(*entries).sheet)), **more)


def test_an_older_rider_with_a_save_that_is_repeated():
    text = (
        f"{NIP}, and the target must succeed on a DC 12 Constitution saving throw or be"
        " poisoned for 2 minutes. It can repeat the saving throw at the end of each of its turns."
    )
    fight = fight_with(("action", "Nip", text))
    fight.do("X", "attack", [HIT, 1, 11], target="A")
    fight.end_turns()
    assert (lost(fight), fight.has("A")) == (3, ["poisoned"])
    fight.do("A", "end_turn", [12])
    assert fight.has("A") == []


def test_an_older_breath_is_halved_by_a_save_and_recharges():
    fight = fight_with(("action", "Spit (Recharge 5-6)", SPIT))
    fight.do("X", "use", [3, 4, 11], feature="Spit", target="A")
    assert (lost(fight), left_in(fight["X"], "Spit")) == (3, 0)


def test_an_older_legendary_action_may_cost_two():
    entries = (
        ("action", "Spit", SPIT),
        ("legendary", "Gush (Costs 2 Actions)", "The newt uses its Spit."),
    )
    fight = fight_with(*entries, order="A")
    fight.do("X", "use", [3, 4, 1], feature="Gush", target="A")
    assert (lost(fight), left_in(fight["X"], LEGENDARY)) == (7, 1)


@pytest.mark.parametrize(
    ("text", "routines"),
    [
        (
            "The newt makes three attacks: one with its nip and two with its claws.",
            [[(1, "Nip"), (2, "Claw")]],
        ),
        (
            "The newt makes two Nip attacks, or it makes four Claw attacks.",
            [[(2, "Nip")], [(4, "Claw")]],
        ),
        (
            "The newt can use its Spit. It then makes two melee attacks.",
            [[(1, "Spit"), (2, "Nip", "Claw")]],
        ),
        (
            "The newt makes two Claw attacks. It can replace one attack with a use of Spit.",
            [[(2, "Claw")], [(1, "Claw"), (1, "Spit")]],
        ),
    ],
)
def test_a_multiattack_in_either_wording(text, routines):
    actions = {"Multiattack": text, "Nip": NIP, "Claw": NIP, "Spit": SPIT}
    sheet, entries = newt(*(("action", *each) for each in actions.items()))
    assert [
        [(part.count, *part.using) for part in one.parts] for one in sheet.multiattack
    ] == routines
    assert entries[0].judged == "full"


def test_an_older_list_of_spells_gives_slots_and_names_a_spell_that_is_unknown():
    text = (
        "The newt is a 5th-level spellcaster. Its spellcasting ability is Wisdom"
        " (spell save DC 13, +5 to hit with spell attacks). Cantrips (at will): fire bolt"
        " 1st level (4 slots): bless, summon soup"
        " 2nd level (2 slots): hold person"
    )
    sheet, [entry] = newt(("trait", "Spellcasting", text))
    assert msgspec.structs.astuple(sheet.casting) == ("wis", (4, 2), "long_rest", 13, 5)
    assert [one.name for one in sheet.features[1:]] == ["Fire Bolt", "Bless", "Hold Person"]
    assert (sheet.level, entry.judged, entry.left_to_gm) == (5, "partly", "summon soup")


@pytest.mark.parametrize(
    "rest",
    [
        "The target forgets its own name.",
        "If the moon is full, the target has the Stunned condition.",
        "The target has the Stunned condition unless it is wearing a hat.",
        "The target takes 7 (2d6) fire damage if it has eaten today.",
        "The target has the Stunned condition when the moon is full.",
        "The newt may sing. The target has the Stunned condition.",
    ],
)
def test_a_sentence_that_is_not_understood_does_nothing_and_is_left_to_the_gm(rest):
    [nip] = newt(("action", "Nip", f"{NIP}. {rest}")).entries
    assert (nip.judged, nip.left_to_gm, len(nip.outcomes)) == ("partly", rest, 1)


@pytest.mark.parametrize(
    "entry",
    [
        ("action", "Juggle", "The newt juggles."),
        ("action", "Blank", ""),
        (
            "action",
            "Yell",
            "Wisdom Saving Throw: DC 10, everybody it dislikes. Failure: 3 (1d6) Psychic damage.",
        ),
        ("reaction", "Sulk", SPIT),
    ],
)
def test_what_cannot_be_aimed_or_timed_is_not_judged_at_all(entry):
    [feature] = newt(entry).entries
    assert (feature.judged, feature.outcomes, feature.text) == ("not", (), entry[2])


def test_a_trait_with_no_bearing_on_a_fight_says_so():
    assert newt(("trait", "Amphibious", "At home in the pond.")).entries[0].left_to_gm == NO_BEARING


def test_a_defence_with_a_proviso_is_shown_and_not_applied():
    sheet = newt(resistances=("cold", "slashing from wooden spoons")).sheet
    assert sheet.resistances == {"cold": "resistant"}
    assert (sheet.features[0].judged, "wooden spoons" in sheet.features[0].text) == ("not", True)


def test_entries_of_one_name_are_told_apart():
    names = [one.name for one in newt(*[("action", "Nip", NIP)] * 3).sheet.features]
    assert names == ["Nip", "Nip (action)", "Nip 2"]


def test_too_many_entries_are_refused():
    with pytest.raises(ReadingError, match="the limit is 100"):
        newt(*[("action", "Nip", NIP)] * 101)


def test_dice_past_the_limit_are_refused_by_the_entry_and_line():
    entries = (Entry("action", "Nip", NIP.replace("1d4", "999d0")),)
    block = StatBlock(name="Mire Newt", ac=12, health=20, scores={}, entries=entries)
    with pytest.raises(ReadingError, match="line 7, Mire Newt’s Nip: "):
        understand(block, 7)
