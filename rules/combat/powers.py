"""POWER-2: what a power does to those that it reaches."""

from msgspec.structs import replace

from rules.combat.afflictions import afflict
from rules.combat.areas import caught_in
from rules.combat.attack_roll import roll_attack
from rules.combat.health import damage, heal
from rules.combat.saves import after_save, saves
from rules.conditions import CONDITIONS, Blow, Effect
from rules.dice import roll_expression
from rules.engine.play import Play
from rules.events import Modifier
from rules.grid import with_terrain
from rules.grid.board import Square
from rules.state.creature import Creature, Timer
from rules.state.footprint import squares
from rules.state.game import Game
from rules.state.sheet import Power

_LAID = {
    ".": "open ground",
    "~": "difficult ground",
    "w": "water",
    "o": "obstacles",
    "s": "smoke",
    "_": "a chasm",
    "#": "solid ground",
}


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
        critical: roll_expression(power.damage, play.dice, critical=critical)
        for critical in sorted(set(criticals.values()))
        if power.damage is not None
    }
    saved = {id: saves(play, id, user, power.save) for id in criticals}
    cure = roll_expression(power.healing, play.dice) if power.healing and criticals else None
    for id, critical in criticals.items():
        if harm and (not saved[id] or (power.save and power.save.half)):
            amount = after_save(harm[critical].total, power.save, saved[id])
            damage(play, user, id, amount, harm[critical], "POWER-2")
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


def describe_power(power: Power) -> str:
    where = f"One creature within {power.range} ft"
    if power.area:
        where = f"A {power.area.feet}-ft {power.area.shape}"
        where += f" within {power.range} ft" if power.area.shape == "burst" else ""
    lasting = f" for {power.rounds} round{'s' * (power.rounds != 1)}" if power.rounds else ""
    effects = (
        power.bonus is not None and f"{power.bonus:+} to hit",
        power.damage and f"{power.damage} damage",
        power.healing and f"heals {power.healing}",
        power.condition and f"leaves it {CONDITIONS[power.condition].label}{lasting}",
        power.terrain and f"lays {_LAID[power.terrain]}",
    )
    kind = "VoidCall. " if power.kind == "voidcall" else ""
    text = f"{kind}{where}: {', '.join(effect for effect in effects if effect) or 'no set effect'}."
    if save := power.save:
        outcome = "halves the damage" if save.half and power.damage else "avoids it"
        text += f" A DC {save.dc} {save.ability.title()} save {outcome}."
    return text
