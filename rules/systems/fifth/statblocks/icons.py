"""Chooses a built-in picture for a monster. The client's build ships those in `icons.json`."""

import json
import re
from functools import cache
from importlib.resources import files


def icon_for(name: str, type: str) -> str:
    """The first picture whose words are in its name, or else the one for its creature type."""
    words = " ".join(re.findall(r"[a-z]+", name.lower()))
    icons = _icons()
    for wanted, icon in icons["names"].items():
        if re.search(rf"\b({wanted})s?\b", words):
            return icon
    return icons["types"].get(type, icons["types"]["monstrosity"])


@cache
def _icons() -> dict[str, dict[str, str]]:
    found: dict[str, dict[str, str]] = json.loads((files(__package__) / "icons.json").read_bytes())
    return found
