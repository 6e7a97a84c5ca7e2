"""The system itself: what it is made of, and its answers to the engine's hooks."""

from rules import actions as shared_actions
from rules import gm as shared_gm
from rules.engine.system import modules_in
from rules.state.sheet import BaseSheet
from rules.systems.fifth import actions, hooks, resolving
from rules.systems.fifth.basics import PARTS, Basics
from rules.systems.fifth.characters.builder import FifthBuilder
from rules.systems.fifth.model.creature import Creature, Effect
from rules.systems.fifth.model.options import Options
from rules.systems.fifth.model.sheet import Sheet
from rules.systems.fifth.model.terms import ABILITIES, DAMAGE_TYPES, SKILLS


class Fifth(Basics):
    name = "fifth"
    title = "Fifth edition"
    about = "Compatible with fifth edition, and judged by the table: monsters, spells and classes."
    sheet = Sheet
    options = Options
    builder = FifthBuilder()
    creature = Creature
    effect = Effect
    suggested = {**Basics.suggested, "legendary_prompts": True}

    saves = tuple(name.lower() for name in ABILITIES.values())
    checks = (*saves, "initiative", *SKILLS)
    damage_types = DAMAGE_TYPES

    public = ("type",)
    statistics = tuple(
        name
        for name in Sheet.__struct_fields__
        if name not in (*BaseSheet.__struct_fields__, "type", "build", "workings", "tactics")
    )


SYSTEM = Fifth(
    *(one for one in modules_in(shared_actions) if not one.__name__.endswith(".power")),
    *modules_in(shared_gm),
    *PARTS,
    *(module for package in (resolving, hooks, actions) for module in modules_in(package)),
)
