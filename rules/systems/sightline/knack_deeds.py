"""What a creature's knacks add to its deeds, and the deeds that they make worth doing."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from rules.engine.checks import skill
from rules.state.footprint import TOUCH
from rules.state.powers import DamageOutcome
from rules.systems.sightline.actions.grapple import Grapple
from rules.systems.sightline.actions.hide import Hide
from rules.systems.sightline.actions.push import Push
from rules.systems.sightline.knacks.circumstances import Case, holds
from rules.systems.sightline.knacks.model import Circumstance, Knack
from rules.systems.sightline.knacks.numbers import has_uses
from rules.systems.sightline.options import Options
from rules.systems.sightline.power_deeds import HOLD, with_outcome
from rules.systems.sightline.state import Creature, Game
from rules.tactics.deeds import Deed
from rules.tactics.outcomes import USUAL_CHANCE, mean_of

_CAUSES = ("charge", "overwatch", "brace")
"""The commands that are also the circumstance of their blow."""
_OF_A_BLOW = frozenset({"melee", "ranged", "opportunity", *_CAUSES})
_UNLESS_SAVED = 0.55
_STRONG = 3
"""With this bonus or more, it tries a Grapple even if no knack rewards that."""
_HIDES = 0.7
"""The chance that it slips out of notice."""


def is_blow(deed: Deed) -> bool:
    """Whether it is, or ends in, an attack with a weapon."""
    return deed.command.type in ("attack", *_CAUSES)


def sharpened(deed: Deed, knacks: Iterable[Knack]) -> Deed:
    """A weapon's deed, with what its knacks add whomever it is aimed at."""
    blow = _circumstances(deed)
    for knack in knacks:
        if knack.uses is None and blow.issuperset(knack.when):
            deed = _with_knack(deed, knack)
    return deed


def setting_up(deed: Deed, knacks: Iterable[Knack], strength: float) -> Deed:
    """A power's deed, worth more if it leaves an enemy as one of its knacks would have it."""
    wanted = {f"foe_{name}" for name in deed.gives} | (
        {"foe_held"} if "grappled" in deed.gives else set()
    )
    extra = sum(mean_of(one.damage) for one in knacks if one.damage and wanted & {*one.when})
    return replace(deed, hinders=deed.hinders + 2 * extra / strength) if extra else deed


def opportunities(creature: Creature, deeds: Sequence[Deed]) -> Iterator[Deed]:
    """Each weapon's deed again, for each knack that adds to it only at times."""
    for knack in creature.sheet.knacks:
        needs = tuple(one for one in knack.when if one not in _OF_A_BLOW)
        if not (needs or knack.uses) or not has_uses(creature, knack):
            continue
        for deed in deeds:
            fits = is_blow(deed) and _circumstances(deed).issuperset(set(knack.when) - set(needs))
            if fits and (better := _with_knack(deed, knack)) != deed:
                repeats = deed.repeats and knack.uses is None and "hidden" not in needs
                yield replace(better, is_choosy=True, detail=needs, repeats=repeats)


def suits(game: Game, deed: Deed, target: Creature) -> bool:
    """For a deed that `is_choosy`: one of `opportunities`, or one that takes hold."""
    if deed.detail is None:
        return "grappled" not in target.conditions
    needs: tuple[Circumstance, ...] = deed.detail
    case = Case(game, game.creatures[deed.command.actor], target)
    return all(holds(case, one) for one in needs)


def contests(options: Options, creature: Creature, strength: float) -> Iterator[Deed]:
    """A Push, and perhaps a Grapple. `strength` is the damage that it deals in a turn."""
    knacks = creature.sheet.knacks
    bonus = skill(creature, "strength").value + sum(one.contest for one in knacks if not one.when)
    won = Deed(
        name="Push",
        command=Push(actor=creature.id),
        aim="enemy",
        feet=TOUCH,
        chance=min(max(0.47 + 0.045 * bonus, 0.05), 0.95),
    )
    for knack in knacks:
        if knack.on == "overpowers" and not knack.when:
            won = _with_outcomes(won, knack)
    payoff = sum(map(_gain_from_a_hold, knacks))
    if payoff or bonus >= _STRONG:
        aim = 0.05 * options.grapple_bonus * strength
        yield replace(
            won,
            name="Grapple",
            command=Grapple(actor=creature.id),
            is_choosy=True,
            hinders=won.hinders + HOLD,
            follows=won.follows + 2 * payoff + aim / 2,
            pushes=0,
            why="grabs at {whom}",
        )
    yield replace(won, pushes=won.pushes + options.push_feet, why="shoves {whom}")


def hiding(creature: Creature, blows: Sequence[Deed], strength: float) -> Iterator[Deed]:
    """For one whose knacks reward a blow from Stealth."""
    knacks = (one for one in creature.sheet.knacks if "hidden" in one.when)
    if blows and (extra := sum(mean_of(one.damage) for one in knacks if one.damage)):
        usual = max(one.damage for one in blows)
        gain = _HIDES * ((1 - (1 - USUAL_CHANCE) ** 2) * (usual + extra) - USUAL_CHANCE * usual)
        yield Deed(
            name="Hide",
            command=Hide(actor=creature.id),
            aim="self",
            gives=frozenset({"stealth"}),
            helps=gain / strength,
            why="hides, to strike from Stealth",
        )


def _circumstances(deed: Deed) -> set[str]:
    return {"ranged" if deed.ranged else "melee", deed.command.type}


def _with_knack(deed: Deed, knack: Knack) -> Deed:
    deed = replace(
        deed,
        bonus=(deed.bonus or 0) + knack.attack,
        advantage=deed.advantage or knack.advantage,
        damage=deed.damage + (mean_of(knack.damage) if knack.damage else 0),
    )
    if "extra_reaction" in knack.grants and deed.command.type == "overwatch":
        deed = replace(deed, follows=deed.follows + deed.damage)
    return _with_outcomes(deed, knack) if knack.on == "hit" else deed


def _with_outcomes(deed: Deed, knack: Knack) -> Deed:
    """Only what befalls the foe is counted."""
    if knack.whom != "foe":
        return deed
    rider = Deed(name=knack.name, command=deed.command, aim="enemy", hinders=HOLD * knack.holds)
    for outcome in knack.outcomes:
        rider = with_outcome(rider, outcome)
    part = _UNLESS_SAVED if knack.save else 1
    return replace(
        deed,
        follows=deed.follows + part * rider.damage,
        hinders=deed.hinders + part * rider.hinders,
        gives=deed.gives if deed.waits else deed.gives | rider.gives,
        pushes=deed.pushes + rider.pushes,
    )


def _gain_from_a_hold(knack: Knack) -> float:
    """The damage that the knack adds to a turn in which its owner holds an enemy."""
    if knack.on and knack.whom == "held":
        return sum(mean_of(one.dice) for one in knack.outcomes if isinstance(one, DamageOutcome))
    rewards = {"holding", "foe_held", "foe_restrained"}.intersection(knack.when)
    return 2 * USUAL_CHANCE * mean_of(knack.damage) if rewards and knack.damage else 0
