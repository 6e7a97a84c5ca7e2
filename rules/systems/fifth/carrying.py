"""One creature inside another, or clinging to it."""

SWALLOWED = "Swallowed"
ATTACHED = "Attached"
"""The effect on a creature that clings to its `source`."""
LATCHED = "Latched on to"
"""The effect on a creature that its `source` clings to."""
