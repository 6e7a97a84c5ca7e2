"""The Beasts that a Druid may become."""

from fractions import Fraction

from rules.engine.builder import BuildOption
from rules.systems.fifth.characters.making import Making
from rules.systems.fifth.characters.tables import at
from rules.systems.fifth.srd.source import records

USUAL_FORMS = ("Wolf", "Riding Horse", "Spider", "Rat")
"""Those that it knows until it has chosen."""
_FAVOURITES = ("Brown Bear", "Dire Wolf", "Black Bear", *USUAL_FORMS)


def choose_forms(making: Making) -> None:
    if making.level < 2:
        return
    most = Fraction(at({2: 1, 4: 2, 8: 4}, making.level), 4)
    options = [
        BuildOption(name, f"Challenge {beast['cr']} · AC {beast['ac']}")
        for name, beast in records("creatures").items()
        if beast["creature_type"] == "beast"
        and Fraction(beast["cr"]) <= most
        and (making.level >= 8 or "fly" not in beast["speed"])
    ]
    count = at({2: 4, 4: 6, 8: 8}, making.level)
    making.ask(
        "forms",
        "Wild Shape forms",
        options,
        count=count,
        level=2,
        prefer=_FAVOURITES,
        changeable=True,
    )
