"""Maps and pictures, made as the tests need them."""

import base64
import io
import json
import tempfile
import zipfile
from pathlib import Path

import numpy as np
from PIL import Image

from vtt.maps.pyramid import Pyramid
from vtt.maps.reading import read_map


def noise(size, seed=0):
    pixels = np.random.default_rng(seed).integers(0, 256, (size[1], size[0], 3), np.uint8)
    return Image.fromarray(pixels)


def saved(picture, kind="PNG", **options):
    out = io.BytesIO()
    picture.save(out, kind, **options)
    return out.getvalue()


def plain(size, colour=(200, 40, 40), kind="PNG"):
    return saved(Image.new("RGB", size, colour), kind)


def opened(data):
    return Image.open(io.BytesIO(data))


def xy(x, y):
    return {"x": x, "y": y}


def line(*points):
    return [xy(*point) for point in points]


def portal(start, end, closed=True):
    return {"bounds": line(start, end), "closed": closed}


def uvtt(*lines, size=(10, 8), origin=(0, 0), picture=None, **keys):
    resolution = {"map_origin": xy(*origin), "map_size": xy(*size), "pixels_per_grid": 70}
    image = base64.b64encode(picture).decode() if picture else ""
    walls = [line(*points) for points in lines]
    return {"format": 0.3, "resolution": resolution, "line_of_sight": walls, "image": image} | keys


def as_bytes(content):
    return content if isinstance(content, bytes) else json.dumps(content, indent=1).encode()


def read(content, name="map"):
    """What the worker makes of a file, without starting one."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "file")
        path.write_bytes(as_bytes(content))
        return read_map(path, name, Pyramid(Path(folder)))


def send(client, route, content, filename="file", **fields):
    return client.post(route, files={"file": (filename, as_bytes(content))}, data=fields)


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(members):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return out.getvalue()
