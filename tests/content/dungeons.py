"""Small One Page Dungeons and Foundry scenes, and a walk through a board."""

from msgspec.structs import replace

from rules.grid.grids import grid_of
from rules.grid.lines import blocks_step
from rules.grid.terrain import on_board


def room(x, y, w=1, h=1, **more):
    return {"x": x, "y": y, "w": w, "h": h} | more


def door(x, y, kind, heading=(1, 0)):
    return {"x": x, "y": y, "dir": {"x": heading[0], "y": heading[1]}, "type": kind}


def dungeon(rooms, doors=(), **more):
    rects = [*rooms, *(room(each["x"], each["y"]) for each in doors)]
    return {"title": "Tomb of the Heron", "rects": rects, "doors": list(doors)} | more


def two_halls(kind, **more):
    """On the board they are (2, 1) to (4, 3) and (6, 1) to (8, 3), with the doorway at (5, 2)."""
    doors = [door(-4, 0, 3), door(0, 0, kind)]
    return dungeon([room(-3, -1, 3, 3), room(1, -1, 3, 3)], doors, **more)


def foundry(*walls, **more):
    """Its picture is 10 by 6 squares, and begins at (300, 200) of the canvas."""
    scene = {"name": "Inn", "width": 1000, "height": 600, "padding": 0.25, "walls": list(walls)}
    return scene | {"grid": {"type": 1, "size": 100, "distance": 5, "units": "ft"}} | more


def barrier(*ends, **more):
    return {"c": list(ends or (500, 200, 500, 800))} | more


def walked(board, start, secret=True):
    """Every square that steps lead to once the doors are open; the secret ones too, or not."""
    opened = {
        name: replace(wall, state="open")
        for name, wall in board.walls.items()
        if wall.kind == "door" and (secret or not wall.secret)
    }
    board = replace(board, walls=board.walls | opened)
    reached, waiting = {start}, [start]
    while waiting:
        here = waiting.pop()
        for there in set(grid_of(board.grid).neighbours(here)) - reached:
            if on_board(board, there) and not blocks_step(board, here, there):
                reached.add(there)
                waiting.append(there)
    return reached
