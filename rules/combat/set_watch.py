"""WATCH-1: declaring a trigger and a response."""

from difflib import get_close_matches
from typing import Any, ClassVar

from rules.combat.tactical import Attempt, Play, TacticalCreature
from rules.combat.triggers import Trigger, Watch
from rules.combat.watching import check_trigger
from rules.engine.action import Action, parse_action
from rules.engine.judging import check_in_use
from rules.engine.marks import mark
from rules.grid import on_board
from rules.refusal import RefusedError
from rules.state.storing import plain

_MEANT = {
    "hostile": ("hostile", "hostiles", "enemy", "enemies", "foe", "foes", "opponent", "monsters"),
    "anyone": ("anyone", "any", "anybody", "all", "everyone", "everybody", "someone", "somebody"),
}
_GROUPS = ("ally", "allies", "friend", "friends", "friendly", "party", "neutral")


class SetWatch(Action, frozen=True, kw_only=True):
    """A system gives it a tag and its words."""

    trigger: Trigger | None = None
    response: dict[str, Any] | None = None

    rule = "WATCH-1"
    aim = "form"
    order = 5
    needs_combat = True
    may_respond = False
    condition: ClassVar[str]
    """That of a creature whose response is set."""
    limits: ClassVar[str]
    """The refusal of a response that cannot be readied."""

    def lacking(self) -> str | None:
        return "trigger" if self.trigger is None else "response" if self.response is None else None

    def check_form(self, attempt: Attempt) -> None:
        if self.trigger is None or self.response is None:
            return
        check_trigger(self.trigger)
        if not attempt.responding:
            # Checked again on the true game, it would tell of creatures that are not known.
            _check_who(attempt, self.trigger.who)
        response = parse_action(self.response, attempt.actor)
        if response.may_respond:
            check_in_use(attempt, response)
        if not response.can_respond(attempt):
            raise RefusedError("bad_command", self.limits, "WATCH-3")
        marked = (*self.trigger.squares, getattr(response, "square", None))
        if not all(on_board(attempt.game.board, square) for square in marked if square):
            raise RefusedError("bad_command", "A marked square is off the map.", "WATCH-2")
        if response.aim != "path" and (field := response.aimed_at(self.actor).lacking()):
            raise RefusedError("bad_command", f'That response needs a "{field}".', "WATCH-3")

    def check_state(self, attempt: Attempt) -> None:
        attempt.need("act", *self.needs, rule="WATCH-6")

    def check(self, attempt: Attempt) -> None:
        attempt.check_lacks(self.condition, self.rule)

    def perform(self, play: Play) -> None:
        assert self.trigger and self.response
        response = plain(parse_action(self.response, play[self.actor]))
        del response["actor"]
        response.pop("path", None)
        mark(play, self.actor, self.condition, watch=Watch(self.trigger, response))


def _check_who(attempt: Attempt, who: str) -> None:
    """A creature out of sight may be watched for, so an unknown id cannot be refused as such.

    What is refused is a slip for something else that the side does know.
    """
    known = attempt.game.creatures
    if who in _MEANT or who in known:
        return
    word = who.strip().casefold()
    meant = [id for id, one in sorted(known.items()) if word in _names(attempt, one)]
    meant += (key for key, words in _MEANT.items() if word in words)
    if word.isalpha():
        meant += get_close_matches(word, _MEANT, 1, 0.8)
    if meant or word in (*_GROUPS, *(one.side.casefold() for one in known.values())):
        hint = f' Did you mean "{meant[0]}"?' if meant else ""
        message = f'"who" is "hostile", "anyone" or one creature\'s id, not "{who}".{hint}'
        raise RefusedError("bad_command", message, "WATCH-2")


def _names(attempt: Attempt, creature: TacticalCreature) -> tuple[str, str]:
    return creature.id.casefold(), attempt.call(creature).casefold()
