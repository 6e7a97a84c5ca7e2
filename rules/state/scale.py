"""The unit in which a campaign shows distances. They are always kept as 5 to a square."""

from typing import Annotated

from msgspec import Meta, Struct

from rules.grid.grid import CELL_FEET


class Scale(Struct, frozen=True, forbid_unknown_fields=True):
    unit: Annotated[str, Meta(min_length=1, max_length=20, title="Unit")] = "ft"
    per_square: Annotated[float, Meta(ge=0.01, le=100_000, title="One square is")] = 5

    def words(self, feet: float) -> str:
        """A kept distance as the campaign says it, such as "4.5 m"."""
        figure = f"{feet / CELL_FEET * self.per_square:.2f}".rstrip("0").rstrip(".")
        return f"{figure} {self.unit}"


IN_FEET = Scale()
