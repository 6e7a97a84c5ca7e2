"""Our own monsters: every power and trait is played, and tactics use what marks each one out."""

from itertools import islice
from pathlib import Path

import pytest
from msgspec.structs import replace

import rules
from benchmarks.threats import encounter, numbers
from rules.engine.sheets import read_sheet
from rules.events import Checked, Declared
from rules.systems.sightline.monsters import monster_sheets
from rules.systems.sightline.sheet import Sheet
from rules.tactics.simulating import replay_fight
from tests.rules.fights import BOW

MONSTERS = {one["name"]: one | {"health": one["max_health"]} for one in monster_sheets()}
FEEBLE = dict.fromkeys(("strength", "dexterity", "constitution", "wisdom"), -40)
SIGNATURES = {
    "Cinder wasp": {"Last Ember"},
    "Crypt bat": {"Dive", "Jinking"},
    "Sewer rat": {"Swarming"},
    "Grey wolf": {"Pounce", "Worry"},
    "Vault spider": {"web", "Slow Venom"},
    "Marsh crocodile": {"Clamp"},
    "Crag ram": {"Battering"},
    "Thornback": {"quill spray", "Quills"},
    "Gulper toad": {"tongue", "Gulp"},
    "Coil python": {"grapple", "Constrict"},
    "Carrion hyena": {"Smells Blood"},
    "Tunnel grub": {"sinkhole"},
    "Storm eel": {"arc"},
    "Goblin": {"Mob Courage"},
    "Goblin archer": {"Steady Rest"},
    "Orc raider": {"Headlong"},
    "Void priest": {"unmaking ray", "raise bones"},
    "Ogre": {"backhand"},
    "Goblin bomber": {"throw", "Short Fuse"},
    "Goblin drummer": {"War Beat", "double time"},
    "Orc berserker": {"Red Mist", "Not Yet"},
    "Toll pikeman": {"overwatch", "Keep Your Distance"},
    "Shield warden": {"Shield Wall", "Shield Slam"},
    "Gallows sniper": {"overwatch", "Leads the Target"},
    "Smoke knife": {"Smoke Pellet", "hide", "From Nowhere"},
    "Chain gaoler": {"grapple", "Throttle"},
    "Outlaw lancer": {"Couched Lance"},
    "Hired duellist": {"Riposte"},
    "Mire witch": {"open the mire", "evil eye", "leechcraft"},
    "Skeleton": {"brace"},
    "Drowned pilgrim": {"Clinging"},
    "Barrow leech": {"Drinks Warmth", "Withering"},
    "Bog light": {"beckon"},
    "Drowned abbess": {"undertow", "Last Office"},
    "Ash dragon": {"ash breath", "Furnace Heat"},
    "Kraken": {"Suckers", "Reel In"},
    "Cliff harpy": {"downdraught"},
    "Splitting ooze": {"Budding"},
    "Spore cap": {"puffball", "Spore Cloud"},
    "Strangle vine": {"overwatch", "Snare"},
    "Moss troll": {"Regrowth"},
    "Rampart golem": {"raise rampart"},
    "Void stalker": {"Half Here", "Punishes Haste"},
}


class Middling:
    """Dice that always show a little over half."""

    def roll(self, sides):
        return sides // 2 + 1


def each(group):
    found = [(name, one) for name, sheet in MONSTERS.items() for one in sheet.get(group, ())]
    return pytest.mark.parametrize(("name", "entry"), found, ids=[one["name"] for _, one in found])


def sparring(monster):
    """The monster's turn, with a feeble hero to its west, and a friend and rough ground nearby."""
    weapons = [{"name": "sure", "bonus": 40}, {"name": "wild", "bonus": -40}, BOW]
    hero = {"health": 900, "ac": 1, "modifiers": FEEBLE, "weapons": weapons}
    creatures = [
        monster | {"id": "X", "side": "foes", "at": [7, 2]},
        hero | {"id": "A", "side": "party", "at": [6, 2]},
        {"id": "B", "side": "party", "at": [6, 1], "ac": 1, "health": 1},
        {"id": "Y", "side": "foes", "at": [7, 1], "health": 1, "max_health": 30},
    ]
    ground = ["." * 18] * 3 + ["~" * 18] * 9
    return rules.new_game(rules.load_scenario({"map": ground, "creatures": creatures}))


def test_each_has_a_rating_a_temperament_a_line_and_a_picture_of_its_own():
    sheets = [read_sheet(Sheet, one) for one in monster_sheets()]
    assert len(sheets) >= 40
    assert all(one.threat and one.tactics and one.fights for one in sheets)
    assert all(knack.text for one in sheets for knack in one.knacks)
    shipped = (Path(__file__).parents[2] / "client/build/portraits.txt").read_text().split()
    pictures = {one.portrait.removeprefix("icon:") for one in sheets}
    assert len(pictures.intersection(shipped)) == len(sheets)
    assert SIGNATURES.keys() == MONSTERS.keys()
    assert len({frozenset(one) for one in SIGNATURES.values()}) == len(sheets)


@each("powers")
def test_every_power_changes_something(name, entry):
    game = sparring(MONSTERS[name])
    power = next(one for one in game.creatures["X"].sheet.powers if one.name == entry["name"])
    aim = {"target": "Y" if power.healing or power.affects == "allies" else "A"}
    aim = {"square": [5, 1]} if power.needs_square else aim
    command = {"type": "power", "actor": "X", "power": power.name, **aim}
    outcome = rules.apply(game, command, Middling())
    assert isinstance(outcome, rules.Applied), outcome

    def state(game):
        return game.board, [replace(one, pools={}) for one in game.creatures.values()]

    assert state(outcome.game) != state(game)


WATCH = {"trigger": {"on": "attacks", "target": "anyone"}, "response": {"type": "attack"}}
BOUTS = [
    [("X", "attack", {"target": "A"}), ("X", "attack", {"target": "B"}), ("X", "end_turn", {})],
    [("X", "grapple", {"target": "A"}), ("X", "end_turn", {})],
    [("X", "push", {"target": "A"}), ("X", "move", {"path": [[7, 3], [7, 4]]})],
    [("X", "move", {"path": [[6, 2], [5, 2]]})],
    [(None, "gm_condition", {"target": "X", "condition": "prone", "on": True})],
    [(None, "gm_condition", {"target": "X", "condition": "stunned", "on": True})],
    [(None, "gm_damage", {"targets": ["X"], "dice": "500"})],
    [
        ("X", "overwatch", WATCH),
        ("X", "end_turn", {}),
        *(("A", "attack", {"target": "X", "weapon": one}) for one in ("wild", "sure")),
        *((one, "end_turn", {}) for one in "ABY"),
    ],
]


def what_happens(monster, bout):
    game, told = sparring(monster), []
    for actor, kind, keys in bout:
        command = {"type": kind, **keys} | ({"actor": actor} if actor else {})
        outcome = rules.apply(game, command, Middling())
        if isinstance(outcome, rules.Applied):
            game = outcome.game
            told += (seen.event for seen in outcome.events)
    return told


@each("knacks")
def test_every_trait_changes_what_happens(name, entry):
    """With its circumstances granted, which are tested by themselves."""
    gifted, plain = (MONSTERS[name] | {"knacks": own} for own in ([entry | {"when": []}], []))
    assert any(what_happens(gifted, bout) != what_happens(plain, bout) for bout in BOUTS)


def shown_by_foes(command, applied):
    """The names of the commands, powers and traits that monsters have just been seen to use."""
    if command and command.get("actor", "").startswith("foe"):
        yield command.get("power", command["type"])
    for event in (seen.event for seen in applied.events):
        if isinstance(event, Declared) and event.action == "trait":
            yield event.verb.removeprefix("triggers ")
        elif isinstance(event, Checked):
            parts = *event.roll.modifiers, *event.roll.edges, *event.against_parts
            yield from (one.source for one in parts)


@pytest.mark.slow
@pytest.mark.parametrize("name", MONSTERS)
def test_left_to_itself_each_fights_as_it_is_meant_to(name):
    monster, unseen = MONSTERS[name] | {"side": "foes"}, set(SIGNATURES[name])
    heroes, monsters = numbers(monster["threat"])
    for seed in range(12):
        game = encounter(monster, min(heroes, 3), min(monsters, 4), seed % 6)
        for command, applied in islice(replay_fight(game, seed, 0), 150):
            unseen.difference_update(shown_by_foes(command, applied))
            if not unseen:
                return
    pytest.fail(f"It never used {unseen}.")
