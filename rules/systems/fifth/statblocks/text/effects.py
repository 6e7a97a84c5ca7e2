"""Phrases for what lasts on a creature: conditions, ongoing damage, and how they end."""

from rules.systems.fifth.model.feature import Lasting, Repeat
from rules.systems.fifth.model.grants import (
    Flag,
)
from rules.systems.fifth.model.needs import Need
from rules.systems.fifth.model.outcomes import Damage, End
from rules.systems.fifth.model.using import Duration, Moment
from rules.systems.fifth.statblocks.text.draft import (
    Draft,
    Match,
    NotUnderstoodError,
    Part,
    Phrases,
    recurring,
)
from rules.systems.fifth.statblocks.text.requirements import HELD
from rules.systems.fifth.statblocks.wording import all_of, dice, pattern

phrase = PHRASES = Phrases()
ROUNDS = {"round": 1, "minute": 10, "hour": 600, "day": 14_400}
_MOST_ROUNDS = 100_000
_WOKEN = """(?:a creature within 5 feet of it takes|someone uses) an action to (?:wake|shake
    <ANY> awake|wake)(?:it)?"""


def hurts(text: str) -> list[Damage]:
    """Each amount of damage that squashed `text` names."""
    found = pattern("(<AMOUNT>) (<DAMAGE>) damage").findall(text)
    return [Damage(dice=dice(amount), type=type) for amount, type in found]


@phrase("has the unconscious condition which ends early if <TARGET> takes (?:any)? damage"
        f"(?P<woken>or {_WOKEN})?")  # fmt: skip
def _sleep_within(draft: Draft, found: Match) -> None:
    ends = ("damaged", "helped") if found["woken"] else ("damaged",)
    lasts = Part(Duration, **{**draft.earlier_effect()["duration"], "ends": ends})
    draft.new_effect(name="Asleep", conditions=["unconscious"], duration=lasts)


@phrase("has the prone condition|(?:be|is)? knocked prone|falls? prone")
def _prone(draft: Draft, _: Match) -> None:
    draft.add(Lasting, name="Prone", conditions=["prone"])


@phrase(
    """(?:has the <names:CONDITIONS> conditions?|(?:is|be|becomes?|falls?) (?:magically)?
    <older:CONDITIONS>)
    (?!\\(escape) (?:by webbing)? (?:instead of the <CONDITION> condition)?""",
    "gains 1 <names:CONDITION> level (?P<older>)",
)
def _conditions(draft: Draft, found: Match) -> None:
    if "aim" not in draft.feature:
        raise NotUnderstoodError
    draft.effect().extend("conditions", *all_of("CONDITION", found["names"] or found["older"]))


@phrase(
    """(?P<again>this effect lasts)? (?:
        (?:until|before) the (?P<edge>start|end) of
            (?:(?P<whose>@'s|its|<TARGET>'s) next|(?P<now>this|its)) turn
        | for <count:N> (?P<unit>round|minute|hour|day)s? (?:even after regaining hit points)?
        | until (?:the|this) (?P<held>grapple) ends | while (?P<also>grappled)
    )"""
)
def _duration(draft: Draft, found: Match) -> None:
    has_begun = found["again"] or draft.open_effect is not None
    if not has_begun and found.end() == len(found.string):
        raise NotUnderstoodError
    effect = draft.earlier_effect() if found["again"] else draft.effect()
    if found["held"] or found["also"]:
        effect["duration"]["until"] = "released"
        effect.extend("needs", HELD)
    elif found["count"]:
        rounds = int(found["count"]) * ROUNDS[found["unit"]]
        effect["duration"]["rounds"] = max(min(rounds, _MOST_ROUNDS), 1)
    elif found["now"]:
        effect["duration"]["until"] = "this_turn"
    else:
        whose = "source" if found["whose"] == "@'s" else "target"
        effect["duration"]["until"] = f"{whose}_{found['edge']}"
    if has_begun:
        draft.open_effect = None


@phrase(
    """while (?:<CONDITION>|cursed|wounded|it has the <CONDITION> condition) (?:in this way)?
    | until (?:the|this) (?:curse|poison) ends"""
)
def _meanwhile(draft: Draft, found: Match) -> None:
    earlier = draft.earlier_effect()
    if found.end() == len(found.string) and draft.open_effect not in (None, earlier):
        raise NotUnderstoodError
    draft.open_effect, draft.subject = earlier, "target"


@phrase(
    """(?:(?:at which point|when) it repeats the save|at the end of each of its turns <TARGET>
    repeats the save
    | (?:repeats|can repeat|must repeat) the sav(?:e|ing throw) at the end of
        (?:each of its turns|its next turn (?:if it is still <CONDITION>)?))
    (?:ending the effect (?:on itself)? (?:on a success|with a successful save))?"""
)
def _repeat(draft: Draft, found: Match) -> None:
    effect = draft.earlier_effect()
    if draft.save is None:
        raise NotUnderstoodError
    effect["repeat"] = Part(Repeat, save=draft.save)
    if pattern("atwhichpoint|when").search(found[0]):
        effect["duration"].pop("until", None)


@phrase("after <count:N> minutes? it succeeds automatically")
def _at_most(draft: Draft, found: Match) -> None:
    draft.earlier_effect()["duration"]["rounds"] = int(found["count"]) * ROUNDS["minute"] or 1


@phrase(
    f"""(?:this effect ends for (?:<TARGET>) if|(?:or)? until) (?:it|the creature) takes damage
    (?P<woken>or (?:until)? {_WOKEN})?"""
)
def _until_hurt(draft: Draft, found: Match) -> None:
    ends = ("damaged", "helped") if found["woken"] else ("damaged",)
    draft.earlier_effect()["duration"]["ends"] = ends


@phrase(
    "is immune to (?:@|this [a-z]+?)'s <ANY> for (?:the next)? 24 hours",
    "(?:if a creature's saving throw is successful (?P<after>or the effect ends for it)?"
    "|on a successful saving throw) the creature is immune to <ANY> 24 hours",
)
def _immune(draft: Draft, found: Match) -> None:
    name, day = f"Immune to {draft.name}"[:80], Duration(rounds=ROUNDS["day"])
    if draft.save is None:
        raise NotUnderstoodError
    if found.groupdict().get("after"):
        draft.earlier_effect().extend("afterwards", Lasting(name=name, duration=day))
    draft.add(Lasting, when="miss", name=name, duration=day)
    spared = Need(test="from_me", names=(name,), unless=True)
    own = draft.feature.get("save") is draft.save
    (draft.feature if own else draft.feature["outcomes"][-1]).extend("needs", spared)


@phrase(
    """(?:takes (?P<harm><HURT> (?:plus <HURT>)?)|loses <loss:AMOUNT> hit points)
    at the (?P<edge>start|end) of each of (?P<whose>its|@'s) turns""",
    """at the (?P<edge>start|end) of each of (?P<whose>its|@'s) turns <TARGET> takes
    (?P<harm><HURT>)""",
)
def _ongoing(draft: Draft, found: Match) -> None:
    harm = hurts(found["harm"]) if found["harm"] else [Damage(dice=dice(found["loss"]))]
    whose = "source_" if found["whose"] == "@'s" else ""
    moment: Moment = f"{whose}turn_{found['edge']}"  # type: ignore[assignment]
    draft.effect().extend("features", recurring(f"{draft.name} (ongoing)"[:80], moment, harm))


@phrase("is cursed")
def _cursed(draft: Draft, _: Match) -> None:
    draft.new_effect(name=f"Curse of {draft.name}"[:80], grants=[Flag(name="cursed")])


@phrase("or until it ends its turn with @ out of line of sight")
def _until_unseen(draft: Draft, _: Match) -> None:
    unseen = (Need(test="sees_source", of="self", unless=True),)
    draft.earlier_effect().extend(
        "features", recurring("Out of sight", "turn_end", [End()], needs=unseen)
    )


@phrase(
    "until the (?:web|rope) is destroyed .*",
    "can't cast spells with a verbal component",
    "is transported to a harmless demiplane",
    "at which point it reappears .*",
)
def _left_to_the_gm(draft: Draft, _: Match) -> None:
    """The table has no such objects, components or places, but the rest of the sentence holds."""
    draft.doubted = True
