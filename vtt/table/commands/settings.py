"""The campaign's options, the table's settings, and what spectators are shown."""

from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import replace

from rules.host import Name, ReadingError, RefusedError, read_options
from vtt.table.commands.base import Id, TableCommand, within_limit
from vtt.table.commands.draft import Draft
from vtt.table.commands.following import turn
from vtt.table.state import Seq
from vtt.table.whereabouts import SPECTATORS, open_to

LONGEST_DELAY = 30 * 60
PUBLISHED_FIGHTS = 1000
S = TypeVar("S", bound=Struct)


def _overlaid(settings: S, command: Struct) -> S:
    fields = msgspec.structs.asdict(command)
    return replace(settings, **{name: each for name, each in fields.items() if each is not UNSET})


class SetCampaignOptions(TableCommand, frozen=True, kw_only=True, tag="set_options"):
    """Replaces the options in every scene: a `preset`, then whatever differs from it."""

    options: dict[str, Any]

    def run(self, draft: Draft) -> None:
        try:
            options = read_options(draft.table.rules, self.options)
        except ReadingError as error:
            raise RefusedError("bad_command", str(error), fault=error.fault) from None
        for scene in draft.table.scenes.values():
            # A deleted scene is changed too, since it may be restored.
            draft.change_scene(scene, deleted=False)
            draft.arrange({"type": "set_options", "options": self.options}, scene.id)
            draft.change_scene(draft.scene(scene.id), deleted=scene.deleted)
        draft.change(options=options)
        draft.announce("The GM changes the campaign’s rules.")


class SetTable(TableCommand, frozen=True, kw_only=True, tag="set_table"):
    open_statistics: bool | UnsetType = UNSET
    players_edit_sheets: bool | UnsetType = UNSET
    approve_changes: bool | UnsetType = UNSET
    turn_seconds: Annotated[int, Meta(ge=5, le=3600)] | UnsetType | None = UNSET
    paused: bool | UnsetType = UNSET
    tutorial: bool | UnsetType = UNSET
    wait_for_gm: bool | UnsetType = UNSET

    def run(self, draft: Draft) -> None:
        before = draft.table.settings
        settings = _overlaid(before, self)
        draft.change(settings=settings)
        if settings.paused != before.paused:
            draft.announce("The GM pauses the table." if settings.paused else "Play goes on.")


class SetSpectating(TableCommand, frozen=True, kw_only=True, tag="set_spectating"):
    """A `side` of null shows spectators everything. `delay` is in seconds.

    `scene` is that of a split party's scenes which they follow; null is the one shown.
    """

    side: Name | UnsetType | None = UNSET
    delay: Annotated[int, Meta(ge=0, le=LONGEST_DELAY)] | UnsetType = UNSET
    chat: bool | UnsetType = UNSET
    scene: Id | UnsetType | None = UNSET

    def run(self, draft: Draft) -> None:
        draft.change(spectating=_overlaid(draft.table.spectating, replace(self, scene=UNSET)))
        if self.scene is not UNSET:
            apart = None if self.scene == draft.table.shown else self.scene
            if apart not in open_to(draft.table, SPECTATORS):
                message = "Spectators can follow only a scene that a player is in."
                raise RefusedError("invalid_target", message)
            turn(draft, SPECTATORS, apart)


class Publish(TableCommand, frozen=True, kw_only=True, tag="publish"):
    """Lets every seat replay the entries from `first` to `last` with nothing hidden."""

    first: Seq
    last: Seq
    on: bool = True

    def run(self, draft: Draft) -> None:
        if not self.first <= self.last < draft.seq:
            raise RefusedError("invalid_target", "Only what has already happened can be published.")
        fight = (self.first, self.last)
        published = set(draft.table.published) - {fight} | ({fight} if self.on else set())
        within_limit(len(published), PUBLISHED_FIGHTS, "published fights")
        draft.change(published=tuple(sorted(published)))
        if self.on:
            draft.announce("The GM publishes a fight: it can be replayed with nothing hidden.")
