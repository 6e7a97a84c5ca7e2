"""The characters that a viewer may open: a player's own, and for the GM all."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct

from rules.host import alone, plain
from vtt.table.characters.merging import differences, proposed_sheet
from vtt.table.characters.tokens import as_read, is_on_show, token_on_show
from vtt.table.projection.audience import Viewer
from vtt.table.projection.creatures import CreatureViews
from vtt.table.projection.shapes import CreatureView
from vtt.table.state import Character, Item, Table


class DifferenceView(Struct, frozen=True):
    """`place` is the keys from the sheet down. A value is null where there is no such entry."""

    place: tuple[str, ...]
    before: Any
    after: Any


class ProposalView(Struct, frozen=True, kw_only=True):
    seq: int
    sheet: dict[str, Any]
    """As it would be if it were approved now."""
    differences: tuple[DifferenceView, ...]
    """From the present sheet, or for a new character from a blank one."""


class CharacterView(Struct, frozen=True, kw_only=True):
    id: str
    creature: CreatureView
    """Its `at` means nothing."""
    token: str | None
    """The id of its creature in the scene that its player sees."""
    gear: dict[str, Item]
    money: dict[str, int]
    notes: str
    earlier_notes: tuple[str, ...]
    """For the GM: those from before its present player had it."""
    approved: bool
    proposal: ProposalView | None
    declined: bool


def readable_by(viewer: Viewer, table: Table) -> dict[str, Character]:
    if viewer.role == "spectator":
        return {}
    characters = table.characters.items()
    return {k: c for k, c in characters if viewer.role == "gm" or c.creature.owner == viewer.seat}


def characters_for(table: Table, viewer: Viewer) -> tuple[CharacterView, ...]:
    table = as_read(table)
    readable = readable_by(viewer, table).items()
    views = (_view(table, id, each, gm=viewer.role == "gm") for id, each in readable)
    return tuple(sorted(views, key=lambda view: (view.creature.name.casefold(), view.id)))


def told_of_change(before: Table, after: Table, viewers: Iterable[Viewer]) -> list[Viewer]:
    """The viewers for whom `characters_for` now gives something else."""
    before, after = as_read(before), as_read(after)
    if not (before.characters or after.characters):
        return []
    if before.characters is after.characters and _tokens_about(before) == _tokens_about(after):
        return []
    was, now = _with_tokens(before), _with_tokens(after)
    changed = {id for id in was | now if was.get(id) != now.get(id)}
    return [
        viewer
        for viewer in (viewers if changed else ())
        if not changed.isdisjoint(readable_by(viewer, before) | readable_by(viewer, after))
    ]


def _tokens_about(table: Table) -> tuple[object, ...]:
    """All that decides which token is on show, and is quicker to find than each character's."""
    scenes = (scene for scene in table.scenes.values() if is_on_show(table, scene))
    tokens = {
        (scene.id, one.id, one.character)
        for scene in scenes
        for one in scene.game.creatures.values()
        if one.character and not one.hidden
    }
    return table.shown, table.split.places, tokens


def _with_tokens(table: Table) -> dict[str, tuple[Character, str | None]]:
    tokens = {id: token_on_show(table, id) for id in table.characters}
    return {id: (table.characters[id], one.id if one else None) for id, one in tokens.items()}


def _view(table: Table, id: str, character: Character, *, gm: bool) -> CharacterView:
    creature, token = character.creature, token_on_show(table, id)
    game, seat = alone(table.options, creature), creature.owner or 0
    seen = CreatureViews()(game, game, creature.side, open_statistics=False, watchers=None)
    earlier = (text for key, text in sorted(character.notes.items()) if gm and key != seat)
    return CharacterView(
        id=id,
        creature=seen[creature.id],
        token=token.id if token else None,
        gear=character.gear,
        money=character.money,
        notes=character.notes.get(seat, ""),
        earlier_notes=tuple(earlier),
        approved=character.approved,
        proposal=_proposal_view(character),
        declined=character.declined,
    )


def _proposal_view(character: Character) -> ProposalView | None:
    if character.proposal is None:
        return None
    present, sheet = character.creature.sheet, proposed_sheet(character)
    before = plain(present if character.approved else type(present)(name=present.name))
    found = tuple(DifferenceView(*each) for each in differences(before, sheet))
    return ProposalView(seq=character.proposal.seq, sheet=sheet, differences=found)
