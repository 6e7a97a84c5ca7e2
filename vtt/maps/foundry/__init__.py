"""Scenes that Foundry VTT and Dungeon Alchemist export as JSON."""
