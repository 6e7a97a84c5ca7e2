"""Checks, by die or by card."""

from collections.abc import Iterable
from typing import Literal

from msgspec.structs import replace

from rules.conditions import Effect
from rules.dice import ScriptedDice, ScriptError
from rules.engine.play import Play
from rules.events import Checked, Die, Edge, Modifier, Roll
from rules.state.creature import Creature
from rules.state.options import Options

_D20 = tuple(range(1, 21))


def skill(creature: Creature, *names: str) -> Modifier:
    """The best of the creature's modifiers with these names."""
    listed = {_key(name): value for name, value in sorted(creature.sheet.modifiers.items())}
    best = max(map(_key, names), key=lambda name: listed.get(name, 0))
    return Modifier(best.title(), listed.get(best, 0))


def _key(name: str) -> str:
    return name.replace("_", " ").casefold()


def split(effects: Iterable[Effect]) -> tuple[tuple[Modifier, ...], tuple[Edge, ...]]:
    listed = list(effects)
    modifiers = tuple(effect for effect in listed if isinstance(effect, Modifier))
    return modifiers, tuple(effect for effect in listed if isinstance(effect, Edge))


def total_of(modifiers: Iterable[Modifier]) -> int:
    return sum(modifier.value for modifier in modifiers)


def faces(options: Options) -> tuple[int, ...]:
    return options.deck if options.randomiser == "cards" else _D20


def lean_of(edges: Iterable[Edge]) -> int:
    """ROLL-2: 1 for Advantage, -1 for Disadvantage, 0 for neither or both."""
    kinds = {edge.kind for edge in edges}
    return ("advantage" in kinds) - ("disadvantage" in kinds)


def roll_check(play: Play, effects: Iterable[Effect]) -> Roll:
    modifiers, edges = split(effects)
    lean = lean_of(edges)
    dice = [_draw(play) for _ in range(2 if lean else 1)]
    kept = max(range(len(dice)), key=lambda index: lean * dice[index].value)
    shown = tuple(replace(die, kept=index == kept) for index, die in enumerate(dice))
    return Roll(shown, dice[kept].value + total_of(modifiers), modifiers, edges)


def natural(roll: Roll) -> int:
    return next(die.value for die in roll.dice if die.kept)


def make_check(
    play: Play,
    actor: str,
    purpose: str,
    effects: Iterable[Effect],
    dc: int,
    rule: str,
    target: str | None = None,
    against_from: Literal["rules", "target", "gm"] = "rules",
) -> int:
    """ROLL-1: rolls against a number, and gives the total."""
    roll = roll_check(play, effects)
    play.tell(
        Checked(
            actor=actor,
            target=target,
            purpose=purpose,
            roll=roll,
            against=dc,
            against_from=against_from,
            success=roll.total >= dc,
            rule=rule,
        )
    )
    return roll.total


def _draw(play: Play) -> Die:
    options = play.game.options
    if options.randomiser == "d20":
        return Die(20, play.dice.roll(20))
    deck, drawn = options.deck, play.game.drawn
    left = sorted(set(range(len(deck))) - set(drawn))
    if not left:
        left, drawn = list(range(len(deck))), ()
    if isinstance(play.dice, ScriptedDice):
        value = play.dice.take("a card")
        if value not in deck:
            raise ScriptError(f"The dice give {value} for a card, and the deck has none.")
        card = next((card for card in left if deck[card] == value), deck.index(value))
    else:
        card = left[play.dice.roll(len(left)) - 1]
    play.game = replace(play.game, drawn=(*drawn, card))
    return Die(max(deck), deck[card], card=card)
