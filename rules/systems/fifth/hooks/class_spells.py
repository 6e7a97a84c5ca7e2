"""How Metamagic, free castings and other features of classes change a spell as it is cast."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace

from rules.engine.effects import expire
from rules.engine.pools import left_in
from rules.systems.fifth.characters.features.arcane import ELEMENTS
from rules.systems.fifth.characters.features.parts import MINUTE
from rules.systems.fifth.characters.spells_known import FREE_CASTS, free_pool
from rules.systems.fifth.model.case import Case
from rules.systems.fifth.model.creature import Creature, Play
from rules.systems.fifth.model.doing import Doing, Landed
from rules.systems.fifth.model.feature import Lasting
from rules.systems.fifth.model.grants import RollGrant
from rules.systems.fifth.model.needs import Need
from rules.systems.fifth.model.outcomes import Damage, Special
from rules.systems.fifth.model.using import Aim
from rules.systems.fifth.registry import (
    Harm,
    after_use,
    rewrites_dice,
    rewrites_harm,
    rewrites_use,
    special,
)
from rules.systems.fifth.resolving.lasting import lay
from rules.systems.fifth.resolving.paying import note, slot_levels, takes_a_slot

Rewrite = Callable[[Creature, Doing], Doing]
_MOST_ROUNDS = 14_400


def changes_spells(flag: str) -> Callable[[Rewrite], Rewrite]:
    """For a creature with that flag, and only as it casts a spell."""

    def file(rewrite: Rewrite) -> Rewrite:
        rewrites_use[flag] = lambda caster, doing: (
            rewrite(caster, doing) if doing.feature.spell and not doing.holder else doing
        )
        return rewrite

    return file


def _with(doing: Doing, **fields: Any) -> Doing:
    return replace(doing, feature=replace(doing.feature, **fields))


@changes_spells(FREE_CASTS)
def _(caster: Creature, doing: Doing) -> Doing:
    """Unless it is cast with a higher slot than it must be."""
    spell, pool = doing.feature.spell, free_pool(doing.feature.name)
    if not (spell and left_in(caster, pool)):
        return doing
    if doing.figures.slot > min(slot_levels(caster, doing.feature), default=spell.level):
        return doing
    free = _with(doing, spell=replace(spell, slotless=True), pool=pool)
    return replace(free, figures=replace(doing.figures, slot=spell.level, steps=0))


@changes_spells("Action Surge")
def _(caster: Creature, doing: Doing) -> Doing:
    """Only its usual action can be the Magic action."""
    limit = f"magic:{caster.id}", "has no action left that can cast a spell"
    return replace(doing, limits=(limit,)) if doing.feature.cost == "action" else doing


@special("no_more_magic")
def _(play: Play, landed: Landed, outcome: Special) -> None:
    """With its usual action already spent, the one that it gains cannot cast a spell."""
    if play.game.combat and not play.game.combat.actions:
        note(play, f"magic:{landed.target}")


@changes_spells("Careful Spell")
def _(caster: Creature, doing: Doing) -> Doing:
    spares = max(caster.sheet.modifier("cha"), 1)
    return replace(doing, spares=spares) if doing.feature.save else doing


@changes_spells("Sculpt Spells")
def _(caster: Creature, doing: Doing) -> Doing:
    spell = doing.feature.spell
    is_evocation = spell and spell.school == "Evocation" and doing.feature.save
    return replace(doing, spares=1 + doing.figures.slot) if is_evocation else doing


@changes_spells("Distant Spell")
def _(caster: Creature, doing: Doing) -> Doing:
    aim = doing.feature.aim
    return _with(doing, aim=replace(aim, range=30 if aim.range == 5 else min(2 * aim.range, 5000)))


@changes_spells("Extended Spell")
def _(caster: Creature, doing: Doing) -> Doing:
    feature = doing.feature
    if not feature.rounds or not MINUTE <= feature.rounds < _MOST_ROUNDS:
        return doing
    steady = RollGrant(on="concentration", edge="advantage")
    kept = Lasting(name="Extended", to="self", when="always", grants=(steady,))
    outcomes = (*feature.outcomes, kept) if feature.concentration else feature.outcomes
    return _with(doing, rounds=min(2 * feature.rounds, _MOST_ROUNDS), outcomes=outcomes)


@changes_spells("Quickened Spell")
def _(caster: Creature, doing: Doing) -> Doing:
    """Even a cantrip then shares its turn with no spell of level 1 or more."""
    limit = f"slot:{caster.id}", "has already spent a spell slot"
    is_slow = doing.feature.cost == "action"
    return replace(_with(doing, cost="bonus"), limits=(limit,)) if is_slow else doing


@changes_spells("Transmuted Spell")
def _(caster: Creature, doing: Doing) -> Doing:
    chosen = (one.figures.choice for one in caster.effects if one.origin == "Transmuted Spell")
    kind = next(chosen, ELEMENTS[0])
    outcomes = (
        replace(one, type=kind) if isinstance(one, Damage) and one.type in ELEMENTS else one
        for one in doing.feature.outcomes
    )
    return _with(doing, outcomes=tuple(outcomes))


@changes_spells("Twinned Spell")
def _(caster: Creature, doing: Doing) -> Doing:
    aim, figures = doing.feature.aim, doing.figures
    if not (aim.per_step and figures.slot) or aim.repeats:
        return doing
    return replace(doing, figures=replace(figures, steps=figures.steps + 1))


@rewrites_dice("Disciple of Life")
def _(case: Case, kind: str, dice: str) -> str:
    is_blessed = kind == "healing" and case.feature and takes_a_slot(case.feature)
    return f"{dice} + {2 + case.figures.slot}" if is_blessed else dice


@changes_spells("One with Shadows")
def _(caster: Creature, doing: Doing) -> Doing:
    feature = doing.feature
    if feature.name != "Invisibility" or takes_a_slot(feature):
        return doing
    in_shadow = Need(test="brightly_lit", of="self", unless=True)
    return _with(doing, aim=Aim(at="self"), needs=(in_shadow,))


@rewrites_use("Fast Hands")
def _(thief: Creature, doing: Doing) -> Doing:
    feature = doing.feature
    is_slow = feature.kind == "item" and feature.cost == "action"
    return _with(doing, cost="bonus") if is_slow else doing


@after_use("heightened")
def _(play: Play, landed: Landed) -> None:
    """The Disadvantage stays for the saves that this spell calls for later, and for no other."""
    doing = landed.doing
    if not doing.feature.spell:
        return
    its = Need(test="source"), Need(test="feature", names=(doing.feature.name,))
    later = Lasting(
        name="Heightened", grants=(RollGrant(on="save", edge="disadvantage", needs=its),)
    )
    for one in [one for one in play.game.creatures.values() if one.effects]:
        for effect in one.effects:
            if (effect.name, effect.source) == ("Heightened against", doing.user):
                expire(play, one.id, effect)
                if doing.feature.rounds:
                    lay(play, landed._replace(target=one.id), later)


def _retyped(type: str, play: Play, case: Case, harm: Harm) -> Harm:
    return [(harm[0][0], type), *harm[1:]]


for _type in ("necrotic", "psychic", "radiant"):
    rewrites_harm[f"deals {_type}"] = partial(_retyped, _type)
