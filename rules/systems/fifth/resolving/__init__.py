"""Carrying out a feature: rolls, damage, effects, and the reactions between them."""
