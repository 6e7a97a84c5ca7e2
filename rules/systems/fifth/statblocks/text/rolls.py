"""Phrases that call for an attack roll or a save, label its results, and deal damage."""

from rules.systems.fifth.model.feature import Repeat
from rules.systems.fifth.model.grants import RollGrant
from rules.systems.fifth.model.needs import Need
from rules.systems.fifth.model.outcomes import Damage
from rules.systems.fifth.model.terms import CHOSEN, DAMAGE_TYPES
from rules.systems.fifth.model.using import Aim, Attack
from rules.systems.fifth.statblocks.text.aims import area_at, read_aim
from rules.systems.fifth.statblocks.text.draft import (
    Draft,
    Match,
    NotUnderstoodError,
    Part,
    Phrases,
)
from rules.systems.fifth.statblocks.text.requirements import opposite, read_needs
from rules.systems.fifth.statblocks.wording import all_of, dice, pattern, squashed

phrase = PHRASES = Phrases()


@phrase(
    r"""(?P<kind>melee or ranged|melee|ranged) (?P<spell>spell)? (?:weapon)? attack (?:roll)? :
    <bonus:SIGNED> (?:to hit)? (?:\(with advantage (?:if)? (?P<edge>[^)]+)\))? (?P<aside>\([^)]*\))?
    (?:reach <reach:N> feet)? (?:or|and)? (?:ranged? <near:N> (?:feet)? (?:/<far:N>)? (?:feet)?)?
    (?P<whom>(?:one|all) .*?)? (?:(?=hit:)|$)"""
)
def _attack(draft: Draft, found: Match) -> None:
    if "attack" in draft.feature:
        raise NotUnderstoodError
    kind = "either" if "or" in found["kind"] else found["kind"]
    reach = int(found["reach"] or 5)
    attack = Attack(kind=kind, bonus=int(found["bonus"]), reach=reach)  # type: ignore[arg-type]
    aim = Aim(range=int(found["near"] or reach), long_range=int(found["far"] or 0))
    draft.feature.update(attack=attack, aim=aim, magical=bool(found["spell"]))
    if draft.section == "action":
        draft.feature["cost"] = "attack"
    draft.subject = "target"
    understood = not found["aside"]
    if found["edge"]:
        needs, end = read_needs(found["edge"])
        understood = understood and end == len(found["edge"])
        if understood:
            needs = (Need(test="feature", names=(draft.name,)), *needs)
            draft.feature.extend("grants", RollGrant(edge="advantage", needs=needs))
    whom = pattern(
        "one (?:<size:SIZE> or smaller)? <state:CONDITION>? (?:target|creature) (?:in @'s space)?"
    ).fullmatch(found["whom"] or "onetarget")
    if whom and whom["size"]:
        draft.require(Need(test="size_at_most", names=(whom["size"],)))
    if whom and whom["state"]:
        draft.require(Need(test="condition", names=(whom["state"],)))
    draft.doubted = not (understood and whom)


@phrase("(?:response)? <ability:ABILITY> saving throw: dc <dc:N> (?P<whom>.*)")
def _save(draft: Draft, found: Match) -> None:
    if found["whom"] and found["whom"] != "thetriggeringcreature":
        read_aim(draft, found["whom"])
    elif "aim" not in draft.feature:
        raise NotUnderstoodError
    draft.call_for_save(found["ability"], int(found["dc"]))


@phrase(
    """(?P<whom>(?:one|each|any) .{8,160}?)?? must (?:succeed on|make|make on) an? dc <dc:N>
    <ability:ABILITY> saving throw (?:against disease)? (?:or)?"""
)
def _older_save(draft: Draft, found: Match) -> None:
    if found["whom"]:
        read_aim(draft, found["whom"])
    elif "aim" not in draft.feature:
        raise NotUnderstoodError
    draft.call_for_save(found["ability"], int(found["dc"]))


@phrase("(?:is subjected to|must make) the following (?:effect|saving throw)$")
def _rider(draft: Draft, _: Match) -> None:
    draft.label_needs = draft.needs


@phrase("(?:head)? (?:exhales|spits|breathes) [a-z]{0,40}? (?=an?\\d|aline) (?P<area>.*)")
def _breath(draft: Draft, found: Match) -> None:
    area = area_at(found["area"], 0)
    if not area:
        raise NotUnderstoodError
    draft.feature["aim"] = area[0]
    draft.doubted = not pattern("(?:of [a-z]{1,20})?").fullmatch(found["area"], area[1])


@phrase("(?:hurls|throws) an? [a-z]{2,20}? at a point it can see within <feet:N> feet$")
def _thrown(draft: Draft, found: Match) -> None:
    draft.feature["aim"] = Aim(at="point", range=int(found["feet"]))


@phrase("targets (?P<whom>one .*)")
def _picked(draft: Draft, found: Match) -> None:
    read_aim(draft, found["whom"])


@phrase(
    """(?P<label>hit or miss|hit|(?:first)? failure|success|failure or success):
    | failure by <by:N> or more: | (?P<older>on a (?:failed save|failure))"""
)
def _label(draft: Draft, found: Match) -> None:
    label = found["label"] or "failure"
    if not (draft.feature.get("attack") if label.startswith("hit") else draft.save):
        raise NotUnderstoodError
    draft.when = "always" if "or" in label else "miss" if label == "success" else "hit"
    draft.label_needs = (Need(test="failed_by", amount=int(found["by"])),) if found["by"] else ()
    draft.subject = "target"
    if label == "hitormiss":
        draft.outcomes = draft.feature["outcomes"]


@phrase("second failure:")
def _second_failure(draft: Draft, _: Match) -> None:
    repeat = draft.earlier_effect().setdefault("repeat", Part(Repeat))
    repeat.update(failure=[], worsens=True)
    draft.outcomes, draft.subject = repeat["failure"], "target"


@phrase(
    "half damage (?:only)?",
    "on a failed save or half as much damage on a (?:successful one|success)",
)
def _half(draft: Draft, _: Match) -> None:
    if draft.save is None:
        raise NotUnderstoodError
    draft.save["half"] = True


@phrase("or <amount:AMOUNT> <type:DAMAGE> damage (?:if (?=.)|(?P<far>at range))")
def _other_damage(draft: Draft, found: Match) -> None:
    usual = draft.latest(Damage)
    needs, end = read_needs(found.string, found.end())
    if found["far"]:
        needs, end = (Need(test="attack", names=("ranged",)),), found.end()
    if not needs:
        raise NotUnderstoodError
    if needs[0].test == "choice":
        draft.feature["choices"] = ("One hand", "Two hands")
    draft.add(
        Damage, dice=dice(found["amount"]), type=found["type"], needs=(*usual["needs"], *needs)
    )
    usual["needs"] = (*usual["needs"], *opposite(needs))
    draft.resume = end


@phrase(
    """(?:plus|takes?|taking)? (?:an extra)? <amount:AMOUNT>
    (?:<type:DAMAGE> damage (?:in melee)?|damage of the type chosen <ANY> trait)
    (?!(?:plus<HURT>)? at the (?:start|end))"""
)
def _damage(draft: Draft, found: Match) -> None:
    if "aim" not in draft.feature:
        raise NotUnderstoodError
    if not found["type"]:
        origins = (each.text for each in draft.block.entries if "choice" in each.text)
        draft.feature["choices"] = all_of("DAMAGE", squashed(" ".join(origins)))
    draft.add(Damage, dice=dice(found["amount"]), type=found["type"] or CHOSEN)


@phrase("(?:if|while) (?=.)")
def _only_if(draft: Draft, found: Match) -> None:
    needs, end = read_needs(found.string, found.end())
    if end == found.end():
        raise NotUnderstoodError
    draft.needs, draft.resume = (*draft.needs, *needs), end
    if pattern("<TARGET>").match(found.string, found.end()):
        draft.subject = "target"


@phrase("otherwise")
def _otherwise(draft: Draft, _: Match) -> None:
    if not draft.earlier_needs:
        raise NotUnderstoodError
    # Damage comes first, and must not make the other branch true after all.
    unharmed = Need(test="damage_type", names=DAMAGE_TYPES, unless=True)
    for part in draft.outcomes:
        if (
            isinstance(part, Part)
            and tuple(part["needs"]) == draft.earlier_needs
            and part.struct is not Damage
        ):
            part.extend("needs", unharmed)
    draft.needs = opposite(draft.earlier_needs)
