"""Every spell is cast once, and a round is played. One that is judged must change something."""

import pytest

from rules.events import Declared
from rules.systems.fifth.spells import spell_named, spell_names
from tests.rules.fifth.casting import Casting

FIELD = "............ .......Z.... .B.......... .AX......... ............ ............"
HURT = {"health": 60, "max_health": 400}
SUBJECTS = {
    "beast": ("Animal Friendship", "Animal Messenger", "Dominate Beast"),
    "fiend": ("Planar Binding",),
}
STATES = {
    "dead": ("Revivify", "Raise Dead", "Reincarnate", "Resurrection", "True Resurrection"),
    "blinded": ("Lesser Restoration",),
    "exhaustion": ("Greater Restoration",),
}
OWN_CASES = (
    "Counterspell",
    "Create or Destroy Water",
    "Dispel Magic",
    "Feather Fall",
    "Hellish Rebuke",
    "Remove Curse",
    "Shield",
    "Spare the Dying",
)
"""These need something to answer, and are played in `test_spells.py`."""


def staged(spell):
    foe = dict(HURT, ac=0)
    foe |= next(({"type": kind} for kind, names in SUBJECTS.items() if spell.name in names), {})
    if spell.name == "Divine Word":
        foe["health"] = 45
    if spell.name == "Animal Messenger":
        foe["size"] = "tiny"
    caster = HURT | {
        "casting": {"ability": "int", "slots": [4] * 9, "dc": 30},
        "reactions": "always",
        "abilities": {"int": 16, "con": 30},  # It keeps concentrating in its own area.
    }
    in_combat = spell.cost != "long" and spell.name != "Enthrall"
    fight = Casting(FIELD, spell.name, A=caster, X=foe, B=HURT, Z=HURT, combat=in_combat)
    for state, names in STATES.items():
        if spell.name in names:
            fight.give("X", state)
    return fight


def aim_of(spell):
    aim = spell.aim
    if aim.at in ("self", "emanation"):
        return {}
    if spell.name == "Animal Shapes":
        return {"target": "B"}
    if aim.at == "creatures":
        return {"targets": ["X"] * (aim.count or 1 if aim.repeats else 1)}
    return {"square": [2, 4] if aim.at == "point" else [2, 3], "corner": "se"}


def state_of(game):
    """All but the slot and the concentration."""
    creatures = [
        (
            one.at,
            one.health,
            one.temp_health,
            one.conditions,
            [e for e in one.effects if not e.concentration],
        )
        for one in game.creatures.values()
    ]
    return creatures, game.zones


@pytest.mark.parametrize("name", [name for name in spell_names() if name not in OWN_CASES])
def test_it_is_cast(name):
    spell = spell_named(name)
    fight = staged(spell)
    before = state_of(fight.game)
    if spell.trigger and spell.trigger.on == "hit":
        fight.always(2, "attack", actor="A", target="X")
        assert fight["X"].health < 55 or fight.has("X")
    else:
        fight.always(2, "cast", actor="A", spell=name, **aim_of(spell))
    said = [seen.event for seen in fight.told(Declared)]
    assert any(name in one.verb for one in said)
    assert any(one.action == "unjudged" for one in said) == (spell.judged != "full")
    level = spell.spell.level
    assert not level or fight["A"].pools[f"Level {level} slots"] == 3
    caught_itself = name in ("Hypnotic Pattern", "Earthquake")
    assert any(one.concentration for one in fight["A"].effects) == (
        spell.concentration and not caught_itself
    )
    assert spell.judged == "not" or state_of(fight.game) != before
    for _ in range(4 if fight.game.combat else 0):
        fight.always(2, "skip_turn")
