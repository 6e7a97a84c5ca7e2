"""What the other apps may do with a table."""

import secrets
from typing import Any

from asgiref.sync import async_to_sync
from django.db import transaction

from rules.options.reading import read_options
from rules.state.game import Game
from vtt.accounts.models import Seat
from vtt.campaigns.models import Campaign
from vtt.maps.placement import Placement
from vtt.site.errors import ApiError
from vtt.table import ledgers, log, roster
from vtt.table.commands.base import TableCommand, new_scene_id
from vtt.table.commands.scenes import AddScene, SetPicture
from vtt.table.frames import Order, Result
from vtt.table.ledger import UNAVAILABLE
from vtt.table.live import hub
from vtt.table.moment import Moment
from vtt.table.state import Scene, Table

forget = ledgers.forget


def create(campaign: Campaign, options: dict[str, Any]) -> None:
    """Raises ValueError on bad options."""
    log.keep_snapshot(campaign.pk, Moment(0, Table(options=read_options(options))))


def current(campaign_id: str) -> tuple[int, Table]:
    moment = ledgers.ledger_for(campaign_id).present()
    return moment.seq, moment.table


def submit(seat: Seat, command: dict[str, Any], *, scene: str | None = None) -> Result:
    return submit_order(seat, Order(id=secrets.token_hex(16), command=command, scene=scene))


def submit_order(seat: Seat, order: Order, prepared: TableCommand | None = None) -> Result:
    ledger = ledgers.ledger_for(seat.campaign_id)
    result = ledger.submit(roster.sitter_of(seat), order, prepared)
    if result.seq is not None:
        async_to_sync(hub.announce)(seat.campaign_id, {"type": "reached", "seq": result.seq})
    return result


def add_scene(
    seat: Seat,
    name: str,
    game: Game,
    picture: Placement | None = None,
    open_portals: tuple[str, ...] = (),
) -> Scene:
    scene = Scene(
        id=new_scene_id(), name=name, game=game, picture=picture, open_portals=open_portals
    )
    _must(seat, {"type": "add_scene", "name": name}, AddScene(scene=scene))
    return scene


def set_picture(seat: Seat, scene_id: str, placement: Placement, size: tuple[int, int]) -> None:
    prepared = SetPicture(scene=scene_id, picture=placement, size=size)
    _must(seat, {"type": "set_picture", "scene": scene_id}, prepared)


def _must(seat: Seat, logged_as: dict[str, Any], prepared: TableCommand) -> None:
    result = submit_order(seat, Order(id=secrets.token_hex(16), command=logged_as), prepared)
    if not result.ok:
        status = 503 if result.code == UNAVAILABLE.code else 400
        raise ApiError(status, result.code or "", result.message or "")


def seats_changed(campaign_id: str) -> None:
    """Has every process refresh or close the campaign's sockets."""
    roster.note_change(campaign_id)
    transaction.on_commit(lambda: async_to_sync(hub.announce)(campaign_id, {"type": "seats"}))
