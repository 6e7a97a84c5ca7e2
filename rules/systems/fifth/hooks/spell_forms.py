"""Spells that give a creature the statistics of another."""

import re
from fractions import Fraction

from msgspec.structs import replace

from rules.systems.fifth import registry
from rules.systems.fifth.forms import take_form, true_sheet
from rules.systems.fifth.granted import flag
from rules.systems.fifth.hooks.spell_effects import say
from rules.systems.fifth.model.case import Case
from rules.systems.fifth.model.creature import Creature, Play
from rules.systems.fifth.model.doing import Doing, Landed
from rules.systems.fifth.model.feature import Lasting
from rules.systems.fifth.model.flags import TRANSFORMED
from rules.systems.fifth.model.needs import Need
from rules.systems.fifth.model.outcomes import Special
from rules.systems.fifth.model.sheet import Sheet
from rules.systems.fifth.model.terms import ABILITIES, SKILLS, Ability
from rules.systems.fifth.model.using import Break, Duration
from rules.systems.fifth.monsters import monster_listings, monster_sheet
from rules.systems.fifth.resolving.lasting import end_effects, lay, stop_concentrating
from rules.systems.fifth.spells.writing import cannot

_MIND: tuple[Ability, ...] = ("int", "wis", "cha")


def _challenge(text: str) -> Fraction:
    return Fraction(text) if re.fullmatch(r"\d+(/[1-9])?", text) else Fraction(0)


@registry.need("challenge_at_most")
def _challenge_at_most(case: Case, need: Need, subject: Creature) -> bool:
    return _challenge(subject.sheet.challenge) <= need.amount


def _chosen_form(doing: Doing, own: Sheet, outcome: Special) -> Sheet | None:
    """The chosen monster or, if that is too mighty, the mightiest of the choices that is not.

    The most is `amount`, or else the target's own challenge or level. With a `text` of `mind` it
    keeps its mental scores, and with `training` also its proficiencies and its spells.
    """
    most = outcome.amount or (_challenge(own.challenge) if own.challenge else own.level)
    ranks = {one.name: _challenge(one.challenge) for one in monster_listings()}
    allowed = [name for name in doing.feature.choices if ranks.get(name, most + 1) <= most]
    chosen = (name for name in allowed if name.casefold() == doing.figures.choice.casefold())
    form = monster_sheet(next(chosen, None) or max(allowed, key=ranks.__getitem__, default=""))
    if form and outcome.text in ("mind", "training"):
        form = replace(
            form,
            abilities=form.abilities | {one: own.abilities.get(one, 10) for one in _MIND},
            saves={one: bonus for one, bonus in form.saves.items() if one not in _MIND},
            languages=own.languages,
        )
    return _trained(form, own) if form and outcome.text == "training" else form


def _trained(form: Sheet, own: Sheet) -> Sheet:
    """The form with the creature's own spells, and its proficiencies where those are better."""
    change = {one: form.modifier(one) - own.modifier(one) for one in ABILITIES}
    saves = {one: max(form.save_bonus(one), own.save_bonus(one) + change[one]) for one in ABILITIES}
    skills = dict(form.skills)
    for name, bonus in own.skills.items():
        kept = bonus + (change[SKILLS[name]] if name in SKILLS else 0)
        skills[name] = max(kept, skills.get(name, kept))
    spells = {one.name: one for one in own.features if one.spell}
    return replace(
        form,
        saves=saves,
        skills=dict(list(skills.items())[:40]),
        level=own.level,
        proficiency=own.proficiency_bonus(),
        casting=own.casting or form.casting,
        features=(*(one for one in form.features if one.name not in spells), *spells.values()),
    )


@registry.special("transform")
def _transform(play: Play, landed: Landed, outcome: Special) -> None:
    """With no `text`, the form ends with its Temporary Hit Points."""
    id, doing = landed.target, landed.doing
    end_effects(play, id, lambda one: TRANSFORMED in one.grants)
    if not play[id].health or flag(play[id], "immutable"):
        return
    if (form := _chosen_form(doing, play[id].sheet, outcome)) is None:
        return
    say(play, id, f"takes the form of {_a(form.name)}")
    ends: tuple[Break, ...] = () if outcome.text else ("no_temporary",)
    duration = Duration(rounds=doing.feature.rounds, ends=ends)
    silenced = () if outcome.text == "training" else (cannot("cast"),)
    # An effect among the spell's outcomes that never applies by itself says what else it has.
    besides = (x for x in doing.feature.outcomes if isinstance(x, Lasting) and x.when == "miss")
    features = tuple(feature for one in besides for feature in one.features)
    shaped = Lasting(grants=(TRANSFORMED, *silenced), features=features, duration=duration)
    lay(play, landed, shaped)
    take_form(play, id, form)
    play.change(id, temp_health=max(form.max_health, play[id].temp_health))


@registry.special("reshape")
def _reshape(play: Play, landed: Landed, outcome: Special) -> None:
    """One that is transformed takes another form, and keeps its Temporary Hit Points."""
    _change_form(play, landed, outcome)


@registry.special("first_shape")
def _first_shape(play: Play, landed: Landed, outcome: Special) -> None:
    """As `reshape`, but it counts as the first form, and so sets the Temporary Hit Points."""
    if form := _change_form(play, landed, outcome):
        play.change(landed.target, temp_health=form.max_health)


def _change_form(play: Play, landed: Landed, outcome: Special) -> Sheet | None:
    """Gives the form that the target took, if it took one."""
    one = play[landed.target]
    form = _chosen_form(landed.doing, true_sheet(one), outcome) if one.sheet.true_form else None
    if form:
        say(play, one.id, f"takes the form of {_a(form.name)}")
        take_form(play, one.id, form)
    return form


def _a(name: str) -> str:
    return f"{'an' if name[0] in 'AEIO' else 'a'} {name}"


@registry.special("make_permanent")
def _make_permanent(play: Play, landed: Landed, outcome: Special) -> None:
    """What the user's spell gave to others or to itself lasts until it is dispelled."""
    user = landed.doing.user
    key = outcome.text, user
    for one in list(play.game.creatures.values()):
        effects = tuple(
            replace(each, sustained=False, lasts="removed", until="removed", round=None)
            if (each.origin, each.source) == key and each.sustained
            else each
            for each in one.effects
        )
        if effects != one.effects:
            play.change(one.id, effects=effects)
    stop_concentrating(play, user)
