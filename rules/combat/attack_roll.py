"""An attack roll: everything that bears on it, its odds, and the roll itself."""

from msgspec.structs import replace

from rules.combat.cover import has_cover, obscured
from rules.engine.checks import faces, natural, roll_check
from rules.engine.conditions import Blow, Factor, conditions_of
from rules.engine.modifiers import collect, defences_of, split, total_of
from rules.engine.odds import chance_of
from rules.engine.play import Play
from rules.engine.previews import AttackOffer
from rules.events import Checked, Edge, Modifier
from rules.state.game import Game

LONG_RANGE = Edge("disadvantage", "long range", "ATTACK-1")


def _in_smoke(game: Game, blow: Blow) -> list[Factor]:
    hidden = blow.ranged and obscured(game, blow.target)
    return [Edge("disadvantage", "the target is in smoke", "ATTACK-1")] if hidden else []


def _defences(game: Game, blow: Blow, *, is_open: bool = True) -> tuple[Modifier, ...]:
    """All that is added to the target's AC against this blow, or all that an enemy is told."""
    options, attacker, target, _ = blow
    cover = Modifier("cover", options.cover_bonus, "ATTACK-3")
    for condition in conditions_of(target):
        cover = condition.cover(options, cover)
    covered = (cover,) if has_cover(game, attacker, target) else ()
    if not is_open:
        # An enemy's effects are known by name, and not by their numbers.
        return (*covered, *defences_of(options, replace(target, effects=())))
    own = target.sheet.system.sheet_defences(game, blow)
    return (*covered, *defences_of(options, target), *own)


def roll_attack(play: Play, blow: Blow, modifiers: list[Factor]) -> Checked:
    """`modifiers` come from the weapon or power, and from how it is used."""
    parts = (Modifier("AC", blow.target.sheet.armour_class()), *_defences(play.game, blow))
    factors = modifiers + _in_smoke(play.game, blow)
    roll = roll_check(play, blow.attacker.id, "attack", factors, blow=blow)
    critical = natural(roll) == max(faces(blow.options))
    fumble = natural(roll) == min(faces(blow.options))
    checked = Checked(
        actor=blow.attacker.id,
        target=blow.target.id,
        purpose="attack",
        roll=roll,
        against=total_of(parts),
        against_parts=parts,
        against_from="target",
        success=critical or (not fumble and roll.total >= total_of(parts)),
        critical=critical,
        rule="ATTACK-2",
    )
    play.tell(checked)
    return checked


def offer_attack(
    game: Game, blow: Blow, own: list[Factor], using: str, *, open_statistics: bool
) -> AttackOffer:
    modifiers, edges = split(
        collect(blow.attacker, "attack", own + _in_smoke(game, blow), blow=blow)
    )
    is_open = open_statistics or blow.target.side == blow.attacker.side
    defences, chance = _defences(game, blow, is_open=is_open), None
    if is_open:
        deck = faces(blow.options)
        needed = blow.target.sheet.armour_class() + total_of(defences) - total_of(modifiers)
        chance = chance_of(blow.options, min(max(needed, min(deck) + 1), max(deck)), edges)
    return AttackOffer(
        target=blow.target.id,
        weapon=using,
        modifiers=modifiers,
        edges=edges,
        defences=defences,
        chance=chance,
    )
