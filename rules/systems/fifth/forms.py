"""A creature that a spell has given another's statistics. Its own sheet is kept inside the new."""

from msgspec.structs import replace

from rules.combat.places import make_room
from rules.engine.sheets import read_sheet
from rules.state.storing import plain
from rules.systems.fifth.model.creature import Creature, Play
from rules.systems.fifth.model.sheet import Sheet

_KEPT = (
    "name", "character", "type", "alignment", "max_health", "hit_dice", "xp",
    "reactions", "habits", "tactics",
)  # fmt: skip


def true_sheet(creature: Creature) -> Sheet:
    stored = creature.sheet.true_form
    return read_sheet(Sheet, stored) if stored else creature.sheet


def take_form(play: Play, id: str, form: Sheet) -> None:
    own = true_sheet(play[id])
    kept = {name: getattr(own, name) for name in _KEPT}
    # So that what it has spent stays spent, and a rest restores it.
    counters = tuple(pool for pool in own.pools if pool.name not in {x.name for x in form.pools})
    sheet = replace(form, **kept, counters=(*form.counters, *counters)[:40], true_form=plain(own))
    play.change(id, sheet=sheet)
    make_room(play, id)


def take_true_form(play: Play, id: str) -> None:
    """The form's Temporary Hit Points go with it."""
    if play[id].sheet.true_form:
        play.change(id, sheet=true_sheet(play[id]), temp_health=0)
        make_room(play, id)
