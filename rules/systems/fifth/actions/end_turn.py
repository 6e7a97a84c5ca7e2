"""The end of a turn: what effects do then, legendary actions, and the next turn."""

from rules.actions import end_turn as shared
from rules.engine.conditions import can
from rules.engine.pools import left_in
from rules.engine.previews import Choice, PromptText
from rules.engine.step import Reply, Step
from rules.engine.turns import next_turn
from rules.state.order import in_initiative_order
from rules.systems.fifth.model.creature import Attempt, Play
from rules.systems.fifth.model.sheet import LEGENDARY
from rules.systems.fifth.resolving.command import LEGENDARY_PROMPT
from rules.systems.fifth.resolving.paying import is_noted, note
from rules.systems.fifth.resolving.upkeep import CLOSED, closing_steps


class EndTurn(shared.EndTurn, frozen=True, kw_only=True, tag="end_turn"):
    def begin(self, play: Play, attempt: Attempt) -> None:  # type: ignore[override]
        game = play.game
        turn = game.combat and game.combat.turn
        if turn is None or turn not in game.creatures or game.prompt or play.stack:
            next_turn(play)
            return
        steps = closing_steps(play, turn)
        if game.options.legendary_prompts:
            legends = (one for one in game.creatures.values() if one.sheet.legendary)
            steps += (Legend(actor=one.id) for one in in_initiative_order(game, legends))
        if steps:
            note(play, CLOSED)
            play.push(*steps, Pass(actor=turn))
        else:
            next_turn(play)


class Pass(Step, kw_only=True, tag="pass"):
    def run(self, play: Play) -> None:
        if play.game.combat and play.game.combat.turn == self.actor:
            next_turn(play)


class Legend(Step, kw_only=True, tag="legend"):
    """FEATURE-4: play waits while the actor takes a legendary action, by the usual commands."""

    def run(self, play: Play) -> None:
        legend, combat = play[self.actor], play.game.combat
        if not (combat and combat.turn != self.actor and self.actor in combat.order):
            return
        is_due = left_in(legend, LEGENDARY) and not is_noted(play.game, f"legendary:{self.actor}")
        is_wanted = legend.sheet.habits.get(LEGENDARY) != "never" and can(legend, "act")
        if is_wanted and (is_due or legend.owed):
            play.ask(self, LEGENDARY_PROMPT)

    def question(self, actor: str, subject: str) -> PromptText:
        return PromptText(
            title="Legendary action",
            text=f"A turn has ended. Pick a legendary action for {actor}, or let play go on.",
            choices=(Choice("Go on", accept=False),),
            rule="FEATURE-4",
        )

    def replied(self, play: Play, attempt: Attempt, reply: Reply) -> None:
        play.change(self.actor, owed=())
