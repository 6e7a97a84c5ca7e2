"""ROLL-3: the Strength contest of a Grapple or a Push."""

from rules.combat.attack_roll import defences_of
from rules.engine.checks import roll_check, skill, total_of
from rules.engine.play import Play
from rules.events import Checked, Modifier


def contest(play: Play, actor: str, target: str, purpose: str, rule: str) -> Checked:
    resister = play[target]
    defences = defences_of(play.game.options, resister)
    roll = roll_check(play, [skill(play[actor], "strength")])
    if play.game.options.manoeuvres == "cmd":
        opposed, parts = None, (Modifier("CMD", resister.sheet.cmd), *defences)
    else:
        opposed, parts = roll_check(play, [skill(resister, "strength"), *defences]), ()
    against = opposed.total if opposed else total_of(parts)
    checked = Checked(
        actor=actor,
        target=target,
        purpose=purpose,
        roll=roll,
        against=against,
        against_parts=parts,
        against_from="target",
        opposed=opposed,
        success=roll.total >= against,
        rule=rule,
    )
    play.tell(checked)
    return checked
