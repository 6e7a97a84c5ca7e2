"""Reads the examples in the manual."""

import re
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"


def blocks(place, language):
    """The code in a page, or in one section of it, as in `scenarios.md#A build`."""
    page, _, heading = place.partition("#")
    text = (DOCS / page).read_text("utf-8")
    if heading:
        text = text.split(f"# {heading}\n")[1].split("\n#")[0]
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)
