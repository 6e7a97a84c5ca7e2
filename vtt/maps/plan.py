"""A thumbnail for a scene that has no picture: its terrain and walls, drawn as a plan."""

from PIL import Image, ImageColor, ImageDraw

from rules.host import Board, regridded
from vtt.maps.pictures import as_webp
from vtt.maps.pyramid import THUMBNAIL

_GROUND = {
    ".": "#2b3342",
    "~": "#574d36",
    "w": "#28506e",
    "o": "#66594c",
    "_": "#07090d",
    "#": "#141821",
}
_INK = {
    "wall": "#dfe3ec",
    "door": "#e0a84a",
    "window": "#7cc4e8",
    "curtain": "#b48ad6",
    "low": "#d9c08a",
}
_GRID = "#394356"


def draw_plan(board: Board) -> bytes:
    lined = board.grid == "squares" and board.grid_lines
    board = regridded(board, "squares")
    scale = max(2, 2 * THUMBNAIL // max(board.width, board.height))
    letters = Image.frombytes("P", (board.width, board.height), "".join(board.terrain).encode())
    colours = (ImageColor.getrgb(_GROUND.get(chr(code), _GROUND["."])) for code in range(128))
    letters.putpalette([channel for colour in colours for channel in colour])
    plan = letters.resize((board.width * scale, board.height * scale)).convert("RGB")
    pen = ImageDraw.Draw(plan)
    if lined and scale >= 12:
        for at in range(0, max(plan.size), scale):
            pen.line((at, 0, at, plan.height), _GRID, 2)
            pen.line((0, at, plan.width, at), _GRID, 2)
    for wall in board.walls.values():
        pen.line([each * scale for each in (*wall.start, *wall.end)], _INK[wall.kind], 4)
    return as_webp(plan.reduce(2))
