"""ROLL-3: the Strength contest of a Grapple or a Push."""

from rules.engine.checks import roll_check, skill
from rules.engine.modifiers import defences_of, total_of
from rules.events import Checked, Modifier
from rules.systems.sightline.knacks.circumstances import Case
from rules.systems.sightline.knacks.numbers import contest_bonuses
from rules.systems.sightline.state import Play


def contest(play: Play, actor: str, target: str, purpose: str, rule: str) -> Checked:
    game, starter, resister = play.game, play[actor], play[target]
    defences = *defences_of(game.options, resister), *contest_bonuses(Case(game, resister, starter))
    bonuses = [skill(starter, "strength"), *contest_bonuses(Case(game, starter, resister))]
    roll = roll_check(play, actor, purpose, bonuses)
    if play.game.options.manoeuvres == "cmd":
        opposed, parts = None, (Modifier("CMD", resister.sheet.cmd), *defences)
    else:
        own = [skill(resister, "strength"), *defences]
        opposed, parts = roll_check(play, target, "resist", own), ()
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
