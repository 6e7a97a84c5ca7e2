"""Sound files: telling what they are, and keeping them."""
