"""Fit the walls of an imported map to a board, whatever program drew them."""
