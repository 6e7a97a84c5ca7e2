"""The GM calls for a check or a save, or withdraws the call."""

from random import Random
from typing import Literal

from rules.dice.sources import RandomDice
from rules.engine.checks import roll_called, same_name
from rules.engine.gm_command import GmCommand, Targets, check_ids, living
from rules.engine.play import Play
from rules.events import Overruled
from rules.refusal import RefusedError
from rules.state.creature import Call
from rules.state.sheet import Bonus, Name

MOST_CALLS = 10


def _is_for(call: Call, ability: str, kind: str) -> bool:
    return call.kind == kind and same_name(call.ability, ability)


def _in_words(call: Call) -> str:
    """Such as "the First aid check"."""
    name = call.ability.replace("_", " ")
    return f"the {name[:1].upper()}{name[1:]} {call.kind}"


class GmCall(GmCommand, frozen=True, kw_only=True, tag="gm_call"):
    """A player's creature waits for its player to roll. The rest roll at once.

    In `secret` everybody rolls at once, and only the GM is told.
    """

    targets: Targets
    ability: Name
    kind: Literal["check", "save"] = "check"
    dc: Bonus | None = None
    secret: bool = False

    def perform(self, play: Play) -> None:
        call, targets = Call(self.ability, self.kind, self.dc), living(play, self.targets)
        played = [id for id in targets if play[id].owner is not None and not play[id].hidden]
        can_answer = "check" in play.system.commands and play.game.options.uses("check")
        asked = played if can_answer and not self.secret else []
        for id in asked:
            # A trial that is thrown away, so that what cannot be rolled is refused to the GM now.
            roll_called(Play(play.game, RandomDice(Random(0)), witnessed=False), id, call)
            others = (one for one in play[id].calls if not _is_for(one, self.ability, self.kind))
            if len(calls := (*others, call)) > MOST_CALLS:
                raise RefusedError("too_many", f"The limit is {MOST_CALLS} calls on one creature.")
            play.change(id, calls=calls)
            play.tell(Overruled(target=id, what=f"calls for {_in_words(call)} from"))
        for id in targets:
            if id not in asked:
                roll_called(play, id, call, secret=self.secret, final=False)


class GmEndCalls(GmCommand, frozen=True, kw_only=True, tag="gm_end_calls"):
    """Withdraws one call from them or, without `ability`, all."""

    targets: Targets
    ability: Name | None = None
    kind: Literal["check", "save"] = "check"

    def perform(self, play: Play) -> None:
        check_ids(play, self.targets)
        for id in self.targets:
            for call in play[id].calls:
                if self.ability is None or _is_for(call, self.ability, self.kind):
                    play.change(id, calls=tuple(one for one in play[id].calls if one != call))
                    what = f"withdraws {_in_words(call)} of"
                    play.tell(Overruled(target=id, what=what))
