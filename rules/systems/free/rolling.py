"""Rolling what is on a sheet: a roll button, a number, or the formula for the turn order."""

from collections.abc import Iterable
from typing import Self

from msgspec.structs import replace

from rules.actions.check import RollCheck
from rules.dice import DiceError
from rules.engine.attempt import AnyAttempt
from rules.engine.looks import Button, Look
from rules.engine.play import AnyPlay
from rules.events import Checked
from rules.refusal import RefusedError
from rules.state.creature import Call
from rules.systems.free.formulas import THIS, Result, folded, roll_formula
from rules.systems.free.values import Entry, entries, entry_named, readable


def roll_for(play: AnyPlay, id: str, formula: str, this: str | None = None) -> Result:
    """Rolls with the creature's values. `this` names the one that `@this` reads."""
    token = play[id]
    values = readable(play.game.options, token)
    if this:
        values[THIS] = values[this]
    try:
        result = roll_formula(formula, play.dice, values)
    except DiceError as error:
        message = f"{token.sheet.name} cannot roll {formula}. {error}"
        raise RefusedError("bad_command", message) from None
    if this is None:
        return result
    used = (replace(m, source=this) if m.source == THIS else m for m in result.roll.modifiers)
    expression = result.roll.expression.replace(f"@{THIS}", f"@{this}")
    return result._replace(roll=replace(result.roll, modifiers=tuple(used), expression=expression))


def roll_named(play: AnyPlay, id: str, name: str) -> tuple[str, Result]:
    """Rolls the button or the number of that name, and gives the sheet's spelling of it."""
    options, token = play.game.options, play[id]
    if button := entry_named(entries(options.rolls, token.sheet.rolls), name):
        return button.name, roll_for(play, id, button.value)
    number = next((n for n in readable(options, token) if folded(n) == folded(name)), None)
    if number is None:
        message = f'{token.sheet.name} has no number or roll called "{name}".'
        raise RefusedError("bad_command", message)
    if not options.number_roll.strip():
        raise RefusedError("bad_command", "This campaign has no formula for rolling a number.")
    return number, roll_for(play, id, options.number_roll, number)


def roll_and_judge(play: AnyPlay, id: str, call: Call) -> Checked:
    """A formula that passes or fails by itself does so. Any other is held to the call's DC."""
    name, (roll, against, success) = roll_named(play, id, call.ability)
    dc = call.dc if against is None else None
    return Checked(
        actor=id,
        purpose=call.kind,
        ability=name,
        roll=roll,
        against=against if dc is None else dc,
        against_from="rules" if dc is None else "gm",
        success=success if dc is None else roll.total >= dc,
    )


class Check(RollCheck, frozen=True, kw_only=True, tag="check"):
    """`ability` names a roll button or a number. It answers a call for that name."""

    any_moment = True
    look = Look("dice", numbered=True)

    @classmethod
    def variants(cls, attempt: AnyAttempt) -> Iterable[Self]:
        options, sheet = attempt.options, attempt.actor.sheet
        rolled = entries(options.rolls, sheet.rolls)
        if options.number_roll.strip():
            numbers = entries(options.numbers, sheet.numbers)
            rolled += [one for one in numbers if not entry_named(rolled, one.name)]
        return [cls(actor=attempt.actor.id, ability=one.name) for one in rolled]

    def _number(self, attempt: AnyAttempt) -> Entry | None:
        """The number that it rolls, unless a roll button has that name."""
        if self._formula(attempt):
            return None
        numbers = entries(attempt.options.numbers, attempt.actor.sheet.numbers)
        return entry_named(numbers, self.ability)

    def _formula(self, attempt: AnyAttempt) -> Entry | None:
        return entry_named(entries(attempt.options.rolls, attempt.actor.sheet.rolls), self.ability)

    def button(self, attempt: AnyAttempt) -> Button:
        button = super().button(attempt)
        return replace(button, place="back") if self._number(attempt) else button

    def describe(self, attempt: AnyAttempt) -> tuple[str, str]:
        if number := self._number(attempt):
            formula = attempt.options.number_roll.replace(f"@{THIS}", str(number.value))
            return self.ability, f"Roll {formula}"
        button = self._formula(attempt)
        return self.ability, f"Roll {button.value if button else self.ability}"

    def begin(self, play: AnyPlay, attempt: AnyAttempt) -> None:
        call = self._call(play[self.actor])
        checked = roll_and_judge(play, self.actor, call or Call(self.ability, "check"))
        play.change(self.actor, calls=tuple(one for one in play[self.actor].calls if one != call))
        play.tell(replace(checked, purpose="dice") if checked.success is None else checked)
