"""The demo's map as a file, for tests that want a real one to import."""

import tempfile
from pathlib import Path

from vtt.campaigns.demo import shrine
from vtt.campaigns.demo.drawing import draw_into
from vtt.maps.pyramid import Pyramid
from vtt.maps.uvtt.writing import write_uvtt


def write_demo_uvtt(target):
    """Its picture, walls, doors and lights. The format has no terrain and no secret doors."""
    with tempfile.TemporaryDirectory(prefix="sightline-") as folder:
        pyramid = Pyramid(Path(folder))
        picture = draw_into({shrine.NAME: pyramid})[shrine.NAME]
        write_uvtt(target, shrine.board(), (pyramid.source, picture))
