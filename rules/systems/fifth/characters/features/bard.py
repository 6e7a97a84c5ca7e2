"""The Bard and the College of Lore."""

from rules.systems.fifth.characters.features.parts import (
    ANOTHER,
    MINUTE,
    SELF,
    Parts,
    for_a_slot,
    gives,
    lasting,
    upon,
)
from rules.systems.fifth.characters.making import Making
from rules.systems.fifth.model.feature import Feature
from rules.systems.fifth.model.needs import Need
from rules.systems.fifth.model.outcomes import Alter, End
from rules.systems.fifth.model.using import Aim, Moment, Trigger

INSPIRATION = "Bardic Inspiration"
_FAILURES: dict[Moment, str] = {"miss": "attack", "fails_save": "save", "fails_check": "check"}


def _die(making: Making) -> str:
    return f"1d{making.column('Bardic Die')}"


@gives(INSPIRATION)
def _inspiration(making: Making) -> Parts:
    added, text = Alter(how="add", dice=_die(making)), f"Adds {_die(making)} to the failed roll."
    spending = tuple(
        upon(moment, f"Inspired {roll}", added, End(), aim=SELF, text=text)
        for moment, roll in _FAILURES.items()
    )
    yield Feature(
        name=INSPIRATION,
        cost="bonus",
        uses=max(making.modifier("cha"), 1),
        refill="short_rest" if making.has("Font of Inspiration") else "long_rest",
        aim=Aim(range=60),
        needs=(ANOTHER, Need(test="condition", names=(INSPIRATION,), unless=True)),
        outcomes=(lasting("rest", rounds=60 * MINUTE, features=spending),),
    )


@gives("Font of Inspiration")
def _font(making: Making) -> Parts:
    spent = Need(test="lacks_some", of="self", names=(INSPIRATION,))
    yield from for_a_slot(making, "Font of Inspiration", INSPIRATION, needs=(spent,))


@gives("Cutting Words")
def _cutting_words(making: Making) -> Parts:
    less, near = Alter(how="subtract", dice=_die(making)), Aim(range=60, sight=True)
    shared = {"cost": "reaction", "pool": INSPIRATION, "aim": near}
    yield upon(
        "hit",
        "Cutting Words",
        less,
        trigger=Trigger(on="hit", whose="enemy"),
        needs=(Need(test="critical", unless=True),),
        **shared,
    )
    yield upon(
        "passes_check",
        "Cutting Words: Check",
        less,
        trigger=Trigger(on="passes_check", whose="enemy"),
        text=f"Takes {_die(making)} off a check that an enemy has passed.",
        **shared,
    )
    yield upon(
        "taking_damage",
        "Cutting Words: Damage",
        less,
        trigger=Trigger(on="taking_damage", whose="ally"),
        text=f"Takes {_die(making)} off the damage that an ally is about to take.",
        **shared,
    )
