"""Finding the features that a moment triggers."""

from typing import Any

from msgspec.structs import replace

from rules.engine.conditions import can
from rules.engine.step import Step
from rules.sight import sees
from rules.state.footprint import distance
from rules.state.order import in_initiative_order
from rules.state.sides import hostile
from rules.systems.fifth.barriers import has_total_cover
from rules.systems.fifth.company import company_of
from rules.systems.fifth.granted import Held, holds
from rules.systems.fifth.model.case import Case
from rules.systems.fifth.model.creature import Creature, Game, Play
from rules.systems.fifth.model.feature import Feature
from rules.systems.fifth.model.outcomes import Alter, End, Extra, Refill
from rules.systems.fifth.model.using import Trigger

_IN_REACH_ALREADY = ("hit", "miss", "kill", "dealt_damage")


def waiting_for(creature: Creature, moment: str) -> list[Held]:
    found = [Held(one) for one in creature.sheet.kit.triggered.get(moment, ())]
    for effect in creature.effects:
        for one in effect.features:
            if one.trigger and one.trigger.on == moment:
                found.append(Held(one, effect))
    return found


def triggered(
    play: Play, moment: str, id: str, other: str | None = None, **facts: Any
) -> list[Step]:
    """The steps of what the creature's moment triggers: its own features, and then others'.

    `other` is the other party, and `facts` are fields of `Case`.
    """
    game = play.game
    owners = company_of(game).waiting.get(moment)
    if not owners or id not in game.creatures:
        return []
    steps = []
    for owner in sorted(in_initiative_order(game, owners), key=lambda one: one.id != id):
        party = game.creatures.get(other or "") if owner.id == id else game.creatures[id]
        case = Case(game, owner, party, **facts)
        for held in waiting_for(owner, moment):
            source = held.effect.source if held.effect else None
            if _is_due(game, held.feature, owner, play[id], party) and holds(
                held.feature.needs, replace(case, source=source)
            ):
                steps.append(step_for(play, owner, held, party))
    return steps


def step_for(play: Play, owner: Creature, held: Held, party: Creature | None) -> Step:
    # By its tag, since carrying a feature out leads back to this module.
    kind: Any = play.system.steps["triggered"]
    holder = held.effect and (held.effect.origin, held.effect.source)
    step: Step = kind(actor=owner.id, feature=held.feature, holder=holder, party=party and party.id)
    return step


def befalls_the_party(feature: Feature) -> bool:
    """Whether it does anything to the other creature, and not just to its owner or the roll."""
    if feature.aim.at != "creatures":
        return False
    aimed = (one for one in feature.outcomes if one.to == "target")
    return bool(feature.attack or feature.save) or any(
        not isinstance(one, Alter | Refill | Extra) and one != End() for one in aimed
    )


def _is_due(
    game: Game, feature: Feature, owner: Creature, subject: Creature, party: Creature | None
) -> bool:
    trigger, aim = feature.trigger, feature.aim
    assert trigger
    if trigger.whose == "side":
        trigger = Trigger(on=trigger.on, whose="own" if owner.id == subject.id else "ally")
    if (trigger.whose == "own") != (owner.id == subject.id):
        return False
    if (trigger.on, trigger.whose) != ("death", "own") and not can(owner, "take up space"):
        return False
    if trigger.whose == "own" and not befalls_the_party(feature):
        return True
    if party is None or party.id == owner.id:
        return False
    if trigger.whose == "own" and trigger.on in _IN_REACH_ALREADY:
        return True
    if has_total_cover(game, owner, party):
        return False
    is_right = {"ally": owner.side == party.side, "enemy": hostile(owner, party)}
    reach = aim.size if aim.at == "emanation" else aim.range
    if feature.attack and feature.attack.kind == "melee":
        reach = feature.attack.reach
    if not is_right.get(trigger.whose, True) or distance(game.grid, owner, party) > reach:
        return False
    return (feature.cost == "passive" and not aim.sight) or sees(game, owner, party)
