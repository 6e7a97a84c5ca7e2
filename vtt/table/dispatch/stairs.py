"""Sends on the creatures that a region has led to another scene."""

from rules.host import Led, RefusedError, Square
from vtt.table.commands.draft import Draft
from vtt.table.commands.showing import ShowScene
from vtt.table.commands.splitting import send_to_scene
from vtt.table.happenings import Played
from vtt.table.state import Table
from vtt.table.whereabouts import heroes_in


def led_away(draft: Draft, first: int) -> list[tuple[str, Led]]:
    """Each departure in the draft's happenings from `first` on, with the scene that it is from."""
    return [
        (played.scene, stamp.event)
        for played in draft.happenings[first:]
        if isinstance(played, Played)
        for stamp in played.events
        if isinstance(stamp.event, Led)
    ]


def send(draft: Draft, origin: str, led: Led) -> None:
    table, told = draft.table, len(draft.happenings)
    if led.actor is None or led.actor not in draft.scene(origin).game.creatures:
        return
    try:
        if led.scene == origin:
            raise RefusedError("no_scene", "It leads to its own scene.")
        at = led.at or _way_back(draft, origin, led)
        if _is_last_to_go(table, origin, led.actor, led.scene):
            ShowScene(scene=led.scene, bring=(led.actor,), at=at, origin=origin).run(draft)
        else:
            send_to_scene(draft, origin, [led.actor], led.scene, at)
    except RefusedError as error:
        # Refusing the move would give the region away.
        draft.table = table
        del draft.happenings[told:]
        draft.announce(f"“{led.name}” leads nowhere. {error.refusal.message}", sides=())


def _is_last_to_go(table: Table, origin: str, traveller: str, scene: str) -> bool:
    """Whether the party will be together there, so that the GM and spectators should follow."""
    heroes = heroes_in(table.scenes[origin])
    return (
        origin == table.shown
        and [(one.id, one.hidden) for one in heroes] == [(traveller, False)]
        and all(group.scene == scene for group in table.split.groups)
    )


def _way_back(draft: Draft, origin: str, led: Led) -> Square | None:
    """A cell of the region at the other end. Of several, one with the same name comes first."""
    back = [
        (region.name != led.name, region.cells[0])
        for region in draft.scene(led.scene).game.regions.values()
        if region.leads_to and region.leads_to.scene == origin
    ]
    return min(back)[1] if back else None
