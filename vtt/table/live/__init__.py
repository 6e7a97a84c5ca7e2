"""Rooms and their sockets."""
