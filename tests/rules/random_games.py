"""Random boards, and random commands for them, legal and not."""

from typing import get_args

import rules
from rules.building.changing import SheetAction
from rules.combat.triggers import TriggerKind
from rules.combat.way import Way
from rules.engine.action import Action
from rules.grid.legs import leg
from rules.state.sheet import Size
from rules.systems.sightline.sheet import ConditionName
from rules.systems.sightline.system import SYSTEM

ACTIONS = sorted(
    name
    for name, kind in SYSTEM.commands.items()
    if issubclass(kind, Action) and not issubclass(kind, SheetAction)
)
GM_COMMANDS = [
    *("gm_condition", "gm_condition", "gm_health", "gm_trigger", "gm_alert", "gm_actions"),
    *("skip_turn", "give_turn", "set_order", "set_initiative", "end_combat", "set_options"),
    *("remove_creature", "edit_creature", "set_owner"),
    *("gm_effect", "gm_effect", "gm_end_effect", "gm_damage", "gm_heal", "gm_call", "gm_rest"),
]
CONDITIONS = get_args(ConditionName)
WIDTH, HEIGHT = 11, 9
JUNK = (None, -1, 10**30, 1.5, "", "nobody", "\x00", [], [[]], [[10**30, 0]], {}, {"type": 1}, True)


def square(random):
    return [random.randrange(WIDTH), random.randrange(HEIGHT)]


def effect(random):
    pick = random.choice
    on = pick(["roll", "attack", "save", "damage", "defence", "speed"])
    return {
        "name": pick(["Boon", "Bane", pick(CONDITIONS)]),
        "adjustments": [{"on": on, "value": pick([-5, 2]), "edge": pick([None, "advantage"])}],
        "rounds": pick([None, 1, 2]),
        "until": pick(["removed", "next_roll", "rest"]),
        "secret": random.random() < 0.2,
    }


def outcome(random):
    return random.choice(
        [
            {"do": "damage", "dice": "1d4", "damage_type": "fire"},
            {"do": "effect", "effect": effect(random)},
            {"do": "push", "feet": 10},
            {"do": "teleport"},
            {"do": "summon", "sheet": {"name": "Imp"}, "rounds": 1},
        ]
    )


def sheet(random):
    pick = random.choice
    save = {"ability": "dexterity", "dc": 10, "half": pick([True, False])}
    area = {"shape": pick(["burst", "cone", "line"]), "feet": pick([5, 15])}
    return {
        "name": "Somebody",
        "size": pick([*get_args(Size)[:7], *["medium"] * 7]),
        "max_health": pick([3, 10, 30]),
        "minion": random.random() < 0.1,
        "speed": pick([0, 15, 30, 30, 30, 40]),
        "fly_speed": pick([0, 0, 30]),
        "swim_speed": pick([0, 20]),
        "darkvision": pick([0, 30]),
        "torch": pick([0, 15]),
        "max_grapples": pick([1, 2]),
        "traits": pick([[], [], ["slips_past_enemies"]]),
        "modifiers": {"acrobatics": pick([0, 8]), "stealth": 6, "strength": pick([-3, 5])},
        "reactions": pick(["always", "ask", "ask", "never"]),
        "yields": pick(["always", "ask", "ask", "never"]),
        "weapons": [
            {"name": "blade", "damage": "1d4", "reach": pick([5, 5, 10])},
            {"name": "bow", "kind": "ranged", "damage": "1d4-1", "range": [15, 40]},
            {"name": "flask", "kind": "splash", "damage": "1d4", "count": 2, "save": save},
        ],
        "powers": [
            {"name": "hex", "condition": pick(CONDITIONS), "rounds": pick([None, 1]), "bonus": 5},
            {"name": "mend", "healing": "1d6", "master": pick([True, False]), "uses": 2},
            {"name": "trick", "outcomes": [outcome(random), outcome(random)], "recharge": 4},
            {
                "name": "blast",
                "area": area,
                "damage": "1d4",
                "save": save,
                "terrain": pick("s~#o_"),
            },
        ],
    }


def game(random):
    pick = random.choice
    walls = []
    for number in range(random.randrange(9)):
        x, y = (value + pick([0, 0, 0.5]) for value in square(random))
        end = pick([[x + pick([1, 4]), y], [x, y + pick([1, 4])], [x + 2, y + 1.3]])
        kind = pick(["wall", "wall", "door", "door", "window", "curtain", "low"])
        state = {"state": pick(["open", "closed", "locked"]), "secret": random.random() < 0.2}
        walls.append({"from": [x, y], "to": end, "kind": kind, "id": f"w{number}", **state})
    scenario = {
        "map": [
            "".join(random.choices(".~wos_#", [40, 3, 2, 2, 3, 1, 1], k=WIDTH))
            for _ in range(HEIGHT)
        ],
        "walls": walls,
        "heights": [[*square(random), pick([-20, 5, 10])] for _ in range(12)],
        "dark": random.random() < 0.15,
        "options": options(random),
        "combat": False,
        "creatures": [],
    }
    started = rules.new_game(rules.load_scenario(scenario), live=random.random() < 0.3)
    for command in [*(newcomer(random) for _ in range(7)), {"type": "start_combat"}]:
        outcome = rules.apply(started, command, rules.RandomDice(random))
        started = outcome.game if isinstance(outcome, rules.Applied) else started
    return started


def options(random):
    preset = random.choice(["standard", "charger", "void"])
    return {
        "preset": preset,
        "actions_per_turn": 3,
        "height": random.random() < 0.5,
        "wasted_overwatch": random.random() < 0.3,
    }


def newcomer(random):
    return {
        "type": "add_creature",
        "id": f"c{random.randrange(1000)}",
        "side": random.choice(["party", "party", "foes", "foes", "foes", "neutral"]),
        "at": square(random),
        "hidden": random.random() < 0.1,
        "sheet": sheet(random),
    }


def walk(random, start, steps):
    path, (x, y) = [], start
    dx, dy = random.randint(-1, 1), random.randint(-1, 1)
    for _ in range(steps):
        if random.random() < 0.3:
            dx, dy = random.randint(-1, 1), random.randint(-1, 1)
        x, y = x + dx, y + dy
        path.append([x, y])
    return path


def _fields(random, state, actor):
    pick, ids = random.choice, sorted(state.creatures)
    here = state.creatures[actor].at
    near = sorted(
        ids, key=lambda id: (id == actor, abs(complex(*state.creatures[id].at) - complex(*here)))
    )
    return {
        "actor": actor,
        "target": pick([near[0], near[0], pick(ids)]),
        "path": walk(random, here, random.randint(1, 5)),
        "waypoints": walk(random, here, 6)[pick([1, 2, 3]) :: 3],
        "mode": pick(["walk"] * 6 + ["fly", "swim"]),
        "actions": pick([1, 2]),
        "square": square(random),
        "corner": pick(["nw", "se"]),
        "power": pick(["hex", "mend", "blast", "trick"]),
        "targets": random.sample(ids, min(2, len(ids))),
        "effect": effect(random),
        "name": "Boon",
        "to": pick([0, 10, 20]),
        "dice": "1d4",
        "ability": "stealth",
        "rest": pick(["short_rest", "long_rest"]),
        "door": f"w{random.randrange(6)}",
        "accept": random.random() < 0.7,
        "condition": pick(CONDITIONS),
        "on": random.random() < 0.5,
        "health": pick([0, 1, 10]),
        "value": random.randrange(20),
        "order": random.sample(ids, random.randint(len(ids) - 1, len(ids))),
        "surprised": random.sample(ids, min(2, len(ids))),
        "options": options(random),
        "sheet": sheet(random),
        "hidden": random.random() < 0.3,
        "owner": 1,
    }


def _command(random, state, name, actor):
    fields = _fields(random, state, actor)
    command = {key: fields[key] for key in SYSTEM.commands[name].__struct_fields__ if key in fields}
    if name == "attack":
        command["weapon"] = random.choice(["blade", "bow"])
    if name == "charge" and random.random() < 0.5:
        del command["target"]
    return {"type": name, **command}


def _closing_in(random, state, command):
    """A way to somewhere beside the target, since most fights happen at close quarters."""
    here = state.creatures[command["actor"]].at
    x, y = state.creatures[command.get("target") or random.choice(sorted(state.creatures))].at
    end = x + random.randint(-1, 1), y + random.randint(-1, 1)
    if command["type"] == "move":
        return {"path": leg(here, end)[:6], "mode": "walk"}
    return {"waypoints": [end], "actions": 2, "mode": "walk"}


def overwatch(random, state, actor):
    name = random.choice(["attack", "move", "grapple", "push", random.choice(ACTIONS)])
    response = _command(random, state, name, actor)
    response = {key: value for key, value in response.items() if key not in ("actor", "target")}
    trigger = {
        "on": random.choice([*get_args(TriggerKind), "moves_in_sight", "attacks"]),
        "who": random.choice(["hostile", "anyone"]),
        "feet": 10,
        "squares": [square(random) for _ in range(20)],
        "text": "now",
    }
    return {"type": "overwatch", "actor": actor, "trigger": trigger, "response": response}


def command(random, state):
    if not state.creatures or random.random() < 0.01:
        return newcomer(random)
    actor = state.prompt.actor if state.prompt else state.combat and state.combat.turn
    if not actor or random.random() < 0.05:
        actor = random.choice(sorted(state.creatures))
    luck = random.random()
    if luck < (0.3 if state.prompt else 0.08):
        name = random.choice(GM_COMMANDS)
    elif state.prompt:
        name = "answer"
    elif not state.combat and luck < 0.3:
        name = "start_combat"
    elif state.combat and not state.combat.actions and luck < 0.7:
        name = "end_turn"
    elif luck < 0.25:
        return overwatch(random, state, actor)
    else:
        name = random.choice(["move", "charge"] * 12 + ["grapple", "push", "brace"] * 3 + ACTIONS)
    chosen = _command(random, state, name, actor)
    if name in ("move", "charge") and random.random() < 0.7:
        chosen |= _closing_in(random, state, chosen)
    if random.random() < 0.03:
        chosen[random.choice(sorted(chosen))] = random.choice(JUNK)
    return chosen


def misplaced(state):
    """Those who rest where they may not. A tiny creature may stay where it was walked over."""
    found = []
    living = {id: one for id, one in state.creatures.items() if "dead" not in one.conditions}
    tiny = {id: one for id, one in living.items() if one.sheet.size in get_args(Size)[:3]}
    for id, creature in living.items():
        company = rules.Game(
            options=state.options, board=state.board, creatures=tiny if id in tiny else living
        )
        way = Way(company, creature, "fly", [creature.at])
        if not way.has_room(creature.at) or not way.on_board(creature.at):
            found.append(id)
    return found
