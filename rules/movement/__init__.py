"""Speed, space, and moves and charges in progress."""
