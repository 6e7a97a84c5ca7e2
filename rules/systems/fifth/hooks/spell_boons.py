"""Spells that mend, strengthen or summon in a way of their own."""

from typing import Any

from rules.engine.attempt import Attempt
from rules.engine.effects import expire, relieve
from rules.engine.health import heal
from rules.engine.pools import refill
from rules.events import Roll
from rules.state.footprint import distance
from rules.state.storing import plain
from rules.systems.fifth import dying, registry
from rules.systems.fifth.conditions import set_exhaustion
from rules.systems.fifth.hooks.spell_effects import holder_of
from rules.systems.fifth.hooks.spell_strikes import follow_with
from rules.systems.fifth.model.creature import MORE_HEALTH, Play
from rules.systems.fifth.model.doing import Landed
from rules.systems.fifth.model.grants import Flag
from rules.systems.fifth.model.outcomes import Heal, Special, Summon
from rules.systems.fifth.monsters import monster_sheet
from rules.systems.fifth.resolving import formulas
from rules.systems.fifth.resolving.lasting import lay
from rules.systems.fifth.resolving.phased import pending
from rules.systems.fifth.resolving.wounds import Wound
from rules.systems.fifth.spells.writing import hook, lasting

_BOND_FEET = 60


@registry.special("invigorate")
def _invigorate(play: Play, landed: Landed, outcome: Special) -> None:
    """More Hit Points, and a higher maximum, for as long as the spell lasts."""
    id, had = landed.target, play[landed.target].max_health
    more = Flag(name=MORE_HEALTH, amount=formulas.roll(play, landed.doing, outcome.dice).total)
    lay(play, landed, lasting(more, afterwards=(hook("fit_maximum"),)))
    if (gained := play[id].max_health - had) > 0:
        heal(play, landed.doing.user, id, gained, None, "SPELL-1")


@registry.special("fit_maximum")
def _fit_maximum(play: Play, landed: Landed, outcome: Special) -> None:
    one = play[landed.target]
    play.change(one.id, health=min(one.health, one.max_health))


@registry.special("share_healing")
def _share_healing(play: Play, landed: Landed, outcome: Special) -> None:
    """Out of `amount`, each target gets what it lacks, in the order in which they were picked."""
    doing, left = landed.doing, outcome.amount
    if landed.target != doing.targets[0]:
        return
    for id in (id for id in doing.targets if id in play.game.creatures):
        if share := min(play[id].max_health - play[id].health, left):
            left -= share
            play.push(follow_with(doing, id, Heal(dice=str(share))))


@registry.special("share_pain")
def _share_pain(play: Play, landed: Landed, outcome: Special) -> None:
    """Whoever gave the effect takes the same damage, unless down or too far, which ends it."""
    id, effect = landed.doing.user, holder_of(play, landed.doing)
    giver = play.game.creatures.get((effect and effect.source) or "")
    if effect is None or effect.source == id:
        return
    if giver is None or not giver.health or distance(play.game.grid, giver, play[id]) > _BOND_FEET:
        expire(play, id, effect)
    elif isinstance(wound := pending(play, "damaged"), Wound) and wound.actor == id:
        play.push(Wound(actor=giver.id, harm=((Roll((), wound.amount), ""),)))


@registry.special("stand_up")
def _stand_up(play: Play, landed: Landed, outcome: Special) -> None:
    """For its Reaction."""
    one = play[landed.target]
    if "prone" in one.conditions and one.has_reaction:
        play.change(one.id, has_reaction=False)
        relieve(play, one.id, "prone")


@registry.special("stabilize")
def _stabilize(play: Play, landed: Landed, outcome: Special) -> None:
    if "dying" in play[landed.target].conditions:
        dying.collapse(play, landed.target, "stable")


@registry.special("short_rest")
def _short_rest(play: Play, landed: Landed, outcome: Special) -> None:
    refill(play, landed.target, "short_rest")
    play.system.rested(play, landed.target, "short_rest")


@registry.special("restore")
def _restore(play: Play, landed: Landed, outcome: Special) -> None:
    """A level of Exhaustion, or else the Hit Point maximum."""
    one = play[landed.target]
    if landed.doing.figures.choice.lower() == "exhaustion":
        set_exhaustion(play, one.id, one.exhaustion - 1)
    else:
        play.change(one.id, drained=0)


@registry.special("take_action")
def _take_action(play: Play, landed: Landed, outcome: Special) -> None:
    """The target takes the standard action that is named, or else chosen, at no cost."""
    id = landed.target
    command: Any = play.system.commands[outcome.text or landed.doing.figures.choice.lower()]
    command(actor=id).begin(play, Attempt(play.game, play[id]))


@registry.special("summon")
def _summon(play: Play, landed: Landed, outcome: Special) -> None:
    """The monster that is named, or else chosen: one, or `amount` of them."""
    if sheet := monster_sheet(outcome.text or landed.doing.figures.choice):
        registry.placed[Summon](play, landed, Summon(sheet=plain(sheet), count=outcome.amount or 1))
