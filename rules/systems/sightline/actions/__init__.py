"""What a creature can do, a file each. Every file here is found and loaded."""
