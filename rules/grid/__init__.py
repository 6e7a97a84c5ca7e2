"""The board: squares, terrain, walls and lines of sight."""

from rules.grid.building import make_board, with_door, with_terrain
from rules.grid.lines import blocks_movement, blocks_sight, blocks_step, visible_squares
from rules.grid.terrain import in_smoke, on_board, terrain_at

__all__ = [
    "blocks_movement",
    "blocks_sight",
    "blocks_step",
    "in_smoke",
    "make_board",
    "on_board",
    "terrain_at",
    "visible_squares",
    "with_door",
    "with_terrain",
]
