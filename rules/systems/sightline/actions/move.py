"""Moving, which may provoke attacks (MOVE-6) or be an Overwatch response (WATCH-3)."""

from dataclasses import replace
from typing import ClassVar

from rules.actions.move import Move
from rules.combat.paths import check_path
from rules.combat.reach import Threatened
from rules.combat.travel import Travel
from rules.engine.conditions import can
from rules.engine.previews import Choice, Findings, PromptText
from rules.engine.speed import speed
from rules.engine.step import Reply, Step
from rules.refusal import RefusedError
from rules.state.sheet import Mode
from rules.systems.sightline.provoking import ProvokingTravel
from rules.systems.sightline.state import Attempt, Play
from rules.systems.sightline.threats import Threats, hostiles_that_react


class ProvokingMove(Move, frozen=True, kw_only=True, tag="move"):
    travel: ClassVar[type[Travel]] = ProvokingTravel

    def begin(self, play: Play, attempt: Attempt) -> None:
        if attempt.responding and self.path is None:
            play.push(Reposition(actor=self.actor, mode=self.mode_for(attempt)))
        else:
            super().begin(play, attempt)

    def threats(self, attempt: Attempt, *, open_statistics: bool) -> Threatened:
        return Threats(attempt, hostiles_that_react(attempt), open_statistics=open_statistics)


class Reposition(Step, kw_only=True, tag="reposition"):
    """WATCH-3: movement in response asks the owner for a path."""

    mode: Mode

    def run(self, play: Play) -> None:
        mover = play[self.actor]
        if can(mover, "act") and speed(play.game.options, mover, self.mode):
            play.ask(self, "overwatch_move")

    def question(self, actor: str, subject: str) -> PromptText:
        return PromptText(
            title="Overwatch fires",
            text=f"Pick the square that {actor} moves to.",
            choices=(Choice("Stay put", accept=False),),
            aim="path",
            rule="WATCH-3",
        )

    def explore(self, attempt: Attempt, found: Findings) -> None:
        move = ProvokingMove(actor=self.actor, mode=self.mode)
        move.explore(replace(attempt, responding=True), found)

    def check_reply(self, attempt: Attempt, reply: Reply) -> None:
        if reply.accept:
            if reply.path is None:
                raise RefusedError("bad_command", 'Moving needs a "path".', "WATCH-3")
            check_path(replace(attempt, responding=True), reply.path, self.mode)

    def replied(self, play: Play, attempt: Attempt, reply: Reply) -> None:
        if reply.accept:
            move = ProvokingMove(actor=self.actor, path=reply.path or (), mode=self.mode)
            move.begin(play, replace(attempt, responding=True))
