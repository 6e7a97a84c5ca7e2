"""A character takes loot from a thing beside it."""

from typing import ClassVar

from msgspec.structs import replace

from rules.host import EditThings, Loot, Name, RefusedError, container_for, refusing_faults
from vtt.table.characters.tokens import is_on_show
from vtt.table.commands.base import Id, TableCommand, within_limit
from vtt.table.commands.belongings import ChangeMoney
from vtt.table.commands.characters import change_character, character_for, rewrite_sheet
from vtt.table.commands.draft import Draft
from vtt.table.state import MOST_GEAR, MOST_OF_A_THING, Item

_COINS = {
    spelling: metal
    for metal in ("copper", "silver", "electrum", "gold", "platinum")
    for spelling in (
        f"{metal[0]}p",
        *(metal + noun for noun in ("", " piece", " pieces", " coin", " coins")),
    )
}


class TakeLoot(TableCommand, frozen=True, kw_only=True, tag="take_loot"):
    """Moves all of one `item`, by name, or with none everything, to the actor's gear or money."""

    roles: ClassVar = ("gm", "player")
    actor: Id
    thing: Id
    item: Name | None = None

    def run(self, draft: Draft) -> None:
        scene = draft.scene()
        creature = scene.game.creatures.get(self.actor)
        if creature is None:
            raise RefusedError("invalid_target", "There is no such creature on this scene.")
        draft.refuse_if_paused()
        thing, name = container_for(scene.game, creature, self.thing), creature.sheet.name
        if not creature.character:
            raise RefusedError("invalid_target", f"{name} is not a character, so carries no gear.")
        taken = [each for each in thing.loot or () if self.item in (None, each.name)]
        if not taken:
            gone = f"“{self.item}” is no longer there." if self.item else "There is nothing left."
            raise RefusedError("invalid_target", gone)
        id = creature.character
        others = [one for one in taken if not (_pursed(draft, id, one) or _stowed(draft, id, one))]
        gear = _with(character_for(draft, id).gear, others, draft.seq)
        left = [each for each in thing.loot or () if each not in taken]
        fields = {"loot": [{"name": each.name, "count": each.count} for each in left]}
        draft.arrange(EditThings(change={thing.id: fields}))
        change_character(draft, id, gear=gear)
        is_public = is_on_show(draft.table, scene) and not creature.hidden
        words = ", ".join(f"{one.count:,} × {one.name}" for one in taken)
        draft.announce(
            f"{name} takes {words} from “{thing.name}”.", (creature.side,) if is_public else ()
        )


def _pursed(draft: Draft, id: str, loot: Loot) -> bool:
    """Adds it to the character's money, if it is a usual coin or one that they already hold."""
    name, held = loot.name.casefold(), character_for(draft, id).money
    coin = name if name in map(str.casefold, held) else _COINS.get(name)
    if coin:
        ChangeMoney(character=id, coin=coin, by=loot.count).run(draft)
    return coin is not None


def _stowed(draft: Draft, id: str, loot: Loot) -> bool:
    """Puts it on the character's sheet, if the system has rules for such a thing."""
    builder, creature = draft.table.rules.builder, character_for(draft, id).creature
    with refusing_faults():
        sheet = builder.stow(creature.sheet, loot.name, loot.count) if builder else None
    if sheet is not None:
        rewrite_sheet(draft, id, sheet)
    return sheet is not None


def _with(old: dict[str, Item], taken: list[Loot], seq: int) -> dict[str, Item]:
    """The gear with the loot added. An item joins one of the same name, whatever its case."""
    gear = dict(old)
    for number, loot in enumerate(taken):
        alike = (key for key, item in gear.items() if item.name.casefold() == loot.name.casefold())
        key = min(alike, default=f"loot-{seq}-{number}")
        item = gear.get(key) or Item(loot.name, 0)
        within_limit(item.count + loot.count, MOST_OF_A_THING, "of one thing")
        gear[key] = replace(item, count=item.count + loot.count)
    within_limit(len(gear), MOST_GEAR, "items of gear")
    return gear
