"""Reads an actor of Foundry VTT’s fifth-edition system, of releases 3, 4 and 5."""
