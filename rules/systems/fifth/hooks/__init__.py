"""Outcomes and requirements that data names and code carries out."""
