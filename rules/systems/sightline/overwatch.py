"""Overwatch being set off."""

from rules.combat.reacting import spend_reaction
from rules.combat.watching import judged_response, make_response, roused, sets_off
from rules.engine.judging import take
from rules.engine.marks import unmark
from rules.engine.step import Step
from rules.engine.system import Occasion
from rules.refusal import Refusal, RefusedError
from rules.systems.sightline.knacks.numbers import granting, regain_reaction
from rules.systems.sightline.state import Game, Play


class Watching(Step, kw_only=True, tag="watching"):
    """The actor's Overwatch has been set off, and is checked afresh when its moment comes."""

    occasion: Occasion

    def run(self, play: Play) -> None:
        if sets_off(play.game, play[self.actor], self.occasion):
            respond(play, self.actor, self.occasion.subject)


def watchers(game: Game, occasion: Occasion) -> list[Step]:
    return [Watching(actor=one.id, occasion=occasion) for one in roused(game, occasion)]


def respond(play: Play, id: str, subject: str | None) -> Refusal | None:
    """WATCH-7: makes the watcher's response, unless it would be refused."""
    try:
        attempt, action = judged_response(play, id, subject)
    except RefusedError as error:
        if play.game.options.wasted_overwatch:
            unmark(play, id, "overwatch")
        return error.refusal
    if granting(play[id], "extra_reaction"):
        spend_reaction(play, id, "overwatch", subject, "WATCH-4")
        regain_reaction(play, id)
        take(play, attempt, action)
    else:
        make_response(play, attempt, action, subject, "overwatch")
    return None
