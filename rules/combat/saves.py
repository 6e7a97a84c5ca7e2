"""POWER-2: saves against a power or a splash weapon."""

from rules.combat.health import damage
from rules.conditions import Effect, conditions_of
from rules.engine.checks import make_check, skill
from rules.engine.play import Play
from rules.events import Roll
from rules.state.sheet import Save


def saves(play: Play, id: str, user: str, save: Save | None) -> bool:
    if save is None:
        return False
    effects: list[Effect] = [skill(play[id], save.ability)]
    for condition in conditions_of(play[id]):
        effects.extend(condition.saving(save.ability))
    return make_check(play, id, "save", effects, save.dc, "POWER-2", user, "target") >= save.dc


def damage_after_save(
    play: Play, source: str, id: str, roll: Roll, save: Save | None, rule: str, *, saved: bool
) -> None:
    if not saved:
        damage(play, source, id, roll.total, roll, rule)
    elif save and save.half:
        damage(play, source, id, roll.total // 2, roll, rule)
