"""Phrases for traits: what a creature always has."""

from rules.systems.fifth.model.grants import Flag, ForbidGrant, RollGrant
from rules.systems.fifth.model.needs import Need
from rules.systems.fifth.model.outcomes import Special
from rules.systems.fifth.model.using import Aim
from rules.systems.fifth.statblocks.text.draft import (
    Draft,
    Match,
    NotUnderstoodError,
    Part,
    Phrases,
)
from rules.systems.fifth.statblocks.text.penalties import ROLLS, roll_grants
from rules.systems.fifth.statblocks.text.requirements import ABLE, read_needs
from rules.systems.fifth.statblocks.wording import all_of

phrase = PHRASES = Phrases()
WHILE_ABLE = "(?:unless|while|provided) (?:@|it) (?:has|doesn't have) the incapacitated condition"
_FLAGS = {
    "flyby": "doesn't provoke (?:an)? opportunity attacks? when it flies out <ANY> reach",
    "unprovoking": "doesn't provoke (?:an)? opportunity attacks? when it moves out <ANY> reach",
    "shares_space": """can (?:occupy another creature's space and vice versa
        | enter an? (?:hostile)? (?:creature|enemy)'s space and stop there)""",
    "squeezes": """can move through (?:a space as narrow as 1 inch (?:wide)? without <ANY>
    (?:so|squeezing)
        | any opening large enough for a tiny [a-z]+$)""",
    "incorporeal": "can move through other creatures and objects as if they were difficult terrain",
    "immutable": "can't shapeshift$",
    "jumps_by_dexterity": "'?s jump distance is determined using its dexterity rather than <ANY>$",
    "drags_freely": "needn't spend extra movement to move a creature it is grappling",
    "web_walker": "ignores movement restrictions caused by web(?:s|bing)",
    "spider_climb": """(?:if @ has a climb speed @)? can climb difficult surfaces <ANY> ability
    check""",
    "evasion": """if @ is subjected to an effect that allows <ANY> half damage @ instead <ANY>
    if it fails""",
}


@phrase(*(f"(?P<{name}>{words})" for name, words in _FLAGS.items()))
def _flag(draft: Draft, found: Match) -> None:
    name = next(name for name in found.groupdict() if name in _FLAGS)
    draft.feature.extend("grants", Part(Flag, name=name))


@phrase("can't use this trait if it has the incapacitated condition")
def _while_able(draft: Draft, _: Match) -> None:
    for grant in draft.feature.get("grants", ()):
        grant.extend("needs", ABLE)


@phrase("can't regain hit points or gain temporary hit points")
def _no_healing(draft: Draft, _: Match) -> None:
    draft.feature.extend("grants", Part(ForbidGrant, what=("heal", "gain Temporary Hit Points")))


@phrase("has advantage on saving throws against spells and other magical effects")
def _magic_resistance(draft: Draft, _: Match) -> None:
    magical = (Need(test="magical"),)
    draft.feature.extend("grants", Part(RollGrant, on="save", edge="advantage", needs=magical))


@phrase("has advantage on saving throws against being <names:CONDITIONS>$")
def _steadfast(draft: Draft, found: Match) -> None:
    needs = (Need(test="inflicts", names=all_of("CONDITION", found["names"])),)
    draft.feature.extend("grants", Part(RollGrant, on="save", edge="advantage", needs=needs))


@phrase(
    """has advantage on (?:an)? attack rolls? against a creature if at least one of @'s allies
    is within 5 feet <ANY> incapacitated (?:condition)?"""
)
def _pack_tactics(draft: Draft, _: Match) -> None:
    needs = (Need(test="ally_beside"),)
    draft.feature.extend("grants", Part(RollGrant, edge="advantage", needs=needs))


@phrase(
    f"has (?P<edge>(?:dis)?advantage) on (?P<rolls>{ROLLS}) (?P<tail>while|against any creature)?"
)
def _edge(draft: Draft, found: Match) -> None:
    needs, end = read_needs(found.string, found.end()) if found["tail"] else ((), found.end())
    if (
        "aim" in draft.feature
        or (found["tail"] and not needs)
        or found.string.startswith("against", end)
    ):
        raise NotUnderstoodError
    draft.feature.extend(
        "grants", *roll_grants(found["edge"], found["rolls"], (*draft.needs, *needs))
    )
    draft.resume = end


@phrase(f"attack rolls against @ are made with disadvantage {WHILE_ABLE}")
def _blurred(draft: Draft, _: Match) -> None:
    draft.feature.extend(
        "grants", Part(RollGrant, against=True, edge="disadvantage", needs=(ABLE,))
    )


@phrase(
    f"""while in a <feet:N> feet emanation <ANY> @ and its allies have advantage on
    (?P<rolls>{ROLLS}) {WHILE_ABLE}"""
)
def _authority(draft: Draft, found: Match) -> None:
    for grant in roll_grants("advantage", found["rolls"]):
        grant["aura"] = int(found["feet"])
        draft.feature.extend("grants", grant)


@phrase(
    """sheds bright light in a <bright:N> feet radius and dim light (?:for|in) an additional
    <dim:N> feet"""
)
def _glows(draft: Draft, found: Match) -> None:
    if draft.section != "trait" or draft.left:
        raise NotUnderstoodError
    draft.figures["torch"] = int(found["bright"]) + int(found["dim"])


@phrase("has the invisible condition$", "is invisible$")
def _unseen(draft: Draft, _: Match) -> None:
    if "aim" in draft.feature:
        raise NotUnderstoodError
    draft.feature.extend("grants", Part(Flag, name="born_invisible"))


@phrase(
    "'?s long jump is up to <standing_leap:N> feet <ANY> with or without a running start",
    "with a 10 feet running start @ can long jump up to <running_leap:N> feet",
)
def _leaper(draft: Draft, found: Match) -> None:
    name = next(name for name in found.groupdict() if name.endswith("leap"))
    draft.feature.extend("grants", Part(Flag, name=name, amount=min(int(found[name]), 100)))


@phrase("can take one reaction on every turn (?:of|in a|in) combat")
def _reactive(draft: Draft, _: Match) -> None:
    draft.on("turn_start", Aim(at="self", range=5000), "other")
    draft.require(Need(test="has_reacted", of="self"))
    draft.add(Special, hook="regain_reaction")
