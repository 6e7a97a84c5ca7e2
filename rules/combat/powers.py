"""POWER-2: what a power does to those that it reaches."""

from msgspec.structs import replace

from rules.combat.afflictions import afflict
from rules.combat.areas import caught_in
from rules.combat.attack_roll import roll_attack
from rules.combat.health import heal
from rules.combat.saves import damage_after_save, saves
from rules.conditions import Blow, Effect
from rules.dice import roll_from_sheet
from rules.engine.play import Play
from rules.events import Modifier
from rules.grid import with_terrain
from rules.grid.board import Square
from rules.state.creature import Creature, Timer
from rules.state.footprint import squares
from rules.state.game import Game
from rules.state.sheet import Power


def power_attack(
    game: Game, user: Creature, target: Creature, power: Power
) -> tuple[Blow, list[Effect]]:
    return Blow(game.options, user, target, ranged=True), [Modifier(power.name, power.bonus or 0)]


def take_effect(play: Play, user: str, power: Power, targets: tuple[str, ...]) -> bool:
    """Says whether anybody took its full effect."""
    criticals = dict.fromkeys(targets, False)
    if power.bonus is not None:
        attacks = {
            id: roll_attack(play, *power_attack(play.game, play[user], play[id], power))
            for id in targets
        }
        criticals = {id: attack.critical for id, attack in attacks.items() if attack.success}
    harm = {
        critical: roll_from_sheet(power.damage, play.dice, critical=critical)
        for critical in sorted(set(criticals.values()))
        if power.damage is not None
    }
    saved = {id: saves(play, id, user, power.save) for id in criticals}
    cure = roll_from_sheet(power.healing, play.dice) if power.healing and criticals else None
    for id, critical in criticals.items():
        if harm:
            damage_after_save(
                play, user, id, harm[critical], power.save, "POWER-2", saved=saved[id]
            )
        if cure:
            heal(play, user, id, cure.total, cure, "POWER-2")
        if power.condition and not saved[id]:
            dc = power.save.dc if power.save else None
            afflict(play, id, power.condition, _timer(play.game, user, power), dc)
    return not all(saved.values())


def _timer(game: Game, user: str, power: Power) -> Timer | None:
    if power.condition is None or power.rounds is None:
        return None
    return Timer(power.condition, user, (game.combat.round if game.combat else 0) + power.rounds)


def lay_terrain(play: Play, power: Power, area: tuple[Square, ...]) -> None:
    """Solid ground leaves room for whoever stands there, or it would wall them in."""
    game = play.game
    if power.terrain is None:
        return
    laid = set(area)
    if power.terrain == "#":
        laid -= {at for one in caught_in(game, area) for at in squares(game.options, one)}
    play.game = replace(game, board=with_terrain(game.board, laid, power.terrain))
