"""Space, the cost of paths, and moves in progress."""
