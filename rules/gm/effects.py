"""The GM gives creatures an effect, or ends one."""

from rules.engine.effects import give_from_now, relieve
from rules.engine.gm_command import GmCommand, Targets, check_ids, living
from rules.engine.play import Play
from rules.refusal import RefusedError
from rules.state.effects import EffectTerms
from rules.state.sheet import Name


class GmEffect(GmCommand, frozen=True, kw_only=True, tag="gm_effect"):
    """It replaces an effect of the same name."""

    targets: Targets
    effect: EffectTerms

    def perform(self, play: Play) -> None:
        if self.effect.until == "next_roll" and not self.effect.adjustments:
            raise RefusedError(
                "bad_command", "An effect for the next roll needs a bonus or an edge."
            )
        for id in living(play, self.targets):
            give_from_now(play, id, self.effect)


class GmEndEffect(GmCommand, frozen=True, kw_only=True, tag="gm_end_effect"):
    targets: Targets
    name: Name

    def perform(self, play: Play) -> None:
        check_ids(play, self.targets)
        for id in self.targets:
            relieve(play, id, self.name)
