"""A fault as a sentence for somebody at the table, who sees a form and not its JSON."""

import re

_CALLED = {
    "ac": "AC",
    "cmd": "CMD",
    "dc": "save DC",
    "max_health": "Health",
    "health": "Health",
    "max_grapples": "number that it can hold",
    "fly_speed": "flying speed",
    "swim_speed": "swimming speed",
    "torch": "carried light",
    "bonus": "bonus to hit",
    "count": "number",
    "feet": "distance",
    "at": "position",
    "from": "position",
    "to": "position",
    "markdown": "text",
    "turn_seconds": "turn’s time",
    "square": "size of a square",
    "offset": "grid’s offset",
    "actions": "number of Actions",
    "uses": "number of uses",
    "rounds": "number of rounds",
    **dict.fromkeys(("tags", "traits", "weapons", "powers", "modifiers", "points"), "list of {}"),
}
_PHRASES = (
    (r"^expected .*, got null$", "cannot be empty"),
    (r"^expected a list of (\d+) or more$", r"needs at least \1 entries"),
    (r"^expected (.*?)(, got .*)?$", r"must be \1"),
    (r"^(must be .*?)( or null)$", r"\1"),
    (r"^(must be .*\d)\.0$", r"\1"),
)
_CONTINUES = ("must ", "cannot ", "is ", "has ", "needs ")


def in_plain_words(problem: str, place: str, title: str | None = None) -> str:
    """A `ReadingError` as a sentence, such as "The distance must be a number above 0".

    `title` is what a form calls the field, where that is known.
    """
    if missing := re.fullmatch(r'"(\w+)" is missing', problem):
        place, problem = f"{place}.{missing[1]}", "is missing"
    for pattern, words in _PHRASES:
        problem = re.sub(pattern, words, problem)
    problem = problem.removesuffix(".")
    if subject := f"“{title}”" if title else _subject(place):
        return f"{subject}{'' if problem.startswith(_CONTINUES) else ':'} {problem}."
    if problem.startswith(_CONTINUES):
        return f"That {problem}."
    return f"{problem[:1].upper()}{problem[1:]}."


def _subject(place: str) -> str:
    """What a form calls the field at `place`; empty if the place names no field."""
    steps = re.findall(r"([a-z_]+)(?:\[([^\]]*)\])?", place)
    match steps:
        case [] | [("sheet" | "options", "")]:
            return ""
        case [("options", _), (name, _), *_]:
            return f"“{name}”"
        case [*_, ("modifiers" | "tags" | "traits" as group, index)] if index:
            return f"Each {group.removesuffix('s')}"
    name = steps[-1][0]
    called = "size of the area" if place.endswith("area.feet") else _CALLED.get(name, "{}")
    subject = f"The {called.format(name.replace('_', ' '))}"
    if item := re.search(r"(weapon|power)s\[(\d+)\]\.", place):
        subject += f" of {item[1]} {int(item[2]) + 1}"
    return subject
