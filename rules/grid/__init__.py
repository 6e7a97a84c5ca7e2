"""The board: squares, terrain, walls and lines of sight."""
