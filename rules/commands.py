"""Finds every command, so that adding an action is adding a file."""

from importlib import import_module
from pkgutil import iter_modules

from rules import actions, gm
from rules.engine.command import COMMANDS, Command, parse_command
from rules.engine.step import descendants

__all__ = ["COMMANDS", "parse_command"]

for package in (actions, gm):
    for module in iter_modules(package.__path__, f"{package.__name__}."):
        import_module(module.name)

COMMANDS.update(
    (tag, kind)
    for kind in descendants(Command)
    if isinstance(tag := kind.__struct_config__.tag, str)
)
