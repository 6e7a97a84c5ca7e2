"""What a creature perceives, and whom it can attack without seeing."""

from functools import lru_cache
from math import dist
from typing import Literal

from rules.engine.zones import zones_on
from rules.grid.board import Square
from rules.grid.grid import CELL_FEET
from rules.grid.squares import includes
from rules.grid.things import lights_on
from rules.refusal import RefusedError
from rules.sight.light import bears_light, glows_of, lamp_glow, lit_squares, united
from rules.sight.senses import has_clear_line
from rules.state.creature import Senses
from rules.state.footprint import distance
from rules.systems.fifth.granted import grants_of
from rules.systems.fifth.model.creature import Attempt, Creature, Game
from rules.systems.fifth.model.grants import SenseGrant

EARSHOT = 5
"""In feet: so near, an unseen creature that is not hiding is heard."""
LISTENING = 60
"""The same, for one that is Blinded and has only its ears to go by."""


def senses_of(creature: Creature) -> Senses:
    sheet, conditions = creature.sheet, creature.conditions
    feet = {
        "darkvision": sheet.darkvision,
        "blindsight": sheet.blindsight,
        "tremorsense": sheet.tremorsense,
        "truesight": sheet.truesight,
        "see_invisible": 0,
        "devils_sight": 0,
    }
    if creature.effects or SenseGrant in sheet.kit.grants:
        for grant in grants_of(creature, SenseGrant):
            feet[grant.sense] = max(feet[grant.sense], grant.feet)
    return _senses(*feet.values(), "blinded" in conditions, "deafened" in conditions)


@lru_cache(1024)
def _senses(
    dark: int,
    blindsight: int,
    tremor: int,
    true: int,
    invisible: int,
    devil: int,
    blind: bool,
    deaf: bool,
) -> Senses:
    if blind:
        dark = true = invisible = devil = 0
    hearing = 0 if deaf else LISTENING if blind else EARSHOT
    invisible, magical = max(blindsight, true, invisible), max(blindsight, true, devil)
    return Senses(
        in_the_dark=max(dark, magical),
        the_invisible=invisible,
        tremorsense=tremor,
        hearing=hearing,
        blind=blind,
        farthest=max(invisible, tremor, hearing),
        through_fog=blindsight,
        through_darkness=magical,
    )


def light_at(game: Game, square: Square) -> Literal["bright", "dim", "dark"]:
    """SIGHT-4: a light is bright for the first half of its reach."""
    board, size = game.board, game.board.size
    if not board.dark:
        return "bright"
    if not includes(size, lit_squares(game), square):
        return "dark"
    centre = game.grid.centre(square)
    lamps = (one for one in lights_on(board) if 2 * CELL_FEET * dist(one.at, centre) <= one.feet)
    bearers = filter(bears_light, game.creatures.values())
    glows = [lamp_glow(board, one) for one in lamps]
    glows += (glow for one in bearers for glow in glows_of(game, one, one.sheet.torch // 2))
    return "bright" if includes(size, united(glows), square) else "dim"


def sees_dimly(game: Game, creature: Creature) -> bool:
    """Whether the light or a haze where it stands hampers its Perception."""
    zones = (game.zones[id] for id in zones_on(game, creature))
    if any(zone.does.get("terms", {}).get("obscures") == "lightly" for zone in zones):
        return not creature.senses.through_fog
    senses, light = creature.senses, light_at(game, creature.at)
    if senses.through_darkness or light == "bright":
        return False
    return light == "dark" or not senses.in_the_dark


def check_not_charmed_by(attempt: Attempt, target: Creature) -> None:
    if is_charmed_by(attempt.actor, target):
        message = f"{attempt.name} is Charmed by {attempt.call(target)}, and cannot harm them."
        attempt.refuse("invalid_target", message, "CONDITION-2")


def is_charmed_by(creature: Creature, other: Creature) -> bool:
    return "charmed" in creature.conditions and any(
        one.name == "charmed" and one.source == other.id for one in creature.effects
    )


def attack_target(attempt: Attempt, id: str | None, feet: int, rule: str = "ATTACK-1") -> Creature:
    """As `located_target`, for something that would harm it."""
    other = located_target(attempt, id, feet, rule)
    check_not_charmed_by(attempt, other)
    return other


def located_target(attempt: Attempt, id: str | None, feet: int, rule: str | None) -> Creature:
    """A living creature within `feet`, seen or not, whose place is known and not walled off."""
    other = attempt.creature(id)
    if not attempt.forced and not has_clear_line(attempt.game, attempt.actor, other):
        raise RefusedError("not_seen", f"{attempt.name} cannot see that target.", "SIGHT-3")
    if (away := distance(attempt.grid, attempt.actor, other)) > feet:
        message = f"{attempt.call(other)} is {away} ft away; this reaches {feet} ft."
        attempt.refuse("out_of_range", message, rule)
    attempt.check_valid(other, rule)
    return other
