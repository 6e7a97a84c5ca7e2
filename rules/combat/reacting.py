"""Reactions: who can take one, spending it, and offering it by prompt or by habit."""

from typing import Any

from rules.engine.attempt import AnyAttempt
from rules.engine.conditions import can
from rules.engine.play import AnyPlay
from rules.engine.step import Reply, Step
from rules.events import Reacted
from rules.state.creature import Creature
from rules.state.sheet import Habit


def can_react(creature: Creature) -> bool:
    return creature.has_reaction and can(creature, "react")


def spend_reaction(
    play: AnyPlay, id: str, kind: str, subject: str | None, rule: str | None
) -> None:
    """`kind` picks the log's line from the system's `reaction_words`."""
    play.tell(Reacted(actor=id, target=subject, kind=kind, rule=rule))
    if play.game.combat:
        play.change(id, has_reaction=False)


def habit_of(creature: Creature, chosen: Habit | None, unplayed: Habit = "always") -> Habit:
    """The habit on its sheet. With none, a player is asked, and the GM's creature is `unplayed`."""
    return chosen or (unplayed if creature.owner is None else "ask")


class Offer(Step, kw_only=True):
    """Something that the actor may do now: by its habit it does, does not, or is asked."""

    def is_open(self, play: AnyPlay) -> bool:
        """Whether it can still be done."""
        raise NotImplementedError

    def habit(self, play: AnyPlay) -> Habit:
        actor: Any = play[self.actor]
        return habit_of(actor, actor.sheet.reactions)

    def prompt(self) -> tuple[str, str | None]:
        """The prompt's kind, and the creature that it is about."""
        raise NotImplementedError

    def take(self, play: AnyPlay) -> None:
        raise NotImplementedError

    def run(self, play: AnyPlay) -> None:
        habit = self.habit(play)
        if habit == "never" or not self.is_open(play):
            return
        if habit == "always":
            self.take(play)
        else:
            play.ask(self, *self.prompt())

    def replied(self, play: AnyPlay, attempt: AnyAttempt, reply: Reply) -> None:
        if reply.accept and self.is_open(play):
            self.take(play)
