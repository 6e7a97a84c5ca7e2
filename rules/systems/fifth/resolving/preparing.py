"""A use of a feature before it is carried out: its figures, and its line in the log."""

from functools import lru_cache

from msgspec.structs import replace

from rules.events import Declared
from rules.systems.fifth import registry
from rules.systems.fifth.granted import Held, flag, flags
from rules.systems.fifth.model.case import Case
from rules.systems.fifth.model.creature import Creature, Figures, Play
from rules.systems.fifth.model.doing import Doing
from rules.systems.fifth.model.feature import Feature, FollowUp
from rules.systems.fifth.model.outcomes import Damage, Refill
from rules.systems.fifth.model.terms import CHOSEN
from rules.systems.fifth.resolving.aiming import area_of, reached_by

_CANTRIP_LEVELS = (5, 11, 17)
_shared_figures = lru_cache(1024)(Figures)
"""Equal figures are one object, so that the words cached for them outlast a change to the user."""


def prepare(
    creature: Creature, held: Held, *, level: int | None = None, choice: str = "", amount: int = 0
) -> Doing:
    """A use of the feature that has yet to be aimed. `level` is that of a spell's slot."""
    feature, effect = held
    choice = choice or (feature.choices[0] if feature.choices else "")
    if effect and effect.origin:
        figures = replace(effect.figures, choice=choice or effect.figures.choice, amount=amount)
    else:
        figures = _figures(creature, held, level, choice, amount)
    for longer in feature.longer:
        if figures.slot >= longer.level:
            feature = replace(feature, rounds=longer.rounds, concentration=longer.concentration)
    holder = (effect.origin, effect.source) if effect else None
    doing = Doing(user=creature.id, feature=feature, figures=figures, holder=holder)
    for name in sorted(flags(Case(None, creature)).keys() & registry.rewrites_use.keys()):
        doing = registry.rewrites_use[name](creature, doing)
    return doing


def _figures(
    creature: Creature, held: Held, level: int | None, choice: str, amount: int
) -> Figures:
    sheet, spell = creature.sheet, held.feature.spell
    casting = sheet.casting
    mod = sheet.modifier(casting.ability) if casting else 0
    bonus, dc = (casting.bonus, casting.dc) if casting else (None, None)
    if spell and spell.modifier is not None:
        mod, bonus, dc = spell.modifier, None, None
    usual = mod + sheet.proficiency_bonus()
    dc, slot, steps = 8 + usual if dc is None else dc, 0, 0
    if spell:
        slot = spell.level and max(spell.cast_at if spell.slotless else level or 0, spell.level)
        steps = slot - spell.level if slot else sum(sheet.level >= at for at in _CANTRIP_LEVELS)
        dc += more.amount if (more := flag(creature, "spell_dc")) else 0
    return _shared_figures(
        dc=dc,
        bonus=usual if bonus is None else bonus,
        mod=mod,
        slot=slot,
        steps=steps,
        amount=amount,
        choice=choice,
        spell=spell is not None,
    )


def damage_type_of(feature: Feature | FollowUp, choice: str) -> str:
    """That of its first damage."""
    for one in feature.outcomes:
        if isinstance(one, Damage):
            return (choice if one.type == CHOSEN else one.type).lower()
    return ""


def _recovery(feature: Feature) -> str:
    """What the log says of a feature that a Short Rest sets off."""
    match feature.outcomes:
        case (Refill(pool=pool, amount="1"),):
            return f"regains a use of {pool}"
    return f"uses {feature.name}"


def declare(play: Play, doing: Doing) -> None:
    """Tells the table, and leaves to the GM what the rules do not judge."""
    if not play.witnessed:
        return
    feature, figures = doing.feature, doing.figures
    others = set(doing.targets) - {doing.user}
    target = others.pop() if len(set(doing.targets)) == len(others) == 1 else None
    name = feature.name + (f": {figures.choice}" if feature.choices else "")
    is_recovery = bool(feature.trigger and feature.trigger.on == "short_rest")
    if feature.attack and not feature.spell and target:
        action, verb, using = "attack", "attacks", name
    elif is_recovery:
        action, verb, using = "use", _recovery(feature), None
    else:
        action, using = "cast" if feature.spell else "use", None
        verb = f"{action}s {name}"
        if feature.spell and figures.slot > feature.spell.level:
            verb += f" at level {figures.slot}"
        verb += " on" if target else ""
    ranged = bool(feature.spell or (feature.attack and feature.attack.kind == "ranged"))
    rule = "SPELL-1" if feature.spell else "ATTACK-1" if feature.attack else "FEATURE-1"
    play.tell(
        Declared(
            actor=doing.user,
            target=target,
            action=action,
            verb=verb,
            using=using,
            ranged=ranged,
            damage_type=damage_type_of(feature, figures.choice),
            rule=rule,
            private=is_recovery,
        )
    )
    if feature.judged != "full":
        left = (feature.left_to_gm or feature.text or "what it does").rstrip(". ")
        verb = f"leaves {'part of ' if feature.judged == 'partly' else ''}{feature.name} to the GM"
        if feature.spell:
            left += f" (spell save DC {figures.dc})"
        concerns = reached_by(play.game, doing, area_of(play.game, doing)) or (doing.user,)
        note = Declared(actor=doing.user, action="unjudged", verb=f"{verb}: {left}", private=True)
        play.tell(replace(note, rule="FEATURE-2", concerns=tuple(dict.fromkeys(concerns))))
