"""What a power's outcomes do to those that it reaches (POWER-2)."""

from hashlib import blake2s
from itertools import count

from msgspec.structs import replace

from rules.combat.areas import caught_in
from rules.combat.arrival import put_on_board
from rules.combat.attack_roll import roll_attack
from rules.combat.places import may_rest, pull_in, push_away, shift
from rules.combat.saves import damage_after_save, saves
from rules.dice import roll_from_sheet
from rules.engine.action import refusal_of
from rules.engine.conditions import Blow, Factor
from rules.engine.effects import give
from rules.engine.health import heal, roll_damage
from rules.engine.initiative import reorder
from rules.engine.play import Play
from rules.engine.sheets import read_sheet
from rules.events import Declared, Halted, Modifier
from rules.grid.board import Square
from rules.grid.building import with_terrain
from rules.state.creature import Creature
from rules.state.footprint import squares
from rules.state.game import Game
from rules.state.powers import (
    BasePower,
    DamageOutcome,
    EffectOutcome,
    HealOutcome,
    PushOutcome,
    SummonOutcome,
    TeleportOutcome,
    TerrainOutcome,
)
from rules.state.sheet import BaseSheet

SUMMONED = "Summoned"
_LONGEST_STEM = 74


def power_attack(
    game: Game, user: Creature, target: Creature, power: BasePower
) -> tuple[Blow, list[Factor]]:
    return Blow(game.options, user, target, ranged=True), [Modifier(power.name, power.bonus or 0)]


def take_effect(
    play: Play, user: str, power: BasePower, targets: tuple[str, ...]
) -> tuple[str, ...]:
    """Rolls attacks, damage, saves and healing, and then deals them out.

    Gives those who took the power's full effect.
    """
    outcomes, criticals = power.all_outcomes(), dict.fromkeys(targets, False)
    if power.bonus is not None:
        attacks = {
            id: roll_attack(play, *power_attack(play.game, play[user], play[id], power))
            for id in targets
        }
        criticals = {id: attack.critical for id, attack in attacks.items() if attack.success}
    parts = [(one.dice, one.damage_type) for one in outcomes if isinstance(one, DamageOutcome)]
    harm = {
        critical: roll_damage(play, user, parts, critical=critical)
        for critical in sorted(set(criticals.values()))
    }
    saved = {id: saves(play, id, user, power.save) for id in criticals}
    healing = (one for one in outcomes if isinstance(one, HealOutcome) and criticals)
    cures = [roll_from_sheet(one.dice, play.dice) for one in healing]
    for id, critical in criticals.items():
        if parts:
            damage_after_save(
                play, user, id, harm[critical], power.save, "POWER-2", saved=saved[id]
            )
        for cure in cures:
            heal(play, user, id, cure.total, cure, "POWER-2")
        for outcome in () if saved[id] else outcomes:
            if isinstance(outcome, EffectOutcome):
                give(play, id, outcome.effect, user, power.save.dc if power.save else None)
            elif isinstance(outcome, PushOutcome) and id != user:
                if outcome.pulls:
                    pull_in(play, id, user, outcome.feet)
                else:
                    push_away(play, id, user, outcome.feet, "POWER-2")
    return tuple(id for id in criticals if not saved[id])


def change_the_board(
    play: Play, user: str, power: BasePower, area: tuple[Square, ...], square: Square | None
) -> None:
    """The outcomes that befall `area`, or the `square` that was aimed at, and no creature."""
    for outcome in power.all_outcomes():
        if isinstance(outcome, TerrainOutcome):
            _lay(play, outcome.terrain, area)
        elif isinstance(outcome, TeleportOutcome) and square:
            if may_rest(play.game, replace(play[user], at=square)):
                shift(play, user, square, "teleport")
            else:
                play.tell(Halted(actor=user, reason="Something is in the way.", rule="POWER-2"))
        elif isinstance(outcome, SummonOutcome) and square:
            last: str | None = user
            for _ in range(outcome.count):
                last = last and summon(play, play[user], outcome, square, last)


def _lay(play: Play, terrain: str, area: tuple[Square, ...]) -> None:
    """Solid ground leaves room for whoever stands there, or it would wall them in."""
    game, laid = play.game, set(area)
    if terrain == "#":
        laid -= {at for one in caught_in(game, area) for at in squares(game.grid, one)}
    play.game = replace(game, board=with_terrain(game.board, laid, terrain))


def _numbered(game: Game, side: str, sheet: BaseSheet) -> BaseSheet:
    """A second "Wolf" is "Wolf 2" to its own side, and still "Wolf" to its enemies."""
    friends = (one for one in game.creatures.values() if one.side == side and not one.hidden)
    taken = {one.sheet.name for one in friends}
    if sheet.name not in taken:
        return sheet
    names = (f"{sheet.name[:_LONGEST_STEM]} {number}" for number in count(2))
    name = next(one for one in names if one not in taken)
    return replace(sheet, name=name, alias=sheet.alias or sheet.name)


def summon(
    play: Play, user: Creature, outcome: SummonOutcome, square: Square, follows: str
) -> str | None:
    """One creature, at the nearest free place, whose turn comes after that of `follows`.

    Gives its id, or None if there is no room.
    """
    game = play.game
    sheet = _numbered(game, user.side, read_sheet(play.system.sheet, outcome.sheet))
    # An id that counted would tell enemies how many they have not seen.
    ids = (f"s{blake2s(f'{user.id} {n}'.encode(), digest_size=4).hexdigest()}" for n in count())
    id = next(one for one in ids if one not in game.creatures)
    ends = outcome.rounds and outcome.rounds + (game.combat.round if game.combat else 0)
    summoned = play.system.creature(
        id=id,
        side=user.side,
        at=square,
        sheet=sheet,
        health=sheet.max_health,
        owner=user.owner,
        hidden=user.hidden,
        effects=(
            play.system.effect(
                name=SUMMONED, source=user.id, round=ends, until="rest", summons=True
            ),
        ),
    )
    if refusal_of(put_on_board, play, summoned):
        play.tell(Halted(actor=user.id, reason="There is no room for more.", rule="POWER-2"))
        return None
    play.tell(Declared(actor=id, action="appear", verb="appears", rule="POWER-2"))
    if game.combat and user.id in (order := game.combat.order):
        if user.id in (initiative := game.combat.initiative):
            play.change_combat(initiative=initiative | {id: initiative[user.id]})
        after = order.index(follows) + 1
        reorder(play, (*order[:after], id, *order[after:]))
    return id
