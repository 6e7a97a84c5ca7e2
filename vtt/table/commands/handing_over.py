"""Handing creatures over to the table, taking them back, and setting its pace."""

from typing import Annotated, ClassVar

from msgspec import UNSET, Meta, UnsetType
from msgspec.structs import asdict, replace

from rules.host import MOST_CREATURES, PARTY, Creature, Name, RefusedError, plays_itself
from vtt.table.autoplay import Pace
from vtt.table.commands.base import Id, TableCommand, within_limit
from vtt.table.commands.draft import Draft

MOST_SIDES = 50


class HandOver(TableCommand, frozen=True, kw_only=True, tag="hand_over"):
    """The table plays `targets`, and those of `sides` that have no player; or with `on` false, not.

    A player may name only creatures of their own or, where there is no GM, any hero.
    """

    roles: ClassVar = ("gm", "player")
    targets: Annotated[tuple[Id, ...], Meta(max_length=MOST_CREATURES)] = ()
    sides: Annotated[tuple[Name, ...], Meta(max_length=MOST_SIDES)] = ()
    on: bool = True

    def run(self, draft: Draft) -> None:
        _check_system(draft)
        autoplay, scene = draft.table.autoplay, draft.scene()
        if self.sides and draft.participant.role != "gm":
            raise RefusedError("forbidden", "Only the GM can hand over a side.")
        named = [_creature(draft, id) for id in self.targets]
        sides = {*autoplay.sides, *self.sides} if self.on else {*autoplay.sides} - {*self.sides}
        within_limit(len(sides), MOST_SIDES, "sides that the table plays")
        apart_from_their_side = {
            id: autoplay.creatures[id]
            for each in draft.table.scenes.values()
            for id, one in each.game.creatures.items()
            if id in autoplay.creatures and (one.side not in self.sides or one.owner is not None)
        }
        after = replace(
            autoplay,
            sides=tuple(sorted(sides)),
            creatures=apart_from_their_side | dict.fromkeys(self.targets, self.on),
        )
        turn = autoplay.underway.get(scene.id)
        actor = scene.game.creatures.get(turn.actor) if turn else None
        if actor and not self.on and (actor in named or actor.side in self.sides):
            left = {key: each for key, each in autoplay.underway.items() if key != scene.id}
            after = replace(after, underway=left)
        draft.change(autoplay=after)
        for one in named:
            if one.owner is not None and autoplay.plays(one) != self.on:
                told = (one.side,) if scene.id == draft.table.shown and not one.hidden else ()
                verb = "plays" if self.on else "no longer plays"
                draft.announce(f"The table {verb} {one.sheet.name}.", told)


class SetAutoplay(TableCommand, frozen=True, kw_only=True, tag="set_autoplay"):
    """Where there is no GM, players may set the `pace` and `paused`."""

    roles: ClassVar = ("gm", "player")
    pace: Pace | UnsetType = UNSET
    paused: bool | UnsetType = UNSET
    no_gm: bool | UnsetType = UNSET

    def run(self, draft: Draft) -> None:
        autoplay = draft.table.autoplay
        if draft.participant.role != "gm" and (self.no_gm is not UNSET or not autoplay.no_gm):
            raise RefusedError("forbidden", "Only the GM can do that.")
        _check_system(draft)
        given = {name: value for name, value in asdict(self).items() if value is not UNSET}
        underway = {} if self.paused is True else autoplay.underway
        draft.change(autoplay=replace(autoplay, **given, underway=underway))


def _check_system(draft: Draft) -> None:
    if not plays_itself(system := draft.table.rules):
        raise RefusedError("bad_command", f"In {system.title}, creatures cannot play themselves.")


def _creature(draft: Draft, id: str) -> Creature:
    """A player gets the same answer whether it is another's or does not exist."""
    if draft.participant.role == "gm":
        return draft.creature(id)
    creature = draft.scene().game.creatures.get(id)
    if creature and not creature.hidden:
        is_friends = draft.table.autoplay.no_gm and creature.side == PARTY
        if is_friends or creature.owner == draft.participant.seat:
            return creature
    raise RefusedError("forbidden", "That creature is not yours to command.")
