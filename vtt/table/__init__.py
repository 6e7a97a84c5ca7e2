"""Live play: the one write path, the log, projection and rooms."""
