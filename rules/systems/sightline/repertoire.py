"""What a creature of this rulebook could do, as tactics need to know it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from msgspec.structs import replace

from rules.combat.cover import obstacles_beside
from rules.combat.stealth import in_plain_view
from rules.combat.triggers import Trigger
from rules.engine.action import Action
from rules.engine.checks import skill
from rules.engine.conditions import can
from rules.engine.odds import chance_of
from rules.engine.pools import left_in
from rules.engine.previews import Choice
from rules.grid.board import Square
from rules.state.footprint import TOUCH
from rules.state.sheet import Mode
from rules.systems.sightline.actions.attack import Attack
from rules.systems.sightline.actions.brace import Brace
from rules.systems.sightline.actions.charge import Charge
from rules.systems.sightline.actions.dodge import Dodge
from rules.systems.sightline.actions.escape import Escape
from rules.systems.sightline.actions.grapple import Grapple
from rules.systems.sightline.actions.hide import Hide
from rules.systems.sightline.actions.overwatch import Overwatch
from rules.systems.sightline.actions.power import UseAbility
from rules.systems.sightline.actions.prone import Stand
from rules.systems.sightline.actions.stabilize import Stabilize
from rules.systems.sightline.actions.take_cover import TakeCover
from rules.systems.sightline.actions.throw import Throw
from rules.systems.sightline.charging.lane import charge_feet
from rules.systems.sightline.knack_deeds import (
    contests,
    hiding,
    is_blow,
    opportunities,
    setting_up,
    sharpened,
    suits,
)
from rules.systems.sightline.knacks.model import Circumstance
from rules.systems.sightline.options import Options
from rules.systems.sightline.power_deeds import deed_of_power
from rules.systems.sightline.sheet import Weapon
from rules.systems.sightline.state import Attempt, Creature, Game
from rules.systems.sightline.weapons import ranges
from rules.tactics.deeds import SCARCITY, Deed
from rules.tactics.outcomes import mean_of
from rules.tactics.repertoire import Kit, Repertoire, mode_of

_RUSH, _WALK, _CHARGE = 20, 35, 65
"""In feet: how far an enemy of the usual speed strikes with a short charge, a move, a long one."""


class SightlineRepertoire(Repertoire):
    menace = ((TOUCH, 1), (_RUSH, 0.62), (_WALK, 0.5), (_CHARGE, 0.3))

    def read_sheet(self, options: Options, creature: Creature) -> Kit:
        sheet = creature.sheet
        own = [_with_weapon(options, creature, weapon) for weapon in sheet.weapons]
        own += (deed_of_power(creature, power) for power in sheet.powers)
        names = [one.name for one in sheet.weapons] + [one.name for one in sheet.powers]
        unused = [name for name, deed in zip(names, own, strict=True) if deed is None]
        stock = self.stock(replace(creature, pools={}))
        left = [one for one in own if one and (one.repeats or stock.get(one.name) != 0)]
        deeds = [*left, *_manoeuvres(options, creature, left)]
        deeds = [sharpened(one, sheet.knacks) if is_blow(one) else one for one in deeds]
        blows = [one for one in deeds if isinstance(one.command, Attack)]
        strength = Kit(deeds, (), options.actions_per_turn).strength
        deeds = [one if is_blow(one) else setting_up(one, sheet.knacks, strength) for one in deeds]
        deeds += (*contests(options, creature, strength), *hiding(creature, blows, strength))
        allowed = (one for one in deeds if options.uses(one.command.type))
        return Kit(allowed, unused, options.actions_per_turn)

    def deeds(self, attempt: Attempt) -> list[Deed]:
        actor, options = attempt.actor, attempt.options
        deeds, actions = super().deeds(attempt), attempt.turn.actions if attempt.turn else 0
        for deed in self.kit_of(options, actor).deeds:
            if deed.actions > actions and not deed.repeats and deed.aim != "enemy":
                continue
            if deed.repeats or _has_means(attempt, deed.command):
                deeds.append(deed)
        return [*deeds, *opportunities(actor, deeds)] if actor.sheet.knacks else deeds

    def suits(self, game: Game, deed: Deed, target: Creature) -> bool:
        return suits(game, deed, target)

    def provokes(self, attempt: Attempt) -> Literal["never", "moving"]:
        return "moving" if attempt.options.opportunity_attacks == "always" else "never"

    def aimed(
        self, deed: Deed, targets: Sequence[str], square: Square | None, mode: Mode
    ) -> Action:
        if deed.aim == "run":
            return replace(deed.command, target=targets[0], waypoints=(square,), mode=mode)
        return super().aimed(deed, targets, square, mode)

    def answers(self, attempt: Attempt, choices: Sequence[Choice]) -> Sequence[Choice]:
        ranked = super().answers(attempt, choices)
        return (
            ranked[::-1] if attempt.game.prompt and attempt.game.prompt.kind == "yield" else ranked
        )

    def stock(self, creature: Creature) -> Mapping[str, int]:
        sheet = creature.sheet
        counted = {one.name: one.count for one in sheet.weapons if one.count is not None}
        counted |= {one.name: one.uses for one in sheet.powers if one.uses is not None}
        return counted | dict(super().stock(creature))


def _has_means(attempt: Attempt, command: Action) -> bool:
    """A quick first look. The rules have the last word on whatever is chosen."""
    actor, turn = attempt.actor, attempt.game.combat
    match command:
        case Charge():
            return not actor.conditions or can(actor, "charge")
        case Brace() | Overwatch():
            return actor.has_reaction and can(actor, "keep Overwatch")
        case Dodge():
            return can(actor, "dodge")
        case Stand():
            return "prone" in actor.conditions and can(actor, "stand up")
        case Escape():
            return "grappled" in actor.conditions
        case Grapple():
            return len(actor.holding) < actor.sheet.max_grapples
        case Hide():
            return not in_plain_view(attempt.game, actor, attempt.game.creatures.values())
        case TakeCover():
            return bool(turn and turn.actions and obstacles_beside(attempt.game, actor))
        case UseAbility():
            if turn and turn.spent.master and command.is_master(attempt):
                return False
            if command.power in actor.pools and not left_in(actor, command.power):
                return False
    return True


def _with_weapon(options: Options, creature: Creature, weapon: Weapon) -> Deed | None:
    near, far = ranges(options, weapon)
    if weapon.kind != "splash":
        return Deed(
            name=weapon.name,
            command=Attack(actor=creature.id, weapon=weapon.name),
            aim="enemy",
            repeats=True,
            feet=far,
            near=near if near < far else None,
            ranged=weapon.kind == "ranged",
            bonus=weapon.bonus,
            damage=mean_of(weapon.damage),
            why=f"attacks {{whom}}, with {weapon.name}",
        )
    if weapon.harms:  # Nobody is told an enemy's tags.
        return None
    lands = chance_of(options, options.splash_ac - skill(creature, "sling").value, ())
    return Deed(
        name=weapon.name,
        command=Throw(actor=creature.id, weapon=weapon.name),
        aim="burst",
        scarcity=0 if weapon.count is None else SCARCITY["short_rest"],
        feet=near,
        ranged=True,
        size=options.splash_feet,
        dc=weapon.save.dc if weapon.save else None,
        half=bool(weapon.save and weapon.save.half),
        chance=lands + (1 - lands) / 6,
        damage=mean_of(weapon.damage),
    )


def _manoeuvres(options: Options, creature: Creature, own: Sequence[Deed]) -> Iterator[Deed]:
    id = creature.id
    attacks = sorted(
        (one for one in own if isinstance(one.command, Attack)), key=lambda one: -one.damage
    )
    if melee := next((one for one in attacks if not one.ranged), None):
        yield from _with_melee(options, creature, replace(melee, repeats=False))
    if shot := next((one for one in attacks if one.ranged), None):
        trigger = Trigger("moves_within", feet=shot.near or shot.feet)
        watch = _watching(shot, trigger, "the first enemy to move in its sight")
        yield replace(watch, repeats=False, waits=(0, _CHARGE), chance=0.5)
        if _is_rewarded(creature, "overwatch"):
            yield replace(watch, repeats=False, waits=(2 * TOUCH, _CHARGE), chance=0.7)
    aid = chance_of(options, options.stabilize_dc - skill(creature, "first_aid").value, ())
    yield Deed(
        name="First Aid",
        command=Stabilize(actor=id),
        aim="friend",
        feet=TOUCH,
        chance=aid,
        healing=options.stabilize_health,
        only_fallen=True,
        why="gives First Aid to {whom}",
    )
    for command, gives, guards, why in (
        (Dodge(actor=id), "dodging", 0.35, "dodges, since it expects blows"),
        (TakeCover(actor=id), "covering", 0.15, "takes cover"),
    ):
        yield Deed(
            name=gives,
            command=command,
            aim="self",
            gives=frozenset({gives}),
            guards=guards,
            why=why,
        )
    for freeing, why in ((Stand(actor=id), "stands up"), (Escape(actor=id), "tries to break free")):
        yield Deed(name=why, command=freeing, aim="self", helps=0.6, recovers=True, why=why)


def _with_melee(options: Options, creature: Creature, blow: Deed) -> Iterator[Deed]:
    unhindered = replace(creature, conditions=frozenset(), effects=())
    lengths: tuple[Literal[1, 2], ...] = (1, 2)
    for actions in lengths:
        yield replace(
            blow,
            command=Charge(actor=creature.id, actions=actions, weapon=blow.name),
            aim="run",
            actions=actions,
            size=charge_feet(options, unhindered, mode_of(creature), actions),
            advantage=True,
            exposes=0.07 * options.charge_penalty,
            why="charges {whom}",
        )
    watch = _watching(blow, Trigger("moves_within", feet=blow.feet), "whoever comes within reach")
    yield replace(watch, waits=(blow.feet, _WALK), chance=0.55)
    is_rewarded = _is_rewarded(creature, "brace")
    yield replace(
        blow,
        command=Brace(actor=creature.id),
        aim="self",
        gives=frozenset({"braced"}),
        waits=(blow.feet + TOUCH if is_rewarded else _WALK, _CHARGE),
        chance=0.45 if is_rewarded else 0.3,
        why="braces, since an enemy could get to it only by charging",
    )


def _is_rewarded(creature: Creature, circumstance: Circumstance) -> bool:
    return any(circumstance in knack.when for knack in creature.sheet.knacks)


def _watching(blow: Deed, trigger: Trigger, whom: str) -> Deed:
    response = {"type": "attack", "weapon": blow.name}
    return replace(
        blow,
        command=Overwatch(actor=blow.command.actor, trigger=trigger, response=response),
        aim="self",
        gives=frozenset({"overwatch"}),
        why=f"sets Overwatch, to attack {whom}",
    )
