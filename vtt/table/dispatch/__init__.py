"""The one write path: who may send a command, and what it does to the table."""
