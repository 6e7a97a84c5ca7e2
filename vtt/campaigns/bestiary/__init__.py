"""A campaign's stock of creatures, ready to be placed, and its files."""
