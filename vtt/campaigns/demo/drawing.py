"""The shrine's picture."""

from PIL import Image

from vtt.campaigns.demo.canvas import SQUARE, Canvas
from vtt.campaigns.demo.lighting import light
from vtt.campaigns.demo.masonry import BEDROCK, lay_floors, raise_walls
from vtt.campaigns.demo.props import furnish
from vtt.maps.placement import Placement
from vtt.maps.pyramid import Pyramid


def draw() -> Image.Image:
    canvas = Canvas(BEDROCK, 110)
    lay_floors(canvas)
    furnish(canvas)
    raise_walls(canvas)
    return light(canvas)


def draw_into(pyramid: Pyramid) -> Placement:
    draw().save(pyramid.source, "JPEG", quality=93, subsampling=0)
    return pyramid.placed(pyramid.prepare(), (SQUARE, SQUARE))
