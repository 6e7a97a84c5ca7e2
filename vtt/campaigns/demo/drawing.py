"""The shrine's picture, as a scene's or as a Universal VTT file."""

import tempfile
from pathlib import Path

from PIL import Image

from vtt.campaigns.demo import shrine
from vtt.campaigns.demo.canvas import SQUARE, Canvas
from vtt.campaigns.demo.lighting import light
from vtt.campaigns.demo.masonry import BEDROCK, lay_floors, raise_walls
from vtt.campaigns.demo.props import furnish
from vtt.maps.placement import Placement
from vtt.maps.pyramid import Pyramid
from vtt.maps.uvtt.writing import write_uvtt


def draw() -> Image.Image:
    canvas = Canvas(BEDROCK, 110)
    lay_floors(canvas)
    furnish(canvas)
    raise_walls(canvas)
    return light(canvas)


def draw_into(pyramid: Pyramid) -> Placement:
    draw().save(pyramid.source, "JPEG", quality=93, subsampling=0)
    return pyramid.placed(pyramid.prepare(), (SQUARE, SQUARE))


def write_demo_uvtt(target: Path) -> None:
    """Its picture, walls, doors and lights. The format has no terrain and no secret doors."""
    with tempfile.TemporaryDirectory(prefix="sightline-") as folder:
        pyramid = Pyramid(Path(folder))
        write_uvtt(target, shrine.board(), (pyramid.source, draw_into(pyramid)))
