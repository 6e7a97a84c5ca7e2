"""What the GM can do. Every file here is found and loaded by `rules.commands`."""
