"""What the other apps may do with a table."""

import secrets
from typing import Any

from asgiref.sync import async_to_sync
from django.dispatch import receiver

from rules import Game
from rules.host import read_options, system_named
from vtt.accounts.models import Campaign, Seat
from vtt.accounts.seating import seats_changed, stopped_playing
from vtt.maps.placement import Placement
from vtt.site.errors import ApiError
from vtt.table import ledgers, log, roster
from vtt.table.commands.aligning import SetPicture
from vtt.table.commands.base import TableCommand, new_scene_id
from vtt.table.commands.freeing import FreeCreatures, owns_any
from vtt.table.commands.moderating import has_drawn
from vtt.table.commands.scenes import AddScene
from vtt.table.live import hub
from vtt.table.moment import Moment
from vtt.table.protocol.frames import Order, Result
from vtt.table.protocol.results import UNAVAILABLE
from vtt.table.state import Scene, Settings, Table

forget = ledgers.forget


def create(
    campaign: Campaign, options: dict[str, Any], system: str, *, wait_for_gm: bool = False
) -> None:
    """Raises ValueError on bad options, or a system that is not installed."""
    read = read_options(system_named(system), options)
    table = Table(system=system, options=read, settings=Settings(wait_for_gm=wait_for_gm))
    log.keep_snapshot(campaign.pk, Moment(0, table))


def table_of(campaign_id: str) -> Table:
    return ledgers.ledger_for(campaign_id).present().table


def submit_order(seat: Seat, order: Order, prepared: TableCommand | None = None) -> Result:
    ledger = ledgers.ledger_for(seat.campaign_id)
    result = ledger.submit(roster.participant_of(seat), order, prepared)
    if result.seq is not None:
        async_to_sync(hub.announce)(seat.campaign_id, {"type": "reached", "seq": result.seq})
    return result


def perform(
    seat: Seat,
    command: dict[str, Any],
    prepared: TableCommand | None = None,
    *,
    scene: str | None = None,
) -> Result:
    """The server's own command, whose refusal ends the request. `command` is what is logged."""
    order = Order(id=secrets.token_hex(16), command=command, scene=scene)
    result = submit_order(seat, order, prepared)
    if not result.ok:
        status = 503 if result.code == UNAVAILABLE.code else 400
        raise ApiError(status, result.code or "", result.message or "")
    return result


def add_scene(
    seat: Seat, name: str, game: Game, picture: Placement | None = None, **fields: Any
) -> Scene:
    """`fields` are any others of a `Scene`."""
    scene = Scene(id=new_scene_id(), name=name, game=game, picture=picture, **fields)
    perform(seat, {"type": "add_scene", "name": name}, AddScene(scene=scene))
    return scene


def set_picture(seat: Seat, scene_id: str, placement: Placement, size: tuple[int, int]) -> None:
    prepared = SetPicture(scene=scene_id, picture=placement, size=size)
    perform(seat, {"type": "set_picture", "scene": scene_id}, prepared)


@receiver(seats_changed)
def _reseat(campaign_id: str, **signal: Any) -> None:
    """Has every process refresh or close the campaign's sockets."""
    async_to_sync(hub.announce)(campaign_id, {"type": "seats"})


@receiver(stopped_playing)
def _free_creatures(number: int, gm: Seat, **signal: Any) -> None:
    if owns_any(table_of(gm.campaign_id), number):
        perform(gm, {"type": "free_creatures", "seat": number}, FreeCreatures(seat=number))


@receiver(stopped_playing)
def _clear_drawings(number: int, gm: Seat, **signal: Any) -> None:
    is_gone = gm.campaign.seats.filter(number=number, removed=True).exists()
    if is_gone and has_drawn(table_of(gm.campaign_id), number):
        perform(gm, {"type": "clear_drawings", "seat": number})
