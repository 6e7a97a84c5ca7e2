"""What a charge along one lane would call for."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from rules.charging import lane
from rules.combat.attack_roll import offer_attack
from rules.combat.strike import swing
from rules.engine.attempt import Attempt
from rules.engine.odds import chance_of_all
from rules.grid.board import Square
from rules.movement.paths import trace
from rules.movement.threats import Threats, hostiles_that_react
from rules.movement.way import Way
from rules.previews import CommandPreview, Lane, LaneCheck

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
    way = Way(game, actor, run.mode, whole, charging=True)
    toll = trace(attempt, way, path, run.diagonals)
    calls: list[tuple[int, Purpose, int]] = [
        (steps, "charge_turn", dc)
        for steps, dc in lane.turns_of(options, corners).items()
        if steps >= gone
    ]
    if toll.difficult:
        first = gone + 1 + path.index(toll.difficult[0])
        calls.append((first, "charge_terrain", lane.terrain_dc(options, len(toll.difficult))))
    footing = lane.footing(actor, run.mode).value
    checks = tuple(
        LaneCheck(
            at=whole[steps],
            purpose=purpose,
            dc=dc,
            modifier=footing,
            chance=chance_of_all(options, [dc - footing]),
        )
        for steps, purpose, dc in sorted(calls)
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
        feet=run.feet + toll.feet,
        feet_left=max(0, allowed - run.feet - toll.feet),
        checks=checks,
        true_nearest=nearest,
        provokes=tuple(sorted(provokes)),
        chance=chance_of_all(options, [check.dc - footing for check in checks]),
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
    blow, effects = swing(attempt.options, charger, attempt.creature(target), run.weapon, "charge")
    attack = offer_attack(
        there.game, blow, effects, run.weapon.name, open_statistics=open_statistics
    )
    return CommandPreview(lane=described, attack=attack)
