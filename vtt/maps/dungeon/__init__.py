"""Watabou's One Page Dungeons, which have rooms and doors but neither walls nor a picture."""
