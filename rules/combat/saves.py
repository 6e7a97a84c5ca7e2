"""POWER-2: saves against a power or a splash weapon."""

from rules.conditions import Effect, conditions_of
from rules.engine.checks import make_check, skill
from rules.engine.play import Play
from rules.state.sheet import Save


def saves(play: Play, id: str, user: str, save: Save | None) -> bool:
    if save is None:
        return False
    effects: list[Effect] = [skill(play[id], save.ability)]
    for condition in conditions_of(play[id]):
        effects.extend(condition.saving(save.ability))
    return make_check(play, id, "save", effects, save.dc, "POWER-2", user, "target") >= save.dc


def after_save(amount: int, save: Save | None, saved: bool) -> int:
    if not saved:
        return amount
    return amount // 2 if save and save.half else 0
