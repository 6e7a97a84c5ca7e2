"""Another program's JSON, in which any value may be missing or of an unexpected type."""

import re
from dataclasses import dataclass

from rules.reading import ReadingError

_LONGEST = 20_000
_MOST_ITEMS = 1000
_NUMBER = re.compile(r"[-+]?\d{1,8}(?:\.\d+)?(?:[eE]\+?0?\d)?(?!d?\d)")


@dataclass(frozen=True, slots=True)
class Node:
    value: object = None
    place: str = ""

    def __getitem__(self, path: str) -> "Node":
        """What is under keys that have full stops between them, or an empty node."""
        value = self.value
        for key in path.split("."):
            value = value.get(key) if isinstance(value, dict) else None
        return Node(value, f"{self.place}.{path}".lstrip("."))

    def __bool__(self) -> bool:
        return bool(self.value)

    @property
    def text(self) -> str:
        """Empty for what is neither text nor a number."""
        return str(self.value)[:_LONGEST].strip() if type(self.value) in (str, int, float) else ""

    @property
    def label(self) -> str:
        """Its text, or that of its `name`."""
        return self.text or self["name"].text or self["Name"].text

    @property
    def number(self) -> int | None:
        """The whole number that it starts with, as in "30 ft.". Dice have none."""
        found = _NUMBER.match(self.text.replace("−", "-").replace(",", ""))
        return int(float(found[0])) if found else None

    def needed(self, called: str, least: int, most: int) -> int:
        """Its number, or a `ReadingError` if it has none in that range."""
        if self.number is None or not least <= self.number <= most:
            raise ReadingError(f"{called} must be a number from {least} to {most:,}", self.place)
        return self.number

    def each(self) -> list["Node"]:
        """The items of a list, or the values of an object."""
        if not isinstance(self.value, list):
            return list(self.keyed().values())
        return [Node(v, f"{self.place}[{at}]") for at, v in enumerate(self.value[:_MOST_ITEMS])]

    def keyed(self) -> dict[str, "Node"]:
        pairs = list(self.value.items())[:_MOST_ITEMS] if isinstance(self.value, dict) else []
        return {key: Node(value, f"{self.place}.{key}") for key, value in pairs}

    def labels(self) -> list[str]:
        """Those of its items, or its own text."""
        return list(filter(None, [self.text, *(each.label for each in self.each())]))

    def numbers(self) -> dict[str, int]:
        found = ((key, each.number) for key, each in self.keyed().items())
        return {key: number for key, number in found if number is not None}
