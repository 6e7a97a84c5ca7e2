"""Every monster of the SRD: how much of it is judged, and each judged action played once."""

from collections import Counter
from random import Random

import msgspec
import pytest

import rules
from rules.__main__ import main
from rules.systems.fifth import registry
from rules.systems.fifth.coverage import ROLLS, TRAITS, of_monsters
from rules.systems.fifth.model.needs import Need
from rules.systems.fifth.model.outcomes import Damage, Special
from rules.systems.fifth.monsters import monster_listings, monster_sheet
from rules.systems.fifth.srd.source import records
from rules.systems.fifth.statblocks.pasted import read_pasted
from rules.systems.fifth.statblocks.sheets import understand
from tests.rules.fifth.printed import printed_blocks, printed_figures
from tests.rules.fights import reloaded

pytestmark = pytest.mark.slow
SIDE = {"large": 2, "huge": 3, "gargantuan": 4}


@pytest.fixture(scope="module")
def counted():
    return list(of_monsters())


def test_nearly_every_attack_and_saving_throw_action_is_judged_in_full(counted):
    judged = Counter(each.feature.judged for each in counted if each.group == ROLLS)
    assert judged.total() == 596
    assert judged["full"] / judged.total() >= 0.95


def test_every_trait_that_five_monsters_share_is_judged_in_full(counted):
    traits = [each.feature for each in counted if each.group == TRAITS]
    shared = {name for name, count in Counter(each.name for each in traits).items() if count >= 5}
    assert len(shared) == 10
    wanted = {*shared, "Undead Fortitude", "Regeneration"}
    assert [each.name for each in traits if each.name in wanted and each.judged != "full"] == []


def test_what_is_judged_in_part_says_what_is_left(counted):
    assert all(each.feature.left_to_gm for each in counted if each.feature.judged == "partly")
    assert not any(each.feature.left_to_gm for each in counted if each.feature.judged == "full")


def parts_of(value):
    if isinstance(value, msgspec.Struct):
        yield value
        value = msgspec.structs.astuple(value)
    for each in value if isinstance(value, tuple) else ():
        yield from parts_of(each)


def test_every_requirement_and_hook_that_a_monster_names_exists():
    own = (one for each in monster_listings() for one in monster_sheet(each.name).features)
    parts = [part for one in own if not one.spell for part in parts_of(one)]
    assert {part.test for part in parts if isinstance(part, Need)} <= registry.need.keys()
    assert {part.hook for part in parts if isinstance(part, Special)} <= registry.special.keys()


def attacks_of(sheet):
    """The bonus of each printed attack, with its first damage if a hit deals any."""
    own = (
        each for each in sheet.features if each.attack and each.kind == "action" and not each.spell
    )
    return [
        (
            each.attack.bonus,
            next((one.dice for one in each.outcomes if isinstance(one, Damage)), None),
        )
        for each in own
        if each.cost == "attack"
    ]


@pytest.mark.parametrize(("edition", "count", "least"), [("5.2.1", 330, 330), ("5.1", 317, 310)])
def test_printed_blocks_paste_with_the_right_figures_and_attacks(edition, count, least):
    wrong = []
    for text in printed_blocks(edition):
        sheet = understand(read_pasted(text)[0].block).sheet
        read = sheet.ac, sheet.max_health, list(sheet.abilities.values()), attacks_of(sheet)
        if read != printed_figures(text):
            wrong.append((sheet.name, read, printed_figures(text)))
    assert len(printed_blocks(edition)) == count
    assert count - len(wrong) >= least, wrong


def arena(name):
    """The monster, with a small foe on its east side. It has the turn."""
    side = SIDE.get(monster_sheet(name).size, 1)
    foe = {"id": "foe", "side": "party", "at": [1 + side, 1], "health": 900, "size": "small"}
    creatures = [{"id": "it", "side": "foes", "at": [1, 1], "monster": name}, foe]
    scenario = rules.load_scenario({"system": "fifth", "map": [12, 8], "creatures": creatures})
    return rules.new_game(scenario)


@pytest.mark.parametrize("part", range(3))
def test_every_judged_action_of_every_monster_can_be_played(part):
    """The GM forces it, so that neither its cost nor what must come before it is in the way."""
    played = 0
    for name in list(records("creatures"))[part::3]:
        game = arena(name)
        for feature in monster_sheet(name).features:
            is_chosen = feature.cost in ("action", "attack", "bonus", "legendary")
            if (
                feature.judged == "not"
                or feature.trigger
                or not is_chosen
                or feature.kind == "spell"
            ):
                continue
            aim = {"square": [9, 3]} if feature.aim.at == "point" else {"target": "foe"}
            command = {"type": "use", "actor": "it", "feature": feature.name, **aim}
            outcome = rules.apply(game, command, rules.RandomDice(Random(1)), force=True)
            assert isinstance(outcome, rules.Applied), (name, feature.name, outcome)
            told = {getattr(each.event, "purpose", None) for each in outcome.events}
            wanted = "attack" if feature.attack else "save" if feature.save else None
            is_plain = all(need.test == "free_limb" for need in feature.needs)
            is_in_reach = feature.aim.range >= 5 or feature.aim.size >= 5
            assert wanted in told if is_plain and is_in_reach else told, (name, feature.name)
            if outcome.game.prompt or outcome.game.creatures["foe"].effects:
                assert reloaded(outcome.game) == outcome.game
            played += 1
    assert played > 200


def test_the_command_prints_the_figures_and_what_is_left(capsys):
    assert main(["coverage"]) == 0
    printed = capsys.readouterr().out
    assert f"| {ROLLS} | 596 |" in printed
    assert "| Spells of levels 0 to 3 |" in printed
    assert "| Class features of levels 1 to 5 |" in printed
    assert "- Ghost: Possession (in part). " in printed
