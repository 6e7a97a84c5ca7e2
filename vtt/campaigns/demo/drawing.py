"""The demos' pictures, by the names of their scenes."""

from PIL import Image

from vtt.campaigns.demo import shrine
from vtt.campaigns.demo.bell import drawing, toll_house, vault
from vtt.campaigns.demo.canvas import SQUARE, Canvas
from vtt.campaigns.demo.lighting import light
from vtt.campaigns.demo.masonry import BEDROCK, lay_floors, raise_walls
from vtt.campaigns.demo.props import furnish
from vtt.maps.placement import Placement
from vtt.maps.pyramid import Pyramid

_SCENES = {
    shrine.NAME: (shrine.PLAN, (lay_floors, furnish, raise_walls)),
    toll_house.NAME: (toll_house.PLAN, (drawing.draw_toll_house,)),
    vault.NAME: (vault.PLAN, (drawing.draw_vault,)),
}


def draw(scene: str) -> Image.Image:
    plan, layers = _SCENES[scene]
    canvas = Canvas(plan.size, BEDROCK, 110)
    for layer in layers:
        layer(canvas)
    return light(canvas, plan)


def draw_into(pyramid: Pyramid, scene: str) -> Placement:
    draw(scene).save(pyramid.source, "JPEG", quality=93, subsampling=0)
    return pyramid.placed(pyramid.prepare(), (SQUARE, SQUARE))
