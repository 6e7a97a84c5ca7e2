"""Who sees what, and what each side knows and remembers."""

from rules.sight.exploring import observe, side_sees_door
from rules.sight.known import explored, known, known_to
from rules.sight.seeing import has_line_to, sees, sees_square
from rules.sight.sides import in_sight, side_knows, sides_that_know

__all__ = [
    "explored",
    "has_line_to",
    "in_sight",
    "known",
    "known_to",
    "observe",
    "sees",
    "sees_square",
    "side_knows",
    "side_sees_door",
    "sides_that_know",
]
