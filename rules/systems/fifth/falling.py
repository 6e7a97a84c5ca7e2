"""HEIGHT-5: the end of a fall."""

from rules.engine.effects import afflict, expire
from rules.engine.health import roll_damage
from rules.engine.step import Step
from rules.events import Declared, Roll
from rules.systems.fifth.model.creature import Play
from rules.systems.fifth.model.flags import FALLS_GENTLY, effect_with
from rules.systems.fifth.resolving.phased import Phased
from rules.systems.fifth.resolving.triggers import triggered
from rules.systems.fifth.resolving.wounds import Wound


def land(play: Play, id: str, dice: str) -> None:
    harm = tuple(roll_damage(play, None, [(dice, "bludgeoning")]))
    play.push(Plunge(actor=id, harm=harm))


class Plunge(Phased, kw_only=True, tag="plunge"):
    """The actor is on its way down, and a feature may yet slow it."""

    harm: tuple[tuple[Roll, str], ...]

    phases = ("falling", "impact")

    def on_falling(self, play: Play) -> None:
        if not effect_with(play[self.actor], FALLS_GENTLY):
            play.push(*triggered(play, "falling", self.actor))

    def gap(self, play: Play) -> int | None:
        return 0 if effect_with(play[self.actor], FALLS_GENTLY) else None

    def on_impact(self, play: Play) -> None:
        id = self.actor
        if effect := effect_with(play[id], FALLS_GENTLY):
            play.tell(Declared(actor=id, action="land", verb="floats down", rule="HEIGHT-5"))
            expire(play, id, effect)
        else:
            had = play[id].health + play[id].temp_health
            play.push(Wound(actor=id, harm=self.harm), Sprawling(actor=id, had=had))


class Sprawling(Step, kw_only=True, tag="sprawling"):
    had: int
    """Its Hit Points before the fall, temporary ones included."""

    def run(self, play: Play) -> None:
        if play[self.actor].health + play[self.actor].temp_health < self.had:
            afflict(play, self.actor, "prone")
