"""What each column of a file holds, where its heading leaves that open and its cells must say."""

from statistics import median
from typing import NamedTuple

from vtt.campaigns.bestiary import cells
from vtt.campaigns.bestiary.columns import Column, Columns
from vtt.campaigns.bestiary.records import Records
from vtt.campaigns.bestiary.shapes import Abilities, Choices
from vtt.campaigns.bestiary.stat_blocks import ABILITIES

_LOW_SCORE = 8
_HIGH_MODIFIER = 10


class Meanings(NamedTuple):
    columns: dict[int, Column]
    """By number, for those that mean something."""
    abilities: Abilities | None
    """What an ability with no sign was taken for, if there is one."""
    warnings: list[str]


def find_meanings(known: Columns, file: Records, choices: Choices) -> Meanings:
    def texts(index: int) -> list[str]:
        given = (cells.unwrap(record.cells.get(index, "")) for record in file.records)
        return [cells.plain(text) for text in given if text]

    columns = {i: column for i, text in enumerate(file.headings) if (column := known.find(text))}
    stated = {column.path for column in columns.values() if not column.unsure}
    abilities, warnings = [], []
    for index, column in columns.items():
        name = column.path[-1]
        if column.unsure and name in ABILITIES:
            abilities.append(index)
        elif column.unsure and name in ("fly", "swim"):
            speed = (f"{name}_speed",)
            if speed not in stated and _are_speeds(texts(index)):
                columns[index] = Column(speed, cells.whole_number)
                warnings.append(f"The column “{name}” was read as a speed, and not as a skill.")

    values = [text for index in abilities if index not in choices.without for text in texts(index)]
    numbers = [number for text in values if (number := cells.unsigned(text)) is not None]
    if not numbers:
        return Meanings(columns, None, warnings)
    some_are_low = 0 in numbers or any(text.startswith("-") for text in values)
    high = max(numbers) >= _HIGH_MODIFIER
    scores = median(numbers) >= _LOW_SCORE or (high and not some_are_low)
    taken_for = choices.abilities or ("scores" if scores else "modifiers")
    if taken_for == "scores":
        columns |= {index: columns[index]._replace(read=cells.score) for index in abilities}
    if not choices.abilities and scores:
        warnings.append("Abilities with no sign were read as scores, so 14 is +2.")
    elif not choices.abilities and (high or not some_are_low):
        warnings.append("Abilities with no sign were read as modifiers, so 3 is +3.")
    return Meanings(columns, taken_for, warnings)


def _are_speeds(texts: list[str]) -> bool:
    """Speeds have no sign, go in fives, and are larger than skills."""
    numbers = [cells.unsigned(text) for text in texts]
    feet = [number for number in numbers if number is not None and number % 5 == 0]
    return len(feet) > len(texts) * 0.9 and max(feet) >= _HIGH_MODIFIER
