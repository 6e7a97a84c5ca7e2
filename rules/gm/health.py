"""The GM damages or heals several creatures at once."""

from rules.dice.expression import roll_expression
from rules.engine.checks import roll_called
from rules.engine.gm_command import GmCommand, Targets, living
from rules.engine.health import damage, heal, roll_damage
from rules.engine.play import Play
from rules.engine.sheets import dice_faults
from rules.refusal import RefusedError
from rules.state.creature import Call
from rules.state.powers import Save
from rules.state.sheet import DiceText, Label


def _check_dice(text: str) -> None:
    for _, problem in dice_faults("dice", text):
        raise RefusedError("bad_command", problem)


class GmDamage(GmCommand, frozen=True, kw_only=True, tag="gm_damage"):
    """The dice are rolled once. With `save`, each target rolls it at once, in initiative order."""

    targets: Targets
    dice: DiceText
    damage_type: Label = ""
    save: Save | None = None

    def perform(self, play: Play) -> None:
        _check_dice(self.dice)
        targets, save = living(play, self.targets), self.save
        harm = roll_damage(play, None, [(self.dice, self.damage_type.strip())])
        for id in targets:
            saved = bool(save and roll_called(play, id, Call(save.ability, "save", save.dc)))
            if not saved or (save and save.half):
                damage(play, None, id, harm, None, halved=saved)


class GmHeal(GmCommand, frozen=True, kw_only=True, tag="gm_heal"):
    targets: Targets
    dice: DiceText

    def perform(self, play: Play) -> None:
        _check_dice(self.dice)
        targets = living(play, self.targets)
        roll = roll_expression(self.dice, play.dice)
        for id in targets:
            heal(play, None, id, roll.total, roll, None)
