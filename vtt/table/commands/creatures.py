"""Placing creatures, and who plays them."""

import re
from typing import Any, ClassVar

import msgspec
from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from rules import Game
from rules.host import (
    PARTY,
    BaseSheet,
    Creature,
    Habit,
    Name,
    Offset,
    RefusedError,
    Square,
    plain,
    refusing_faults,
    with_rollable_dice,
)
from vtt.table.characters.tokens import is_on_show
from vtt.table.commands.base import Id, TableCommand, new_creature_id
from vtt.table.commands.characters import checked_sheet, must_wait, propose
from vtt.table.commands.draft import Draft
from vtt.table.projection.audience import side_of
from vtt.table.state import Scene, SeatNumber

_NUMBERED = re.compile(r"(.+) (\d{1,4})")
_LONGEST_STEM = 74


class Place(TableCommand, frozen=True, kw_only=True, tag="place"):
    sheet: dict[str, Any]
    side: Name
    at: Square
    offset: Offset | None = None
    hidden: bool = False
    id: Id | None = None
    """Left out, it is random."""

    def run(self, draft: Draft) -> None:
        # It copies a bestiary's entry or a token, which an earlier release may have stored.
        with refusing_faults():
            given = with_rollable_dice(draft.table.rules.sheet, self.sheet, "sheet")
        sheet = _numbered(checked_sheet(draft, given), draft.scene().game)
        draft.play(
            {
                "type": "add_creature",
                "id": self.id or new_creature_id(),
                "sheet": msgspec.to_builtins(sheet),
                "side": self.side,
                "at": self.at,
                "offset": self.offset,
                "hidden": self.hidden,
            }
        )


def _numbered(sheet: BaseSheet, game: Game) -> BaseSheet:
    """A second "Goblin" is "Goblin 2" to the GM, and still "Goblin" to its enemies."""
    names = {creature.sheet.name for creature in game.creatures.values()}
    if sheet.name not in names:
        return sheet
    numbered = _NUMBERED.fullmatch(sheet.name)
    stem = (numbered[1] if numbered else sheet.name)[:_LONGEST_STEM]
    number = next(n for n in range(2, len(names) + 3) if f"{stem} {n}" not in names)
    return replace(sheet, name=f"{stem} {number}", alias=sheet.alias or stem)


class Assign(TableCommand, frozen=True, kw_only=True, tag="assign"):
    """With no `seat`, or a GM's, the creature goes back to the GM.

    It is looked for in the scene shown, and then in the others, newest first.
    """

    target: Id
    seat: SeatNumber | None

    def run(self, draft: Draft) -> None:
        owner = draft.owner_for(self.seat)
        _hand_over(draft, self._scene(draft), self.target, owner)

    def _scene(self, draft: Draft) -> Scene:
        table = draft.table
        holding = [
            scene
            for scene in table.scenes.values()
            if not scene.deleted and self.target in scene.game.creatures
        ]
        if draft.scene_id is not None or not holding:
            return draft.scene()
        return max(holding, key=lambda scene: (scene.id == table.shown, scene.serial))


def _hand_over(draft: Draft, scene: Scene, target: str, owner: int | None) -> None:
    after = draft.arrange({"type": "set_owner", "target": target, "owner": owner}, scene.id)
    former = scene.game.creatures[target].owner
    owners = {creature.owner for creature in after.creatures.values()}
    if scene.id == draft.table.shown and former not in owners:
        # Or a player who was lent a monster would go on seeing through all of its side.
        sides = draft.table.sides
        draft.change(sides={seat: side for seat, side in sides.items() if seat != former})


class Claim(TableCommand, frozen=True, kw_only=True, tag="claim"):
    roles: ClassVar = ("player",)
    target: Id

    def run(self, draft: Draft) -> None:
        seat, hero = draft.participant.seat, draft.scene().game.creatures.get(self.target)
        if side_of(draft.table, seat) != PARTY:
            raise RefusedError("forbidden", "Outside the party, only the GM gives out creatures.")
        if hero is None or hero.hidden or hero.side != PARTY:
            raise RefusedError("forbidden", "You can pick only a creature of your own side.")
        if any(effect.summons for effect in hero.effects):
            raise RefusedError("forbidden", "A summoned creature cannot be picked as a hero.")
        if hero.owner not in (None, seat):
            owner = draft.lookups.participant(hero.owner or 0)
            if owner is not None and owner.role == "player":
                raise RefusedError("forbidden", f"{owner.name} already plays {hero.sheet.name}.")
        draft.arrange({"type": "set_owner", "target": hero.id, "owner": seat})
        draft.announce(f"{draft.participant.name} plays {hero.sheet.name}.", sides=(hero.side,))


class GiveBack(TableCommand, frozen=True, kw_only=True, tag="give_back"):
    """A player gives up a creature of theirs: a hero for anybody to pick, or else to the GM."""

    roles: ClassVar = ("player",)
    actor: Id

    def run(self, draft: Draft) -> None:
        creature = draft.creature(self.actor)
        _hand_over(draft, draft.scene(), creature.id, None)
        text = f"{draft.participant.name} gives back {creature.sheet.name}."
        draft.announce(text, sides=(creature.side,))


class EditSheet(TableCommand, frozen=True, kw_only=True, tag="edit_sheet"):
    roles: ClassVar = ("gm", "player")
    actor: Id
    sheet: dict[str, Any]

    def run(self, draft: Draft) -> None:
        if draft.participant.role != "gm" and not draft.table.settings.players_edit_sheets:
            raise RefusedError("forbidden", "The GM has not allowed players to edit their sheets.")
        creature = draft.creature(self.actor)
        sheet = checked_sheet(draft, self.sheet, creature.sheet)
        if creature.character and must_wait(draft):
            propose(draft, creature.character, sheet)
            return
        _rewrite(draft, creature, sheet)
        is_seen = not creature.hidden and is_on_show(draft.table, draft.scene())
        sides = (creature.side,) if is_seen else ()
        draft.announce(f"{draft.participant.name} edits the sheet of {sheet.name}.", sides)


class SetHabits(TableCommand, frozen=True, kw_only=True, tag="set_habits"):
    roles: ClassVar = ("gm", "player")
    actor: Id
    reactions: Habit | UnsetType | None = UNSET
    yields: Habit | UnsetType | None = UNSET
    habits: dict[Name, Habit] | UnsetType = UNSET
    """By the name of a feature, in a system whose sheets have them."""

    def run(self, draft: Draft) -> None:
        creature = draft.creature(self.actor)
        habits = {name: getattr(self, name) for name in ("reactions", "yields", "habits")}
        given = {name: habit for name, habit in habits.items() if habit is not UNSET}
        sheet = checked_sheet(draft, plain(creature.sheet) | given, creature.sheet)
        _rewrite(draft, creature, sheet)


def _rewrite(draft: Draft, creature: Creature, sheet: BaseSheet) -> None:
    edit = {"type": "edit_creature", "target": creature.id, "sheet": msgspec.to_builtins(sheet)}
    draft.arrange(edit)
