"""What a creature could do, as tactics need to know it."""
