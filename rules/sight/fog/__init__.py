"""Fog as sets of cells, eight to a square's side, and the walls and ground remembered under it."""
