"""Maps as people bring them: Universal VTT files and pictures, cut into tiles."""
