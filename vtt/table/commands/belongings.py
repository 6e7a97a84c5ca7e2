"""A character's gear, money and notes. Each command changes one thing, so none undoes another."""

from typing import Annotated, ClassVar

from msgspec import UNSET, Meta, UnsetType

from rules.host import Name, RefusedError
from vtt.table.characters.merging import merged_text
from vtt.table.commands.base import Id, TableCommand, within_limit
from vtt.table.commands.characters import change_character, character_for
from vtt.table.commands.draft import Draft
from vtt.table.state import (
    MOST_COINS,
    MOST_GEAR,
    MOST_OF_A_THING,
    NOTES_LENGTH,
    Item,
    ItemNote,
    Notes,
)

Step = Annotated[int, Meta(ge=-MOST_OF_A_THING, le=MOST_OF_A_THING)]


def _counted(had: int, by: int, what: str) -> int:
    if had + by < 0:
        raise RefusedError("invalid_target", f"There is not enough: {what} is at {had:,}.")
    within_limit(had + by, MOST_OF_A_THING, "of one thing")
    return had + by


class PutGear(TableCommand, frozen=True, kw_only=True, tag="put_gear"):
    """Adds the `item`, or changes what is given of it. `by` is added to its count, from 0."""

    roles: ClassVar = ("gm", "player")
    character: Id
    item: Id
    name: Name | None = None
    note: ItemNote | UnsetType = UNSET
    by: Step = 0

    def run(self, draft: Draft) -> None:
        gear = character_for(draft, self.character).gear
        old = gear.get(self.item) or (Item(self.name, 0) if self.name else None)
        if old is None:
            raise RefusedError("invalid_target", "That item is no longer there.")
        note = old.note if self.note is UNSET else self.note
        item = Item(self.name or old.name, _counted(old.count, self.by, old.name), note)
        within_limit(len(gear.keys() | {self.item}), MOST_GEAR, "items of gear")
        change_character(draft, self.character, gear=gear | {self.item: item})


class RemoveGear(TableCommand, frozen=True, kw_only=True, tag="remove_gear"):
    roles: ClassVar = ("gm", "player")
    character: Id
    item: Id

    def run(self, draft: Draft) -> None:
        gear = character_for(draft, self.character).gear
        left = {key: item for key, item in gear.items() if key != self.item}
        change_character(draft, self.character, gear=left)


class ChangeMoney(TableCommand, frozen=True, kw_only=True, tag="change_money"):
    """Adds `by` to a coin, whatever the case of its name. One that reaches 0 is dropped."""

    roles: ClassVar = ("gm", "player")
    character: Id
    coin: Name
    by: Step

    def run(self, draft: Draft) -> None:
        money = dict(character_for(draft, self.character).money)
        coin = min((c for c in money if c.casefold() == self.coin.casefold()), default=self.coin)
        if left := _counted(money.pop(coin, 0), self.by, coin):
            money[coin] = left
        within_limit(len(money), MOST_COINS, "kinds of coin")
        change_character(draft, self.character, money=money)


class WriteNotes(TableCommand, frozen=True, kw_only=True, tag="write_notes"):
    """With `base`, the notes as they were opened, lines that others have added since are kept."""

    roles: ClassVar = ("gm", "player")
    character: Id
    text: Notes
    base: Notes | None = None

    def run(self, draft: Draft) -> None:
        character = character_for(draft, self.character)
        seat, text = character.creature.owner or 0, self.text
        if self.base is not None:
            text = merged_text(self.base, text, character.notes.get(seat, ""))
        within_limit(len(text), NOTES_LENGTH, "characters of notes")
        notes = {key: each for key, each in (character.notes | {seat: text}).items() if each}
        change_character(draft, self.character, notes=notes)
