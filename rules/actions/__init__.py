"""What a creature can do in any judged game. Every file here is found and loaded."""
