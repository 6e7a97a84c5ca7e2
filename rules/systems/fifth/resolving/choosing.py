"""A choice that comes up while a feature is being carried out, such as where an orb leaps."""

from collections.abc import Iterable
from typing import ClassVar

from msgspec.structs import replace

from rules.combat.reacting import habit_of
from rules.engine.previews import Choice, PromptText
from rules.engine.step import Reply, Step
from rules.events import Declared
from rules.sight import sees
from rules.state.footprint import distance
from rules.state.order import in_initiative_order
from rules.state.sides import hostile
from rules.systems.fifth.barriers import has_total_cover
from rules.systems.fifth.model.creature import Attempt, Creature, Game, Play
from rules.systems.fifth.model.doing import Doing
from rules.systems.fifth.resolving.using import Use

_MOST_BUTTONS = 8


class Choosing(Step, kw_only=True):
    """Its actor is asked, if that is its habit. Otherwise the first option is taken."""

    doing: Doing
    options: tuple[tuple[str, str], ...]
    """Each is what is picked, and the words on its button."""

    asks: ClassVar[str]
    """The question, in which `{}` is the actor."""
    may_decline: ClassVar[bool] = True

    def take(self, play: Play, picked: str) -> None:
        raise NotImplementedError

    def run(self, play: Play) -> None:
        chooser = play[self.actor]
        is_open = len(self.options) + self.may_decline > 1
        if is_open and habit_of(chooser, chooser.sheet.reactions) == "ask":
            play.ask(self, "feature")
        elif self.options:
            self.take(play, self.options[0][0])

    def question(self, actor: str, subject: str) -> PromptText:
        buttons = enumerate(self.options[:_MOST_BUTTONS])
        choices = [Choice(words, True, f"pick {n}" if n else None) for n, (_, words) in buttons]
        choices += [Choice("Nobody", accept=False)] * self.may_decline
        title, text = self.doing.feature.name, self.asks.format(actor)
        return PromptText(title=title, text=text, choices=tuple(choices), rule="FEATURE-3")

    def replied(self, play: Play, attempt: Attempt, reply: Reply) -> None:
        if reply.accept or not self.may_decline:
            self.take(play, self.options[int((reply.choice or "0").split()[-1])][0])


class NextTarget(Choosing, kw_only=True, tag="next_target"):
    """The use begins again, on the creature that is picked."""

    asks = "Whom does {} send it at?"

    def take(self, play: Play, picked: str) -> None:
        if picked in play.game.creatures:
            verb = f"sends {self.doing.feature.name} on"
            play.tell(Declared(actor=self.actor, action="send", verb=verb, rule="FEATURE-1"))
            play.push(
                Use(actor=self.actor, doing=replace(self.doing, targets=(picked,)), phase="begin")
            )


def enemies_near(
    game: Game, chooser: Creature, centre: Creature, feet: int, besides: Iterable[str] = ()
) -> tuple[tuple[str, str], ...]:
    """As options, the standing enemies that it sees within `feet` of `centre`, nearest first."""
    passed_over = set(besides)
    near = [
        one
        for one in in_initiative_order(game, game.creatures.values())
        if one.id not in passed_over and one.health and hostile(chooser, one)
        if distance(game.grid, centre, one) <= feet and sees(game, chooser, one)
        if not has_total_cover(game, centre, one)
    ]
    near.sort(key=lambda one: distance(game.grid, centre, one))
    return tuple((one.id, one.sheet.name) for one in near)
