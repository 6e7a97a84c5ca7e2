"""Speaking as a character, a creature or anybody."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from rules.host import Creature, Name, RefusedError
from vtt.table.characters.tokens import is_on_show
from vtt.table.commands.base import Id
from vtt.table.commands.characters import character_for
from vtt.table.commands.draft import Draft
from vtt.table.happenings import Voice
from vtt.table.projection.audience import Audience
from vtt.table.state import UPLOADED

PortraitName = Annotated[str, Meta(pattern=r"^((icon|upload):[\w-]{1,70})?\Z")]


class Speaker(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A `creature` in the scene, a `character`, or for the GM any `name` with a `portrait`."""

    creature: Id | None = None
    character: Id | None = None
    name: Name | None = None
    portrait: PortraitName = ""


def voice_of(draft: Draft, speaker: Speaker) -> Voice:
    """Also lets those who hear it fetch an uploaded portrait. Raises `RefusedError`."""
    voice = replace(_find(draft, speaker), by_gm=draft.participant.role == "gm")
    if voice.portrait.startswith(UPLOADED) and voice.portrait not in draft.table.voices:
        draft.change(voices=(*draft.table.voices, voice.portrait))
    return voice


def _find(draft: Draft, speaker: Speaker) -> Voice:
    is_gm, scene = draft.participant.role == "gm", draft.table.scene(draft.scene_id)
    on_board = scene.game.creatures if scene else {}
    if speaker.character:
        creature = character_for(draft, speaker.character).creature
        tokens = (id for id, one in on_board.items() if one.character == speaker.character)
        return _voice(draft, creature, next(tokens, None))
    if speaker.creature:
        found = on_board.get(speaker.creature)
        if found and (is_gm or (found.owner == draft.participant.seat and not found.hidden)):
            return _voice(draft, found, found.id)
        raise RefusedError("forbidden", "You cannot speak as that creature, or it is not here.")
    if not is_gm:
        raise RefusedError("forbidden", "You can speak only as a character or creature of yours.")
    if not (speaker.name and speaker.name.strip()):
        raise RefusedError("bad_command", "Say who speaks: a creature, a character or a name.")
    return Voice(name=speaker.name.strip(), portrait=speaker.portrait)


def _voice(draft: Draft, creature: Creature, token: str | None) -> Voice:
    """A creature that goes by an alias speaks under it, since every side hears."""
    table, sheet = draft.table, creature.sheet
    scene = table.scene(draft.scene_id)
    is_open = scene and is_on_show(table, scene)
    apart = scene.id if scene and scene.id != table.shown else None
    seen_by = (
        side
        for side in (table.watched_sides() if token and is_open else ())
        if token in draft.lookups.view(table, Audience(side, scene=apart)).creatures
    )
    name = sheet.name if creature.owner is not None else sheet.alias or sheet.name
    return Voice(name=name, portrait=sheet.portrait, token=token, seen_by=tuple(seen_by))
