"""What a creature can do. Every file here is found and loaded by `rules.commands`."""
