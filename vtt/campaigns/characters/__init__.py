"""A character's routes and its file."""
