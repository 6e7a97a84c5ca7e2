"""The built-in game systems, a package each. None imports another."""

BUILT_IN = {
    "sightline": "rules.systems.sightline:SYSTEM",
    "fifth": "rules.systems.fifth.system:SYSTEM",
    "free": "rules.systems.free:SYSTEM",
}
"""Where each is defined. The first is the default."""
