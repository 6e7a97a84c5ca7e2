"""HEIGHT-5: the end of a fall."""

from rules.engine.effects import afflict
from rules.engine.health import roll_damage
from rules.engine.step import Step
from rules.systems.fifth.model.creature import Play
from rules.systems.fifth.resolving.wounds import Wound


def land(play: Play, id: str, dice: str) -> None:
    harm = tuple(roll_damage(play, None, [(dice, "bludgeoning")]))
    had = play[id].health + play[id].temp_health
    play.push(Wound(actor=id, harm=harm), Sprawling(actor=id, had=had))


class Sprawling(Step, kw_only=True, tag="sprawling"):
    had: int
    """Its Hit Points before the fall, temporary ones included."""

    def run(self, play: Play) -> None:
        if play[self.actor].health + play[self.actor].temp_health < self.had:
            afflict(play, self.actor, "prone")
