"""Phrases for what a creature itself does: moving, teleporting, changing shape and reacting."""

from msgspec.structs import asdict, replace

from rules.systems.fifth.model.feature import Lasting
from rules.systems.fifth.model.grants import Flag, QuickGrant
from rules.systems.fifth.model.needs import Need
from rules.systems.fifth.model.outcomes import Alter, End, Extra, Push, Special, Teleport
from rules.systems.fifth.model.using import Aim, Duration, Trigger
from rules.systems.fifth.statblocks.text.draft import (
    SELF,
    Draft,
    Match,
    NotUnderstoodError,
    Phrases,
)
from rules.systems.fifth.statblocks.text.names import named
from rules.systems.fifth.statblocks.text.requirements import HELD
from rules.systems.fifth.statblocks.wording import number, pattern

phrase = PHRASES = Phrases()
_EARSHOT = 120
_OWN = ("name", "kind", "text", "cost", "uses", "refill", "recharge", "pool", "spends", "grants")
"""The fields that a feature keeps when it does what another does."""


def _extra(draft: Draft, **fields: object) -> None:
    draft.feature.setdefault("aim", SELF)
    draft.subject = "self"
    try:
        draft.latest(Extra).update(fields)
    except NotUnderstoodError:
        draft.add(Extra, when="hit" if "attack" in draft.feature else "always", **fields)


@phrase(
    """(?:can)? (?:then)? (?:moves?|flies|fly|swims) up to (?P<half>half)? its
    (?:fly|flying|swim)? speed
    (?:or burrow speed)? (?P<free>without provoking opportunity attacks)?"""
)
def _move(draft: Draft, found: Match) -> None:
    _extra(draft, speed_percent=50 if found["half"] else 100)
    if found["free"]:
        safe = Lasting(
            duration=Duration(until="this_turn"), grants=(Flag(name="unprovoking"),), to="self"
        )
        draft.outcomes.insert(-1, safe)


@phrase("(?:can)? makes? (?:<count:COUNT>|an?) (?P<names>.+?) attacks? (?:against it)? $")
def _attacks(draft: Draft, found: Match) -> None:
    using = named(draft.known, found["names"])
    _extra(draft, attacks=number(found["count"] or "one"), using=using)


@phrase("uses (?:its)? (?P<names>.+)$")
def _uses(draft: Draft, found: Match) -> None:
    names = named(draft.known, found["names"])
    if len(names) > 1 or draft.outcomes or "aim" in draft.feature:
        raise NotUnderstoodError
    other = next(each for each in draft.known.values() if each.name == names[0])
    draft.feature.update({k: v for k, v in asdict(other).items() if k not in _OWN})
    draft.outcomes = draft.feature["outcomes"] = list(other.outcomes)


@phrase("can't take this action again until the start of its next turn")
def _once_a_round(draft: Draft, _: Match) -> None:
    draft.feature.update(uses=1, refill="turn")


@phrase(
    """(?:can)? teleports? (?:along with <ANY> carrying)? up to <feet:N> feet to an unoccupied space
    (?:it|@) can see"""
)
def _teleport(draft: Draft, found: Match) -> None:
    if "aim" in draft.feature:
        raise NotUnderstoodError
    draft.feature["aim"] = Aim(at="point", range=int(found["feet"]), sight=True)
    draft.add(Teleport, to="target")


@phrase(
    """(?:takes|can take) the (?P<actions>(?:(?:or)?(?:dash|disengage|hide))+) action
    (?:as a bonus action on each of its turns)? $""",
    """on each of its turns @ can use a bonus action to take the
    (?P<actions>(?:(?:or)?(?:dash|disengage|hide))+) action""",
)
def _quick(draft: Draft, found: Match) -> None:
    if draft.outcomes or (draft.section != "bonus" and "bonus" not in found.string):
        raise NotUnderstoodError
    actions = tuple(pattern("dash|disengage|hide").findall(found["actions"]))
    draft.feature.extend("grants", QuickGrant(actions=actions, needs=draft.needs))
    draft.feature["cost"] = "passive"


@phrase("shapeshifts into (?P<forms>.+?) or it returns to its true (?P<true>[a-z]*?) form$")
def _shape_shift(draft: Draft, found: Match) -> None:
    form = "an? <size:SIZE> (?:or <SIZE>)? (?P<form>[a-z]+?) (?:form)? (?:or(?=an?<SIZE>)|$)"
    sizes = {(found["true"] or "true").title(): draft.block.size}
    at = 0
    while at < len(found["forms"]):
        if not (each := pattern(form).match(found["forms"], at)):
            raise NotUnderstoodError
        name = "hybrid" if each["form"].endswith("hybrid") else each["form"]
        sizes[name.title()], at = each["size"], each.end()  # type: ignore[assignment]
    draft.feature.update(aim=SELF, choices=(*list(sizes)[1:], next(iter(sizes))))
    draft.add(End, names=tuple(f"{name} form" for name in sizes))
    for name, size in sizes.items():
        chosen = (Need(test="choice", names=(name,)),)
        draft.add(Lasting, name=f"{name} form", needs=chosen)
        draft.add(Special, hook="resize", text=size, needs=chosen)


@phrase(
    "trigger: @ is hit by an? (?P<kind>melee|ranged)? attack roll (?:while holding a weapon)? $"
)
def _when_hit(draft: Draft, found: Match) -> None:
    draft.on("is_hit")
    if found["kind"]:
        draft.require(Need(test="attack", names=(found["kind"],)))


@phrase("trigger: a creature @ can see starts its turn within <feet:N> feet of @ and can see @")
def _when_near(draft: Draft, found: Match) -> None:
    draft.on("turn_start", Aim(range=int(found["feet"])), "enemy")
    draft.require(Need(test="seen"), Need(test="seen", of="self"))


@phrase(
    """response: @ adds <by:N> to its ac against (?:that|the) attack possibly causing (?:it|the
    attack) to miss""",
    "adds <by:N> to its ac against one (?P<melee>melee) attack that would hit it",
)
def _parry(draft: Draft, found: Match) -> None:
    if found.groupdict().get("melee"):
        draft.on("is_hit")
        draft.require(Need(test="attack", names=("melee",)))
    elif "trigger" not in draft.feature:
        raise NotUnderstoodError
    draft.add(Alter, how="subtract", dice=found["by"])


@phrase("to do so @ must see the attacker and be wielding a melee weapon")
def _sees_attacker(draft: Draft, _: Match) -> None:
    draft.require(Need(test="seen"))


@phrase(
    "or one creature of its choice that can see or hear it",
    "targets itself or one creature it can see within <feet:N> feet of itself",
)
def _self_or_other(draft: Draft, found: Match) -> None:
    draft.feature["aim"] = Aim(range=int(found.groupdict().get("feet") or _EARSHOT))
    draft.subject = "target"


@phrase("pulls each creature grappled by it up to <feet:N> feet straight toward it")
def _reel(draft: Draft, found: Match) -> None:
    draft.feature["aim"] = Aim(at="emanation", size=_EARSHOT, range=0, affects="others")
    draft.require(HELD)
    draft.add(Push, to="target", feet=int(found["feet"]), pull=True)


@phrase(
    "on a miss @ makes one (?P<names>.+?) attack against the triggering creature if within range"
)
def _riposte(draft: Draft, found: Match) -> None:
    draft.latest(Alter)
    blow = next(
        each for each in draft.known.values() if each.name in named(draft.known, found["names"])
    )
    back = replace(
        blow, name="Counter-attack", cost="passive", trigger=Trigger(on="is_missed"), grants=()
    )
    draft.add(
        Lasting,
        duration=Duration(until="this_turn"),
        features=(replace(back, outcomes=(*back.outcomes, End(when="always", to="self"))),),
    )
