"""Read other programs' JSON, which is not always of the types that they mean."""

from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta

from rules.host import convert

Number = Annotated[float, Meta(ge=-1e9, le=1e9)]
T = TypeVar("T")


def leniently(data: object, kind: type[T]) -> T:
    """`data` as a `kind`, taking "12" for 12, or a `ReadingError` at its first fault."""
    try:
        return msgspec.convert(data, kind, strict=False)
    except (msgspec.ValidationError, UnicodeError):
        return convert(data, kind)  # Raises, and says why in plain words.
