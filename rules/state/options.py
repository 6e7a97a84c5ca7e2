"""A campaign's options and fixed numbers."""

from typing import Literal

from msgspec import Struct


class Options(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    preset: Literal["standard", "charger", "void"] = "standard"
    diagonals: Literal["equal", "alternating"] = "equal"
    footprints: Literal["listed", "square"] = "listed"
    randomiser: Literal["d20", "cards"] = "d20"
    actions_per_turn: int = 2
