"""Choosing a creature's turn, and playing many fights. It uses only what a player may know."""
