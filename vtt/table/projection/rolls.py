"""A roll with or without the numbers that come from a sheet."""

from rules.host import Roll
from vtt.table.projection.shapes import RollView


def whole_roll(roll: Roll) -> RollView:
    return RollView(
        dice=roll.dice,
        expression=roll.expression,
        modifiers=roll.modifiers,
        edges=roll.edges,
        total=roll.total,
    )


def faces_only(roll: Roll) -> RollView:
    """What anybody at a real table would see of an enemy's check."""
    return RollView(dice=roll.dice, edges=roll.edges)
