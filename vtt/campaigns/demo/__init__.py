"""The demo: a first fight on a map that is drawn here, for a newcomer with no files."""
