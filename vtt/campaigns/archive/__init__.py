"""A campaign as one zip, which opens on another server in the same state."""
