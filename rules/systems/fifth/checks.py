"""An ability check against a DC, told to the table."""

from rules.engine.checks import DcSource, tell_check
from rules.events import Checked
from rules.systems.fifth.model.creature import Creature, Play


def best_skill(creature: Creature, *skills: str) -> str:
    return max(skills, key=creature.sheet.named_numbers().__getitem__)


def rolled_check(
    play: Play,
    id: str,
    purpose: str,
    skill: str,
    dc: int,
    rule: str | None,
    target: str | None = None,
    against_from: DcSource = "rules",
) -> Checked:
    """For a `SecondChance` to settle. `purpose` picks the log's words."""
    roll = play.system.roll_ability(play, id, "check", skill)
    return tell_check(play, id, purpose, roll, dc, rule, target, against_from)
