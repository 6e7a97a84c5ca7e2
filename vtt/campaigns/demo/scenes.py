"""Adding a demo's scene to a campaign, with its picture."""

from typing import Any

from rules import Game
from vtt.accounts.models import Seat
from vtt.files import worker
from vtt.maps.storage import keep_pyramid, new_pyramid
from vtt.table import service
from vtt.table.state import Scene


def add_drawn_scene(seat: Seat, name: str, game: Game, **fields: Any) -> Scene:
    """`fields` are any others of a `Scene`."""
    from vtt.campaigns.demo.drawing import draw_into  # An idle server does without Pillow.

    with new_pyramid() as pyramid:
        picture = worker.run(draw_into, pyramid, name)
        keep_pyramid(seat.campaign_id, pyramid)
    return service.add_scene(seat, name, game, picture, **fields)
