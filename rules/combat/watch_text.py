"""A readied response as a sentence."""

from rules.combat.tactical import Game, TacticalCreature
from rules.engine.action import parse_action
from rules.state.sides import name_for

_DEEDS = {"power": "use", "door": "use the door"}
_TOOLS = ("power", "spell", "feature", "weapon")


def describe_watch(game: Game, creature: TacticalCreature) -> str | None:
    """It names only the creatures that `game` holds, so pass what the reader knows."""
    if creature.watch is None:
        return None

    def name(id: str) -> str:
        other = game.creatures.get(id)
        return name_for(creature.side, other) if other else "somebody out of sight"

    trigger, response = creature.watch.trigger, creature.watch.response
    who = {"hostile": "an enemy", "anyone": "anyone"}.get(trigger.who) or name(trigger.who)
    victim = {"me": " me", "ally": " an ally", "anyone": ""}[trigger.target]
    when = {
        "moves_within": f"{who} moves within {trigger.feet} ft",
        "moves_away": f"{who} moves more than {trigger.feet} ft away",
        "enters_area": f"{who} enters the marked squares",
        "moves_in_sight": f"{who} moves in sight",
        "attacks": f"{who} attacks{victim}",
        "charges": f"{who} charges",
        "uses_power": f"{who} uses a power",
        "opens_door": f"{who} opens a door",
        "called": f"the GM calls “{trigger.text}”",
    }[trigger.on]
    action = parse_action(response, creature)
    deed = _DEEDS.get(action.type, action.label.lower())
    aimed = response.get("target") or next(iter(response.get("targets") or ()), None)
    target = name(aimed) if aimed else ""
    tool = next((response[key] for key in _TOOLS if response.get(key)), "")
    if action.type == "attack":
        words = (deed, target, tool and f"with {tool}")
    else:
        words = (deed, tool, f"at {target}" if target and tool else target)
    return f"When {when}: {' '.join(filter(None, words))}."
