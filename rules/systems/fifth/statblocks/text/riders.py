"""Phrases for what a hit or a failed save does at once: grapples, pushes, drains and death."""

from rules.systems.fifth.model.feature import Feature, Lasting, Repeat
from rules.systems.fifth.model.grants import RollGrant
from rules.systems.fifth.model.needs import Need
from rules.systems.fifth.model.outcomes import (
    Damage,
    Drain,
    End,
    Grapple,
    Heal,
    Kill,
    Push,
    Special,
)
from rules.systems.fifth.model.terms import SKILLS
from rules.systems.fifth.model.using import Save
from rules.systems.fifth.statblocks.text.draft import (
    SELF,
    Draft,
    Match,
    NotUnderstoodError,
    Phrases,
    recurring,
)
from rules.systems.fifth.statblocks.text.effects import ROUNDS
from rules.systems.fifth.statblocks.text.requirements import HELD
from rules.systems.fifth.statblocks.wording import dice, number, squashed

phrase = PHRASES = Phrases()
_LIMBS = "tentacles|claws|hands|talons|chains|pincers|arms|tendrils"


@phrase(
    f"""(?:has the grappled condition|is grappled) \\(escape dc <dc:N>\\)
    (?:from (?:one of <limbs:COUNT>|both|all) [a-z@']{{0,12}}? (?:{_LIMBS}))?
    (?:if @ isn't already [a-z]+ing a creature)?"""
)
def _grapple(draft: Draft, found: Match) -> None:
    draft.open_effect = None
    draft.add(Grapple, escape_dc=int(found["dc"]))
    _limit_holds(draft, number(found["limbs"] or "one"))


def _limit_holds(draft: Draft, most: int) -> None:
    """A limb that holds somebody can be used on nobody else."""
    others = [need for need in draft.feature.get("needs", ()) if need.test != "free_limb"]
    draft.feature["needs"] = [*others, Need(test="free_limb", amount=most)]


@phrase(
    f"has <limbs:COUNT> (?:{_LIMBS}) each of which can grapple (?:only)? one target",
    "can (?:have|smother) only (?P<limbs>one) creature (?:grappled by this action)? at a time",
    "can't [a-z]{3,24}? (?P<limbs>)another target",
)
def _limbs(draft: Draft, found: Match) -> None:
    draft.latest(Grapple)
    _limit_holds(draft, number(found["limbs"] or "one"))


@phrase("ability checks made to escape this grapple have disadvantage")
def _sticky(draft: Draft, _: Match) -> None:
    draft.latest(Grapple)
    grant = RollGrant(on="check", only=("athletics", "acrobatics"), edge="disadvantage")
    draft.new_effect(grants=[grant], needs=(HELD,))["duration"]["until"] = "released"


@phrase("can't be targeted by @'s (?P<what>[a-z]+)$")
def _out_of_reach(draft: Draft, found: Match) -> None:
    names = [each.title for each in draft.block.entries if squashed(each.title) == found["what"]]
    if not names:
        raise NotUnderstoodError
    draft.not_on_the_held += names


@phrase(
    """(?:is|be) (?P<way>pushed|pulled) (?:up to)? <feet:N> feet (?:straight)? (?:away
    from|toward) @""",
    """(?P<way>pushes|pulls|moves) <TARGET> (?:up to)? <feet:N> feet straight
    (?P<to>away from|toward) itself""",
    "(?:is|be) (?P<way>pushed) <feet:N> feet away",
)
def _push(draft: Draft, found: Match) -> None:
    pull = found["way"].startswith("pull") or found.groupdict().get("to") == "toward"
    draft.subject = "target"
    draft.add(Push, feet=int(found["feet"]), pull=pull)


@phrase(
    """(?:'?s|have its) hit point maximum (?:decreases|(?:is)? reduced) by an amount equal to
    the <type:DAMAGE>?
    damage taken"""
)
def _drain(draft: Draft, found: Match) -> None:
    draft.add(Drain, type=found["type"] or "")


@phrase("dies if this (?:effect|attack) reduces its hit point maximum to 0")
def _drained_to_death(draft: Draft, _: Match) -> None:
    draft.latest(Drain)


@phrase("regains hit points equal to that amount")
def _feed(draft: Draft, _: Match) -> None:
    draft.add(Special, hook="feed", to="target", text=draft.latest(Drain)["type"])


@phrase(
    "regains <amount:AMOUNT> hit points (?!at the)", "gains <amount:AMOUNT> temporary hit points"
)
def _heal(draft: Draft, found: Match) -> None:
    draft.feature.setdefault("aim", SELF)
    draft.add(Heal, dice=dice(found["amount"]), temporary="temporary" in found[0])


@phrase("(?P<die>dies|die)(?![a-z]*s)|drops to 0 hit points$")
def _kill(draft: Draft, found: Match) -> None:
    if "aim" not in draft.feature:
        raise NotUnderstoodError
    draft.add(Kill, outright=bool(found["die"]))


@phrase("dies (?:and turns to dust)? if (?:it is)? reduced to 0 hit points by this attack")
def _slain(draft: Draft, _: Match) -> None:
    draft.add(Special, hook="slay_if_down", to="target", needs=())


@phrase("(?:becomes|is) stable (?:but (?=poisoned))?")
def _stable(draft: Draft, found: Match) -> None:
    draft.add(Special, hook="stabilise")
    if found[0].endswith("but"):
        draft.effect().extend("conditions", "poisoned")
        draft.resume = found.end() + len("poisoned")


@phrase("starts? burning", "ignites")
def _burning(draft: Draft, _: Match) -> None:
    flames = recurring("Burning", "turn_start", [Damage(dice="1d4", type="fire")])
    drop = Feature(
        name="Put out the flames",
        text="Drop Prone and roll to stop burning.",
        aim=SELF,
        outcomes=(End(), Lasting(name="Prone", conditions=("prone",))),
    )
    draft.add(Lasting, to="target", name="Burning", features=[flames, drop])


_WOUND = "Infernal wound"


@phrase("receives an infernal wound (?:if it doesn't have one)?")
def _wound(draft: Draft, _: Match) -> None:
    fresh = Need(test="condition", names=(_WOUND,), unless=True)
    draft.new_effect(name=_WOUND, needs=(*draft.all_needs, fresh))


@phrase("doesn't already have an infernal wound")
def _unwounded(draft: Draft, _: Match) -> None:
    draft.needs = (*draft.needs, Need(test="condition", names=(_WOUND,), unless=True))


@phrase(
    """the wound closes after <count:N> minutes? after a spell restores <ANY> takes an action
    <ANY> dc <dc:N> wisdom \\(medicine\\) check"""
)
def _stanch(draft: Draft, found: Match) -> None:
    wound = draft.earlier_effect()
    wound["duration"].update(rounds=int(found["count"]) * ROUNDS["minute"] or 1, ends=("healed",))
    wound["repeat"] = by_check("medicine", int(found["dc"]))


def by_check(skill: str, dc: int) -> Repeat:
    """An effect's ending by an action and a check, the bearer's or a neighbour's."""
    ability = SKILLS[skill]
    return Repeat(save=Save(ability=ability, dc=dc), at=("action", "neighbour"), check=skill)


@phrase(
    """if the cursed target drops to 0 hit points it instead becomes an? (?P<what>[a-z]+?)
    under <ANY> has <health:N> hit points"""
)
def _lycanthropy(draft: Draft, found: Match) -> None:
    if found["what"] != squashed(draft.block.name):
        raise NotUnderstoodError
    turn = Special(hook="become", text=draft.block.name[:80], amount=int(found["health"]))
    curse = draft.earlier_effect()
    curse.update(name="Lycanthropy")
    curse.extend("features", recurring("Lycanthropy", "dropping", [turn]))


@phrase("'?s <ability:ABILITY> score (?:decreases|is reduced) by <by:DICE>")
def _sap(draft: Draft, found: Match) -> None:
    draft.add(Special, hook="sap", dice=found["by"], text=found["ability"][:3])


@phrase("dies if this reduces (?:that score|its <ABILITY>) to 0")
def _sapped_to_death(draft: Draft, _: Match) -> None:
    if draft.latest(Special)["hook"] != "sap":
        raise NotUnderstoodError


@phrase("as an action <TARGET> can make a dc <dc:N> strength check [a-z]{5,40}? on a success")
def _burst_free(draft: Draft, found: Match) -> None:
    draft.earlier_effect()["repeat"] = Repeat(
        save=Save(ability="str", dc=int(found["dc"])), at=("action",), check="str"
    )
