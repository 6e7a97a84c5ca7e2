"""Reads the creatures that groups already have. Each becomes a stat block, for the one parser."""
