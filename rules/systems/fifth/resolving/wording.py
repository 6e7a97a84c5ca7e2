"""A feature in a line or two, for the action bar and for prompts."""

import re
from collections.abc import Iterator

from rules.caching import cached
from rules.systems.fifth.model.creature import Creature
from rules.systems.fifth.model.doing import Doing
from rules.systems.fifth.model.feature import Feature, FollowUp, Lasting, Outcome
from rules.systems.fifth.model.grants import ArmourGrant
from rules.systems.fifth.model.needs import Need
from rules.systems.fifth.model.outcomes import Alter, Damage, Grapple, Heal, Push, Teleport
from rules.systems.fifth.model.terms import ABILITIES, CHOSEN
from rules.systems.fifth.model.using import SHAPES, Save
from rules.systems.fifth.resolving.aiming import is_pointed, most_targets, size_of
from rules.systems.fifth.resolving.formulas import bound, scaled

_BRIEF = 240
_HEADING = re.compile(r"\A(Action|Bonus Action|Reaction|\d+ (minute|hour)).*\n\n")
"""The paragraph of a spell's text that gives its casting time, range and duration."""
_OCCASIONS = {
    "turn_start": "{who}’s turn begins.",
    "turn_end": "{who}’s turn is ending.",
    "initiative": "A combat begins.",
    "casting": "{who} is casting {spell}.",
    "attacked": "{who} is attacked.",
    "hit": "{who} has hit.",
    "miss": "{who} has missed.",
    "is_hit": "{who} is hit.",
    "is_missed": "An attack has missed {who}.",
    "fails_save": "{who} has failed a save.",
    "fails_check": "{who} has failed a check.",
    "passes_check": "{who} has passed a check.",
    "falling": "{who} is falling.",
    "taking_damage": "{who} is about to take damage.",
    "damaged": "{who} has taken damage.",
    "dealt_damage": "{who} has dealt damage.",
    "dropping": "{who} is about to drop to 0 Hit Points.",
    "kill": "{who} has felled a creature.",
    "death": "{who} has died.",
}


def occasion(feature: Feature, actor: str, subject: str, spell: str) -> str:
    """What has triggered the feature, as a sentence."""
    assert feature.trigger
    who = {"own": actor, "side": f"{actor} or an ally"}.get(feature.trigger.whose, subject)
    text = _OCCASIONS.get(feature.trigger.on, "").format(who=who, spell=spell or "a spell")
    return text[:1].upper() + text[1:]


def describe(user: Creature, doing: Doing) -> str:
    """With the user's own numbers. Where the data says little, the start of its text."""
    return cached(doing.feature, "words", lambda: _words(user, doing), user.sheet, doing.figures)


def _words(user: Creature, doing: Doing) -> str:
    feature = doing.feature
    effects = [words for one in feature.outcomes for words in _outcome(user, doing, one)]
    rolls = [] if feature.trigger else list(_reach(doing))
    if attack := feature.attack:
        rolls.append(f"{doing.figures.bonus if attack.bonus is None else attack.bonus:+} to hit")
    if feature.save:
        rolls.append(_save(doing, feature.save))
    line = ": ".join(filter(None, (", ".join(rolls), ", ".join(effects))))
    sentences = [f"{line[:1].upper()}{line[1:]}."] if line else []
    if not effects and feature.text:
        body = _HEADING.sub("", feature.text) if feature.spell else feature.text
        text = " ".join(body.split())
        sentences.append(text if len(text) <= _BRIEF else text[:_BRIEF].rpartition(" ")[0] + "…")
    if feature.concentration:
        sentences.append("Concentration.")
    if feature.judged != "full":
        sentences.append(f"The GM judges {'part of it' if feature.judged == 'partly' else 'it'}.")
    return " ".join(sentences)


def _reach(doing: Doing) -> Iterator[str]:
    aim, attack = doing.feature.aim, doing.feature.attack
    if aim.at in SHAPES:
        is_near = is_pointed(aim) or aim.at == "emanation"
        yield f"a {size_of(doing)}-ft {aim.at}" + ("" if is_near else f" within {aim.range} ft")
    elif aim.at != "self":
        if (count := most_targets(doing) or 1) > 1:
            yield f"{count} shots" if aim.repeats else f"up to {count} creatures"
        if attack and attack.kind != "ranged":
            yield f"reach {attack.reach} ft"
        if not attack or attack.kind != "melee":
            yield f"range {aim.range}{f'/{aim.long_range}' if aim.long_range else ''} ft"


def _answers_a_spell(feature: Feature) -> bool:
    return feature.trigger is not None and feature.trigger.on == "casting"


def _save(doing: Doing, save: Save) -> str:
    dc = doing.figures.dc if save.dc is None else save.dc
    return f"DC {dc} {ABILITIES[save.ability]} save{' for half' if save.half else ''}"


def _against(one: Damage) -> str:
    """The kinds of creature that it harms, if nothing else decides."""
    match one.needs:
        case (Need(test="type", of="target", unless=False, names=names),):
            return f" if the target is {' or '.join(name.title() for name in names)}"
    return ""


def _outcome(user: Creature, doing: Doing, one: Outcome) -> Iterator[str]:
    # A trait that wards it off, as Shield does darts, is too rare to cast doubt on it.
    is_unsure = any(not (need.test == "flag" and need.unless) for need in one.needs)
    against = _against(one) if isinstance(one, Damage) else ""
    figures, maybe = doing.figures, "perhaps " if is_unsure and not against else ""
    chosen = figures.choice.lower()
    if one.when == "miss":
        return
    if isinstance(one, Damage | Heal):
        dice = bound(scaled(one.dice, one.per_step, figures.steps), user.sheet, figures)
        if isinstance(one, Damage):
            kind = (chosen if one.type == CHOSEN else one.type) or "more"
            yield f"{maybe}{dice} {kind} damage{against}"
        elif one.dice == "@amount" and not figures.amount:
            yield f"{maybe}heals as much as is spent"
        elif "@dealt" not in one.dice:
            yield f"{dice} Temporary Hit Points" if one.temporary else f"{maybe}heals {dice}"
    elif isinstance(one, Lasting):
        yield from (maybe + (chosen if c == CHOSEN else c).title() for c in one.conditions)
        if doing.feature.trigger:
            wards = (grant for grant in one.grants if isinstance(grant, ArmourGrant))
            yield from (f"{maybe}{ward.bonus:+} AC" for ward in wards if ward.bonus)
    elif isinstance(one, Grapple):
        yield f"{maybe}Grappled"
    elif isinstance(one, Push):
        yield f"{maybe}{'pulled' if one.pull else 'pushed'} {one.feet} ft"
    elif isinstance(one, Alter) and one.how == "cancel" and _answers_a_spell(doing.feature):
        yield "on a failure the spell is lost" if doing.feature.save else "the spell is lost"
    elif isinstance(one, Teleport):
        yield "teleports"
    elif isinstance(one, FollowUp):
        inner = " and ".join(
            words for each in one.outcomes for words in _outcome(user, doing, each)
        )
        if inner:
            yield f"then a {_save(doing, one.save)} or {inner}" if one.save else f"then {inner}"
