"""Making a character, changing its sheet with or without approval, and who plays it."""

from typing import Annotated, Any, ClassVar

from msgspec import Meta
from msgspec.structs import replace

from rules.host import (
    PARTY,
    BaseSheet,
    Enter,
    RefusedError,
    Square,
    plain,
    read_sheet,
    refusing_faults,
)
from vtt.table.characters.merging import Place, merged, proposed_sheet
from vtt.table.characters.tokens import tokens_in
from vtt.table.commands.base import Id, TableCommand, new_creature_id, within_limit
from vtt.table.commands.draft import Draft
from vtt.table.state import (
    MOST_CHARACTERS,
    MOST_GEAR,
    Character,
    Item,
    Money,
    Notes,
    Proposal,
    SeatNumber,
    Seq,
)

MOST_OF_A_PLAYER = 10


def character_for(draft: Draft, id: str) -> Character:
    """The answer is the same whether the character is another's or does not exist."""
    character, participant = draft.table.characters.get(id), draft.participant
    if participant.role != "gm" and (
        character is None or character.creature.owner != participant.seat
    ):
        raise RefusedError("forbidden", "That character is not yours.")
    if character is None:
        raise RefusedError("invalid_target", "There is no such character.")
    return character


def change_character(draft: Draft, id: str, **fields: Any) -> None:
    characters = draft.table.characters
    draft.change(characters=characters | {id: replace(characters[id], **fields)})


def must_wait(draft: Draft) -> bool:
    """Whether the sender's changes to a sheet need the GM's approval."""
    return draft.participant.role != "gm" and draft.table.settings.approve_changes


def checked_sheet(
    draft: Draft, sheet: dict[str, Any], stored: BaseSheet | None = None
) -> BaseSheet:
    with refusing_faults():
        return read_sheet(draft.table.rules.sheet, sheet, "sheet", stored)


class MakeCharacter(TableCommand, frozen=True, kw_only=True, tag="make_character"):
    """A player's is their own. The GM's is for `seat`, or for nobody yet.

    With `at`, which only the GM may give, it is also put on the scene.
    """

    roles: ClassVar = ("gm", "player")
    sheet: dict[str, Any]
    gear: Annotated[tuple[Item, ...], Meta(max_length=MOST_GEAR)] = ()
    money: Money = {}
    notes: Notes = ""
    seat: SeatNumber | None = None
    at: Square | None = None

    def run(self, draft: Draft) -> None:
        table, participant = draft.table, draft.participant
        if self.at is not None and participant.role != "gm":
            raise RefusedError("forbidden", "Only the GM chooses the square.")
        owner = draft.owner_for(self.seat if participant.role == "gm" else participant.seat)
        within_limit(len(table.characters) + 1, MOST_CHARACTERS, "characters in a campaign")
        if participant.role != "gm":
            own = sum(each.creature.owner == owner for each in table.characters.values())
            within_limit(own + 1, MOST_OF_A_PLAYER, "characters for one player")
        id, sheet, waits = new_creature_id(), checked_sheet(draft, self.sheet), must_wait(draft)
        creature = table.rules.creature(
            id=id, side=PARTY, at=(0, 0), sheet=sheet, health=sheet.max_health, owner=owner
        )
        character = Character(
            system=table.system,
            creature=replace(creature, character=id),
            gear={f"item-{number}": item for number, item in enumerate(self.gear)},
            money=self.money,
            notes={owner or 0: self.notes} if self.notes else {},
            approved=not waits,
            proposal=Proposal(draft.seq, plain(sheet), plain(sheet)) if waits else None,
        )
        draft.change(characters=table.characters | {id: character})
        approval = ", and asks for approval" if waits else ""
        draft.announce(f"{participant.name} makes the character {sheet.name}{approval}.", sides=())
        if self.at is not None:
            draft.play(Enter(creature=character.creature, id=id, at=self.at))


class EditCharacter(TableCommand, frozen=True, kw_only=True, tag="edit_character"):
    """With `base`, the sheet as it was opened, only what differs from that is written.

    A value that somebody else has changed since is a `conflict`, unless `overwrite` is set.
    """

    roles: ClassVar = ("gm", "player")
    character: Id
    sheet: dict[str, Any]
    base: dict[str, Any] | None = None
    overwrite: bool = False

    def run(self, draft: Draft) -> None:
        character, settings = character_for(draft, self.character), draft.table.settings
        gm, stored = draft.participant.role == "gm", character.creature.sheet
        if not (gm or settings.players_edit_sheets or must_wait(draft) or not character.approved):
            raise RefusedError("forbidden", "The GM has not allowed players to edit their sheets.")
        sheet = checked_sheet(draft, self.sheet, stored)
        if self.base is not None:
            clashes: list[Place] = []
            present = plain(stored) if gm else proposed_sheet(character)
            both = merged(
                plain(checked_sheet(draft, self.base, stored)), plain(sheet), present, clashes
            )
            if clashes and not self.overwrite:
                places = ", ".join(" ".join(place).replace("_", " ") for place in clashes)
                raise RefusedError("conflict", f"Somebody else has just changed: {places}.")
            sheet = checked_sheet(draft, both, stored)
        if must_wait(draft) or not (gm or character.approved):
            propose(draft, self.character, sheet)
            return
        rewrite_sheet(draft, self.character, sheet)
        if not gm:
            change_character(draft, self.character, proposal=None, declined=False)
        draft.announce(f"{draft.participant.name} edits the sheet of {sheet.name}.", sides=())


def propose(draft: Draft, id: str, sheet: BaseSheet) -> None:
    """Leaves the sheet for the GM to approve, in place of any that was waiting."""
    if not draft.table.characters[id].approved:
        rewrite_sheet(draft, id, sheet)  # It cannot be played yet, so its sheet need not wait.
    character = draft.table.characters[id]
    stored = character.creature.sheet
    if character.approved and sheet == stored:
        change_character(draft, id, proposal=None, declined=False)
        return
    proposal = Proposal(draft.seq, plain(stored), plain(sheet))
    change_character(draft, id, proposal=proposal, declined=False)
    draft.announce(
        f"{draft.participant.name} asks for approval of {stored.name}’s sheet.", sides=()
    )


def rewrite_sheet(draft: Draft, id: str, sheet: BaseSheet) -> None:
    creature = draft.table.characters[id].creature
    edit = {"type": "edit_creature", "target": creature.id, "sheet": plain(sheet)}
    edited = draft.apply_alone(creature, edit, force=True).game.creatures[creature.id]
    change_character(draft, id, creature=edited)


class ReviewCharacter(TableCommand, frozen=True, kw_only=True, tag="review_character"):
    """`proposal` is the `seq` of what the GM has read, so that nothing later passes unread."""

    character: Id
    proposal: Seq
    approve: bool

    def run(self, draft: Draft) -> None:
        character = character_for(draft, self.character)
        stored = character.creature.sheet
        if character.proposal is None or character.proposal.seq != self.proposal:
            raise RefusedError("stale", "That request has been answered or changed since.")
        if self.approve:
            rewrite_sheet(
                draft, self.character, checked_sheet(draft, proposed_sheet(character), stored)
            )
        approved, verb = character.approved or self.approve, ("declines", "approves")[self.approve]
        change_character(
            draft, self.character, proposal=None, approved=approved, declined=not self.approve
        )
        draft.announce(f"The GM {verb} the sheet of {stored.name}.", sides=())


class AssignCharacter(TableCommand, frozen=True, kw_only=True, tag="assign_character"):
    """With no `seat`, or a GM's, nobody plays it."""

    character: Id
    seat: SeatNumber | None

    def run(self, draft: Draft) -> None:
        creature = character_for(draft, self.character).creature
        owner = draft.owner_for(self.seat)
        change_character(draft, self.character, creature=replace(creature, owner=owner))


class DeleteCharacter(TableCommand, frozen=True, kw_only=True, tag="delete_character"):
    """Its tokens go too. A player may delete only one that has never been approved."""

    roles: ClassVar = ("gm", "player")
    character: Id

    def run(self, draft: Draft) -> None:
        character = character_for(draft, self.character)
        if draft.participant.role != "gm" and character.approved:
            raise RefusedError("forbidden", "Only the GM can delete a character that is in play.")
        name = character.creature.sheet.name
        draft.announce(f"{draft.participant.name} deletes the character {name}.", sides=())
        for scene in draft.table.scenes.values():
            for token in tokens_in(scene, self.character):
                # From a deleted scene too, since it may be restored.
                draft.change_scene(draft.table.scenes[scene.id], deleted=False)
                draft.play({"type": "remove_creature", "target": token.id}, scene.id)
                draft.change_scene(draft.scene(scene.id), deleted=scene.deleted)
        others = draft.table.characters.items()
        draft.change(characters={key: each for key, each in others if key != self.character})
