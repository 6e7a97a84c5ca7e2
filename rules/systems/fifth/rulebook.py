"""The rulebook, with a campaign's own choices."""

from importlib.resources import files
from string import Template
from textwrap import indent

from rules.systems.fifth.model.options import Options
from rules.systems.fifth.srd.source import notice


def render(options: Options) -> str:
    """Markdown, in which each rule starts a list item with its id in bold."""
    text = files("rules.systems.fifth").joinpath("rulebook.md").read_text("utf-8")
    return Template(text).substitute(
        notice=indent(notice(), "    "),
        diagonals=options.diagonals,
        screens=", or a creature in the way" if options.creatures_give_cover else "",
        flanking="on" if options.flanking else "off",
        charge="on" if options.charge else "off",
    )
