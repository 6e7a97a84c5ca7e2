"""Checks, by die or by card."""

from collections.abc import Iterable
from typing import Literal

from msgspec.structs import replace

from rules.dice import ScriptedDice, ScriptError
from rules.engine.conditions import Blow, Factor
from rules.engine.modifiers import collect, kinds_of, lean_of, split, total_of, use_up
from rules.engine.play import Play
from rules.events import Checked, Die, Modifier, Roll
from rules.state.creature import Call, Creature
from rules.state.options import BaseOptions

DcSource = Literal["rules", "target", "gm"]
"""Whose number a check is against, which decides who is told it."""

_D20 = tuple(range(1, 21))


def skill(creature: Creature, *names: str) -> Modifier:
    """The best of the creature's modifiers with these names."""
    listed = {_key(name): value for name, value in sorted(creature.sheet.named_numbers().items())}
    best = max(map(_key, names), key=lambda name: listed.get(name, 0))
    return Modifier(best.title(), listed.get(best, 0))


def same_name(one: str, other: str) -> bool:
    """Whether two names on a sheet differ only in case and underscores."""
    return _key(one) == _key(other)


def _key(name: str) -> str:
    return name.replace("_", " ").casefold()


def faces(options: BaseOptions) -> tuple[int, ...]:
    return options.deck if options.randomiser == "cards" else _D20


def roll_check(
    play: Play,
    id: str,
    purpose: str,
    own: Iterable[Factor],
    *,
    ability: str | None = None,
    blow: Blow | None = None,
) -> Roll:
    """Rolls for the creature, with `own` and all else that `collect` finds. It tells nobody."""
    modifiers, edges = split(collect(play[id], purpose, own, ability=ability, blow=blow))
    lean = lean_of(edges)
    dice = [_draw(play) for _ in range(2 if lean else 1)]
    kept = max(range(len(dice)), key=lambda index: lean * dice[index].value)
    shown = tuple(replace(die, kept=index == kept) for index, die in enumerate(dice))
    use_up(play, id, kinds_of(purpose))
    if blow:
        use_up(play, blow.target.id, ("defence",))
    return Roll(shown, dice[kept].value + total_of(modifiers), modifiers, edges)


def natural(roll: Roll) -> int:
    return next(die.value for die in roll.dice if die.kept)


def make_check(
    play: Play,
    id: str,
    purpose: str,
    modifiers: Iterable[Factor],
    dc: int,
    rule: str | None,
    target: str | None = None,
    against_from: DcSource = "rules",
    ability: str | None = None,
) -> int:
    """Rolls against a number, tells the table, and gives the total (ROLL-1)."""
    roll = roll_check(play, id, purpose, modifiers, ability=ability)
    return tell_check(play, id, purpose, roll, dc, rule, target, against_from).roll.total


def tell_check(
    play: Play,
    actor: str,
    purpose: str,
    roll: Roll,
    dc: int,
    rule: str | None,
    target: str | None = None,
    against_from: DcSource = "rules",
    *,
    can_succeed: bool = True,
) -> Checked:
    """Judges a roll against a number, and tells the table. `purpose` picks the log's words."""
    checked = Checked(
        actor=actor,
        target=target,
        purpose=purpose,
        roll=roll,
        against=dc,
        against_from=against_from,
        success=can_succeed and roll.total >= dc,
        rule=rule,
    )
    play.tell(checked)
    return checked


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


def roll_called(
    play: Play, id: str, call: Call, *, secret: bool = False, final: bool = True
) -> bool | None:
    """Rolls a check or a save by name, and tells the table or, in `secret`, only the GM.

    Says whether it succeeds; None where nothing judges it. A secret roll leaves alone the effects
    that are for the next roll, since their going would give it away. Unless it is `final`, the
    system may go on to change the result.
    """
    effects = play[id].effects
    if secret:
        play.change(id, effects=tuple(one for one in effects if one.until != "next_roll"))
    checked = play.system.answer_call(play, id, call)
    if secret:
        play.change(id, effects=effects)
    play.tell(replace(checked, secret=secret))
    if checked.success is not None and not (final or secret):
        play.system.call_judged(play, id, checked)
    return checked.success
