"""Charges: whether a lane is legal, running along it, and finding the best one."""
