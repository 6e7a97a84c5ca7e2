"""An attack roll: everything that bears on it, its odds, and the roll itself."""

from typing import NamedTuple

from rules.combat.cover import has_cover, obscured
from rules.conditions import Blow, Effect, conditions_of
from rules.engine.checks import faces, natural, roll_check, split, total_of
from rules.engine.odds import chance_of
from rules.engine.play import Play
from rules.events import Checked, Edge, Modifier
from rules.previews import AttackOffer
from rules.state.creature import Creature
from rules.state.game import Game
from rules.state.options import Options

LONG_RANGE = Edge("disadvantage", "long range", "ATTACK-1")


class Odds(NamedTuple):
    effects: list[Effect]
    defences: tuple[Modifier, ...]


def defences_of(options: Options, creature: Creature) -> tuple[Modifier, ...]:
    return tuple(part for one in conditions_of(creature) for part in one.defence(options))


def weigh(game: Game, blow: Blow, own: list[Effect]) -> Odds:
    """`own` is what comes from the weapon or power, and from how it is used."""
    options, attacker, target, ranged = blow
    effects = own.copy()
    if ranged and obscured(game, target):
        effects.append(Edge("disadvantage", "the target is in smoke", "ATTACK-1"))
    for condition in conditions_of(attacker):
        effects.extend(condition.attacking(blow))
    cover = Modifier("cover", options.cover_bonus, "ATTACK-3")
    for condition in conditions_of(target):
        effects.extend(condition.attacked(blow))
        cover = condition.cover(options, cover)
    covered = (cover,) if has_cover(game, attacker, target) else ()
    return Odds(effects, (*covered, *defences_of(options, target)))


def roll_attack(play: Play, blow: Blow, own: list[Effect]) -> Checked:
    effects, defences = weigh(play.game, blow, own)
    parts = (Modifier("AC", blow.target.sheet.ac), *defences)
    roll = roll_check(play, effects)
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
    game: Game, blow: Blow, own: list[Effect], using: str, *, open_statistics: bool
) -> AttackOffer:
    effects, defences = weigh(game, blow, own)
    modifiers, edges = split(effects)
    chance = None
    if open_statistics or blow.target.side == blow.attacker.side:
        deck = faces(blow.options)
        needed = blow.target.sheet.ac + total_of(defences) - total_of(modifiers)
        chance = chance_of(blow.options, min(max(needed, min(deck) + 1), max(deck)), edges)
    return AttackOffer(
        target=blow.target.id,
        weapon=using,
        modifiers=modifiers,
        edges=edges,
        defences=defences,
        chance=chance,
    )
