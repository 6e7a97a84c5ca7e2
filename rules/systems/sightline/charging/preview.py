"""What a charge along one lane would call for."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from rules.combat.attack_roll import offer_attack
from rules.combat.paths import trace
from rules.engine.action import refusal_of
from rules.engine.conditions import can
from rules.engine.modifiers import after_a_roll
from rules.engine.odds import chance_of_checks
from rules.engine.previews import CommandPreview, Findings, Lane, LaneCheck
from rules.grid.board import Square
from rules.state.sides import hostile
from rules.systems.sightline.charging import lane
from rules.systems.sightline.charging.lane_finder import LaneFinder
from rules.systems.sightline.charging.runway import Runway
from rules.systems.sightline.holds import check_free_to_attack
from rules.systems.sightline.state import Attempt
from rules.systems.sightline.strike import swing
from rules.systems.sightline.threats import Threats, hostiles_that_react

Purpose = Literal["charge_turn", "charge_terrain"]


def describe_lane(
    attempt: Attempt,
    run: lane.RunUp,
    waypoints: Sequence[Square],
    target: str | None,
    *,
    open_statistics: bool,
) -> Lane:
    """The part of a legal charge that lies ahead of the actor."""
    game, options, actor = attempt.game, attempt.options, attempt.actor
    corners = (*run.corners, *waypoints)
    whole = [corners[0], *lane.path_through(corners)]
    path = lane.path_through((actor.at, *waypoints))
    gone = len(whole) - 1 - len(path)
    way = lane.ChargeWay(game, actor, run.mode, whole)
    cost = trace(attempt, way, path, run.diagonals)
    calls: list[tuple[int, Purpose, int]] = [
        (steps, "charge_turn", dc)
        for steps, dc in lane.turns_of(options, corners).items()
        if steps >= gone
    ]
    if cost.difficult:
        first = gone + 1 + path.index(cost.difficult[0])
        calls.append((first, "charge_terrain", lane.terrain_dc(options, len(cost.difficult))))
    calls.sort()
    footing = lane.footing(actor, run.mode)
    odds, chance = chance_of_checks(options, actor, footing, [call[1:] for call in calls])
    checks = tuple(
        LaneCheck(at=whole[steps], purpose=purpose, dc=dc, modifier=modifier, chance=each)
        for (steps, purpose, dc), (modifier, each) in zip(calls, odds, strict=True)
    )
    reacting, nearest = [one for one in hostiles_that_react(attempt) if one.id != target], False
    if target is not None:
        aimed = attempt.creature(target)
        nearest = lane.ends_true_nearest(game, actor, aimed, run.weapon.reach, whole[0], whole[-1])
        if not nearest and options.opportunity_attacks != "none":
            reacting.append(aimed)
    threats = Threats(attempt, reacting, open_statistics=open_statistics)
    provokes = {id for place in whole[gone:-1] for id in threats.at(place)}
    provokes |= {id for id in threats.at(actor.at) if id == target}
    allowed = lane.charge_feet(options, actor, run.mode, run.actions)
    return Lane(
        target=target,
        actions=run.actions,
        waypoints=tuple(waypoints),
        path=tuple(path),
        feet=run.feet + cost.feet,
        feet_left=max(0, allowed - run.feet - cost.feet),
        checks=checks,
        true_nearest=nearest,
        provokes=tuple(sorted(provokes)),
        chance=chance,
    )


def preview_charge(
    attempt: Attempt,
    run: lane.RunUp,
    waypoints: Sequence[Square],
    target: str | None,
    *,
    open_statistics: bool,
) -> CommandPreview:
    described = describe_lane(attempt, run, waypoints, target, open_statistics=open_statistics)
    if target is None:
        return CommandPreview(lane=described)
    there = attempt.standing_at((attempt.actor.at, *waypoints)[-1])
    charger = replace(there.actor, conditions=there.actor.conditions - {"stealth"})
    if described.checks:
        charger = after_a_roll(charger, described.checks[0].purpose)
    blow, effects = swing(there.game, charger, attempt.creature(target), run.weapon, "charge")
    attack = offer_attack(
        there.game, blow, effects, run.weapon.name, open_statistics=open_statistics
    )
    return CommandPreview(lane=described, attack=attack)


def find_lanes(attempt: Attempt, run: lane.RunUp, found: Findings) -> tuple[str, ...]:
    """Adds to `found` a lane to each enemy that can be charged, and gives those enemies."""
    enemies = (
        one
        for one in attempt.game.creatures.values()
        if hostile(one, attempt.actor)
        and can(one, "take up space")
        and not refusal_of(check_free_to_attack, attempt, one)
    )
    if "runway" not in found.shared:
        found.shared["runway"] = Runway(attempt, run)
    lanes = LaneFinder(found.shared["runway"], run).find(enemies)
    found.lanes += (
        describe_lane(attempt, run, waypoints, id, open_statistics=found.open_statistics)
        for id, waypoints in lanes.items()
    )
    return tuple(lanes)
