"""Heroes for tests."""

from rules.engine.sheets import read_sheet
from rules.systems.sightline import SYSTEM, Sheet


def planned(calling, rank=1, **choices):
    """A build in which all that is not given takes its default."""
    build = {"calling": calling, "rank": rank, "background": choices.pop("background", "")}
    return SYSTEM.builder.plan({"build": build | {"choices": choices}}, ["all"]).sheet["build"]


def sheet_of(build):
    return read_sheet(Sheet, {"name": "Mira", "build": build})


def starter(name):
    """One of the six heroes, as the bestiary has it."""
    sheets = (entry["sheet"] for entry in SYSTEM.starter_bestiary())
    return next(sheet for sheet in sheets if sheet["name"] == name)
