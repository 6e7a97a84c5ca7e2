"""The built-in game systems, a package each. None imports another."""

from rules.state.systems import Blurb

BUILT_IN = {
    "sightline": "rules.systems.sightline:SYSTEM",
    "fifth": "rules.systems.fifth.system:SYSTEM",
    "free": "rules.systems.free:SYSTEM",
}
"""Where each is defined. The first is the default."""

FIFTH = Blurb(
    name="fifth",
    title="Fifth edition",
    about="Compatible with fifth edition, and judged by the table: monsters, spells and classes.",
    presets={
        "standard": "The rules as they are written.",
        "tactical": "With two house rules: Flanking, and our own charge.",
    },
    suggested={"legendary_prompts": True},
)
"""Here, so that a list of the games imports nothing of this large one."""
