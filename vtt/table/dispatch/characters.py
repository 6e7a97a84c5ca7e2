"""Keeps each character and its tokens alike, whichever of them a command changes."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from rules.host import Creature, Match, carried
from vtt.table.characters.tokens import as_read, latest_first, with_heroes_adopted
from vtt.table.commands.draft import Draft
from vtt.table.commands.freeing import FreeCreatures
from vtt.table.commands.history import Batch, Redo, Undo
from vtt.table.state import Scene, Table

_LEFT_ALONE = (Undo, Redo, FreeCreatures, Batch)
"""These change characters and tokens together, or are made of commands that are each followed."""


@contextmanager
def following(draft: Draft, kind: type) -> Iterator[None]:
    """Goes round one command.

    An older campaign's heroes become characters in the first entry that changes a scene or one of
    them, so that its earlier entries stay as they are, and still undo.
    """
    if kind in _LEFT_ALONE:
        yield
        return
    stored = draft.table
    draft.table = as_read(stored)
    _match_tokens(draft, stored)
    before = draft.table
    yield
    after = draft.table
    if _what_tokens_follow(after) != _what_tokens_follow(before):
        _follow_tokens(draft, before)
        draft.table = with_heroes_adopted(draft.table, _stirred(draft.table, before))
        _match_tokens(draft, before)
    elif before is not stored:
        draft.change(scenes=stored.scenes, characters=stored.characters)


def _what_tokens_follow(table: Table) -> tuple[object, ...]:
    return table.shown, table.characters, table.scenes


def _stirred(table: Table, before: Table) -> list[Scene]:
    return [
        scene
        for scene in latest_first(table)
        if scene is not before.scenes.get(scene.id) or scene.id == table.shown != before.shown
    ]


def _tokens(table: Table, scene: Scene) -> list[tuple[str, Creature]]:
    creatures = scene.game.creatures.values()
    return [(key, one) for one in creatures if (key := one.character) and key in table.characters]


def _earlier(before: Table, scene: Scene, token: Creature) -> Creature | None:
    """The token as it was; None if it is new, as in a copied or a restored scene."""
    old = before.scene(scene.id)
    was = old.game.creatures.get(token.id) if old else None
    return was if was and was.character == token.character else None


def _follow_tokens(draft: Draft, before: Table) -> None:
    """Each character takes on what has happened to one of its tokens."""
    table, changed = draft.table, {}
    for scene in _stirred(table, before):
        for key, token in _tokens(table, scene):
            was, character = _earlier(before, scene, token), table.characters[key]
            # An effect runs down as turns pass, with no change to its bearer.
            if was is None or key in changed or (not token.effects and _is_alike(was, token)):
                continue
            now = _as_character(scene, token, character.creature)
            if now != _as_character(before.scenes[scene.id], was, character.creature):
                changed[key] = replace(character, creature=now)
    if changed:
        draft.change(characters=table.characters | changed)


def _is_alike(was: Creature, token: Creature) -> bool:
    """Whether it has at most moved."""
    return was is token or replace(was, at=token.at) == token


def _as_character(scene: Scene, token: Creature, character: Creature) -> Creature:
    return replace(carried(scene.game, token.id), id=character.id)


def _match_tokens(draft: Draft, before: Table) -> None:
    """Each new token, and each of a character that has changed, is made like its character."""
    if (table := draft.table) is before:
        return
    changed = {
        key
        for key, each in table.characters.items()
        if key not in before.characters or each.creature is not before.characters[key].creature
    }
    for scene in latest_first(table) if changed else _stirred(table, before):
        for key, token in _tokens(table, scene):
            creature = table.characters[key].creature
            is_due = key in changed or _earlier(before, scene, token) is None
            if is_due and _as_character(scene, token, creature) != creature:
                draft.arrange(Match(target=token.id, creature=creature), scene.id)
