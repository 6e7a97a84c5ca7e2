"""Stat blocks: what one says, how it is read from pasted text, and the sheet that it makes."""
