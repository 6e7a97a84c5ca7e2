"""The fifth edition's side of the seam with tactics."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

from msgspec.structs import replace

from rules.combat.feet import feet_left
from rules.engine.action import Action, refusal_of
from rules.engine.conditions import Factor, can
from rules.engine.judging import check_ready
from rules.engine.pools import left_in
from rules.engine.speed import speed
from rules.events import Edge
from rules.grid.board import Square
from rules.grid.grid import Corner
from rules.state.footprint import TOUCH
from rules.state.game import Prompt
from rules.state.sheet import Mode
from rules.systems.fifth import situation
from rules.systems.fifth.actions.dodge import Dodge
from rules.systems.fifth.actions.escape import Escape
from rules.systems.fifth.actions.prone import Stand
from rules.systems.fifth.actions.stabilize import Stabilize
from rules.systems.fifth.granted import Held, holds
from rules.systems.fifth.model.creature import Attempt, Creature, Effect, Game
from rules.systems.fifth.model.options import Options
from rules.systems.fifth.model.sheet import Attacks
from rules.systems.fifth.opportunity import DISENGAGED
from rules.systems.fifth.quick import is_quick_at
from rules.systems.fifth.resolving import paying
from rules.systems.fifth.resolving.aiming import area_of
from rules.systems.fifth.resolving.command import LEGENDARY_PROMPT
from rules.systems.fifth.resolving.harm import case_of
from rules.systems.fifth.tactics.features import Terms, deeds_of, is_chosen
from rules.tactics.deeds import Deed, Pace
from rules.tactics.intents import command_for
from rules.tactics.keeping import KeptByIdentity
from rules.tactics.repertoire import Kit, Repertoire

_given = KeptByIdentity[list[Deed]]()


class FifthRepertoire(Repertoire):
    menace = ((TOUCH, 1), (35, 0.85))
    crowding = True

    def read_sheet(self, options: Options, creature: Creature) -> Kit:
        features = creature.sheet.features
        found = {x.name: deeds_of(creature, Held(x)) for x in features if is_chosen(x)}
        unused = [name for name, deeds in found.items() if not deeds]
        unused += (x.name for x in features if x.judged == "not" and x.name not in found)
        single = [deed for deeds in found.values() for deed in deeds]
        deeds = [replace(one, follows=_rest_of_action(creature, one, single)) for one in single]
        deeds += _standard(creature)
        return Kit((one for one in deeds if options.uses(one.command.type)), unused, 1)

    def deeds(self, attempt: Attempt) -> list[Deed]:
        actor, turn = attempt.actor, attempt.turn
        if turn and "prone" in actor.conditions:
            # Weighed against a blow, getting up would come second, and the blow go wide.
            rising = _freeing(Stand(actor=actor.id), 0, "stands up")
            if refusal_of(check_ready, attempt, rising.command) is None:
                return [rising]
        listed: Sequence[Deed] = self.kit_of(attempt.options, actor).deeds
        for effect in actor.effects:
            if effect.features:
                listed = (*listed, *_given.get(effect, actor.id, _deeds_given, actor, effect))
        is_busy = bool(actor.owed or paying.attacks_made(attempt.game))
        deeds = super().deeds(attempt) if turn else []
        levels: dict[str, object] = {}
        ruled_out = ("legendary", "bonus" if turn.spent.bonus else "") if turn else ()
        for deed in listed:
            if deed.detail is None:
                deeds += [deed] if turn and _is_timely(actor, deed) else []
                continue
            feature = deed.detail.doing.feature
            if (
                is_busy
                and feature.cost != "legendary"
                and paying.attack_is_paid(attempt, deed.name)
            ):
                deed = replace(deed, actions=0, follows=0)
            elif feature.cost in ruled_out or not (turn or feature.cost == "legendary"):
                continue
            # A higher slot is offered only if it does more, or the lower ones are spent.
            does = deed.damage, deed.healing, deed.count, deed.size, deed.feet
            if levels.get(deed.name) != does and _has_means(attempt, deed.detail, is_busy):
                levels[deed.name] = does
                deeds.append(deed)
        return deeds

    def paces(self, attempt: Attempt, mode: Mode) -> list[Pace]:
        turn, actor = attempt.turn, attempt.actor
        pace = speed(attempt.options, actor, mode)
        if not (turn and pace and can(actor, "move")):
            return []
        left = feet_left(attempt.game, mode) or 0
        paces = [Pace(left, turn.actions)] if left else []
        for tag, feet in (("disengage", left), ("dash", left + pace)):
            if not (feet and attempt.options.uses(tag)):
                continue
            is_safe = tag == "disengage"
            if not turn.spent.bonus and is_quick_at(actor, tag):
                paces.append(Pace(feet, turn.actions, command_for(actor, tag, bonus=True), is_safe))
            elif turn.actions:
                paces.append(Pace(feet, turn.actions - 1, command_for(actor, tag), is_safe))
        return paces

    def provokes(self, attempt: Attempt) -> Literal["never", "leaving"]:
        return "never" if paying.is_noted(attempt.game, DISENGAGED) else "leaving"

    def hazards(self, game: Game, actor: Creature) -> Iterable[Square]:
        """What an enemy's zone does is secret, so any that is more than a light is feared."""
        for zone in game.zones.values():
            is_harmful = not zone.light
            if zone.side == actor.side:
                is_harmful = bool(zone.does and not zone.follows)
            yield from zone.cells if is_harmful else ()

    def factors(self, game: Game, actor: Creature, target: Creature, ranged: bool) -> list[Factor]:
        """Without those that depend on where the attacker stands now."""
        standing = replace(target, conditions=target.conditions - {"prone"})
        factors = situation.roll_factors(game, actor, "attack")
        factors += situation.attack_factors(game, actor, standing, ranged=False)
        if "prone" in target.conditions:
            factors.append(Edge("disadvantage" if ranged else "advantage", "prone"))
        return factors

    def suits(self, game: Game, deed: Deed, target: Creature) -> bool:
        doing = deed.detail.doing
        return holds(doing.feature.needs, case_of(game, doing, target))

    def aimed(
        self, deed: Deed, targets: Sequence[str], square: Square | None, mode: Mode
    ) -> Action:
        if len(targets) > 1:
            return replace(deed.command, targets=tuple(targets))
        return super().aimed(deed, targets, square, mode)

    def area(
        self, game: Game, user: Creature, deed: Deed, at: Square, corner: Corner = "nw"
    ) -> Sequence[Square]:
        there = replace(game, creatures={user.id: user})
        return area_of(there, replace(deed.detail.doing, square=at, corner=corner))

    def acts_in(self, prompt: Prompt) -> bool:
        return prompt.kind == LEGENDARY_PROMPT

    def unattended(self, options: Options) -> Options:
        return options if options.legendary_prompts else replace(options, legendary_prompts=True)


def _deeds_given(creature: Creature, effect: Effect) -> list[Deed]:
    held = (Held(one, effect) for one in effect.features if is_chosen(one))
    return [deed for one in held for deed in deeds_of(creature, one)]


def _has_means(attempt: Attempt, terms: Terms, has_attacked: bool) -> bool:
    """A quick first look. The rules have the last word on whatever is chosen."""
    actor, feature = attempt.actor, terms.doing.feature
    for pool, amount in terms.spends:
        if pool in actor.pools and left_in(actor, pool) < amount:
            return False
    if terms.limits and any(paying.is_noted(attempt.game, note) for note in terms.limits):
        return False
    if feature.concentration and any(effect.concentration for effect in actor.effects):
        return False
    if terms.follows_attack and attempt.turn:
        return has_attacked and not attempt.turn.actions and not actor.owed
    if terms.only_temporary and actor.temp_health:
        return False
    own = [need for need in feature.needs if need.of == "self"]
    return not own or holds(own, case_of(attempt.game, terms.doing, None))


def _rest_of_action(creature: Creature, first: Deed, deeds: Sequence[Deed]) -> float:
    """The damage of the best further attacks that the same action allows, from as far away."""
    sheet = creature.sheet
    routines = [(Attacks(count=sheet.attacks),), *(one.parts for one in sheet.multiattack)]
    blows = [
        one
        for one in deeds
        if one.aim == "enemy" and not one.scarcity and (one.ranged or not first.ranged)
    ]
    blows.sort(key=lambda one: -one.damage * (0.9 if one.ranged != first.ranged else 1))
    names, damage = [first.name], 0.0
    if not paying.fit_one_action(creature, names):
        return 0
    for _ in range(max(sum(part.count for part in parts) for parts in routines) - 1):
        fitting = (x for x in blows if paying.fit_one_action(creature, [*names, x.name]))
        if (best := next(fitting, None)) is None:
            break
        names.append(best.name)
        damage += best.damage
    return damage


def _is_timely(creature: Creature, deed: Deed) -> bool:
    return not isinstance(deed.command, Escape) or "grappled" in creature.conditions


def _standard(creature: Creature) -> Iterator[Deed]:
    id = creature.id
    yield Deed(
        name="dodge",
        command=Dodge(actor=id),
        aim="self",
        gives=frozenset({"dodging"}),
        guards=0.35,
        why="dodges, since it expects blows",
    )
    yield Deed(
        name="first aid",
        command=Stabilize(actor=id),
        aim="friend",
        feet=TOUCH,
        chance=0.1,
        healing=0.1,
        only_fallen=True,
        why="gives first aid to {whom}",
    )
    yield _freeing(Escape(actor=id), 1, "tries to break free")


def _freeing(command: Action, actions: int, why: str) -> Deed:
    return Deed(
        name=why, command=command, aim="self", actions=actions, helps=0.4, recovers=True, why=why
    )
