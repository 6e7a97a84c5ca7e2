"""State as plain data."""

from typing import Any

import msgspec


def plain(value: object) -> Any:
    """`value` exactly as it will be after it has been stored and loaded."""
    return msgspec.json.decode(msgspec.json.encode(value))
