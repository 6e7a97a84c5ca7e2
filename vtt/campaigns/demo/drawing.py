"""The demos' pictures, by the names of their scenes."""

from PIL import Image

from vtt.campaigns.demo import shrine
from vtt.campaigns.demo.bell import drawing, toll_house, vault
from vtt.campaigns.demo.canvas import SQUARE, Canvas
from vtt.campaigns.demo.depths import choir, cistern
from vtt.campaigns.demo.depths.drawing import draw_choir, draw_cistern
from vtt.campaigns.demo.lighting import light
from vtt.campaigns.demo.masonry import BEDROCK, lay_floors, raise_walls
from vtt.campaigns.demo.props import furnish
from vtt.maps.placement import Placement
from vtt.maps.pyramid import Pyramid

_SCENES = {
    shrine.NAME: (shrine.PLAN, (lay_floors, furnish, raise_walls)),
    cistern.NAME: (cistern.PLAN, (draw_cistern,)),
    choir.NAME: (choir.PLAN, (draw_choir,)),
    toll_house.NAME: (toll_house.PLAN, (drawing.draw_toll_house,)),
    vault.NAME: (vault.PLAN, (drawing.draw_vault,)),
}


def draw(scene: str) -> Image.Image:
    plan, layers = _SCENES[scene]
    canvas = Canvas(plan.size, BEDROCK, 110)
    for layer in layers:
        layer(canvas)
    return light(canvas, plan)


def draw_into(pyramids: dict[str, Pyramid]) -> dict[str, Placement]:
    """Both are by the name of a scene."""
    for scene, pyramid in pyramids.items():
        draw(scene).save(pyramid.source, "JPEG", quality=93, subsampling=0)
    return {name: one.placed(one.prepare(), (SQUARE, SQUARE)) for name, one in pyramids.items()}
