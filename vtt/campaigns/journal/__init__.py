"""The journal: pages that people write together, kept beside the log."""
