"""Saves against a power or a splash weapon (POWER-2)."""

from rules.engine.checks import make_check, skill
from rules.engine.health import Harm, damage
from rules.engine.play import Play
from rules.state.powers import Save


def saves(play: Play, id: str, user: str, save: Save | None) -> bool:
    if save is None:
        return False
    own = [skill(play[id], save.ability)]
    total = make_check(play, id, "save", own, save.dc, "POWER-2", user, "target", save.ability)
    return total >= save.dc


def damage_after_save(
    play: Play, source: str, id: str, harm: Harm, save: Save | None, rule: str, *, saved: bool
) -> None:
    if not saved or (save and save.half):
        damage(play, source, id, harm, rule, halved=saved)
