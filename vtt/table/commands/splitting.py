"""Splitting the party: creatures go to another scene, and their players go with them."""

from collections.abc import Sequence
from typing import Annotated, ClassVar

from msgspec import Meta

from rules.host import Creature, Depart, RefusedError, Square
from vtt.table.commands.base import Id, TableCommand
from vtt.table.commands.draft import NO_SUCH_CREATURE, Draft
from vtt.table.commands.following import admit, follow_creatures, turn
from vtt.table.commands.showing import arrive, start_exploring
from vtt.table.happenings import Announced
from vtt.table.state import Scene
from vtt.table.whereabouts import creatures_of, looking_otherwise, open_to, scene_apart


class SendToScene(TableCommand, frozen=True, kw_only=True, tag="send_to_scene"):
    """Moves creatures, whole, to `at` or beside their side. The scene shown stays as it is.

    They leave the scene that the command is sent to. Their players follow, even if they had
    already arrived.
    """

    targets: Annotated[tuple[Id, ...], Meta(min_length=1, max_length=500)]
    scene: Id
    at: Square | None = None

    def run(self, draft: Draft) -> None:
        send_to_scene(draft, draft.scene().id, self.targets, self.scene, self.at)


def send_to_scene(
    draft: Draft, origin_id: str, targets: Sequence[str], scene_id: str, at: Square | None = None
) -> None:
    """Any entry may call it, a player's too: it checks no permission. Raises `RefusedError`."""
    origin, scene = draft.scene(origin_id), draft.scene(scene_id)
    there = origin.game.creatures if origin.id != scene.id else {}
    sent = [there.get(name) or scene.game.creatures.get(name) for name in dict.fromkeys(targets)]
    creatures = [one for one in sent if one]
    if len(creatures) < len(sent):
        raise RefusedError("invalid_target", NO_SUCH_CREATURE)
    travellers = [one for one in creatures if one.id in there]
    names, before = tuple(one.id for one in travellers), draft.table
    if travellers:
        _tell_gm(draft, travellers, scene)
        _tell_friends(draft, travellers, origin.id, "leaves")
    seats = {one.owner for one in creatures if one.owner is not None and not one.hidden}
    apart = None if scene.id == draft.table.shown else scene.id
    if apart and seats:
        admit(draft, apart, seats)
    for seat in sorted(seats):
        turn(draft, seat, apart)
    if travellers:
        # Only now, so that their players hear nothing of what follows in the scene that they left.
        draft.play(Depart(travellers=names, fight_goes_on=True), origin.id)
        _tell_friends(draft, travellers, scene.id, "arrives")
        arrive(draft, origin, names, scene.id, at)
    if seats:
        start_exploring(draft, scene.id)
    follow_creatures(draft, before)


def _tell_gm(draft: Draft, travellers: list[Creature], scene: Scene) -> None:
    first, others = travellers[0].sheet.name, len(travellers) - 1
    who = f"{first} and {others} more go" if others else f"{first} goes"
    draft.announce(f"{who} to “{scene.name}”.", sides=())


def _tell_friends(draft: Draft, travellers: list[Creature], scene: str, verb: str) -> None:
    """Other sides only see the token come or go, if it is in their sight."""
    draft.happenings += [
        Announced(
            text=f"{one.sheet.name} {verb}.",
            sides=(one.side,),
            for_gm=False,
            scene=scene,
            shown=scene == draft.table.shown,
            but_for=looking_otherwise(draft.table, scene),
        )
        for one in travellers
        if not one.hidden
    ]


class TurnTo(TableCommand, frozen=True, kw_only=True, tag="turn_to"):
    """A player goes to the scene of another creature of theirs, as the view's `elsewhere` offers.

    With no `target`, it is the scene shown. Undo passes over it.
    """

    roles: ClassVar = ("player",)
    target: Id | None = None

    def run(self, draft: Draft) -> None:
        table, seat = draft.table, draft.participant.seat
        scenes = [
            scene
            for scene in open_to(table, seat)
            if (self.target is None and scene is None)
            or any(one.id == self.target for one in creatures_of(table.scene(scene), seat))
        ]
        if not scenes:
            raise RefusedError("forbidden", "You have no creature to turn to there.")
        here = scene_apart(table, seat)
        turn(draft, seat, next((scene for scene in scenes if scene != here), here))
