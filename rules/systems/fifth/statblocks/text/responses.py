"""Phrases for reactions: their triggers, and what the creature does in response."""

from msgspec.structs import replace

from rules.systems.fifth.model.feature import Feature, FollowUp, Lasting, Zone
from rules.systems.fifth.model.grants import ArmourGrant
from rules.systems.fifth.model.needs import Need
from rules.systems.fifth.model.outcomes import Alter, Extra, Special
from rules.systems.fifth.model.using import Aim, Duration, Save, Trigger
from rules.systems.fifth.statblocks.text.draft import (
    Draft,
    Match,
    NotUnderstoodError,
    Part,
    Phrases,
    recurring,
)
from rules.systems.fifth.statblocks.wording import all_of, dice

phrase = PHRASES = Phrases()
_WEARER = "Wears the amulet"


@phrase(
    """trigger: while @ is large or medium and has <least:N>\\+ hit points it becomes bloodied or is
    subjected to (?P<types><DAMAGE>(?:or<DAMAGE>)*) damage"""
)
def _when_cut(draft: Draft, found: Match) -> None:
    able = (
        Need(test="size_at_most", of="self", names=("small",), unless=True),
        Need(test="health_at_most", of="self", amount=max(int(found["least"]), 2) - 1, unless=True),
    )
    draft.on("taking_damage")
    draft.require(*able, Need(test="damage_type", names=all_of("DAMAGE", found["types"])))
    newly = Need(test="bloodied", of="self"), Need(test="was_bloodied", of="self", unless=True)
    splits = recurring(f"{draft.name[:60]} when Bloodied", "damaged", [Special(hook="split")])
    draft.companions.append(replace(splits, cost="reaction", needs=(*able, *newly)))


@phrase("response: @ splits into two new .*")
def _split(draft: Draft, _: Match) -> None:
    draft.add(Special, hook="split")


@phrase(
    "each new [a-z]+? is one size smaller than the original <ANY> acts on its initiative",
    "the original <ANY> hit points are divided evenly between the new <ANY> \\(round down\\)",
)
def _as_a_split_does(draft: Draft, _: Match) -> None:
    draft.latest(Special)


@phrase("trigger: a creature @ can see makes an attack roll against it")
def _when_attacked(draft: Draft, _: Match) -> None:
    draft.on("attacked")
    draft.require(Need(test="seen"))


@phrase("response: @ chooses a small or medium ally within 5 feet of itself")
def _picks_an_ally(draft: Draft, _: Match) -> None:
    draft.require(Need(test="has_a_stand_in", of="self"))


@phrase("and that ally swap places and the ally becomes the target of the attack instead")
def _swap(draft: Draft, _: Match) -> None:
    draft.add(Special, hook="swap")


@phrase(
    "trigger: an attack roll hits the wearer of @'s amulet while <ANY> within <feet:N> feet of @"
)
def _when_the_wearer_is_hit(draft: Draft, found: Match) -> None:
    draft.on("is_hit", Aim(range=int(found["feet"])), "other")
    draft.require(Need(test="from_me", names=(_WEARER,)))
    names = Special(hook="end_earlier"), Lasting()
    text = "Pick who wears its amulet."
    draft.companions.append(
        Feature(name=_WEARER, cost="free", text=text, aim=Aim(range=5000), outcomes=names)
    )


@phrase("response: the wearer gains a \\+<by:N> bonus to ac <ANY> until the start of @'s next turn")
def _shelter(draft: Draft, found: Match) -> None:
    shield = (ArmourGrant(bonus=min(int(found["by"]), 30)),)
    draft.add(Lasting, to="target", grants=shield, duration=Duration(until="source_start"))


@phrase(
    "trigger: @ or another creature within <feet:N> feet makes an ability check or a saving throw"
)
def _when_tested(draft: Draft, found: Match) -> None:
    draft.on("fails_save", Aim(at="self", range=int(found["feet"])), "side")


@phrase("response: @ adds <by:N> to the roll")
def _assist(draft: Draft, found: Match) -> None:
    if "trigger" not in draft.feature:
        raise NotUnderstoodError
    draft.add(Alter, how="add", dice=found["by"], to="target")
    draft.companions.append(
        Feature(
            name=f"{draft.name[:60]}: check",
            cost="reaction",
            trigger=Trigger(on="fails_check", whose="side"),
            aim=draft.feature["aim"],
            pool=draft.name if "uses" in draft.feature else "",
            outcomes=(Alter(how="add", dice=found["by"]),),
        )
    )


@phrase(
    """trigger: @ is hit by a ranged attack roll and takes (?P<types>(?:(?:or)?<DAMAGE>)+) damage
    from it"""
)
def _when_shot(draft: Draft, found: Match) -> None:
    draft.on("taking_damage")
    types = Need(test="damage_type", names=all_of("DAMAGE", found["types"]))
    draft.require(Need(test="attack", names=("ranged",)), types)


@phrase(
    """response: @ reduces the damage it takes from the attack by <amount:AMOUNT> and if that damage
    is reduced to 0 @ can redirect <ANY> force"""
)
def _deflect(draft: Draft, found: Match) -> None:
    draft.add(Alter, how="subtract", dice=dice(found["amount"]))
    draft.add(Special, hook="fling_back")


@phrase("<ability:ABILITY> saving throw: dc <dc:N> one creature @ can see within <feet:N> feet$")
def _flung_at(draft: Draft, found: Match) -> None:
    if (fling := draft.latest(Special))["hook"] != "fling_back":
        raise NotUnderstoodError
    fling["amount"] = min(int(found["feet"]), 100)
    draft.save = Part(Save, ability=found["ability"][:3], dc=int(found["dc"]))
    draft.outcomes = draft.add(FollowUp, when="miss", save=draft.save, outcomes=[])["outcomes"]


@phrase(
    "trigger: @ takes damage while underwater",
    "trigger: a creature ends its turn within <feet:N> feet of @ while underwater",
)
def _when_under_water(draft: Draft, found: Match) -> None:
    if feet := found.groupdict().get("feet"):
        draft.on("turn_end", Aim(at="self", range=int(feet)), "enemy")
    else:
        draft.on("damaged")
    draft.require(Need(test="in_water", of="self"))


@phrase(
    """response: @ releases ink that fills a <feet:N> feet cube centered on itself and @ moves up to
    its swim speed"""
)
def _ink(draft: Draft, found: Match) -> None:
    draft.add(Zone, radius=int(found["feet"]) // 10 * 5, colour="#3b3f58", when="always")
    draft.add(Extra, speed_percent=100, to="self")


@phrase("the cube is heavily obscured for 1 minute or until <ANY> disperses the ink")
def _inky(draft: Draft, _: Match) -> None:
    draft.latest(Zone)["obscures"] = "heavily"
    draft.feature["rounds"] = 10
