"""Short and Long Rests, and spending Hit Dice."""

from collections.abc import Iterable
from typing import Self

from rules.dice.expression import roll_expression
from rules.engine.action import Action
from rules.engine.effects import afflict
from rules.engine.health import heal
from rules.engine.looks import Look
from rules.engine.marks import unmark
from rules.engine.pools import left_in
from rules.state.sheet import Refill
from rules.systems.fifth.conditions import set_exhaustion
from rules.systems.fifth.model.creature import Attempt, Play
from rules.systems.fifth.model.sheet import HIT_DICE


def finish_rest(play: Play, id: str, rest: Refill) -> None:
    """One at 0 Hit Points cannot rest, but a Stable one comes round in the hours of a long one."""
    rester = play[id]
    if not rester.health:
        if rest == "long_rest" and "stable" in rester.conditions:
            heal(play, id, id, 1, None, "DYING-3")
    elif rest == "long_rest":
        unmark(play, id, "resting")
        set_exhaustion(play, id, rester.exhaustion - 1)
        if (lost := rester.sheet.max_health - rester.health) > 0:
            heal(play, id, id, lost, None, "REST-1")
    elif rester.health < rester.max_health and left_in(rester, HIT_DICE):
        afflict(play, id, "resting")


class SpendHitDie(Action, frozen=True, kw_only=True, tag="hit_die"):
    label = "Spend a Hit Die"
    look = Look("heart", "shift+i", "timely")
    about = "Roll a Hit Die, add your Constitution modifier, and regain that many Hit Points."
    rule = "REST-2"
    verb = "spends a Hit Die"
    actions_taken = 0
    may_respond = False

    def check_state(self, attempt: Attempt) -> None:
        super().check_state(attempt)
        if attempt.game.combat or "resting" not in attempt.actor.conditions:
            message = (
                f"{attempt.name} can spend Hit Dice only when hurt, straight after a Short Rest."
            )
            attempt.refuse("condition", message, self.rule)

    def spends(self, attempt: Attempt) -> dict[str, int]:
        return {HIT_DICE: 1}

    @classmethod
    def variants(cls, attempt: Attempt) -> Iterable[Self]:
        return [cls(actor=attempt.actor.id)] if "resting" in attempt.actor.conditions else ()

    def begin(self, play: Play, attempt: Attempt) -> None:
        sheet = play[self.actor].sheet
        play.tell(self.declaration())
        roll = roll_expression(f"1d{sheet.hit_die()[1]}{sheet.modifier('con'):+}", play.dice)
        heal(play, self.actor, self.actor, max(roll.total, 1), roll, self.rule)
        if not left_in(play[self.actor], HIT_DICE):
            unmark(play, self.actor, "resting")
