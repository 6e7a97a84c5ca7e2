"""How an action appears on the action bar."""

from typing import Literal

from msgspec import Struct

Icon = Literal[
    "anchor", "bolt", "book", "bow", "chevrons", "dice", "door", "down", "eye", "flame", "flask",
    "footprints", "grab", "hand", "heart", "hourglass", "leap", "let_go", "mask", "rise", "rotate",
    "search", "shield", "sink", "sparkles", "speech", "sword", "target", "unlink", "up",
    "wall",
]  # fmt: skip


class Look(Struct, frozen=True):
    icon: Icon = "bolt"
    key: str | None = None
    """Such as "c" or "shift+z". Where its buttons are `numbered`, it picks the likeliest."""
    place: Literal["front", "timely", "back", "end"] = "front"
    """Always on the bar; there only while it can be taken; under More; or at the bar's end."""
    numbered: bool = False
    """Each of its buttons takes the next of the keys 1 to 9."""
    explained: bool = False
    """What it does is written above the bar while it is being aimed."""


class Button(Struct, frozen=True, omit_defaults=True):
    """What sets one of an action's buttons apart from its others."""

    id: str
    """The same from one preview to the next."""
    icon: Icon | None = None
    label: str | None = None
    """For the bar, where the offer's own is too long."""
    key: str | None = None
    """Empty for none, where its action has one."""
    place: Literal["front", "timely", "back"] | None = None
