"""WATCH-1: declaring a trigger and a response."""

from rules.combat.set_watch import SetWatch
from rules.engine.looks import Look


class Overwatch(SetWatch, frozen=True, kw_only=True, tag="overwatch"):
    label = "Overwatch"
    look = Look("eye", "o")
    about = (
        "Ready a response, and interrupt the moment that something happens before your next turn."
    )
    verb = "goes on Overwatch"
    needs = ("keep Overwatch",)
    condition = "overwatch"
    limits = "A response costs at most one Action, and is no Charge, Overwatch or Master Action."
