"""What the GM can do in any game. Every file here is found and loaded."""
